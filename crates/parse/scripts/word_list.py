"""Writes a language's commonest words as lines of word, uses in a billion words, and lemma.

Usage: word_list.py CODE FOLDER
"""

import sys
from pathlib import Path

from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from wordfreq import get_frequency_dict


def main(code: str, folder: str) -> None:
    frequencies = get_frequency_dict(code, "large")
    lemmas = DefaultDictionaryFactory().get_dictionary(code)
    with (Path(folder) / f"{code}-words.tsv").open("w", encoding="utf-8", newline="\n") as out:
        for word in sorted(lemmas):
            frequency = frequencies.get(word.casefold())
            if frequency and word.isalpha() and lemmas[word].isalpha():
                out.write(f"{word}\t{round(frequency * 1e9)}\t{lemmas[word]}\n")


if __name__ == "__main__":
    main(*sys.argv[1:])

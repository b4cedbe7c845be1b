"""Writes a language's commonest words, each with its share of all running words.

The contrast's builder runs it, and needs `pip install wordfreq==3.1.1`.
"""

import sys

from wordfreq import top_n_list, word_frequency

# Rarer words would be expected less than once in the general text.
WORDS = 60_000


def main(code: str) -> None:
    words = [word for word in top_n_list(code, WORDS) if word.isalpha()]
    lines = [f"{word}\t{word_frequency(word, code)}\n" for word in words]
    sys.stdout.buffer.write("".join(lines).encode())


if __name__ == "__main__":
    main(sys.argv[1])

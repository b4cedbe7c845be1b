"""Labels general text with spaCy, as CoNLL-U to train on beside a small treebank.

Usage: label_text.py CODE GENERAL_TEXT_FOLDER FOLDER
"""

import gzip
import json
import sys
from collections.abc import Iterator
from pathlib import Path

import spacy
from spacy.tokens import Doc
from tiger import Word, to_universal

WORDS = 330_000
SENTENCE_WORDS = range(4, 36)


def sentences(general: Path) -> list[str]:
    """Whole sentences, spread evenly over the text, which has one a line."""
    lines: list[str] = []
    for path in sorted(general.glob("*.jsonl.gz")):
        with gzip.open(path, "rt", encoding="utf-8") as documents:
            for document in documents:
                lines += json.loads(document)["text"].splitlines()
    whole = [
        " ".join(words)
        for words in map(str.split, dict.fromkeys(lines))
        if len(words) in SENTENCE_WORDS and words[0][0].isupper() and words[-1][-1] in ".?!"
    ]
    return whole[:: max(1, sum(line.count(" ") + 1 for line in whole) // WORDS)]


def words(doc: Doc) -> list[Word]:
    return [
        Word(
            form=token.text,
            lemma=token.text if token.is_punct else token.lemma_,
            tag=token.pos_,
            fine_tag=token.tag_,
            head=None if token.head == token else token.head.i,
            relation=token.dep_.lower(),
        )
        for token in doc
    ]


def lines(doc: Doc, labelled: list[Word]) -> Iterator[str]:
    for token, word in zip(doc, labelled, strict=True):
        head = 0 if word.head is None else word.head + 1
        space = "_" if token.whitespace_ else "SpaceAfter=No"
        columns = [token.i + 1, word.form, word.lemma, word.tag, "_", "_", head, word.relation, "_", space]
        yield "\t".join(map(str, columns)) + "\n"
    yield "\n"


def main(code: str, general: str, folder: str) -> None:
    model = spacy.load(f"{code}_core_news_md", exclude=["ner"])
    is_tiger = "sb" in model.meta["labels"]["parser"]
    with (Path(folder) / f"{code}-labelled.conllu").open("w", encoding="utf-8", newline="\n") as out:
        for doc in model.pipe(sentences(Path(general)), batch_size=64):
            labelled = words(doc)
            if sum(word.head is None for word in labelled) == 1:
                out.writelines(lines(doc, to_universal(labelled) if is_tiger else labelled))


if __name__ == "__main__":
    main(*sys.argv[1:])

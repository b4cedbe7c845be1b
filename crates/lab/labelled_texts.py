"""Gathers the texts of the term lists that are not among the corpora's domains.

    python3 crates/lab/labelled_texts.py CORPORA OUT

Most are manuals from Debian 12, which `apt-get` fetches. Each becomes OUT/CODE-NAME.jsonl.gz.
"""

import gzip
import json
import re
import subprocess
import sys
import tempfile
from html.parser import HTMLParser
from pathlib import Path

GIMP = ["glossary.html", "gimp-concepts-*.html", "gimp-image-*.html", "gimp-imaging-*.html"]
CALC = ["04060103.html", "04060106.html", "0406011[89].html", "0406018*.html", "statistics*.html"]
# A list's name, its languages, its package, and the folder and names of the pages in that.
MANUALS = [
    ("image-editing", "fr es nl it", "gimp-help-{}=2.10.34-2", "gimp/2.0/help/{}", GIMP),
    (
        "spreadsheet-functions",
        "fr es nl",
        "libreoffice-help-{}=4:7.4.7-1+deb12u14",
        "libreoffice/help/{}/text/scalc/01",
        CALC,
    ),
    ("circuit-design", "it", "kicad-doc-{}=6.0.11+dfsg-1", "doc/kicad/help/{}", ["*.html"]),
    ("debian", "nl", "debian-faq-{}=11.1", "doc/debian/FAQ/{}", ["*.html"]),
]
COVID_LANGUAGES = ["fr", "es"]
SEGMENTS_A_DOCUMENT = 100
FEWEST_WORDS = 6
# A paragraph with one of these was left in English.
UNTRANSLATED = re.compile(
    r"\b(the|and|this|with|are|you|that|to|be|for|will|it|by|can|which|from)\b", re.IGNORECASE
)


class Paragraphs(HTMLParser):
    BLOCKS = re.compile(r"p|div|li|t[dhr]|d[td]|h[1-5]|br|title")
    SKIPPED = re.compile(r"script|style|pre|head|header|aside|footer")

    def __init__(self) -> None:
        super().__init__()
        self.found = [""]
        self.skipping = 0

    def pass_tag(self, tag: str, depth: int) -> None:
        if self.SKIPPED.fullmatch(tag):
            self.skipping += depth
        if self.BLOCKS.fullmatch(tag):
            self.found.append("")

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.pass_tag(tag, 1)

    def handle_endtag(self, tag: str) -> None:
        self.pass_tag(tag, -1)

    def handle_data(self, data: str) -> None:
        if self.skipping <= 0:
            self.found[-1] += data


def prose(page: Path) -> str:
    paragraphs = Paragraphs()
    paragraphs.feed(page.read_text(encoding="utf-8"))
    long = (" ".join(text.split()) for text in paragraphs.found if len(text.split()) >= FEWEST_WORDS)
    return "\n\n".join(dict.fromkeys(text for text in long if not UNTRANSLATED.search(text)))


def manual(package: str, folder: str, names: list[str]) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["apt-get", "download", package], cwd=scratch, check=True)
        subprocess.run(["dpkg-deb", "-x", next(Path(scratch).glob("*.deb")), scratch], check=True)
        pages = {page for name in names for page in Path(scratch, "usr/share", folder).glob(name)}
        return {page.name: prose(page) for page in sorted(pages)}


def target_side(segments: Path) -> dict[str, str]:
    lines = [line.split("\t")[1] for line in segments.read_text(encoding="utf-8").splitlines()]
    starts = range(0, len(lines), SEGMENTS_A_DOCUMENT)
    return {str(at): "\n\n".join(lines[at : at + SEGMENTS_A_DOCUMENT]) for at in starts}


def write(path: Path, documents: dict[str, str]) -> None:
    lines = (json.dumps({"id": name, "text": text}) for name, text in documents.items() if text)
    path.write_bytes(gzip.compress("\n".join(lines).encode()))


def main(corpora: Path, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    for code in COVID_LANGUAGES:
        segments = corpora / f"aligned/covid-en-{code}/segments.tsv"
        write(out / f"{code}-covid.jsonl.gz", target_side(segments))
    for name, codes, package, folder, pages in MANUALS:
        for code in codes.split():
            documents = manual(package.format(code), folder.format(code), pages)
            write(out / f"{code}-{name}.jsonl.gz", documents)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))

"""Counts the labelled pairs in an OpenSearch index of all the corpora's English text.

It goes through the command and its proxy, as a user's counts do, and writes
languages/en/labels/unit-counts.tsv:

    .ci/opensearch python3 crates/lab/unit_counts.py TERMSIFT TERMSIFT_LAB CORPORA
"""

import gzip
import json
import os
import re
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

COLLECTIONS = ["general-english/*", "languages/en/*/*", "gold/en-*/texts"]
OUTPUT = Path(__file__).parents[2] / "languages/en/labels/unit-counts.tsv"
# Within the limits of one run of the command, and of one request to the proxy.
DOCUMENTS_A_RUN = 3000
QUERIES_A_REQUEST = 100


def documents(corpora: Path) -> Iterator[str]:
    for collection in COLLECTIONS:
        for path in sorted(corpora.glob(f"{collection}.jsonl.gz")):
            with gzip.open(path, "rt", encoding="utf-8") as lines:
                yield from (json.loads(line)["text"] for line in lines)
    for path in sorted(corpora.glob("acter/**/*.txt")):
        yield path.read_text(encoding="utf-8")


def fill_index(termsift: str, corpora: Path, index: str) -> None:
    remaining = documents(corpora)
    while batch := list(islice(remaining, DOCUMENTS_A_RUN)):
        with tempfile.TemporaryDirectory() as folder:
            for number, text in enumerate(batch):
                Path(folder, f"{number}.txt").write_text(text, encoding="utf-8")
            subprocess.run([termsift, "index", folder, "--opensearch", index], check=True)


def count(proxy: str, queries: list[str]) -> Iterator[str]:
    for start in range(0, len(queries), QUERIES_A_REQUEST):
        batch = queries[start : start + QUERIES_A_REQUEST]
        body = {"source": "all", "queries": [query.split("\t") for query in batch]}
        headers = {"Content-Type": "application/json"}
        request = urllib.request.Request(f"{proxy}/api/counts", json.dumps(body).encode(), headers)
        with urllib.request.urlopen(request) as reply:
            answer = json.load(reply)
        if start == 0:
            yield f"{answer['pages']}\n"
        for query, counted in zip(batch, answer["counts"], strict=True):
            yield f"{counted['count']}\t{query}\n"


def main(termsift: str, lab: str, corpora: str) -> None:
    index = f"{os.environ['OPENSEARCH_URL']}/english"
    queries = subprocess.check_output([lab, "unit-queries", corpora], encoding="utf-8")
    fill_index(termsift, Path(corpora), index)
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder, "termsift.toml")
        config.write_text(f'[[source]]\nid = "all"\nkind = "opensearch"\nurl = "{index}"\n')
        serve = [termsift, "serve", "--port", "0", "--config", str(config), "--cache-dir", folder]
        with subprocess.Popen(
            serve, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        ) as server:
            try:
                said = (re.search(r"http://\S+:\d+", line) for line in server.stdout or [])
                proxy = next(found for found in said if found).group()
                OUTPUT.write_text("".join(count(proxy, queries.splitlines())), encoding="utf-8")
            finally:
                server.terminate()


if __name__ == "__main__":
    main(*sys.argv[1:])

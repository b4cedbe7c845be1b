"""Writes the word list of the OT+ model to standard output.

A line holds a word, its Zipf frequency in tenths, and its place in a small space of
meanings: the main axes of all-MiniLM-L6-v2's embeddings, rounded to whole numbers.

    pip install wordfreq==3.1.1 numpy onnxruntime tokenizers==0.22.1 huggingface_hub
    python3 crates/lab/lexicon.py > words.tsv
"""

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer
from wordfreq import top_n_list, zipf_frequency

MODEL = "Xenova/all-MiniLM-L6-v2"
WORDS = 42_000
AXES = 64
BATCH = 512
# One step of the rounding, in standard deviations. Coarser steps compress better.
STEP = 1.0


def embeddings(words: list[str]) -> NDArray[np.float64]:
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.enable_padding()
    session = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))
    batches = []
    for start in range(0, len(words), BATCH):
        encoded = tokenizer.encode_batch(words[start : start + BATCH])
        ids = np.array([word.ids for word in encoded])
        mask = np.array([word.attention_mask for word in encoded])
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids}
        batches.append((session.run(None, inputs)[0] * mask[:, :, None]).sum(axis=1))
    vectors: NDArray[np.float64] = np.concatenate(batches)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors


def main() -> None:
    common = top_n_list("en", 2 * WORDS)
    words = sorted([word for word in common if word.isascii() and word.isalpha()][:WORDS])
    vectors = embeddings(words)
    vectors -= vectors.mean(axis=0)
    _, _, axes = np.linalg.svd(vectors, full_matrices=False)
    places = vectors @ axes[:AXES].T
    steps = np.clip(np.rint(places / (STEP * places.std())), -7, 7).astype(int)
    for word, place in zip(words, steps, strict=True):
        print(word, round(10 * zipf_frequency(word, "en")), *place, sep="\t")


if __name__ == "__main__":
    main()

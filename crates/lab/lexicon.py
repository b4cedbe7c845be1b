"""Writes each language's word list for OT+, as FOLDER/CODE.tsv.

A line holds a word and its Zipf frequency in tenths. If the word has a meaning of its own, that
follows: its embedding on the main axes of the English words' embeddings, in whole numbers. The
encoder is multilingual, so a word and its translation lie close on those axes.

    pip install wordfreq==3.1.1 PyStemmer==2.2.0.3 onnx==1.24.0 onnxruntime==1.32.0 \\
        tokenizers==0.22.1 huggingface_hub safetensors
    python3 crates/lab/lexicon.py FOLDER en fr nl de es it

Embedding takes about a minute a language, and FOLDER keeps the result for the next run.
"""

import hashlib
import sys
import tempfile
from collections import defaultdict
from functools import cache
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from onnxruntime.quantization import quantize_dynamic
from safetensors.numpy import load_file
from Stemmer import Stemmer
from tokenizers import Tokenizer
from wordfreq import top_n_list, zipf_frequency

Vectors = NDArray[np.float32]

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
LAYERS, HEADS, WIDTH = 12, 12, 384
BATCH = 128
# Its words set the axes, so a new language changes no other's list.
PIVOT = "en"
# The pivot's list is shorter, since every first visit fetches it.
WORDS, PIVOT_WORDS = 90_000, 62_000
MEANINGS = 38_000
# A word this common has its own meaning. A rarer one shares that of a word with its stem.
COMMON_WORDS = 10_000
AXES = 64
# One step of the rounding, in standard deviations. Coarser steps compress better.
STEP = 1.0


def download(name: str) -> str:
    return str(hf_hub_download(MODEL, name, revision=REVISION))


def encoder_graph(weights: dict[str, Vectors]) -> onnx.ModelProto:
    """BERT's layers, for sequences of one length. The model is published without a graph."""
    nodes: list[onnx.NodeProto] = []
    constants: list[onnx.TensorProto] = []

    def constant(values: Vectors) -> str:
        constants.append(onnx.numpy_helper.from_array(values, f"constant{len(constants)}"))
        return str(constants[-1].name)

    def apply(operator: str, *inputs: str, **options: float | str) -> str:
        output = f"value{len(nodes)}"
        nodes.append(onnx.helper.make_node(operator, inputs, [output], **options))
        return output

    def dense(value: str, name: str) -> str:
        product = apply("MatMul", value, constant(weights[f"{name}.weight"].T))
        return apply("Add", product, constant(weights[f"{name}.bias"]))

    def normalised(value: str, name: str) -> str:
        parts = [constant(weights[f"{name}.LayerNorm.{part}"]) for part in ("weight", "bias")]
        return apply("LayerNormalization", value, *parts, epsilon=1e-12)

    def residual(value: str, skipped: str, name: str) -> str:
        return normalised(apply("Add", dense(value, f"{name}.dense"), skipped), name)

    value = normalised("tokens", "embeddings")
    for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
        names = [f"{layer}.attention.self.{role}" for role in ("query", "key", "value")]
        weight = constant(np.concatenate([weights[f"{name}.weight"] for name in names]).T)
        bias = constant(np.concatenate([weights[f"{name}.bias"] for name in names]))
        attended = apply("Attention", value, weight, bias, domain="com.microsoft", num_heads=HEADS)
        value = residual(attended, value, f"{layer}.attention.output")
        widened = apply("Gelu", dense(value, f"{layer}.intermediate.dense"))
        value = residual(widened, value, f"{layer}.output")
    ends = [
        [onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [None, None, WIDTH])]
        for name in ("tokens", value)
    ]
    graph = onnx.helper.make_graph(nodes, "encoder", ends[0], ends[1], constants)
    operators = [onnx.helper.make_opsetid("", 20), onnx.helper.make_opsetid("com.microsoft", 1)]
    return onnx.helper.make_model(graph, opset_imports=operators, ir_version=9)


class Encoder:
    """The model with 8-bit weights, which is three times as quick."""

    def __init__(self) -> None:
        self.tokenizer = Tokenizer.from_file(download("tokenizer.json"))
        self.tokenizer.no_padding()
        self.weights = load_file(download("model.safetensors"))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "encoder.onnx"
            floats = {"DefaultTensorType": onnx.TensorProto.FLOAT}
            quantize_dynamic(encoder_graph(self.weights), path, extra_options=floats)
            self.session = onnxruntime.InferenceSession(path, options)

    def tokens(self, word: str) -> list[int]:
        """wordfreq drops capitals. The case that takes fewer tokens is likely the usual one."""
        cases: list[list[int]] = [self.tokenizer.encode(case).ids for case in (word, word.title())]
        return min(cases, key=len)

    def embed(self, words: list[str]) -> Vectors:
        tokens = [self.tokens(word) for word in words]
        by_length = defaultdict(list)
        for row, ids in enumerate(tokens):
            by_length[len(ids)].append(row)
        vectors = np.zeros((len(words), WIDTH), np.float32)
        table, positions, kinds = (
            self.weights[f"embeddings.{name}_embeddings.weight"]
            for name in ("word", "position", "token_type")
        )
        for length, rows in by_length.items():
            for batch in (rows[start : start + BATCH] for start in range(0, len(rows), BATCH)):
                inputs = table[[tokens[row] for row in batch]] + positions[:length] + kinds[0]
                vectors[batch] = self.session.run(None, {"tokens": inputs})[0].sum(axis=1)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors


@cache
def encoder() -> Encoder:
    return Encoder()


def commonest_words(code: str) -> list[str]:
    count = PIVOT_WORDS if code == PIVOT else WORDS
    return [word for word in top_n_list(code, 2 * count) if word.isalpha()][:count]


def words_with_meanings(code: str) -> list[str]:
    stemmer, stems, chosen = Stemmer(code), set(), []
    for rank, word in enumerate(commonest_words(code)):
        stem = stemmer.stemWord(word)
        if rank < COMMON_WORDS or stem not in stems:
            chosen.append(word)
        stems.add(stem)
    return chosen[:MEANINGS]


def centred_embeddings(words: list[str], folder: Path) -> Vectors:
    """Taking away the mean takes away most of what tells one language from another."""
    kept = folder / f"{hashlib.sha256(' '.join([REVISION, *words]).encode()).hexdigest()[:16]}.npy"
    if not kept.exists():
        np.save(kept, encoder().embed(words))
    vectors: Vectors = np.load(kept)
    vectors -= vectors.mean(axis=0)
    return vectors


def main(folder: Path, codes: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    pivot = centred_embeddings(words_with_meanings(PIVOT), folder).astype(np.float64)
    axes = np.linalg.eigh(pivot.T @ pivot)[1][:, ::-1][:, :AXES]
    # An axis may come out pointing either way.
    axes *= np.sign(axes[np.abs(axes).argmax(axis=0), range(AXES)])
    for code in codes:
        words = words_with_meanings(code)
        points = centred_embeddings(words, folder) @ axes
        steps = np.clip(np.rint(points / (STEP * points.std())), -7, 7).astype(int)
        meanings = dict(zip(words, steps.tolist(), strict=True))
        with open(folder / f"{code}.tsv", "w", encoding="utf-8") as out:
            for word in sorted(commonest_words(code)):
                frequency = round(10 * zipf_frequency(word, code))
                print(word, frequency, *meanings.get(word, []), sep="\t", file=out)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])

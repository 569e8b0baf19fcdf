"""A small vector for each common word, so that words of like meaning can stand for each other.

Each word goes through all-MiniLM-L6-v2 by itself. The chief directions are kept, at 15 levels each.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from onnxruntime import InferenceSession, SessionOptions

from solvers.clues.data_files import DIMENSIONS, ZERO

_MODEL, _AT_ONCE = "Xenova/all-MiniLM-L6-v2", 128


def vector_rows(words: Sequence[str]) -> Iterator[tuple[str, str]]:
    vectors = _embedded(words)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    vectors -= vectors.mean(axis=0)
    sizes, directions = np.linalg.eigh(vectors.T @ vectors)
    kept = vectors @ directions[:, -DIMENSIONS:] / sizes[-DIMENSIONS:] ** 0.25
    levels = np.round(2.2 * kept / kept.std(axis=1, keepdims=True)).clip(-7, 7)
    for word, row in zip(words, (levels + ZERO).astype(np.uint8), strict=True):
        yield word, row.tobytes().decode()


def _embedded(words: Sequence[str]) -> NDArray[np.float32]:
    tokenizer = json.loads(Path(hf_hub_download(_MODEL, "tokenizer.json")).read_bytes())
    pieces = tokenizer["model"]["vocab"]
    options = SessionOptions()
    options.intra_op_num_threads = 1
    model = InferenceSession(hf_hub_download(_MODEL, "onnx/model_quantized.onnx"), options)
    tokens = [[pieces["[CLS]"], *_tokens(word, pieces), pieces["[SEP]"]] for word in words]
    vectors = np.zeros((len(words), 384), np.float32)
    by_size = sorted(range(len(words)), key=lambda at: len(tokens[at]))
    for _, group in groupby(by_size, lambda at: len(tokens[at])):
        places = list(group)
        for some in np.array_split(places, -(-len(places) // _AT_ONCE)):
            ids = np.array([tokens[at] for at in some])
            given = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
            vectors[some] = model.run(None, given)[0].mean(axis=1)
    return vectors


def _tokens(word: str, pieces: Mapping[str, int]) -> Iterator[int]:
    """The longest piece each time. Every letter is a piece."""
    while word != "##":
        end = next(end for end in range(len(word), 0, -1) if word[:end] in pieces)
        yield pieces[word[:end]]
        word = f"##{word[end:]}"

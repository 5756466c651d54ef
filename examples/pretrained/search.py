"""Ranks sentences by how well they answer a question, with MiniLM's published ONNX file."""

from __future__ import annotations

import argparse

import numpy as np
import sluice
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

MODEL = "Xenova/all-MiniLM-L6-v2"
MAX_TOKENS, BATCH = 256, 32

QUESTION = "How is bread made?"
SENTENCES = [
    "The compiler turns loops into vector instructions.",
    "A sluice gate controls the level of a canal.",
    "Knead the dough, then let it rise for an hour.",
    "Heavy rain is expected on Thursday.",
]


def embed(model: sluice.Module, tokenizer: Tokenizer, texts: list[str]) -> np.ndarray:
    """A unit vector for each text: the mean of its tokens' states."""
    encodings = tokenizer.encode_batch(texts)
    ids, mask = np.array([each.ids for each in encodings]), np.array([each.attention_mask for each in encodings])
    states = model(input_ids=ids, attention_mask=mask, token_type_ids=np.zeros_like(ids))
    sums = (states * mask[:, :, None]).sum(axis=1)
    return np.asarray(sums / np.linalg.norm(sums, axis=1, keepdims=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("question", nargs="?", default=QUESTION)
    parser.add_argument("sentences", nargs="*", default=SENTENCES)
    parser.add_argument("--quantized", action="store_true", help="use the file with 8-bit weights")
    options = parser.parse_args()

    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.enable_truncation(MAX_TOKENS)
    tokenizer.enable_padding()
    file = hf_hub_download(MODEL, "onnx/model_quantized.onnx" if options.quantized else "onnx/model.onnx")
    model = sluice.compile(file).load()

    texts = [options.question, *options.sentences]
    vectors = np.concatenate([embed(model, tokenizer, texts[i : i + BATCH]) for i in range(0, len(texts), BATCH)])
    print(options.question)
    for score, sentence in sorted(zip(vectors[1:] @ vectors[0], options.sentences, strict=True), reverse=True):
        print(f"  {score:5.2f}  {sentence}")


if __name__ == "__main__":
    main()

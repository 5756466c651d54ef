"""Ranks sentences by how well they answer a question, with a pretrained MiniLM that Sluice compiles.

PyTorch exports the model once, and then only checks the result.
"""

from __future__ import annotations

import argparse

import numpy as np
import sluice
import torch
import transformers
from torch_mlir import fx

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
MAX_TOKENS = 256

QUESTION = "How is bread made?"
SENTENCES = [
    "The compiler turns loops into vector instructions.",
    "A sluice gate controls the level of a canal.",
    "Knead the dough, then let it rise for an hour.",
    "Heavy rain is expected on Thursday.",
]


class Embedder(torch.nn.Module):
    """Maps the tokens of a sentence to a unit vector."""

    def __init__(self) -> None:
        super().__init__()
        self.bert = transformers.AutoModel.from_pretrained(MODEL, attn_implementation="eager", dtype=torch.float32)
        # torch-mlir looks for buffers in the state dict, which leaves out those that are not persistent.
        self.bert.embeddings._non_persistent_buffers_set = set()

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        mean = self.bert(tokens).last_hidden_state[0].mean(0)
        return mean * (mean * mean).sum().rsqrt()


def compile_model(model: Embedder) -> sluice.Module:
    any_length = {"tokens": {1: torch.export.Dim("length", min=2, max=MAX_TOKENS)}}
    example = torch.zeros((1, 16), dtype=torch.int64)
    program = fx.export_and_import(model, example, dynamic_shapes=any_length, output_type="linalg-on-tensors")
    # As text, because torch-mlir's bytecode is newer than MLIR 22 reads.
    return sluice.compile(str(program)).load()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("question", nargs="?", default=QUESTION)
    parser.add_argument("sentences", nargs="*", default=SENTENCES)
    options = parser.parse_args()

    torch.set_grad_enabled(False)
    model, tokenizer = Embedder().eval(), transformers.AutoTokenizer.from_pretrained(MODEL)
    texts = [options.question, *options.sentences]
    tokens = [tokenizer(text, truncation=True, max_length=MAX_TOKENS, return_tensors="pt").input_ids for text in texts]
    embed = compile_model(model)
    vectors = np.stack([embed(sentence.numpy()) for sentence in tokens])

    print(options.question)
    for score, sentence in sorted(zip(vectors[1:] @ vectors[0], options.sentences, strict=True), reverse=True):
        print(f"  {score:5.2f}  {sentence}")
    reference = np.stack([model(sentence).numpy() for sentence in tokens])
    print(f"The largest difference from PyTorch's vectors is {np.abs(vectors - reference).max():.1e}.")


if __name__ == "__main__":
    main()

"""Ranks sentences by how well they answer a question, with a pretrained MiniLM that Sluice compiles.

PyTorch exports the model once, and then only checks the result.
"""

from __future__ import annotations

import argparse
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from torch_mlir import fx

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
MAX_TOKENS = 256
BUILD = Path(__file__).resolve().parents[2] / "build"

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


def compile_model(model: Embedder, tools: Path, artifact: Path) -> None:
    any_length = {"tokens": {1: torch.export.Dim("length", min=2, max=MAX_TOKENS)}}
    example = torch.zeros((1, 16), dtype=torch.int64)
    program = fx.export_and_import(model, example, dynamic_shapes=any_length, output_type="linalg-on-tensors")
    # As text, because torch-mlir's bytecode is newer than MLIR 22 reads.
    subprocess.run([tools / "sluice-compile", "-", "-o", artifact], input=str(program), text=True, check=True)


def embed(tokens: np.ndarray, tools: Path, artifact: Path) -> Any:
    source, result = artifact.with_name("tokens.npy"), artifact.with_name("vector.npy")
    np.save(source, tokens)
    subprocess.run([tools / "sluice-run", artifact, f"--input={source}", f"--output={result}"], check=True)
    return np.load(result)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("question", nargs="?", default=QUESTION)
    parser.add_argument("sentences", nargs="*", default=SENTENCES)
    parser.add_argument("--tools", type=Path, default=BUILD / "bin", help="the folder of sluice-compile and sluice-run")
    options = parser.parse_args()

    torch.set_grad_enabled(False)
    model, tokenizer = Embedder().eval(), transformers.AutoTokenizer.from_pretrained(MODEL)
    texts = [options.question, *options.sentences]
    tokens = [tokenizer(text, truncation=True, max_length=MAX_TOKENS, return_tensors="pt").input_ids for text in texts]
    with tempfile.TemporaryDirectory() as folder:
        artifact = Path(folder, "minilm.sluice")
        compile_model(model, options.tools, artifact)
        vectors = np.stack([embed(sentence.numpy(), options.tools, artifact) for sentence in tokens])

    print(options.question)
    for score, sentence in sorted(zip(vectors[1:] @ vectors[0], options.sentences, strict=True), reverse=True):
        print(f"  {score:5.2f}  {sentence}")
    reference = np.stack([model(sentence).numpy() for sentence in tokens])
    print(f"The largest difference from PyTorch's vectors is {np.abs(vectors - reference).max():.1e}.")


if __name__ == "__main__":
    main()

"""The single-op cases in PyTorch. Run as `torch_ops.py FOLDER CASE...`, it exports them through torch-mlir."""

from __future__ import annotations

import sys
from pathlib import Path

import numpy as np
import torch
from cases import CASES, Case


class Op(torch.nn.Module):
    def __init__(self, case: Case) -> None:
        super().__init__()
        self.op = case.op
        torch.manual_seed(0)  # The exporter and the PyTorch peer must make the same weights.
        if case.op == "convolution":
            filters, channels, size, _ = case.weight
            self.layer = torch.nn.Conv2d(channels, filters, size, padding=size // 2)
        elif case.op == "layer_norm":
            self.layer = torch.nn.LayerNorm(case.arguments[0][-1])
            for parameter in self.layer.parameters():
                torch.nn.init.normal_(parameter)

    def forward(self, x: torch.Tensor, *others: torch.Tensor) -> torch.Tensor:
        match self.op:
            case "matmul":
                return torch.bmm(x, *others) if x.dim() == 3 else torch.mm(x, *others)
            case "softmax":
                return x.softmax(-1)
            case "transpose":
                return x.T.contiguous()
        return self.layer(x)


def export(case: Case, folder: Path) -> None:
    from torch_mlir import fx  # Here, since the PyTorch peer imports this file and needs no exporter.

    module = Op(case).eval()
    inputs = [torch.randn(shape) for shape in case.arguments]
    folder.mkdir(parents=True, exist_ok=True)
    with torch.no_grad(), (folder / "model.mlir").open("w") as file:
        program = fx.export_and_import(module, *inputs, output_type="linalg-on-tensors", func_name="main")
        program.operation.print(file=file)
        np.save(folder / "out0.npy", module(*inputs).numpy())
    for index, tensor in enumerate(inputs):
        np.save(folder / f"in{index}.npy", tensor.numpy())


if __name__ == "__main__":
    for name in sys.argv[2:]:
        export(CASES[name], Path(sys.argv[1], name))

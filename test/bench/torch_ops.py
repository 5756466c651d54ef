"""The single-op cases in PyTorch. Run as `torch_ops.py CASE FOLDER...`, it exports them through torch-mlir."""

from __future__ import annotations

import copy
import sys
from collections.abc import Callable, Iterator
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
            channels, (filters, each, size, _) = case.arguments[0][1], case.weight
            self.layer = torch.nn.Conv2d(channels, filters, size, case.stride, size // 2, groups=channels // each)
        elif case.op == "layer_norm":
            self.layer = torch.nn.LayerNorm(case.arguments[0][-1])
            for parameter in self.layer.parameters():
                torch.nn.init.normal_(parameter)

    def forward(self, x: torch.Tensor, *others: torch.Tensor) -> torch.Tensor:
        match self.op:
            case "matmul" if x.dtype == torch.int8:
                return torch._int_mm(x, *others)
            case "matmul":
                return torch.bmm(x, *others) if x.dim() == 3 else torch.matmul(x, *others)
            case "matmul_transposed":
                return torch.nn.functional.linear(x, *others)
            case "softmax":
                return x.softmax(-1)
            case "transpose":
                return x.T.contiguous()
        return self.layer(x)


def forms(case: Case) -> Iterator[Callable[..., torch.Tensor]]:
    """The ways in which PyTorch can do a case. Each takes and returns row-major tensors, as Sluice does."""
    module = Op(case).eval()
    yield module.forward
    if case.op == "convolution":
        from torch.utils.mkldnn import to_mkldnn

        yield to_mkldnn(copy.deepcopy(module.layer))  # Its weights are packed beforehand.
        layer = copy.deepcopy(module.layer).to(memory_format=torch.channels_last)
        yield lambda x: layer(x.contiguous(memory_format=torch.channels_last)).contiguous()


def export(case: Case, folder: Path) -> None:
    from torch_mlir import fx  # Here, since the PyTorch peer imports this file and needs no exporter.

    module = Op(case).eval()
    inputs = [
        torch.randint(-128, 128, shape, dtype=torch.int8) if case.element == "int8" else torch.randn(shape)
        for shape in case.arguments
    ]
    sizes = None
    if case.dynamic:
        m, k, n = torch.export.dims("m", "k", "n")
        sizes = ((m, k), ((k, n),))
    program = fx.export_and_import(
        module, *inputs, output_type="linalg-on-tensors", func_name="main", dynamic_shapes=sizes
    )
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "model.mlir").open("w") as file:
        program.operation.print(file=file)
    for index, tensor in enumerate(inputs):
        np.save(folder / f"in{index}.npy", tensor.numpy())
    # Without VNNI, PyTorch's product of bytes saturates. One of doubles is exact.
    result = module(*(x.double() for x in inputs)).int() if case.element == "int8" else module(*inputs)
    # Last, since it shows that the export is complete.
    np.save(folder / "out0.npy", result.numpy())


if __name__ == "__main__":
    with torch.no_grad():
        for name, place in zip(sys.argv[1::2], sys.argv[2::2], strict=True):
            export(CASES[name], Path(place))

"""A small program that takes each of the kernel pipelines, with its reference, for tests of whole plans."""

from __future__ import annotations

import json

import numpy as np

from .tools import Artifact, Sluice

_rng = np.random.default_rng(0)
IMAGE, FILTER, ROWS, WEIGHTS = (
    _rng.uniform(-1, 1, shape).astype(np.float32) for shape in [(1, 3, 3, 2), (2, 2, 2, 3), (3, 70), (70, 5)]
)
INPUTS = [IMAGE, FILTER, ROWS]

_product = ROWS.astype(np.float64) @ WEIGHTS
_windows = np.lib.stride_tricks.sliding_window_view(IMAGE.astype(np.float64), (2, 2), axis=(1, 2))
EXPECTED = [np.einsum("nhwcij,ijcf->nhwf", _windows, FILTER), np.exp(_product).sum(axis=1), -ROWS, _product]

SOURCE = f"""#all = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
func.func @main(%image: tensor<1x3x3x2xf32>, %filter: tensor<2x2x2x3xf32>, %rows: tensor<3x70xf32>)
    -> (tensor<1x2x2x3xf32>, tensor<3xf32>, tensor<3x70xf32>, tensor<3x5xf32>) {{
  %weights = arith.constant dense<"0x{WEIGHTS.tobytes().hex()}"> : tensor<70x5xf32>
  %zeros = arith.constant dense<0.0> : tensor<1x2x2x3xf32>
  %start = arith.constant dense<0.0> : tensor<3x5xf32>
  %none = arith.constant dense<0.0> : tensor<3xf32>
  %conv = linalg.conv_2d_nhwc_hwcf ins(%image, %filter : tensor<1x3x3x2xf32>, tensor<2x2x2x3xf32>)
      outs(%zeros : tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
  %product = linalg.matmul ins(%rows, %weights : tensor<3x70xf32>, tensor<70x5xf32>)
      outs(%start : tensor<3x5xf32>) -> tensor<3x5xf32>
  %sums = linalg.generic {{indexing_maps = [#all, #row], iterator_types = ["parallel", "reduction"]}}
      ins(%product : tensor<3x5xf32>) outs(%none : tensor<3xf32>) {{
  ^bb0(%x: f32, %sum: f32):
    %e = math.exp %x : f32
    %y = arith.addf %sum, %e : f32
    linalg.yield %y : f32
  }} -> tensor<3xf32>
  %negated = arith.negf %rows : tensor<3x70xf32>
  return %conv, %sums, %negated, %product : tensor<1x2x2x3xf32>, tensor<3xf32>, tensor<3x70xf32>, tensor<3x5xf32>
}}
"""
LINE_OF_PRODUCT, LINE_OF_SUMS = 11, 13


def check(artifact: Artifact) -> None:
    artifact.check(INPUTS, EXPECTED)


def input_flags(sluice: Sluice) -> list[str]:
    """The arguments with which sluice-run calls it."""
    paths = [sluice.path("argument", ".npy") for _ in INPUTS]
    for path, array in zip(paths, INPUTS, strict=True):
        np.save(path, array)
    return [f"--input={path}" for path in paths]


def list_steps(sluice: Sluice) -> list[dict]:
    plan = sluice.tool("sluice-verify", f"--target={sluice.target}", "--print-plan", "--format=json")
    return json.loads(plan.stdout)["steps"]

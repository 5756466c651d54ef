"""Scatters, scans and sorts: Sluice's own ops, and torch-mlir's."""

from __future__ import annotations

import numpy as np
import pytest

pytestmark = pytest.mark.targets("cpu", "vm", "vulkan", "cuda")


@pytest.mark.parametrize(("kind", "apply"), [("assign", None), ("addf", np.add)])
@pytest.mark.parametrize("columns", ["1", "?"])
def test_scatter(sluice, rng, kind, apply, columns):
    artifact = sluice.compile(f"""
      func.func @main(%dest: tensor<?x?x?xf32>, %at: tensor<?x?x{columns}xi64>, %new: tensor<?x?x?xf32>)
          -> tensor<?x?x?xf32> {{
        %r = sluice.scatter {kind} %new into %dest[%at]
            : tensor<?x?x?xf32> into tensor<?x?x?xf32>[tensor<?x?x{columns}xi64>]
        return %r : tensor<?x?x?xf32>
      }}""")
    for batch, count, width in [(3, 9, 37), (1, 0, 2)]:
        dest, new = (rng.standard_normal((batch, rows, width), np.float32) for rows in (5, count))
        at = rng.integers(0, 5, (batch, count, 1 if columns == "1" else width))
        expected = dest.copy()
        for b, k, c in np.ndindex(new.shape):
            place = b, at[b, k, c % at.shape[2]], c
            expected[place] = apply(expected[place], new[b, k, c]) if apply else new[b, k, c]
        artifact.check([dest, at, new], [expected])
    ones = np.ones((1, 1, 1), np.float32)
    for dest, row in [(ones, 1), (ones, -1), (ones[:, :0], 0)]:
        assert "an index is out of range" in artifact.fail([dest, np.full((1, 1, 1), row), ones])


def test_sort(sluice, rng):
    artifact = sluice.compile("""
      func.func @main(%keys: tensor<?x?xi32>, %count: index) -> tensor<?x?xi64> {
        %r = sluice.sort %keys first %count : tensor<?x?xi32> -> tensor<?x?xi64>
        return %r : tensor<?x?xi64>
      }""")
    for rows, length, count in [(3, 700, 700), (2, 1100, 5), (2, 333, 40), (1, 4, 0)]:
        keys = rng.choice(np.int32([*range(-40, 40), 2**31 - 1]), (rows, length))
        artifact.check([keys, np.int64(count)], [np.argsort(keys, kind="stable")[:, :count]])
    assert "more elements are asked for" in artifact.fail([keys, np.int64(5)])


def test_torch_mlir(sluice, rng):
    x, at = rng.standard_normal((6, 37), np.float32), np.array([[4], [1], [4]])
    x[2, :3] = np.nan, -0.0, 0.0
    added = x.copy()
    np.add.at(added, at[:, 0], x[:3])
    order = np.argsort(-np.where(np.isnan(x), np.inf, x), kind="stable")
    sluice.check(
        """
      !t = tensor<6x37xf32>
      func.func @main(%x: !t, %at: tensor<3x1xi64>, %rows: tensor<3x1x37xf32>, %iota: tensor<6x37xi64>)
          -> (!t, !t, tensor<6x37xi64>) {
        %zeros = arith.constant dense<0.0> : tensor<37xf32>
        %sums:2 = tm_tensor.scan dimension(0) inclusive(true) ins(%x : !t) outs(%x, %zeros : !t, tensor<37xf32>) {
        ^bb0(%a: f32, %b: f32):
          %c = arith.addf %a, %b : f32
          tm_tensor.yield %c : f32
        } -> !t, tensor<37xf32>
        %added = tm_tensor.scatter {dimension_map = array<i64: 0>} unique_indices(false)
            ins(%rows, %at : tensor<3x1x37xf32>, tensor<3x1xi64>) outs(%x : !t) {
        ^bb0(%a: f32, %b: f32):
          %c = arith.addf %b, %a : f32
          tm_tensor.yield %c : f32
        } -> !t
        %sorted:2 = tm_tensor.sort dimension(1) outs(%x, %iota : !t, tensor<6x37xi64>) {
        ^bb0(%a: f32, %b: f32, %i: i64, %j: i64):
          %c = arith.cmpf oge, %a, %b : f32
          tm_tensor.yield %c : i1
        } -> !t, tensor<6x37xi64>
        return %sums#0, %added, %sorted#1 : !t, !t, tensor<6x37xi64>
      }""",
        [x, at, x[:3, None], np.tile(np.arange(37), (6, 1))],
        [np.cumsum(x, 0), added, order],
    )

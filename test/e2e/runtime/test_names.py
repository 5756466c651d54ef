"""The names of inputs, results and sizes, in sluice-run and in its errors."""

import json

import numpy as np
import pytest
from support import floats

ROW = "tensor<?xf32>"
PAIR = f"""
func.func @pair(%a: {ROW} {{sluice.name = "a", sluice.size_names = ["length"]}},
                %b: {ROW} {{ml_program.identifier = "a=b"}}, %c: {ROW})
    -> ({ROW} {{sluice.name = "sum", sluice.size_names = ["length"]}}, {ROW} {{sluice.name = "difference"}}) {{
  %c0 = arith.constant 0 : index
  %c9 = arith.constant 9 : index
  %length = tensor.dim %a, %c0 : {ROW}
  %enough = arith.cmpi sgt, %length, %c0 : index
  %fits = arith.cmpi ule, %length, %c9 : index
  %valid = arith.andi %enough, %fits : i1
  cf.assert %valid, "the length is out of bounds"
  %sum = arith.addf %a, %b : {ROW}
  %difference = arith.subf %a, %c : {ROW}
  return %sum, %difference : {ROW}, {ROW}
}}"""


@pytest.mark.targets("cpu", "vm", "vulkan")
def test_a_failed_check_gives_both_sizes_and_their_inputs(sluice, rng):
    artifact, length = sluice.compile(PAIR), "(dimension 0, 'length', of input 'a')"

    def fail(*sizes):
        return artifact.fail([floats(rng, size) for size in sizes], 2)

    assert f"the length is out of bounds: expected 0 {length} to be more than 0" in fail(0, 0, 0)
    assert f"expected 10 {length} to be at most 9" in fail(10, 10, 10)
    assert f"expected 4 (dimension 0 of input 'a=b') to equal 3 {length}" in fail(3, 4, 3)
    assert f"expected 5 (dimension 0 of input 2) to equal 3 {length}" in fail(3, 3, 5)
    said = artifact.fail([floats(rng, 3, 1)] * 3, 2)
    assert "input 'a' of 'pair' has the wrong shape: expected ?xf32, got 3x1xf32" in said


@pytest.mark.targets("vm")
def test_describe(sluice):
    path = sluice.compile(PAIR).path
    signature = "pair(a: {length}xf32, a=b: ?xf32, ?xf32) -> (sum: {length}xf32, difference: ?xf32)"
    assert signature in sluice.tool("sluice-run", path, "--describe").stdout
    (function,) = json.loads(sluice.tool("sluice-run", path, "--describe", "--format=json").stdout)["functions"]
    assert function["inputs"][0] == {"element": "f32", "shape": [None], "name": "a", "size_names": ["length"]}
    assert [result["name"] for result in function["results"]] == ["sum", "difference"]


@pytest.mark.targets("vm")
def test_files_by_name(sluice, tmp_path):
    path, out = sluice.compile(PAIR).path, tmp_path / "out=1.npy"
    a, b, c = (tmp_path / f"{name}=.npy" for name in "abc")
    for file, value in [(a, 1), (b, 2), (c, 4)]:
        np.save(file, np.float32([value]))

    def run(*flags, status=0):
        done = sluice.tool("sluice-run", path, *flags, status=status)
        return done.stdout + done.stderr

    inputs = [f"--input={c}", f"--input=a=b={b}", f"--input=a={a}"]
    assert run(*inputs) == "sum: 1xf32 = 3\ndifference: 1xf32 = -3\n"
    run(*inputs, f"--output=difference={out}")
    assert np.load(out).tolist() == [-3]
    run(*inputs, f"--output={out}", f"--output=sum={tmp_path / 'sum.npy'}")
    assert np.load(out).tolist() == [-3] and np.load(tmp_path / "sum.npy").tolist() == [3]

    assert "got no --input for 'a=b'" in run(inputs[2], status=1)
    assert "--input needs exactly one file for 'a'" in run(*inputs, inputs[2], status=1)
    assert "'z' is none of the names: a, a=b" in run(f"--input=z={a}", *inputs[:2], status=1)
    assert "'total' is none of the names: sum, difference" in run(*inputs, f"--output=total={out}", status=1)
    assert "has 2 results, but got 1 of --output" in run(*inputs, f"--output={out}", status=1)
    assert "would replace the artifact" in run(*inputs, f"--output=sum={path}", status=1)

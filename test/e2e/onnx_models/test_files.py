"""Models as files: external data, symbolic sizes, and what is refused."""

from __future__ import annotations

import numpy as np
import onnx
import pytest
from support import FULL, seeds

from . import standard
from .cases import CASES
from .models import parse, save

LINEAR = "(float[batch, 32] x, float[batch, 16] skip) => (float[batch, 16] y) { t = MatMul(x, w)  y = Add(t, skip) }"
W = np.arange(512, dtype=np.float32).reshape(32, 16)


def inputs(batch, other=None):
    return [np.ones((batch, 32), np.float32), np.ones((other or batch, 16), np.float32)]


def expected(batch):
    return [np.tile(W.sum(0) + 1, (batch, 1))]


def with_external_data(folder, location, offset=0):
    model = parse(LINEAR, w=W)
    onnx.external_data_helper.set_external_data(model.graph.initializer[0], location, offset, W.nbytes)
    model.graph.initializer[0].ClearField("raw_data")
    folder.mkdir(exist_ok=True)
    (folder / "model.onnx").write_bytes(model.SerializeToString())
    return folder / "model.onnx"


@pytest.mark.parametrize("offset", [0, 3, 2**31 + 64])
def test_external_data(sluice, tmp_path, offset):
    with open(tmp_path / "weights", "wb") as file:
        file.seek(offset)
        file.write(W.tobytes())
    model = with_external_data(tmp_path, "./weights", offset)
    sluice.compile(model, f"--depfile={tmp_path / 'd'}").check(inputs(2), expected(2))
    assert "weights" in (tmp_path / "d").read_text().split(":")[1]
    assert (
        "would replace the input" in sluice.tool("sluice-compile", model, "-o", tmp_path / "weights", status=1).stderr
    )


def test_external_data_in_a_hubs_cache(sluice, tmp_path):
    blob = with_external_data(tmp_path / "blobs", "weights")
    (tmp_path / "blobs" / "data").write_bytes(W.tobytes())
    (snapshot := tmp_path / "snapshot").mkdir()
    (snapshot / "model.onnx").symlink_to(blob)
    (snapshot / "weights").symlink_to("../blobs/data")
    sluice.compile(snapshot / "model.onnx").check(inputs(1), expected(1))


@pytest.mark.parametrize("location", ["../secret", "inner/../../secret", "{}/secret", "link"])
def test_external_data_outside_the_folder_is_refused(sluice, tmp_path, location):
    (tmp_path / "secret").write_bytes(W.tobytes())
    model = with_external_data(tmp_path / "own", location.format(tmp_path))
    (tmp_path / "own" / "link").symlink_to("../secret")
    assert "outside the model's folder" in sluice.refuse(model)


def test_missing_and_short_external_data(sluice, tmp_path):
    model = with_external_data(tmp_path, "weights")
    assert "weights', which cannot be read" in sluice.refuse(model)
    (tmp_path / "weights").write_bytes(W.tobytes()[:-1])
    assert "reaches past the end of 'weights'" in sluice.refuse(model)


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        (b"", "the file is empty"),
        (b"version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"),
        (b"<!DOCTYPE html>", "not an ONNX model"),
        (parse(LINEAR, w=W).SerializeToString()[:1000], "truncated or damaged"),
        (parse(LINEAR, opset=99, w=W), "has opset 99"),
        (parse(LINEAR), "nothing before it defines 'w' (at 't')"),
        (parse("(float[2] x) => (float[2] y) { y = Neg(t)  t = Neg(y) }"), "nothing before it defines 't'"),
        (parse(LINEAR, w=W[:8]), "32 is not 8"),
        (parse(LINEAR, w=np.float64(W)), "is a tensor(double)"),
        (parse("(float[] x) => (float[] y) { y = Neg(x) }"), "the input 'x' must be a tensor of a known rank"),
        (parse("(string[2] x) => (string[2] y) { y = Identity(x) }"), "no element type STRING"),
        (
            parse("(float[2] x) => (float[2] y) { [first] a = local.A(x)  b = local.A(a)  [last] y = Nope(b) }"),
            "these ops of the model: local.A (2 nodes, such as 'first'), Nope (node 'last')",
        ),
        (
            parse("""(float[2] x) => (float[2] y) { y = local.F(x) }
                  <domain: "local", opset_import: ["local": 1]> F(a) => (b) { b = local.F(a) }"""),
            "call themselves",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(sluice, contents, message):
    assert message in sluice.refuse(save(sluice, contents))


def test_sizes(sluice):
    model = save(sluice, parse(LINEAR, w=W))
    said = sluice.compile(model).fail(inputs(2, 3))
    assert "3 (dimension 0, 'batch', of input 'skip')" in said and "2 (dimension 0, 'batch', of input 'x')" in said
    fixed = sluice.compile(model, "--size=batch=4")
    assert (
        "main(x: 4x32xf32, skip: 4x16xf32) -> (y: 4x16xf32)"
        in sluice.tool("sluice-run", fixed.path, "--describe").stdout
    )
    bounded = sluice.compile(model, "--size=batch=2..5")
    bounded.check(inputs(5), expected(5))
    assert "too large" in bounded.fail(inputs(6)) and "too small" in bounded.fail(inputs(1))
    assert "no size 'bach'; they have: batch" in sluice.refuse(model, "--size=bach=1")
    assert "NAME=SIZE or NAME=LEAST..MOST" in sluice.refuse(model, "--size=batch=5..2")


def test_a_failed_call_names_its_node(sluice):
    model = parse("(int64[n] ids) => (float[n, 16] y) { [embed] y = Gather(w, ids) }", w=W)
    assert "'embed': an index is out of range" in sluice.compile(save(sluice, model)).fail([np.array([32])])


def test_a_branch_that_must_fail_does_so_only_when_taken(sluice):
    text = """(bool c, float[2] x) => (float y) {
      y = If(c) <then_branch = a () => (float p) { p = ReduceSum<keepdims = 0>(x) },
                 else_branch = b () => (float q) { [beyond] q = Gather(x, five) }>
    }"""
    artifact, x = sluice.compile(save(sluice, parse(text, five=5))), np.float32([1, 2])
    artifact.check([np.bool_(True), x], [np.float32(3)])
    assert "'beyond'" in artifact.fail([np.bool_(False), x])


def test_a_condition_of_the_model(sluice):
    text = """(float[n] x) => (float[n] y) {
      n = Size(x)  long = Greater(n, one)  = sluice.Require<message = "too short">(long)  y = Neg(x)
    }"""
    artifact = sluice.compile(save(sluice, parse(text, one=1)))
    artifact.check([np.float32([1, 2])], [np.float32([-1, -2])])
    assert "too short" in artifact.fail([np.float32([1])])


def test_no_position_in_an_empty_axis(sluice):
    artifact = sluice.compile(save(sluice, parse("(float[n] x) => (int64[1] y) { y = ArgMax(x) }")))
    assert "its axis is empty" in artifact.fail([np.float32([])])


def test_remarks_name_their_nodes(sluice, tmp_path):
    model = save(sluice, parse(LINEAR, w=W))
    said = sluice.tool("sluice-compile", model, "--remarks=fusion", "-o", tmp_path / "model.sluice").stderr
    assert "fused into the kernel of 't' (at 'y')" in said


def test_a_checkpoint_before_the_import_is_whole(sluice, tmp_path):
    model = save(sluice, parse(LINEAR, w=W))
    sluice.tool("sluice-compile", model, "--size=batch=3", "--stop-before=import-onnx", "-o", tmp_path / "stop.mlir")
    model.unlink()
    sluice.tool("sluice-compile", tmp_path / "stop.mlir", "-o", tmp_path / "resumed.sluice")
    assert "x: 3x32xf32" in sluice.tool("sluice-run", tmp_path / "resumed.sluice", "--describe").stdout


def test_tuning(sluice, tmp_path):
    model = save(sluice, parse(LINEAR, w=W))
    sluice.tool("sluice-tune", model, "--size=batch=8", "--max-trials=1", "-o", tmp_path / "tuning")
    sluice.compile(model, "--size=batch=8", f"--tuning={tmp_path / 'tuning'}").check(inputs(8), expected(8))


def get_slots(message):
    """Every scalar and every list in a message, with what holds it."""
    for field, value in message.ListFields():
        yield message, field, value
        if field.message_type:
            for item in value if field.is_repeated else [value]:
                yield from get_slots(item)


def mutate(model, rng):
    slots = list(get_slots(model.graph))
    message, field, value = slots[rng.integers(len(slots))]
    strings = [text for _, _, text in slots if isinstance(text, str)]
    numbers = [0, 1, -1, 2, 3, 7, -5, 2**31 - 1] + [2**40, 2**63 - 1, -(2**63)] * (
        field.cpp_type == field.CPPTYPE_INT64
    )
    choices = strings if field.type == field.TYPE_STRING else numbers if field.cpp_type in (1, 2) else []
    choice = choices[rng.integers(len(choices))] if choices else None
    if not field.is_repeated:
        message.ClearField(field.name) if choice is None else setattr(message, field.name, choice)
    elif choice is None or rng.random() < 0.3:
        del value[rng.integers(len(value))]
    else:
        value[rng.integers(len(value))] = choice


@pytest.mark.targets("vm")
@pytest.mark.parametrize("seed", seeds(1, 4))
def test_a_damaged_model_is_compiled_or_refused(sluice, seed):
    rng, own = np.random.default_rng(seed), [model.SerializeToString() for model, _, _ in CASES.values()]
    models = [case.model for case in standard.cases() if case.op] + own * 8
    for _ in range(100 if FULL else 25):
        model = onnx.load_from_string(models[rng.integers(len(models))])
        for _ in range(rng.integers(1, 3)):
            mutate(model, rng)
        arguments = [save(sluice, model), "--target=vm", "-o", sluice.folder / "out.sluice"]
        said = sluice.tool("sluice-compile", *arguments, status=None).stderr
        assert "crashed" not in said and "' op " not in said, said

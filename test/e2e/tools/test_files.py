"""The forms in which people's files come give the clean file's result, and foreign files get advice."""

from __future__ import annotations

import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from support import Sluice, specimen

pytestmark = pytest.mark.only("cpu")

CLEAN = specimen.SOURCE.replace("#all", "#first").replace("#row", "#second")
BOM = b"\xef\xbb\xbf"


def upstream(*flags: str, text: str = CLEAN) -> bytes:
    return subprocess.run(["mlir-opt-22", *flags], input=text.encode(), capture_output=True, check=True).stdout


def in_a_named_module() -> bytes:
    aliases, function = CLEAN.split("func.func")
    return f'{aliases}module @"mödel 1" attributes {{torch.name = "m", a.b = [1]}} {{func.func{function}}}'.encode()


def with_unknown_attributes() -> bytes:
    text = CLEAN.replace("xf32>, %filter", 'xf32> {my.name = "image"}, %filter')
    text = text.replace("tensor<3x5xf32>) {\n  %w", "tensor<3x5xf32> {my.last}) attributes {my.kind = 1} {\n  %w")
    text = text.replace("linalg.matmul", 'linalg.matmul {my.hint = #my.own<"x", [1]>, type = !my.type<2>}')
    return text.replace("math.exp %x", "math.exp %x {my.note}").replace("negf %rows", "negf %rows {plain = 1}").encode()


FORMS = {
    "windows": lambda: BOM + CLEAN.strip().replace("\n", "\r\n").encode(),
    "utf-16": lambda: (CLEAN + "// größe 🙂").encode("utf-16"),
    "comments": lambda: CLEAN.replace("\n", '\t // größe "(\n').encode() + b"// \xe9 in Latin-1",
    "generic": lambda: upstream("--mlir-print-op-generic"),
    "locations": lambda: upstream("--mlir-print-debuginfo").replace(
        b'loc("<stdin>":11:', b'loc(fused<"f">[callsite("l"("a.py":1:2) at unknown), "b.py":3:4 to :9])//'
    ),
    "named module": in_a_named_module,
    "attributes": with_unknown_attributes,
    "bytecode": lambda: upstream("--emit-bytecode"),
    "older bytecode": lambda: upstream("--emit-bytecode", "--emit-bytecode-version=1"),
}


@pytest.mark.parametrize("form", FORMS)
def test_form(sluice, form):
    data = FORMS[form]()
    (path := sluice.folder / "ein mödell, 100%.mlir").write_bytes(data)
    artifact = sluice.compile(path, "--target=vm")
    sluice.target = "vm"
    specimen.check(artifact)

    # An artifact names its source, so one from a pipe has other bytes.
    artifact.path.unlink()
    command = [sluice.tools / "sluice-compile", "/dev/stdin", "--target=vm", "-o", artifact.path]
    subprocess.run(command, input=data, check=True)
    specimen.check(artifact)


def test_the_forms_pass_the_native_target_too(sluice):
    specimen.check(sluice.compile(with_unknown_attributes().decode()))


@pytest.mark.parametrize("tool", ["sluice-opt", "sluice-verify"])
def test_the_other_tools_read_a_file_from_windows(sluice, tool):
    def run(data: bytes) -> str:
        (path := sluice.folder / "é a.mlir").write_bytes(data)
        flags = [path] if tool == "sluice-opt" else [f"--input={path}", "--print-plan"]
        return sluice.tool(tool, "--pass-pipeline=builtin.module(cse)", *flags).stdout

    assert run(FORMS["windows"]()) == run(FORMS["utf-16"]()) == run(CLEAN.encode()) != ""


def test_a_checkpoint_that_an_editor_saved(sluice):
    source = sluice.source(CLEAN)
    stopped = sluice.compile(source, "--target=vm", "--stop-after=post-normalize").path
    stopped.write_bytes(BOM + stopped.read_bytes().strip().replace(b"\n", b"\r\n"))
    resumed = sluice.compile(stopped, "--target=vm", "--start-after=post-normalize")
    assert resumed.path.read_bytes() == sluice.compile(source, "--target=vm").path.read_bytes()


def using(op: str, argument: str = "tensor<2xf32>") -> str:
    return f'func.func @main(%a: {argument}) {{\n  "{op}"(%a) : ({argument}) -> ()\n  return\n}}'


FOREIGN = {
    "torch": (using("torch.aten.relu", "!torch.vtensor<[2],f32>"), "'torch' dialect.*linalg-on-tensors"),
    "tm_tensor": (using("tm_tensor.attention"), "'tm_tensor' dialect.*before exporting"),
    "stablehlo": (using("stablehlo.abs"), "StableHLO.*stablehlo-opt"),
    "onnx": (using("onnx.Relu"), "'onnx' dialect.*the .onnx file itself"),
    "elided": (
        "func.func @main() -> tensor<9xf32> {\n  %w = arith.constant dense_resource<__elided__> : tensor<9xf32>\n"
        "  return %w : tensor<9xf32>\n}",
        "elided.*(again|without)",
    ),
}


@pytest.mark.parametrize("kind", FOREIGN)
def test_a_foreign_file_gets_advice_as_text_and_as_bytecode(sluice, kind):
    text, advice = FOREIGN[kind]
    assert re.search(advice, sluice.refuse(text))
    (path := sluice.path("input", ".mlirbc")).write_bytes(
        upstream("--emit-bytecode", "--allow-unregistered-dialect", text=text)
    )
    assert re.search(advice, sluice.refuse(path))


def test_npy_headers_of_other_writers(sluice):
    artifact = sluice.compile("func.func @main(%a: tensor<?x?xi16>) -> tensor<?x?xi16> { return %a : tensor<?x?xi16> }")
    array = np.int16([[1, 2, 3], [4, 5, 6]])
    for header in [
        '{"shape":(2,3),"descr":"<i2","fortran_order":False}',
        "{'descr': '=i2', 'fortran_order': False, 'shape': (2L, 3L), }   \n",
    ]:
        (path := sluice.path("argument", ".npy")).write_bytes(
            b"\x93NUMPY\1\0" + len(header).to_bytes(2, "little") + header.encode() + array.tobytes()
        )
        assert sluice.tool("sluice-run", artifact.path, f"--input={path}").stdout == "2x3xi16 = 1 2 3 4 5 6\n"


@pytest.mark.parametrize(("descr", "order"), [("<V2", "C"), ("|V2", "F")], ids=["ml_dtypes", "void"])
def test_bf16_as_numpy_saves_it(sluice, descr, order):
    widen = "%r = arith.extf %a : tensor<2x2xbf16> to tensor<2x2xf32> return %r : tensor<2x2xf32>"
    artifact = sluice.compile(f"func.func @main(%a: tensor<2x2xbf16>) -> tensor<2x2xf32> {{ {widen} }}", "--target=vm")
    bits = np.array([[0x3F80, 0xC020], [0x3E80, 0x4300]], np.uint16, order=order)
    np.save(path := sluice.path("argument", ".npy"), bits.view("V2"))
    path.write_bytes(path.read_bytes().replace(b"|V2", descr.encode()))
    assert sluice.tool("sluice-run", artifact.path, f"--input={path}").stdout == "2x2xf32 = 1 -2.5 0.25 128\n"


@pytest.mark.parametrize("save", [np.savez, np.savez_compressed])
def test_the_advice_on_an_npz_file_works(sluice, save):
    artifact = sluice.compile("func.func @main(%a: tensor<2xi16>) -> tensor<2xi16> { return %a : tensor<2xi16> }")
    save(path := sluice.path("arguments", ".npz"), x=np.int16([4, 5]))
    said = sluice.tool("sluice-run", artifact.path, f"--input={path}", status=1).stderr
    advice = re.search(r"'python (.*?)'", said)[1].replace("FILE", path.name)
    subprocess.run([sys.executable, *advice.split()], cwd=sluice.folder, check=True)
    assert sluice.tool("sluice-run", artifact.path, f"--input={sluice.folder / 'x.npy'}").stdout == "2xi16 = 4 5\n"


FROZEN = Path(__file__).parents[1] / "frozen"
TEXTS = {
    "model.mlir": (FROZEN / "tuning-1.mlir").read_text(),
    "model.tuning": (FROZEN / "tuning-1.txt").read_text().replace("target vm", "target mine"),
    "main.td": 'include "Sluice/Targets/VM.td"\ninclude "included.td"\n',
    "included.td": '// Größe\ndef Mine : DerivedTarget<"mine", VM>;\n',
}


def compile_texts(sluice: Sluice, files: dict[str, bytes], status: int = 0) -> tuple[str, bytes]:
    """Compiles with these in place of the clean files. Returns the diagnostics and the artifact."""
    for name, text in TEXTS.items():
        (sluice.folder / name).write_bytes(files.get(name, text.encode()))
    source, tuning, td, _ = (sluice.folder / name for name in TEXTS)
    flags = [f"--td={td}", f"--tuning={tuning}", "--target=mine", "-o", output := sluice.path("artifact", ".sluice")]
    return sluice.tool("sluice-compile", source, *flags, status=status).stderr, b"" if status else output.read_bytes()


def test_every_kind_of_text_takes_the_same_encodings(sluice):
    clean = compile_texts(sluice, {})
    assert clean[0] == ""
    for encoding in ["utf-8", "utf-16-le", "utf-16-be"]:
        files = {name: ("\ufeff" + text.replace("\n", "\r\n")).encode(encoding) for name, text in TEXTS.items()}
        assert compile_texts(sluice, files) == clean, encoding


@pytest.mark.parametrize("name", TEXTS)
def test_every_kind_of_text_refuses_the_same_encodings(sluice, name):
    text = TEXTS[name]
    for data, words in [
        (text.encode("utf-16-le"), "save it as UTF-8"),
        (text.encode("utf-32"), "save it as UTF-8"),
        (text.encode("utf-16")[:-1], "UTF-16, but is damaged"),
    ]:
        assert re.search(f"{name}.*{words}", compile_texts(sluice, {name: data}, 1)[0])


@pytest.mark.parametrize("name", TEXTS)
def test_an_error_in_utf_16_quotes_its_line(sluice, name):
    said, _ = compile_texts(sluice, {name: (TEXTS[name] + "oops größe;\n").encode("utf-16")}, 1)
    assert re.search(rf"{name}:{TEXTS[name].count(chr(10)) + 1}:\d+: error: .*\noops größe;\n", said)

"""The Python package's interface. test/package/test_wheel.py tests its wheel."""

import contextlib
import ctypes
import gc
import os
import signal
import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from support import ROOT, Function, assert_close, floats, specimen, to_bf16

NEGATE = """func.func @negate(%x: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %r = arith.negf %x : tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}"""


@pytest.fixture(scope="session")
def sluice(package):
    """Here it is the package, not the tools."""
    return package


def test_results(sluice, tmp_path):
    """Each device gives NumPy's results, with compiles and calls on several threads."""

    def run(target):
        return sluice.compile(specimen.SOURCE, target=target).load()(*specimen.INPUTS)

    with ThreadPoolExecutor(3) as pool:
        for actual in pool.map(run, ["cpu", "vm", "vulkan"]):
            for got, wanted in zip(actual, specimen.EXPECTED, strict=True):
                assert_close(got, wanted, 1e-4, 1e-5, "a result")

    model = ROOT / "test" / "models" / "tiny-bert-any-length"
    sluice.compile(model / "model.mlir", tmp_path / "bert.sluice")
    bert = sluice.load(tmp_path / "bert.sluice", device="cpu", threads=2).main
    assert bert.inputs[0] == sluice.TensorType("i64", (1, None))
    samples = [model, model / "sample1", model / "sample2"] * 2
    with ThreadPoolExecutor(3) as pool:
        outputs = pool.map(lambda sample: bert(np.load(sample / "in0.npy"), np.load(sample / "in1.npy")), samples)
        for sample, output in zip(samples, outputs, strict=True):
            assert_close(output, np.load(sample / "out0.npy"), 1e-3, 1e-4, "BERT's result")


def test_a_call_copies_nothing(sluice, rng):
    """NumPy allocates nothing for a call, and a result lasts as long as any view of it, but no longer."""
    artifact = sluice.compile(NEGATE)
    module, path, x = artifact.load(), artifact.path, floats(rng, 1000, 1000)
    x.flags.writeable = False
    tracemalloc.start()
    result = module(x)
    assert tracemalloc.get_traced_memory()[1] < x.nbytes / 20
    tracemalloc.stop()

    address = result.ctypes.data
    del result
    row = module(x)[0]
    assert row.ctypes.data == address
    other = module(x + 1)
    del artifact, module, other
    gc.collect()
    assert not path.exists() and np.array_equal(row, -x[0])


def test_odd_arrays(sluice, rng):
    """An array that the runtime cannot read where it lies is copied."""
    negate, x = sluice.compile(NEGATE.encode()).load().negate, floats(rng, 6, 8)
    unaligned = np.frombuffer(b"\0" + x.tobytes(), np.float32, offset=1).reshape(x.shape)
    for array in [x.T, x[::2, ::-1], x.astype(">f4"), unaligned, x[:0], np.broadcast_to(x[0], (3, 8))]:
        assert np.array_equal(negate(array), -array)
    assert negate([[1, 2.5]]).tolist() == [[-1, -2.5]]


def test_element_types(sluice):
    names = {"i1": "?", "i8": "i1", "i16": "i2", "i32": "i4", "i64": "i8", "f16": "f2", "f32": "f4", "f64": "f8"}
    names |= {"ui8": "u1", "ui16": "u2", "ui32": "u4", "ui64": "u8"}
    text = "".join(
        f"func.func @{name}(%x: tensor<3x{name}>, %s: {name}) -> (tensor<3x{name}>, {name}) "
        f"{{ return %x, %s : tensor<3x{name}>, {name} }}\n"
        for name in names
    )
    text += """func.func @widen(%x: tensor<2xbf16>) -> tensor<2xf32> {
      %r = arith.extf %x : tensor<2xbf16> to tensor<2xf32>
      return %r : tensor<2xf32>
    }"""
    module = sluice.compile(text).load()
    for name, dtype in names.items():
        x = np.array([1, 0, 5]).astype(dtype)
        array, scalar = module[name](x, True)
        assert (
            array.dtype == scalar.dtype == x.dtype and np.array_equal(array, x) and scalar.shape == () and scalar == 1
        )
    assert module.widen(to_bf16(np.float32([1.5, -2]))).tolist() == [1.5, -2]
    assert module.widen(to_bf16(np.float32([1.5, -2])).view("V2")).tolist() == [1.5, -2]
    for wrong in [(np.zeros(3, "i1"), 1.5), (np.zeros(3, "c8"), 1)]:
        with pytest.raises(sluice.Error):
            module.i8(*wrong)
    with pytest.raises(OverflowError):
        module.i8([np.array(300), 0, 0], 1)
    with pytest.raises(sluice.Error, match="name one of"):
        module()


def test_errors(sluice, tmp_path):
    (older := tmp_path / "older").write_text("older")
    with pytest.raises(sluice.CompileError, match=r"<source>:2:\d+: error: (.|\n)*arith.nope"):
        sluice.compile(NEGATE.replace("negf", "nope"), older)
    assert older.read_text() == "older"
    with pytest.raises(sluice.CompileError, match="did you mean 'cpu'"):
        sluice.compile(NEGATE, target="cpuu")
    with pytest.raises(sluice.Error, match="older"):
        sluice.load(older)
    artifact = sluice.compile(NEGATE, target="vm")
    with pytest.raises(sluice.Error, match="no device 'abacus'"):
        artifact.load(device="abacus")
    module = artifact.load()
    for wrong in [(), (np.zeros((2, 2)),), (np.zeros(2, np.float32),)]:
        with pytest.raises(sluice.Error, match="negate"):
            module(*wrong)


def test_an_error_has_a_status(sluice):
    def status_of(action):
        with pytest.raises(sluice.Error) as failure:
            action()
        return failure.value.status.name

    artifact = sluice.compile(NEGATE)
    assert status_of(lambda: sluice.compile("nonsense")) == "COMPILE_FAILED"
    assert status_of(lambda: sluice.load(b"nonsense")) == "INVALID_ARTIFACT"
    assert status_of(lambda: artifact.load(device="vm")) == "UNSUPPORTED"
    assert status_of(lambda: artifact.load(memory_limit=1 << 20)(np.zeros((999, 999), "f"))) == "OUT_OF_MEMORY"
    assert status_of(lambda: artifact.load()(np.ma.masked_equal(np.eye(2, dtype="f"), 0))) == "INVALID_ARGUMENT"
    with pytest.raises(sluice.Error, match=r"pass Path\('model.mlir'\)"):
        sluice.compile("model.mlir")


def test_a_module_keeps_no_name_from_its_functions(sluice):
    names = ["functions", "keys", "load"]
    artifact = sluice.compile("".join(NEGATE.replace("negate", name) for name in names), target="vm")
    module = sluice.load(artifact.path.read_bytes())
    assert list(module) == names and "keys" in module and "negate" not in module
    assert module.functions([[1]]) == module.keys([[1]]) == -1
    assert repr(module.load) == "<sluice.Function load(?x?xf32) -> (?x?xf32)>"


@pytest.mark.parametrize("device", ["cpu", "vm"])
def test_fork(sluice, device):
    """The child can call, release and load, and its exit leaves the parent's temporary file."""
    script = f"""if True:
        import os, signal, sys, time, numpy as np, {sluice.__name__} as sluice
        artifact, x = sluice.compile({NEGATE!r}, target={device!r}), np.ones((999, 999), "f")
        module = artifact.load(threads=3)
        module(x)
        time.sleep(0.05)  # The threads fall asleep.
        if os.fork() == 0:
            signal.alarm(60)
            assert (module(x) == -1).all()
            module = artifact.load(threads=3)
            sys.exit(int((module(x) != -1).any()))
        assert os.wait()[1] == 0 and artifact.path.exists() and (module(x) == -1).all()
    """
    subprocess.run([sys.executable, "-c", script], cwd=Path(sluice.__file__).parents[1], check=True)


def test_a_gpus_module_is_refused_after_fork(sluice):
    script = f"""if True:
        import os, signal, sys, {sluice.__name__} as sluice
        module = sluice.compile({NEGATE!r}, target="vulkan").load()
        module([[1]])
        if os.fork() == 0:
            signal.alarm(60)
            try:
                module([[1]])
            except sluice.Error as error:
                print(error.status.name, error, flush=True)
            del module
            os._exit(0)
        assert os.wait()[1] == 0 and module([[1]]) == -1
    """
    said = subprocess.check_output([sys.executable, "-c", script], cwd=Path(sluice.__file__).parents[1], text=True)
    assert said.startswith("UNSUPPORTED the device 'vulkan' was opened before this process was forked")


def test_a_module_needs_its_file_only_if_that_is_mapped(sluice, rng):
    f, weights = Function(), floats(rng, 5000)
    artifact = sluice.compile(f.text(f.constant(weights)), target="vm")
    whole, module, mapped = artifact.path.read_bytes(), artifact.load(), artifact.load(map_weights=True)
    artifact.path.write_bytes(damaged := whole[:-4] + np.float32(7).tobytes())
    assert mapped()[-1] == 7
    for source in [artifact, damaged]:
        with pytest.raises(sluice.Error, match="its weights are damaged"):
            sluice.load(source)
    artifact.path.write_bytes(b"")
    assert np.array_equal(module(), weights)


@contextlib.contextmanager
def odd_floats():
    """Rounds upward and flushes denormals, by the layout of glibc's fenv_t."""
    libm, saved, odd = ctypes.CDLL("libm.so.6"), (ctypes.c_uint32 * 8)(), (ctypes.c_uint32 * 8)()
    word, flushing, upward = {"x86_64": (7, 0x8040, 0x800), "aarch64": (0, 1 << 24, 1 << 22)}[os.uname().machine]
    libm.fegetenv(saved)
    libm.fesetround(upward)
    libm.fegetenv(odd)
    odd[word] |= flushing
    libm.fesetenv(odd)
    try:
        yield
        libm.fegetenv(odd)
        assert odd[word] & flushing == flushing and libm.fegetround() == upward
    finally:
        libm.fesetenv(saved)


@pytest.mark.parametrize("device", ["cpu", "vm", "vulkan"])
def test_the_callers_floating_point_mode_changes_nothing(sluice, rng, device):
    """Neither the constants that the compiler folds, nor what the kernels compute."""
    x = floats(rng, 100_000)
    if device != "vulkan":
        x[::3] *= np.float32(1e-39)
    f, weights = Function(), x[:99]
    results = [f.map([value], "%r = arith.mulf %a, %a : f32") for value in (f.argument(x), f.constant(weights))]
    results += [f.map([value], "%r = arith.addf %a, %a : f32") for value in (f.argument(x), f.constant(weights))]
    text = f.text(*results, f.map([f.constant(weights)], "%r = math.exp %a : f32"))
    usual = sluice.compile(text, target=device)
    with odd_floats():
        artifact = sluice.compile(text, target=device)
        actual = artifact.load()(x, x)
    assert artifact.path.read_bytes() == usual.path.read_bytes()
    for got, wanted in zip(actual, [x * x, weights * weights, x + x, weights + weights], strict=False):
        assert np.array_equal(got, wanted)


def test_options(sluice, rng, tmp_path):
    source, a, b = ROOT / "test" / "e2e" / "frozen" / "tuning-1.mlir", floats(rng, 24, 40), floats(rng, 40, 56)
    tiny = sluice.compile(source, td=ROOT / "examples" / "target" / "Tiny.td", target="tiny-cpu", audit=True)
    assert_close(tiny.load()(a, b, np.zeros((24, 56), np.float32)), a.astype(np.float64) @ b, 1e-4, 1e-4, "a product")

    (td := tmp_path / "wrong.td").write_text('include "Sluice/Targets/CPU.td"\ndef CPU;\n')
    with pytest.raises(sluice.CompileError) as refusal:
        sluice.compile(source, td=td)
    assert str(ROOT / "td") in str(refusal.value)
    with pytest.raises(sluice.CompileError, match="no-such-step"):
        sluice.compile(source, edits=[sluice.inject_after("pre-link", "cse"), sluice.disable("no-such-step")])
    with pytest.warns(sluice.CompileWarning, match="the tuning is not used"):
        sluice.compile(source, tuning=source.with_suffix(".txt"))


def test_signals(sluice):
    """LLVM does not keep the signals that it takes over during a compile."""
    caught = []
    before = signal.signal(signal.SIGUSR2, lambda *_: caught.append(2)), signal.getsignal(signal.SIGUSR1)
    signal.signal(signal.SIGUSR1, lambda *_: caught.append(1))
    try:
        sluice.compile(NEGATE)
        os.kill(os.getpid(), signal.SIGUSR1)
        os.kill(os.getpid(), signal.SIGUSR2)
    finally:
        signal.signal(signal.SIGUSR2, before[0])
        signal.signal(signal.SIGUSR1, before[1])
    assert caught == [1, 2]

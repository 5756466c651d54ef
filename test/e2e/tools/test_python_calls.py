"""What a call from Python takes and gives: keywords, named results, DLPack, outputs, states and profiles."""

import copy
import ctypes
import gc
import pickle
import weakref

import numpy as np
import pytest
from support import floats, to_bf16

pytestmark = pytest.mark.targets("cpu")

GRID = "tensor<?x?xf32>"
PROGRAM = f"""
func.func @pair(%a: {GRID} {{sluice.name = "a", sluice.size_names = ["rows", ""]}}, %b: {GRID} {{sluice.name = "self"}})
    -> ({GRID} {{sluice.name = "sum"}}, {GRID} {{sluice.name = "first"}}) {{
  %sum = arith.addf %a, %b : {GRID}
  return %sum, %a : {GRID}, {GRID}
}}
func.func @negate(%x: tensor<?xbf16>) -> tensor<?xbf16> {{
  %r = arith.negf %x : tensor<?xbf16>
  return %r : tensor<?xbf16>
}}
ml_program.global private mutable @total(0 : i32) : i32
func.func @add(%a: i32 {{sluice.name = "state"}}, %b: i32 {{sluice.name = "out"}}) -> i32 {{
  %old = ml_program.global_load @total : i32
  %difference = arith.subi %a, %b : i32
  %new = arith.addi %old, %difference : i32
  ml_program.global_store @total = %new : i32
  return %new : i32
}}"""


@pytest.fixture
def module(sluice, package, target):
    return package.load(sluice.compile(PROGRAM).path, device=target)


class Producer:
    """Offers an array through DLPack alone, as it was before version 1. `code` replaces the kind of its elements."""

    def __init__(self, array, code=None, device=1):
        self.array, self.code, self.device = array, code, device

    def __dlpack_device__(self):
        return self.device, 0

    def __dlpack__(self):
        capsule = self.array.__dlpack__()
        if self.code is not None:
            prototype = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
            tensor = prototype(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, b"dltensor")
            ctypes.c_uint8.from_address(tensor + 20).value = self.code
        return capsule


class VersionedProducer(Producer):
    def __dlpack__(self, **options):
        return self.array.__dlpack__(**options)


class Tracked(Producer):
    """As PyTorch's tensors, it is shared only once it is detached."""

    requires_grad = True

    def __dlpack__(self):
        raise BufferError("it requires a gradient")

    def detach(self):
        return Producer(self.array)


BFLOAT, COMPLEX = 4, 5


def test_keywords(module, package, rng):
    a, b = floats(rng, 2, 3), floats(rng, 2, 3)
    for results in [module.pair(a, b), module.pair(a, self=b), module.pair(self=b, a=a, state=None, out=None)]:
        assert np.array_equal(results, [a + b, a])
    for arguments, keywords, message in [
        ([a], {"b": b}, r"has no input 'b', only \['a', 'self'\]"),
        ([a], {"a": b}, "two values for its input 'a'"),
        ([], {"a": a}, "takes 2 arguments, but got 1: it lacks 'self'"),
        ([a, b, b], {}, "takes 2 arguments, but got 3"),
        ([a, b], {"state": 1}, r"must be a sluice\.State"),
        ([a, b.astype("c8")], {}, "input 'self' of 'pair' must be"),
        ([a.astype("f8"), b], {}, "input 'a' of 'pair' has the wrong element type"),
    ]:
        with pytest.raises(package.Error, match=message):
            module.pair(*arguments, **keywords)


def test_names(module, rng):
    assert (module.pair.inputs[0].name, module.pair.inputs[0].size_names) == ("a", ("rows", ""))
    assert "pair(a: {rows}x?xf32, self: ?x?xf32) -> (sum: ?x?xf32, first: ?x?xf32)" in repr(module.pair)
    total, first = results = module.pair(floats(rng, 2, 3), floats(rng, 2, 3))
    assert isinstance(results, tuple) and results["sum"] is results[0] is total and results.first is first
    assert list(dict(results)) == ["sum", "first"] and np.array_equal(pickle.loads(pickle.dumps(results)).sum, total)
    with pytest.raises(KeyError, match="no result 'last'"):
        results["last"]
    assert not hasattr(results, "last")


def test_dlpack(module, package, rng):
    a, b = floats(rng, 4, 6), floats(rng, 6, 4)
    for kind in [Producer, VersionedProducer, Tracked]:
        for x, y in [(a, b.T), (a[1:, ::2], b.T[1:, :3]), (a[:0], a[:0])]:
            assert np.array_equal(module.pair(kind(x), kind(y)).sum, x + y)
    bits = to_bf16(np.float32([1.5, -2]))
    assert np.array_equal(module.negate(Producer(bits, BFLOAT)), bits ^ 0x8000)
    for wrong, message in [
        (Producer(a, device=2), "is not in the CPU's memory"),
        (Producer(a, COMPLEX), "has an element type that Sluice lacks"),
        (Producer(bits, BFLOAT), "has the wrong element type: .* got 2xbf16"),
    ]:
        with pytest.raises(package.Error, match=f"input 'a' of 'pair' {message}"):
            module.pair(wrong, a)

    borrowed = weakref.ref(c := a.copy())
    module.pair(Producer(c), VersionedProducer(c))
    del c
    assert borrowed() is None


@pytest.mark.targets("cpu", "vm", "vulkan")
def test_outputs(module, rng):
    a, b = floats(rng, 2, 3), floats(rng, 2, 3)
    total, first = np.zeros_like(a), np.zeros_like(a)
    results = module.pair(a, b, out=(total, None))
    assert results.sum is total and np.array_equal(results, [a + b, a])
    module.pair(b, a, out={"first": VersionedProducer(first)})
    assert np.array_equal(first, b)
    # The first output overwrites the input that is the second result.
    module.pair(first, a, out=[first, total])
    assert np.array_equal([first, total], [a + b, b])
    bits = to_bf16(np.float32([1.5, -2]))
    module.negate(bits, out=Producer(negated := np.zeros_like(bits), BFLOAT))
    assert np.array_equal(negated, bits ^ 0x8000)


def test_outputs_that_do_not_fit(module, package, rng):
    a, untouched = floats(rng, 2, 3), np.zeros((2, 3), np.float32)
    frozen = np.frombuffer(a.tobytes(), np.float32).reshape(2, 3)
    for wrong, message in [
        (np.zeros((2, 4), np.float32), "has the wrong shape: expected 2x3xf32, got 2x4xf32"),
        (np.zeros((2, 3)), "has the wrong element type"),
        (np.zeros((3, 2), np.float32).T, "must be writable, C-contiguous"),
        (frozen, "must be writable"),
        (VersionedProducer(frozen), "must be writable"),
        (Tracked(a), "cannot be shared through DLPack"),
        ([0.0], "must be an array"),
    ]:
        with pytest.raises(package.Error, match=f"output 'first' of 'pair' {message}"):
            module.pair(a, a, out=(untouched, wrong))
    assert not untouched.any()
    for out, message in [(untouched, "has 2 results, but out= has 1"), ({"last": untouched}, "has no result 'last'")]:
        with pytest.raises(package.Error, match=message):
            module.pair(a, a, out=out)


def test_states(sluice, package):
    """A state outlives its module, and inputs may have the names of the options."""
    path = sluice.compile(PROGRAM).path
    module = package.load(path.read_bytes())
    add, state = module.add, package.State(module)
    del module
    gc.collect()
    assert add(out=1, state=5) == 4 and add(3, out=1, state=state) == 2
    assert add(1, 0, state=copy.deepcopy(state)) == add(1, 0, state=copy.copy(state)) == 3
    state.reset()
    assert add(1, 0, state=state) == 1
    with pytest.raises(package.Error, match="belongs to another module"):
        package.load(path).add(1, 0, state=state)


def test_profile(module, rng):
    a = floats(rng, 200, 300)
    profile = module.pair.profile(a, self=a)
    (kernel,) = profile.kernels
    assert np.array_equal(profile.result.sum, a + a) and profile.dispatches == (kernel,)
    assert kernel.location.endswith(".mlir:4:10") and 0 < kernel.seconds == profile.seconds < 10
    _, row, total = str(profile).splitlines()
    assert row.split()[1:] == ["100.0%", "1", kernel.name, kernel.location] and total.endswith("in all")
    assert "in all" in str(module.add.profile(1, 2))

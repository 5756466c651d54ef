"""The VM agrees with the CPU target and with NumPy. `pytest --target=vm` runs the other files on it too."""

import re

import numpy as np
import pytest
from support import ROOT, Sluice, sample, seeds, specimen
from support.graphs import Graph

pytestmark = pytest.mark.only("cpu")


@pytest.fixture
def vm(sluice) -> Sluice:
    (folder := sluice.folder / "vm").mkdir()
    return Sluice(sluice.tools, "vm", folder)


@pytest.mark.parametrize("seed", seeds(4, 100))
@pytest.mark.parametrize("shapes", ["static", "dynamic"])
def test_random_graph_on_both(sluice, vm, shapes, seed):
    graph = Graph(f"both {shapes} {seed}", dynamic=shapes == "dynamic", ops=6 + seed % 15)
    for tools in (sluice, vm):
        tools.check(graph.text, graph.inputs, graph.expected, rtol=0, atol=0)


@pytest.mark.parametrize("name", ["tiny-resnet", "tiny-bert-any-length"])
def test_model(vm, name):
    folder = ROOT / "test" / "models" / name
    inputs = [np.load(path) for path in sorted(folder.glob("in*.npy"))]
    vm.check(folder / "model.mlir", inputs, [np.load(folder / "out0.npy")], atol=5e-5)


PADDED_WINDOWS = """
func.func @main(%x: tensor<?x?xi32>, %low: index, %high: index) -> tensor<?x?xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %seven = arith.constant 7 : i32
  %padded = tensor.pad %x low[%low, 3] high[%high, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %seven : i32
  } : tensor<?x?xi32> to tensor<?x?xi32>
  %rows = tensor.dim %padded, %c0 : tensor<?x?xi32>
  %columns = tensor.dim %padded, %c1 : tensor<?x?xi32>
  %half = arith.divui %columns, %c2 : index
  %odd = tensor.extract_slice %padded[0, 1] [%rows, %half] [1, 2] : tensor<?x?xi32> to tensor<?x?xi32>
  %empty = tensor.empty(%rows, %half) : tensor<?x?xi32>
  %sum = linalg.add ins(%odd, %odd : tensor<?x?xi32>, tensor<?x?xi32>) outs(%empty : tensor<?x?xi32>) -> tensor<?x?xi32>
  return %sum : tensor<?x?xi32>
}"""


def test_tiles_inside_across_and_outside_a_padded_tensor(vm, rng):
    artifact = vm.compile(PADDED_WINDOWS)
    for shape, low, high in [((300, 41), 290, 400), ((0, 4), 2, 1), ((0, 0), 0, 0), ((2, 40000), 0, 1)]:
        x = rng.integers(-99, 99, shape, dtype=np.int32)
        expected = 2 * np.pad(x, [(low, high), (3, 2)], constant_values=7)[:, 1::2]
        artifact.check([x, np.int64(low), np.int64(high)], [expected])


def test_a_config_sets_the_grid(vm, rng):
    def product(sizes):
        return f"""
          func.func @main(%a: tensor<9x5xf32>, %b: tensor<5x7xf32>, %c: tensor<9x7xf32>) -> tensor<9x7xf32> {{
            %r = linalg.matmul {{lowering_config = #sluice.vm_config<workgroup = {sizes}>}}
                ins(%a, %b : tensor<9x5xf32>, tensor<5x7xf32>) outs(%c : tensor<9x7xf32>) -> tensor<9x7xf32>
            return %r : tensor<9x7xf32>
          }}"""

    a, b, c = (rng.integers(-9, 9, shape).astype(np.float32) for shape in [(9, 5), (5, 7), (9, 7)])
    vm.check(product([2, 3, 0]), [a, b, c], [a @ b + c], rtol=0, atol=0)
    flags = ["--target=vm", "--print-after=vm-emit-bytecode", "-o", vm.path("artifact", ".sluice")]
    assert "-> (15)" in vm.tool("sluice-compile", vm.source(product([2, 3, 0])), *flags).stderr
    assert "reduction" in vm.refuse(product([2, 3, 2]))


def test_the_vm_is_a_reference_for_probes(sluice, vm):
    source = sluice.source(specimen.SOURCE)
    flags = [f"--compare={vm.compile(source, '--probe').path}", "--compare-device=vm", *specimen.input_flags(sluice)]
    said = sluice.tool("sluice-run", sluice.compile(source, "--probe").path, *flags).stdout
    assert re.search(r"the results agree, and so do the [1-9] of", said)


def test_a_stopped_compile_resumes_to_the_same_bytes(vm):
    source = vm.source(specimen.SOURCE)
    whole = vm.compile(source).path.read_bytes()
    steps = [step["id"] for step in specimen.list_steps(vm) if re.search("/vm-|/assign-scratch", step["id"])]
    assert len(steps) == 6
    for step in sample(steps, 2):
        stopped = vm.compile(source, f"--stop-after={step}").path
        assert vm.compile(stopped, f"--start-after={step}").path.read_bytes() == whole


def test_a_reproducer_replays_a_refusal(vm):
    reproducer = vm.path("reproducer", ".mlir")
    flags = ["--no-verify", "--disable-pass=assign-scratch", f"--reproducer={reproducer}"]
    assert "no instruction for 'memref.alloc'" in vm.refuse(PADDED_WINDOWS, *flags)
    replay = vm.tool("sluice-compile", reproducer, "--no-verify", "-o", vm.path("artifact", ".sluice"), status=1)
    assert "no instruction for 'memref.alloc'" in replay.stderr


def test_a_switch_and_a_loop_in_a_body(vm):
    mlir = """
      #each = affine_map<(i) -> (i)>
      func.func @main(%x: tensor<7xi64>) -> tensor<7xi64> {
        %one = arith.constant 1 : i64
        %r = linalg.generic {indexing_maps = [#each], iterator_types = ["parallel"]} outs(%x : tensor<7xi64>) {
        ^bb0(%n: i64):
          %i = linalg.index 0 : index
          %y = scf.index_switch %i -> i64
          case 1 { scf.yield %n : i64 }
          case 4 { scf.yield %one : i64 }
          default {
            %f:2 = scf.while (%a = %one, %b = %one) : (i64, i64) -> (i64, i64) {
              %small = arith.cmpi slt, %a, %n : i64
              scf.condition(%small) %b, %a : i64, i64
            } do {
            ^bb0(%next: i64, %last: i64):
              %sum = arith.addi %next, %last : i64
              scf.yield %next, %sum : i64, i64
            }
            scf.yield %f#1 : i64
          }
          linalg.yield %y : i64
        } -> tensor<7xi64>
        return %r : tensor<7xi64>
      }"""
    # The default is the first Fibonacci number that is not below the element.
    vm.check(mlir, [np.int64([0, 9, 9, 13, 50, 100, 4])], [np.int64([1, 9, 13, 13, 1, 144, 5])])


FOR_EVER = """
func.func @on_host(%x: i64) -> i64 {
  %r = scf.while (%a = %x) : (i64) -> i64 {
    %same = arith.cmpi eq, %a, %x : i64
    scf.condition(%same) %a : i64
  } do {
  ^bb0(%a: i64):
    %b = arith.muli %a, %a : i64
    scf.yield %b : i64
  }
  return %r : i64
}
func.func @in_kernel(%t: tensor<?xi64>) -> tensor<?xi64> {
  %r = linalg.map ins(%t : tensor<?xi64>) outs(%t : tensor<?xi64>) (%x: i64, %out: i64) {
    %y = func.call @on_host(%x) : (i64) -> i64
    linalg.yield %y : i64
  }
  return %r : tensor<?xi64>
}"""


def test_limits_stop_a_call(vm):
    artifact = vm.compile(FOR_EVER)
    for function, one in [("on_host", np.int64(1)), ("in_kernel", np.int64([2, 1]))]:
        assert "time limit of 0.01 seconds" in artifact.fail([one], function=function, flags=["--time-limit=0.01"])
    threes = np.full(300_000, 3, np.int64)
    assert "memory limit of 1048576" in artifact.fail([threes], function="in_kernel", flags=["--memory-limit=1"])
    artifact.check([threes], [threes * 3], function="in_kernel", flags=["--memory-limit=4", "--time-limit=0"])


def test_the_vm_runs_no_native_code(sluice, vm):
    native = sluice.compile(FOR_EVER).path
    assert "cannot run" in sluice.tool("sluice-run", native, "--device=vm", "--function=on_host", status=1).stderr

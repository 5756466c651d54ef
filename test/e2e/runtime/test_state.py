"""Variables that last from one call to the next."""

import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from support import assert_close, floats

everywhere = pytest.mark.targets("cpu", "vm", "vulkan")
on_cpu = pytest.mark.targets("cpu")

HEADS, WIDTH = 2, 16


def attention(slots: int) -> str:
    """`prefill` and `decode` append to a cache of keys. `decode` returns its key's product with each one so far."""
    cache, heads = f"tensor<1x{HEADS}x{slots}x{WIDTH}xf32>", f"tensor<{HEADS}x{slots}x{WIDTH}xf32>"
    some, one, scores = f"tensor<{HEADS}x?x{WIDTH}xf32>", f"tensor<{HEADS}x{WIDTH}xf32>", f"tensor<{HEADS}x?xf32>"
    return f"""
    ml_program.global private mutable @keys(dense<0.0> : {cache}) : {cache}
    ml_program.global private mutable @length(0 : index) : index

    func.func @prefill(%new: {some} {{sluice.name = "keys"}}) {{
      %c1 = arith.constant 1 : index
      %old = ml_program.global_load @keys : {cache}
      %at = ml_program.global_load @length : index
      %count = tensor.dim %new, %c1 : {some}
      %cache = tensor.insert_slice %new into %old[0, 0, %at, 0] [1, {HEADS}, %count, {WIDTH}] [1, 1, 1, 1]
        : {some} into {cache}
      %end = arith.addi %at, %count : index
      ml_program.global_store @keys = %cache : {cache}
      ml_program.global_store @length = %end : index
      return
    }}

    func.func @decode(%x: {one} {{sluice.name = "x"}}) -> {scores} {{
      %c1 = arith.constant 1 : index
      %zero = arith.constant 0.0 : f32
      %old = ml_program.global_load @keys : {cache}
      %at = ml_program.global_load @length : index
      %key = arith.negf %x : {one}
      %flat = tensor.collapse_shape %old [[0, 1], [2], [3]] : {cache} into {heads}
      %new = tensor.insert_slice %key into %flat[0, %at, 0] [{HEADS}, 1, {WIDTH}] [1, 1, 1] : {one} into {heads}
      %cache = tensor.expand_shape %new [[0, 1], [2], [3]] output_shape [1, {HEADS}, {slots}, {WIDTH}]
        : {heads} into {cache}
      %end = arith.addi %at, %c1 : index
      %seen = tensor.extract_slice %cache[0, 0, 0, 0] [1, {HEADS}, %end, {WIDTH}] [1, 1, 1, 1] : {cache} to {some}
      %empty = tensor.empty(%end) : {scores}
      %zeros = linalg.fill ins(%zero : f32) outs(%empty : {scores}) -> {scores}
      %scores = linalg.batch_matvec ins(%seen, %x : {some}, {one}) outs(%zeros : {scores}) -> {scores}
      ml_program.global_store @keys = %cache : {cache}
      ml_program.global_store @length = %end : index
      return %scores : {scores}
    }}"""


def check_decode(module, keys: np.ndarray, x: np.ndarray, **options) -> np.ndarray:
    """Returns the keys after the step."""
    keys = np.concatenate([keys, -x[:, None]], 1)
    assert_close(module.decode(x, **options), np.einsum("hsw,hw->hs", keys, x), 1e-4, 1e-4, "the scores")
    return keys


@pytest.fixture
def load(sluice, package, target):
    def load(mlir, *flags, **options):
        return package.load(sluice.compile(mlir, *flags).path, device=target, **options)

    return load


@everywhere
def test_conversations(load, package, rng):
    module, none = load(attention(12)), floats(rng, HEADS, 0, WIDTH)
    first, prompt = package.State(module), floats(rng, HEADS, 5, WIDTH)
    assert module.prefill(prompt, state=first) == ()
    states, keys = [first, first.copy(), package.State(module), None], [prompt, prompt, none, none]
    for _ in range(3):
        for i, state in enumerate(states):
            keys[i] = check_decode(module, keys[i], floats(rng, HEADS, WIDTH), state=state)
    first.reset()
    package.State.of(module).reset()
    for state, so_far in zip(states, [none, keys[1], keys[2], none], strict=True):
        check_decode(module, so_far, floats(rng, HEADS, WIDTH), state=state)


@everywhere
def test_a_step_copies_and_allocates_no_cache(load, package, rng):
    """The memory limit has room for one cache, and not for a second."""
    slots = 1 << 16
    module = load(attention(slots), memory_limit=HEADS * slots * WIDTH * 4 * 5 // 4)
    module.prefill(keys := floats(rng, HEADS, 7, WIDTH))
    for _ in range(4):
        keys = check_decode(module, keys, floats(rng, HEADS, WIDTH))
    assert not any(str(slots) in kernel.name for kernel in module.decode.profile(keys[:, 0]).kernels)
    with pytest.raises(package.Error, match="memory limit"):
        package.State(module)


ROWS = "tensor<262144x4xi32>"
CONTROL_FLOW = f"""
ml_program.global private mutable @rows(dense<1> : {ROWS}) : {ROWS}

func.func private @put(%row: tensor<4xi32>, %at: index) {{
  %old = ml_program.global_load @rows : {ROWS}
  %new = tensor.insert_slice %row into %old[%at, 0] [1, 4] [1, 1] : tensor<4xi32> into {ROWS}
  ml_program.global_store @rows = %new : {ROWS}
  return
}}

func.func @odd_rows(%row: tensor<4xi32>, %count: index) {{
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %count step %c1 {{
    %odd = arith.index_cast %i : index to i1
    scf.if %odd {{
      func.call @put(%row, %i) : (tensor<4xi32>, index) -> ()
    }}
  }}
  return
}}

func.func @diagonal(%value: i32, %count: index) {{
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %old = ml_program.global_load @rows : {ROWS}
  %new = scf.for %i = %c0 to %count step %c1 iter_args(%rows = %old) -> {ROWS} {{
    %next = tensor.insert %value into %rows[%i, %i] : {ROWS}
    scf.yield %next : {ROWS}
  }}
  ml_program.global_store @rows = %new : {ROWS}
  return
}}

func.func @first_row(%row: tensor<4xi32>, %wanted: i1) {{
  %c0 = arith.constant 0 : index
  cf.cond_br %wanted, ^put, ^end
^put:
  call @put(%row, %c0) : (tensor<4xi32>, index) -> ()
  cf.br ^end
^end:
  return
}}

func.func @top() -> tensor<6x4xi32> {{
  %rows = ml_program.global_load @rows : {ROWS}
  %top = tensor.extract_slice %rows[0, 0] [6, 4] [1, 1] : {ROWS} to tensor<6x4xi32>
  return %top : tensor<6x4xi32>
}}"""


@everywhere
def test_updates_in_control_flow_are_in_place(load):
    module, expected = load(CONTROL_FLOW, memory_limit=5 << 20), np.ones((6, 4), np.int32)
    module.odd_rows([2, 3, 4, 5], 5)
    expected[1:5:2] = [2, 3, 4, 5]
    module.first_row([7, 7, 7, 7], False)
    module.diagonal(8, 0)
    assert np.array_equal(module.top(), expected)
    module.first_row([6, 6, 6, 6], True)
    module.diagonal(9, 3)
    expected[0], expected[range(3), range(3)] = 6, 9
    assert np.array_equal(module.top(), expected)


ROW = "tensor<3xi32>"
ALIASES = f"""
ml_program.global private mutable @a(dense<[1, 2, 3]> : {ROW}) : {ROW}
ml_program.global private mutable @b(dense_resource<fours> : {ROW}) : {ROW}

func.func @both(%x: {ROW}) {{
  %twice = arith.addi %x, %x : {ROW}
  ml_program.global_store @a = %twice : {ROW}
  ml_program.global_store @b = %twice : {ROW}
  return
}}

func.func @swap() -> ({ROW}, {ROW}) {{
  %a = ml_program.global_load @a : {ROW}
  %b = ml_program.global_load @b : {ROW}
  ml_program.global_store @a = %b : {ROW}
  ml_program.global_store @b = %a : {ROW}
  return %a, %b : {ROW}, {ROW}
}}

func.func @exchange(%x: {ROW}) -> {ROW} {{
  %old = ml_program.global_load @a : {ROW}
  ml_program.global_store @a = %x : {ROW}
  return %old : {ROW}
}}

// Returns the variable as it is between the update and the store, which may not come.
func.func @mark(%value: i32, %keep: i1) -> {ROW} {{
  %c1 = arith.constant 1 : index
  %old = ml_program.global_load @a : {ROW}
  %new = tensor.insert %value into %old[%c1] : {ROW}
  scf.if %keep {{
    ml_program.global_store @a = %new : {ROW}
  }}
  %now = ml_program.global_load @a : {ROW}
  return %now : {ROW}
}}
{{-# dialect_resources: {{ builtin: {{ fours: "0x04000000040000000400000004000000" }} }} #-}}"""


@everywhere
def test_variables_inputs_and_results_do_not_alias(load):
    module = load(ALIASES)
    a, b = module.swap()
    assert (a.tolist(), b.tolist()) == ([1, 2, 3], [4, 4, 4])
    a[:] = b[:] = 0
    x = np.int32([7, 8, 9])
    old = module.exchange(x)
    x[:] = 0
    assert module.mark(-1, False).tolist() == [7, 8, 9] and module.mark(-1, True).tolist() == [7, -1, 9]
    assert np.array_equal(module.swap(), [[7, -1, 9], [1, 2, 3]])
    module.both([1, 1, 1])
    module.mark(5, True)
    assert np.array_equal(module.swap(), [[2, 5, 2], [2, 2, 2]]) and old.tolist() == [4, 4, 4]


TYPES = [
    ("i1", "true", True, False),
    ("ui8", "200 : ui8", 200, 255),
    ("f16", "1.5 : f16", 1.5, -2),
    ("i64", "", 0, 1 << 40),
    ("tensor<2xui32>", "dense<[4000000000, 1]> : tensor<2xui32>", [4000000000, 1], [2, 3]),
    ("tensor<3xi1>", "dense<[true, false, true]> : tensor<3xi1>", [True, False, True], [False, True, True]),
    ("tensor<9xi1>", "dense<true> : tensor<9xi1>", [True] * 9, [False] * 9),
    ("tensor<2xindex>", "dense<-3> : tensor<2xindex>", [-3, -3], [1, 2]),
    ("tensor<?x2xf32>", "dense<2.0> : tensor<1x2xf32>", [[2, 2]], [[1, 2], [3, 4], [5, 6]]),
    ("tensor<?xf32>", "", [], [1, 2]),
]


@everywhere
def test_types(load, package):
    module = load(
        "".join(
            f"""ml_program.global private mutable @v{i}{f"({initial})" if initial else ""} : {type}
            func.func @f{i}(%x: {type}) -> {type} {{
              %old = ml_program.global_load @v{i} : {type}
              ml_program.global_store @v{i} = %x : {type}
              return %old : {type}
            }}\n"""
            for i, (type, initial, _, _) in enumerate(TYPES)
        )
    )
    for i, (_, _, initial, other) in enumerate(TYPES):
        exchange = module[f"f{i}"]
        assert exchange(other).tolist() == initial
        assert exchange(other, state=package.State.of(module).copy()).tolist() == other
        package.State.of(module).reset()
        assert exchange(other).tolist() == initial


@everywhere
def test_a_variable_can_grow(load, rng):
    module = load("""
      ml_program.global private mutable @all(dense<> : tensor<0x3xf32>) : tensor<?x3xf32>
      func.func @append(%x: tensor<?x3xf32>) -> tensor<?x3xf32> {
        %old = ml_program.global_load @all : tensor<?x3xf32>
        %new = tensor.concat dim(0) %old, %x : (tensor<?x3xf32>, tensor<?x3xf32>) -> tensor<?x3xf32>
        ml_program.global_store @all = %new : tensor<?x3xf32>
        return %new : tensor<?x3xf32>
      }""")
    parts = [floats(rng, rows, 3) for rows in (2, 0, 40, 1)]
    for count, part in enumerate(parts, 1):
        assert np.array_equal(module(part), np.concatenate(parts[:count]))


SUM = """
tosa.variable @sum = dense<1.0> : tensor<4xf32>
func.func @add(%x: tensor<4xf32>) -> tensor<4xf32> {
  %old = tosa.variable_read @sum : tensor<4xf32>
  %new = tosa.add %old, %x : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  tosa.variable_write @sum, %new : tensor<4xf32>
  return %new : tensor<4xf32>
}"""


@everywhere
def test_calls_on_one_state_take_turns(load):
    module = load(SUM)
    with ThreadPoolExecutor(4) as pool:
        sums = list(pool.map(lambda _: module(np.ones(4, np.float32))[0], range(200)))
    assert sorted(sums) == list(range(2, 202))


@everywhere
def test_a_failure_spoils_only_a_state_that_it_changed(load, package):
    module = load(f"""
      ml_program.global private mutable @v(dense<0> : {ROW}) : {ROW}
      func.func @divide(%x: {ROW}, %before: {ROW}, %after: {ROW}) -> {ROW} {{
        %old = ml_program.global_load @v : {ROW}
        %early = arith.divsi %x, %before : {ROW}
        %new = arith.addi %old, %early : {ROW}
        ml_program.global_store @v = %new : {ROW}
        %late = arith.divsi %new, %after : {ROW}
        return %late : {ROW}
      }}""")
    ones, zeros, other = [1, 1, 1], [0, 0, 0], package.State(module)
    assert module(ones, ones, ones).tolist() == ones
    with pytest.raises(package.Error, match="divided by zero"):
        module(ones, zeros, ones)
    assert module(ones, ones, ones).tolist() == [2, 2, 2]
    with pytest.raises(package.Error, match="divided by zero"):
        module(ones, ones, zeros)
    for refused in [lambda: module(ones, ones, ones), package.State.of(module).copy]:
        with pytest.raises(package.Error, match=r"the state is spoiled.*reset it"):
            refused()
    assert module(ones, ones, ones, state=other).tolist() == ones
    package.State.of(module).reset()
    assert module(ones, ones, ones).tolist() == ones


@everywhere
def test_a_full_cache_stays_intact(load, package, rng):
    module, keys = load(attention(4)), floats(rng, HEADS, 3, WIDTH)
    module.prefill(keys)
    with pytest.raises(
        package.Error, match=r"out of range.*expected 3 \(dimension 1 of input 'keys'\) to be at most 1"
    ):
        module.prefill(keys)
    check_decode(module, keys, floats(rng, HEADS, WIDTH))
    with pytest.raises(package.Error, match=r"out of range.*expected 4 to be at most 3"):
        module.decode(keys[:, 0])
    assert module.prefill(keys[:, :0]) == ()


@on_cpu
def test_several_targets(sluice, package, rng):
    path = sluice.compile(attention(8) + ALIASES, "--target=cpu", "--target=vm", "--target=vulkan").path
    for device in ["cpu", "vm", "vulkan"]:
        module, keys = package.load(path, device=device), floats(rng, HEADS, 2, WIDTH)
        module.prefill(keys)
        check_decode(module, keys, floats(rng, HEADS, WIDTH))
        assert np.array_equal(module.swap(), [[1, 2, 3], [4, 4, 4]])


@on_cpu
@pytest.mark.parametrize("step", ["front-end/declare-variables", "host/drop-variables"])
def test_a_checkpoint_keeps_variables_and_names(sluice, step):
    source = sluice.source(attention(8) + ALIASES)
    checkpoint = sluice.compile(source, f"--stop-after={step}").path
    resumed = sluice.compile(checkpoint, f"--start-after={step}")
    assert resumed.path.read_bytes() == sluice.compile(source).path.read_bytes()


@on_cpu
def test_sluice_run(sluice, rng, tmp_path):
    """Each call starts from the initial state, so a benchmark does not fill the cache."""
    artifact, x = sluice.compile(attention(2), "--probe"), floats(rng, HEADS, WIDTH)
    for flags in [["--benchmark"], ["--profile"], [f"--probes={tmp_path / 'probes'}"], [f"--compare={artifact.path}"]]:
        artifact.check([x], [-(x * x).sum(1, keepdims=True)], function="decode", flags=[*flags, "--seconds=0.01"])
    assert len(list((tmp_path / "probes").iterdir())) >= 2
    assert "variable keys: 1x2x2x16xf32" in sluice.tool("sluice-run", artifact.path, "--describe").stdout
    said = json.loads(sluice.tool("sluice-run", artifact.path, "--describe", "--format=json").stdout)
    assert said["variables"][1] == {"name": "length", "element": "i64", "shape": []}


@on_cpu
def test_equal_elements_are_stored_once(sluice):
    type = "tensor<100000xf32>"
    artifact = sluice.compile(f"""
      ml_program.global private mutable @v(dense_resource<ones> : {type}) : {type}
      func.func @exchange(%x: {type}) -> {type} {{
        %old = ml_program.global_load @v : {type}
        ml_program.global_store @v = %x : {type}
        return %old : {type}
      }}
      {{-# dialect_resources: {{ builtin: {{ ones: "0x04000000{"0000803F" * 100000}" }} }} #-}}""")
    assert artifact.path.stat().st_size < 2000
    artifact.check([np.zeros(100000, np.float32)], [np.ones(100000, np.float32)])

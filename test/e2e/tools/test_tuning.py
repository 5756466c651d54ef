"""sluice-tune finds better configs and only right ones, and sluice-compile --tuning applies them."""

import re
import signal
import subprocess
from pathlib import Path

import numpy as np
import pytest
from support import ROOT, Function, floats, specimen

pytestmark = pytest.mark.targets("cpu")

FROZEN = Path(__file__).parents[1] / "frozen"
HEADER = "sluice-tuning version 1\n"

# Its start is many times slower than its neighbours, so finding a gain does not hang on the machine's noise.
SLOW_TARGET = """include "Sluice/Targets/CPU.td"
def SlowConfig : LoweringConfig<"slow_config"> {
  let summary = "Two levels of tiles";
  let fields = [Tiles<"outer", level = Distribution>, Tiles<"inner", level = Register>];
  let rules = [ParallelLoopsOnly<Distribution>, PowersOfTwo<Register>, ProductAtMost<Register, FixedLimit<16>>,
               EachAtMost<Distribution, FixedLimit<0>>];
}
def Slow : Pipeline<"slow", config = SlowConfig, steps = [
  Nest<"func.func", [At<PreTile>, TileAndFuse<level = Register>, GenericVectorization<>, Canonicalizer<>, CSE<>]>,
  Include<Bufferize>
]>;
def SlowSum : Strategy<IsReduction, Slow, Literal<[Set<"outer", [0, 0]>, Set<"inner", [1, 1]>]>>;
def SlowCPU : DerivedTarget<"slow-cpu", CPU> { let strategies = [SlowSum]; }
"""


def tune(sluice, source, *flags, status=0):
    """Returns the file, and what the tool said."""
    output = sluice.path("tuning", ".txt")
    flags = [*flags, *([] if any("--target=" in flag for flag in flags) else [f"--target={sluice.target}"])]
    done = sluice.tool("sluice-tune", sluice.source(source), "-o", output, "--budget=2000", *flags, status=status)
    return output, done.stderr


def compile_with(sluice, source, tuning, *flags):
    """Returns the artifact's bytes, and the warnings."""
    output = sluice.path("artifact", ".sluice")
    flags = [*flags, *([f"--tuning={tuning}"] if tuning else [])]
    said = sluice.tool("sluice-compile", sluice.source(source), "-o", output, *flags).stderr
    return output.read_bytes(), [line for line in said.splitlines() if "warning:" in line]


def write(sluice, text):
    path = sluice.path("tuning", ".txt")
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


@pytest.fixture
def slow(sluice):
    path = sluice.path("slow", ".td")
    path.write_text(SLOW_TARGET)
    return [f"--td={path}", "--target=slow-cpu"]


def row_sums(rng, name="main", extra=False):
    f, x = Function(name), floats(rng, 64, 2048)
    argument = f.argument(x)
    others = [f.map([f.argument(floats(rng, 7))], "%r = arith.negf %a : f32")] if extra else []
    return f.text(*others, f.reduce("arith.addf", argument, axes=[1])), x


def test_a_users_config_is_tuned_within_its_rules(sluice, rng, slow):
    source, x = row_sums(rng)
    tuning, said = tune(sluice, source, *slow, "--max-trials=6", "--show-trials", "--threads=1")
    tried = re.findall(r"slow_config<outer = \[(.*?)\], inner = \[(\d+), (\d+)\]>", said)
    assert len(tried) == len(set(tried)) == 6 and "0 dropped" in said
    for outer, rows, columns in tried:
        assert outer == "0, 0" and int(rows) * int(columns) in (2, 4, 8, 16)
    assert re.search(r"^kernel reduction_64x2048_\w+ #sluice.slow_config<", tuning.read_text(), re.MULTILINE)
    sluice.compile(source, *slow, f"--tuning={tuning}").check([x], [x.astype(np.float64).sum(1)], atol=1e-3)

    # The entry outlives a new name and a new neighbour, and a search that starts from it keeps it.
    edited, _ = row_sums(rng, "renamed", extra=True)
    tuned, warnings = compile_with(sluice, edited := sluice.source(edited), tuning, *slow)
    assert not warnings and tuned != compile_with(sluice, edited, None, *slow)[0]
    resumed, _ = tune(sluice, source, *slow, "--max-trials=0", f"--tuning={tuning}")
    assert resumed.read_text() == tuning.read_text()


def test_each_trial_starts_from_the_initial_state(sluice, rng, slow):
    f, x = Function(), floats(rng, 64, 2048)
    argument = f.argument(x)
    total = f.map(
        [f.op(f"ml_program.global_load @all : {argument.type}", argument.type), argument],
        "%r = arith.addf %a, %b : f32",
    )
    f.op(f"ml_program.global_store @all = {total} : {total.type}")
    source = f"ml_program.global private mutable @all : {total.type}\n" + f.text(
        f.reduce("arith.addf", total, axes=[1])
    )
    tuning, said = tune(sluice, source, *slow, "--max-trials=4", "--threads=1")
    assert "0 dropped" in said
    sluice.compile(source, *slow, f"--tuning={tuning}").check([x], [x.astype(np.float64).sum(1)], atol=1e-3)


@pytest.mark.parametrize(("how", "words"), [("miscompile", "gives another result"), ("crash", "crashed in")])
def test_a_faulty_candidate_is_dropped(sluice, rng, slow, how, words):
    plugin = f"--load-pass-plugin={sluice.tools.parent / 'lib' / 'FaultyPlugin.so'}"
    fault = f'--inject-after=slow/pre-tile=faulty{{how={how} unless="inner = [1, 1]"}}'
    tuning, said = tune(sluice, row_sums(rng)[0], *slow, plugin, fault, "--max-trials=2", "--show-trials")
    assert said.count(words) == 2
    assert "kernel " not in tuning.read_text()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["INT", "TERM"])
def test_an_interrupted_search_keeps_its_gains(sluice, rng, slow, number):
    source, output = sluice.source(row_sums(rng)[0]), sluice.path("tuning", ".txt")
    command = [sluice.tools / "sluice-tune", source, "-o", output, *slow, "--budget=250", "--threads=1"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        gain = next(line for line in process.stderr if " is faster" in line)
        process.send_signal(number)
        rest = process.stderr.read()
    assert process.returncode == 0 and "interrupted" in rest
    last = re.findall(r"(#sluice\S+ .*>) is faster", gain + rest)[-1]
    assert last in output.read_text()
    assert not list(sluice.folder.glob("*.part"))


def test_a_search_that_finds_nothing_keeps_an_older_file(sluice, rng):
    f, output = Function(), sluice.path("tuning", ".txt")
    source = sluice.source(f.text(f.map([f.argument(floats(rng))], "%r = arith.negf %a : f32")))
    older = (FROZEN / "tuning-1.txt").read_text()
    output.write_text(older)
    said = sluice.tool("sluice-tune", source, "-o", output, "--budget=2000").stderr
    assert output.read_text() == older and "is left as it is" in said


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_search_keeps_the_entries_that_it_did_not_tune(sluice, rng, slow, encoding):
    source = sluice.source(row_sums(rng)[0])
    kept = [
        "// Measured in May.",
        "kernel theirs #sluice.their_config<a = 1>  // with a note",
        "kernel other #sluice.slow_config<outer = [0, 0], inner = [1, 2]>",
        "// kernel off #sluice.slow_config<>",
    ]
    older = f"{HEADER}target theirs\n{kept[0]}\n{kept[1]}\ntarget slow-cpu\n{kept[2]}\n{kept[3]}\n"
    output, start = write(sluice, older.encode(encoding)), write(sluice, TEXT)
    flags = [*slow, "--budget=2000", "--max-trials=3", "--threads=1"]
    sluice.tool("sluice-tune", source, "-o", output, *flags, *([f"--tuning={start}"] * (encoding == "utf-16")))
    lines = output.read_text().splitlines()
    assert set(kept) <= set(lines) and lines.index("target theirs") < lines.index(kept[1])
    assert sum(line.startswith("kernel reduction_64x2048_") for line in lines) == 1
    assert (CONFIG in output.read_text()) == (encoding == "utf-16")


@pytest.mark.parametrize(("old", "new"), [("version 1", "version 2"), ("kernel ", "kernal "), ("sluice-tuning", "")])
def test_an_output_whose_entries_cannot_be_read_is_not_replaced(sluice, old, new):
    output = write(sluice, text := TEXT.replace(old, new, 1))
    said = sluice.tool("sluice-tune", PROGRAM, "-o", output, status=1).stderr
    assert re.search(r"\.txt:\d+:\d+: error", said) and output.read_text() == text


@pytest.mark.targets("cpu", "vm", "vulkan")
def test_every_target_is_tuned_hottest_kernel_first(sluice, rng):
    """On the CPU the weights are in panels by now, and a candidate's tiles need not match those."""
    f, x, w, y = Function(), floats(rng, 128, 256), floats(rng, 256, 72), floats(rng, 5)
    small = f.map([f.argument(y)], "%r = arith.negf %a : f32")
    rows = f.argument(x, dynamic=[0])
    product = f.named("linalg.matmul", [rows, f.constant(w)], f.filled([f.size(rows, 0), 72]))
    source = f.text(small, product)
    tuning, said = tune(sluice, source, "--max-trials=2", "--show-trials", "--threads=1")
    assert re.search(r"\] (\w+): #sluice", said)[1].startswith("contraction_Dx72x256_")
    assert "2 candidates tried, 0 dropped" in said
    sluice.compile(source, f"--tuning={tuning}").check([y, x], [-y, x.astype(np.float64) @ w], atol=1e-4)


@pytest.mark.full
@pytest.mark.targets("cpu", "vm", "vulkan")
@pytest.mark.parametrize("model", ["tiny-resnet", "tiny-bert-any-length"])
def test_no_candidate_of_a_model_is_wrong(sluice, model):
    folder = ROOT / "test" / "models" / model
    tuning, said = tune(sluice, folder / "model.mlir", "--max-trials=20", "--show-trials")
    assert "20 candidates tried" in said and not re.search("another result|crashed|failed", said)
    inputs = [np.load(path) for path in sorted(folder.glob("in*.npy"))]
    artifact = sluice.compile(folder / "model.mlir", f"--tuning={tuning}")
    artifact.check(inputs, [np.load(folder / "out0.npy")], rtol=1e-3, atol=1e-4)


PICKY = """func.func @main(%x: tensor<?xf32>, %key: i32) -> tensor<?xf32> {
  %secret = arith.constant 1234 : i32
  %fits = arith.cmpi eq, %key, %secret : i32
  cf.assert %fits, "wrong key"
  %r = arith.negf %x : tensor<?xf32>
  return %r : tensor<?xf32>
}"""


def test_a_program_that_refuses_made_up_arguments_takes_real_ones(sluice, rng):
    output, said = tune(sluice, PICKY, status=1)
    assert "wrong key" in said and "--input" in said and not output.exists()
    np.save(x := sluice.path("x", ".npy"), floats(rng, 999))
    np.save(key := sluice.path("key", ".npy"), np.int32(1234))
    assert "1 candidates tried, 0 dropped" in tune(sluice, PICKY, f"--input={x}", f"--input={key}", "--max-trials=1")[1]


@pytest.mark.parametrize(
    ("flag", "words"),
    [
        ("--function=mian", "did you mean 'main'"),
        ("--budget=0", "budget"),
        ("--stop-before=pre-link", "cannot stop"),
        ("--input=absent.npy", "absent.npy"),
    ],
)
def test_a_refused_search_writes_nothing(sluice, flag, words):
    output, said = tune(sluice, PICKY, flag, status=1)
    assert words in said and not output.exists()


def test_a_budget_that_allows_no_trial_keeps_an_older_file(sluice):
    older = write(sluice, "older")
    said = sluice.tool("sluice-tune", sluice.source(specimen.SOURCE), "-o", older, "--budget=1e-9").stderr
    assert "budget ran out" in said and older.read_text() == "older"


# The frozen file is for the VM, whose kernels depend on no machine.
PROGRAM, VM = FROZEN / "tuning-1.mlir", "--target=vm"
TEXT = (FROZEN / "tuning-1.txt").read_text()
KEY, CONFIG = re.search(r"^kernel (\w+) (#sluice.vm_config<.*>)", TEXT, re.MULTILINE).groups()


def entry(config=CONFIG, key=KEY, target="vm"):
    return f"{HEADER}target {target}\nkernel {key} {config}\n"


@pytest.mark.targets("vm")
def test_version_1_still_applies(sluice, rng):
    dump = sluice.path("kernels", "")
    artifact = sluice.compile(PROGRAM, f"--tuning={FROZEN / 'tuning-1.txt'}", f"--dump-kernels={dump}")
    assert any(f"// config: {CONFIG}" in path.read_text() for path in dump.glob("*.mlir"))
    a, b, c = floats(rng, 24, 40), floats(rng, 40, 56), floats(rng, 24, 56)
    artifact.check([a, b, c], [a.astype(np.float64) @ b + c])


def test_an_ordinary_file_gives_the_clean_files_result(sluice):
    clean = compile_with(sluice, PROGRAM, write(sluice, TEXT), VM)
    assert clean[0] != compile_with(sluice, PROGRAM, None, VM)[0]
    for text in ["\ufeff" + TEXT.replace("\n", "\r\n"), "\n// é\n" + TEXT.replace(" ", " \t ").rstrip()]:
        assert compile_with(sluice, PROGRAM, write(sluice, text), VM) == (clean[0], [])


def test_an_ops_own_config_comes_first(sluice):
    own = "linalg.matmul {lowering_config = #sluice.vm_config<workgroup = [3, 3, 0]>}"
    source = sluice.source(PROGRAM.read_text().replace("linalg.matmul", own))
    tuned, warnings = compile_with(sluice, source, write(sluice, TEXT), VM)
    assert tuned == compile_with(sluice, source, None, VM)[0] and len(warnings) == 1
    assert "0 candidates tried" in tune(sluice, source, VM)[1]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (entry(key="contraction_1x2x3_0123456789ab"), "stale tuning entry"),
        (entry(target="vm:bytecode=other"), "for 'bytecode=other', not 'bytecode=sluice-vm-1'"),
        (entry("#sluice.their_config<a = 1>", target="theirs"), "for 'theirs', not 'vm'"),
    ],
    ids=["kernel", "option", "target"],
)
def test_an_entry_that_does_not_apply_draws_a_warning(sluice, text, words):
    artifact, [warning] = compile_with(sluice, PROGRAM, write(sluice, text), VM)
    assert re.search(r"\.txt:3:\d+: warning: ", warning) and words in warning
    assert artifact == compile_with(sluice, PROGRAM, None, VM)[0]


MALFORMED = {
    "empty": ("", "1:1", "not a tuning file"),
    "foreign": (b"\x01\xff{}\n", "1:1", "not a tuning file"),
    "newer": (TEXT.replace("version 1", "version 27"), "1:23", "version 27.*version 1"),
    "no-version": ("sluice-tuning version one\n", "1:23", "expected a version"),
    "no-target": (f"{HEADER}kernel {KEY} {CONFIG}\n", "2:1", "'target' line"),
    "keyword": (f"{HEADER}\n  kernal x\n", "3:3", "expected 'target' or 'kernel'"),
    "twice": (entry() + f"kernel {KEY} {CONFIG}\n", "4:8", "already, on line 3"),
    "cut-off": (entry(CONFIG[:-3], "k"), r"3:\d\d", "unbalanced"),
    "field": (entry("#sluice.vm_config<workgrup = [1]>", "k"), "3:28", "did you mean 'workgroup'"),
    "trailing": (entry(CONFIG + " more", "k"), r"3:\d\d", "end of the line"),
    "long": (entry("#sluice.vm_config<" + "[" * 9000), "3:1", "at most 8192"),
    "rule": (entry("#sluice.vm_config<workgroup = [4, 4, 4]>"), r"3:\d+", "is a reduction"),
    "kind": (entry("#sluice.cpu_config<workgroup = [4, 4, 0]>"), r"3:\d+", "no pipeline of 'vm'"),
}


@pytest.mark.parametrize("name", MALFORMED)
def test_a_malformed_file_is_refused_at_its_place(sluice, name):
    text, place, words = MALFORMED[name]
    said = sluice.refuse(PROGRAM, VM, f"--tuning={write(sluice, text)}")
    assert re.search(rf"\.txt:{place}: error: .*{words}", said)


def test_a_file_that_cannot_be_read_is_refused(sluice):
    assert "cannot read the tuning file" in sluice.refuse(PROGRAM, VM, f"--tuning={sluice.folder}")
    assert "at most 16 MiB" in sluice.refuse(PROGRAM, VM, "--tuning=/dev/zero")


def test_checkpoints_and_reproducers_keep_the_tuning(sluice):
    tuning, checkpoint, reproducer = write(sluice, TEXT), sluice.path("stop", ".mlir"), sluice.path("again", ".mlir")
    expected = compile_with(sluice, PROGRAM, tuning, VM)
    sluice.tool("sluice-compile", PROGRAM, VM, f"--tuning={tuning}", "--stop-before=pre-dispatch", "-o", checkpoint)
    plugin = f"--load-pass-plugin={sluice.tools.parent / 'lib' / 'FaultyPlugin.so'}"
    fault = [plugin, "--inject-after=pre-dispatch=faulty{how=error}", f"--reproducer={reproducer}"]
    sluice.refuse(PROGRAM, VM, f"--tuning={tuning}", *fault)
    tuning.unlink()
    assert compile_with(sluice, checkpoint, None, VM) == expected
    assert compile_with(sluice, reproducer, None, plugin, "--disable-pass=faulty") == expected


def test_each_of_several_targets_takes_its_own_entries(sluice):
    both = ["--target=cpu", VM]
    tuned, warnings = compile_with(sluice, PROGRAM, write(sluice, TEXT), *both)
    assert not warnings and tuned != compile_with(sluice, PROGRAM, None, *both)[0]
    assert "one target" in tune(sluice, PROGRAM, *both, status=1)[1]

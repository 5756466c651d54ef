"""Each component of the installed package links alone, and brings only what it declares."""

import re
import subprocess
import tomllib
from pathlib import Path

import numpy as np
import pytest
from building import LLVM, MODEL, ROOT, WORK, build, check_model, configure, run, without

HERE = Path(__file__).parent
DECLARED = tomllib.loads((HERE / "dependencies.toml").read_text())
# The imported targets that show that a package was looked for. MLIR's brings LLVM's, and what that uses.
PACKAGES = {
    "mlir": "MLIRIR",
    "lld": "lldELF",
    "protobuf": "protobuf::libprotobuf-lite",
    "spirv-tools": "SPIRV-Tools-opt",
    "threads": "Threads::Threads",
}


def closure(name: str) -> set[str]:
    return {name}.union(*map(closure, DECLARED.get(name, [])))


@pytest.fixture(scope="session")
def programs(found) -> Path:
    folder = WORK / "components"
    configure(HERE / "components", folder, found, f"-DCOMPONENTS={';'.join(DECLARED)}")
    build(folder)
    return folder


def test_every_component_is_declared(prefix):
    installed = {path.name.split(".")[0] for path in prefix.glob("lib*/cmake/Sluice/*.targets.cmake")}
    assert installed - {"Programs"} == set(DECLARED)


@pytest.mark.parametrize("component", DECLARED)
def test_brings_only_what_it_declares(programs, component):
    targets = (programs / component / "loaded.txt").read_text().split(";")
    loaded = {name for target in targets for name in re.findall(r"^Sluice::([A-Z]\w*)$", target)}
    loaded |= {package for package, target in PACKAGES.items() if target in targets}
    allowed = closure(component) | ({"threads"} if "mlir" in loaded else set())
    assert component in loaded and loaded - allowed == set()
    if "mlir" not in allowed:
        needed = run(LLVM / "bin" / "llvm-readelf", "--needed-libs", programs / component / "program")
        assert "LLVM" not in needed and "MLIR" not in needed


@pytest.mark.parametrize("component", sorted(set(DECLARED) - {"Compiler", "Serialization"}))
def test_program_runs(programs, component):
    run(programs / component / "program")


def test_compiler_is_a_library_call(programs, prefix, tmp_path):
    artifact = tmp_path / "model.sluice"
    run(programs / "Compiler" / "program", MODEL / "model.mlir", artifact, ROOT / "examples/target/Derived.td")
    check_model(prefix / "bin" / "sluice-run", artifact)


@pytest.mark.parametrize("frozen", sorted(ROOT.glob("test/formats/*/vm.sluice")), ids=lambda path: path.parent.name)
def test_serialization_upgrades(programs, prefix, frozen, tmp_path):
    def upgrade(file: bytes) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run([programs / "Serialization" / "program"], input=file, capture_output=True)

    def results(artifact: Path) -> str:
        np.save(tmp_path / "x.npy", np.eye(4, dtype=np.float32))
        inputs = [f"--input={tmp_path / 'x.npy'}"]
        return run(
            prefix / "bin" / "sluice-run", artifact, "--device=vm", "--function=layer", "--check-weights", *inputs
        )

    original = frozen.read_bytes()
    upgraded = upgrade(original).stdout
    (tmp_path / "upgraded.sluice").write_bytes(upgraded)
    assert results(tmp_path / "upgraded.sluice") == results(frozen)
    assert upgrade(upgraded).stdout == upgraded

    weights = int.from_bytes(original[32:40], "little")
    damaged = original[:weights] + bytes([original[weights] ^ 1]) + original[weights + 1 :]
    assert upgrade(damaged).stderr == b"its weights are damaged"


@pytest.mark.parametrize(
    ("request_", "options", "message"),
    [
        ("COMPONENTS Runtiem", [], "has no component 'Runtiem'. It has"),
        ("COMPONENTS Serialization", without("FlatBuffers"), "Sluice::Serialization needs the package FlatBuffers"),
        ("9.0", [], 'compatible with requested version "9.0"'),
        ("COMPONENTS Plan OPTIONAL_COMPONENTS Nothing", [], None),
    ],
)
def test_requests(found, tmp_path, request_, options, message):
    lines = ["cmake_minimum_required(VERSION 3.25)", "project(User NONE)", f"find_package(Sluice {request_} REQUIRED)"]
    (tmp_path / "CMakeLists.txt").write_text("\n".join(lines))
    said = configure(tmp_path, tmp_path / "build", found, *options, status=1 if message else 0)
    assert message is None or message in " ".join(said.split())

"""The wheel, as a user gets it: built from a Git URL, and installed in a new environment."""

import os
import re
import shutil
import sys
from pathlib import Path

import numpy as np
import onnx
import onnx.parser
import pytest
from building import BUILD, JOBS, MODEL, ROOT, SETTINGS, check_model, commit_checkout, run

pytestmark = pytest.mark.full

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", "--no-cache-dir"]
TOOLS = sorted(path.name for path in ROOT.glob("tools/sluice-*"))
SYSTEM_LIBRARY = re.compile(r"lib(c|dl|gcc_s|m|pthread|rt|stdc\+\+)\.so")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory) -> Path:
    """It is linked from the main build's objects. Neither its sources nor its build folder outlive the fixture."""
    folder = tmp_path_factory.mktemp("wheel")
    origin = commit_checkout(folder / "origin")
    environment = os.environ | {
        "CC": SETTINGS["CMAKE_C_COMPILER"],
        "CXX": SETTINGS["CMAKE_CXX_COMPILER"],
        "CMAKE_BUILD_PARALLEL_LEVEL": str(JOBS),
        "CMAKE_CXX_COMPILER_LAUNCHER": f"{Path(__file__).with_name('reuse_object.sh')};{BUILD}",
    }
    defines = ["CMAKE_DISABLE_PRECOMPILE_HEADERS=ON", "CMAKE_CXX_FLAGS_RELEASE=-DNDEBUG"]
    flags = ["--no-deps", "--no-build-isolation", *(f"--config-settings=cmake.define.{each}" for each in defines)]
    run(*PIP, "wheel", *flags, "-w", folder, f"git+{origin.as_uri()}#subdirectory=python", env=environment)
    shutil.rmtree(origin)
    (built,) = folder.glob("sluice_compiler-*-py3-none-*.whl")
    return built


@pytest.fixture(scope="module")
def commands(wheel) -> Path:
    """The folder of the environment's commands. Its name means something else as a pattern."""
    folder = wheel.parent / "an [environment]"
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    run(*PIP, "--python", folder / "bin" / "python", "install", "--no-deps", "--no-index", wheel)
    (packages,) = folder.glob("lib/python*/site-packages")
    (packages / "numpy.pth").write_text(str(Path(np.__file__).parents[1]))
    return folder / "bin"


@pytest.fixture(scope="module")
def package(commands) -> Path:
    (folder,) = commands.parent.glob("lib/python*/site-packages/sluice")
    return folder


def test_size(wheel):
    assert wheel.stat().st_size < 100_000_000


def test_needs_only_the_systems_libraries(commands, package):
    files = [*commands.glob("sluice-*"), *package.glob("bin/*"), *package.glob("lib/libSluice*")]
    assert len(files) == 2 * len(TOOLS) + 2
    for file in files:
        for name, path in re.findall(r"(\S+) => (.*)", run("ldd", file)):
            assert SYSTEM_LIBRARY.match(name) or path.startswith(str(package)), f"{file.name} needs {path}"
    assert "Sluice" not in run("ldd", package / "bin" / "sluice-run")


@pytest.mark.parametrize("tool", TOOLS)
def test_command_starts(commands, tool):
    assert "Sluice" in run(commands / tool, "--version")


@pytest.mark.parametrize("target", ["cpu", "vm", "vulkan"])
def test_target(commands, target, tmp_path):
    run(commands / "sluice-compile", MODEL / "model.mlir", f"--target={target}", cwd=tmp_path)
    check_model(commands / "sluice-run", tmp_path / "model.sluice")


def test_td_files_are_its_own(commands, package, tmp_path):
    derived = ROOT / "examples" / "target" / "Derived.td"
    (own := tmp_path / "Own.td").write_text(f'include "mlir/Pass/PassBase.td"\n{derived.read_text()}')
    flags = [f"--td={own}", "--target=my-cpu", "--depfile=model.d"]
    run(commands / "sluice-compile", MODEL / "model.mlir", *flags, cwd=tmp_path, env={})
    check_model(commands / "sluice-run", tmp_path / "model.sluice")
    read = (tmp_path / "model.d").read_text().replace("\\", "")
    assert f"{package}/share/sluice/td/mlir/Pass/PassBase.td" in read
    assert read.count(".td") == read.count(str(package)) + 1


def test_python_compiles_onnx(commands, package, tmp_path):
    text = '<ir_version: 8, opset_import: ["": 17]> negate (float[N] x) => (float[N] y) { y = Neg(x) }'
    onnx.save(onnx.parser.parse_model(text), tmp_path / "negate.onnx")
    script = """if True:
        import pathlib, numpy, sluice
        assert "SluiceCAPI" not in pathlib.Path("/proc/self/maps").read_text()
        print(sluice.__file__, sluice.compile(pathlib.Path("negate.onnx")).load()(numpy.float32([1, 2])))
    """
    assert run(commands / "python", "-c", script, cwd=tmp_path) == f"{package}/__init__.py [-1. -2.]\n"
    assert (package / "py.typed").exists()


@pytest.mark.parametrize("flag", ["--load-pass-plugin=Plugin.so", "-load-dialect-plugin"])
def test_plugins_are_refused(commands, flag):
    assert "cannot load plugins" in run(commands / "sluice-opt", flag, MODEL / "model.mlir", status=1)


def test_a_command_can_be_linked_but_not_copied(commands, tmp_path):
    (tmp_path / "link").symlink_to(commands / "sluice-run")
    assert "Sluice" in run(tmp_path / "link", "--version")
    copy = shutil.copy(commands / "sluice-run", tmp_path)
    assert "cannot find the Python package" in run(copy, "--version", status=1)


def test_installed_in_a_folder(wheel, tmp_path):
    run(*PIP, "install", "--no-deps", "--no-index", "--target", tmp_path, wheel)
    assert "Sluice" in run(tmp_path / "bin" / "sluice-verify", "--version")

"""Other configurations of the sources: the runtime alone, a subproject, and the tarball."""

import json
import shutil
import tarfile
from pathlib import Path

import pytest
from building import (
    BUILD,
    LLVM,
    MODEL,
    ROOT,
    SETTINGS,
    WORK,
    build,
    check_main_job,
    check_model,
    commit_checkout,
    configure,
    copy_checkout,
    run,
    without,
)

HERE = Path(__file__).parent
RUNTIME_BYTES = 200_000
REUSE_OBJECTS = [
    f"-DCMAKE_CXX_COMPILER_LAUNCHER={HERE / 'reuse_object.sh'};{BUILD}",
    "-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON",
    "-DCMAKE_CXX_FLAGS_RELEASE=-DNDEBUG",
    "-DCMAKE_BUILD_TYPE=Release",
]


def only(target: str) -> list[str]:
    switches = [name for name in SETTINGS if name.startswith("SLUICE_WITH_")]
    return [f"-D{name}={name == f'SLUICE_WITH_{target}'}" for name in switches]


def test_runtime_alone_is_small(tmp_path):
    """It is built as a subproject with no LLVM. The size is that of a shared library with all of it."""
    folder = WORK / "runtime"
    options = ["-DSLUICE_BUILD_COMPILER=OFF", *only("CPU"), *without("MLIR", "LLVM"), "-DCMAKE_BUILD_TYPE=Release"]
    configure(HERE / "runtime", folder, f"-DCHECKOUT={ROOT}", *options, "-DCMAKE_CXX_FLAGS=")
    build(folder)
    assert run(folder / "drivers").split() == ["cpu"]
    run(LLVM / "bin" / "llvm-strip", folder / "libeverything.so", "-o", tmp_path / "stripped.so")
    exported = run(LLVM / "bin" / "llvm-nm", "--dynamic", "--defined-only", "--demangle", tmp_path / "stripped.so")
    assert "sluice_call" in exported and "sluice::runtime" not in exported
    assert (tmp_path / "stripped.so").stat().st_size < RUNTIME_BYTES
    # Only what was linked has been built.
    assert sorted(path.name for path in [*folder.glob("sluice/lib/*.a"), *folder.glob("sluice/bin/*")]) == [
        "libSluiceRuntime.a",
        "libSluiceSerialization.a",
    ]


def test_subproject_changes_nothing(tmp_path):
    folder = tmp_path / "build"
    (folder / ".cmake/api/v1/query").mkdir(parents=True)
    (folder / ".cmake/api/v1/query/codemodel-v2").touch()
    compilers = [f"-DCMAKE_{name}_COMPILER={SETTINGS[f'CMAKE_{name}_COMPILER']}" for name in ("C", "CXX")]
    run("cmake", "-S", HERE / "runtime", "-B", folder, "-GNinja", f"-DCHECKOUT={ROOT}", *compilers)

    targets = [json.loads(path.read_text()) for path in folder.glob(".cmake/api/v1/reply/target-*.json")]
    names = {target["name"] for target in targets} - {"drivers", "everything"}
    assert "sluice-compile" in names
    assert [
        name for name in names if not name.lower().startswith(("sluice", "mlir-", "llvm-")) and "_gen" not in name
    ] == []
    assert not any(target["paths"]["source"].startswith((f"{ROOT}/test/", f"{ROOT}/examples")) for target in targets)
    (own,) = (target for target in targets if target["name"] == "drivers")
    assert own["compileGroups"][0].get("compileCommandFragments", []) == []
    assert own["artifacts"] == [{"path": "drivers"}]

    assert "CMAKE_BUILD_TYPE:STRING=\n" in (folder / "CMakeCache.txt").read_text()
    made = {path.name for path in folder.iterdir() if not path.name.startswith(".")}
    assert made == {"CMakeCache.txt", "CMakeFiles", "build.ninja", "cmake_install.cmake", "sluice"}
    run("cmake", "--install", folder, "--prefix", tmp_path / "installed")
    assert not (tmp_path / "installed").exists()


@pytest.mark.full
def test_fetch_content(tmp_path):
    origin, folder = commit_checkout(tmp_path / "origin"), tmp_path / "build"
    options = [f"-DURL={origin.as_uri()}", f"-DMODEL={MODEL / 'model.mlir'}", *without("LLD", "SPIRV-Tools-opt")]
    configure(HERE / "fetch", folder, *options, *REUSE_OBJECTS)
    shutil.rmtree(origin)

    build(folder)
    tools = folder / "_deps" / "sluice-build" / "bin"
    check_model(tools / "sluice-run", folder / "model.sluice")
    assert run(folder / "drivers").split() == ["vm"]
    assert "'cpu'" in run(tools / "sluice-compile", MODEL / "model.mlir", "--target=cpu", status=1, cwd=tmp_path)
    run(tools / "sluice-compile", MODEL / "model.mlir", cwd=tmp_path)
    assert "driver vm" in run(tools / "sluice-run", tmp_path / "model.sluice", "--describe")
    shutil.rmtree(folder)


@pytest.mark.full
def test_tarball(tmp_path):
    source, folder = copy_checkout(tmp_path / "source"), tmp_path / "build"
    options = ["-DSLUICE_BUILD_TESTS=OFF", "-DSLUICE_BUILD_EXAMPLES=OFF", *only("CPU"), *without("SPIRV-Tools-opt")]
    configure(source, folder, *options, *REUSE_OBJECTS)
    build(folder, "package")
    (tarball,) = folder.glob("sluice-*.tar.gz")
    with tarfile.open(tarball) as archive:
        archive.extractall(tmp_path / "unpacked")
    shutil.rmtree(source)
    shutil.rmtree(folder)

    (prefix,) = (tmp_path / "unpacked").iterdir()
    check_main_job(prefix, tmp_path)
    assert not list(prefix.glob("lib*/libSluiceVM.a")) and not (prefix / "include/sluice/Target/Vulkan").exists()
    configure(prefix / "share/doc/Sluice/examples/c-api", folder, f"-DCMAKE_PREFIX_PATH={prefix}")
    build(folder)
    assert "the nearest is" in run(folder / "nearest", folder / "distances.sluice")
    shutil.rmtree(prefix)

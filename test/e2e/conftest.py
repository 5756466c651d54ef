"""Options and fixtures of the end-to-end tests."""

from __future__ import annotations

import importlib
import os
import shlex
import shutil
import zlib
from collections.abc import Generator
from contextlib import nullcontext
from pathlib import Path
from types import ModuleType

import numpy as np
import pytest
from support import FULL, ROOT, Sluice, recording

AVX2 = "cpu:cpu=x86-64-v3"
BUILD = Path(os.environ.get("SLUICE_BUILD", ROOT / "build")).resolve()


def host_has_avx2() -> bool:
    info = Path("/proc/cpuinfo")
    return info.exists() and "avx2" in info.read_text().split()


def pytest_addoption(parser):
    parser.addoption("--target", action="append", help="a target to test; may repeat (default: cpu)")
    parser.addoption("--run-tool", default="", help="a command line that stands in for sluice-run")
    parser.addoption(
        "--sample",
        metavar="N[:FULL]",
        help="run only N tests on each given target, the same each time; FULL in a full run",
    )


def pytest_generate_tests(metafunc):
    if "target" not in metafunc.fixturenames:
        return
    targets = list(metafunc.config.getoption("target") or ["cpu"])
    if "cpu" in targets and AVX2 not in targets and metafunc.definition.get_closest_marker("each_cpu"):
        targets += [AVX2] if host_has_avx2() else []
    if only := metafunc.definition.get_closest_marker("only"):
        targets = [target for target in targets if target.split(":")[0] in only.args]
    if always := metafunc.definition.get_closest_marker("targets"):
        targets = list(always.args)
    metafunc.parametrize("target", targets)


def target_of(item: pytest.Item) -> str:
    return str(item.callspec.params.get("target", "")) if hasattr(item, "callspec") else ""


def is_on(item, target: str) -> bool:
    """Whether a test takes `target`, and not a machine of its own choice."""
    given = item.callspec.params if hasattr(item, "callspec") else {}
    return given.get("target") == target and given.get("machine", "host") == "host"


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if not FULL:
        items[:] = [item for item in items if not item.get_closest_marker("full")]
    if recording.FOLDER:
        items[:] = [item for item in items if target_of(item).split(":")[0] in recording.DEVICES]
    else:
        items[:] = [item for item in items if not item.get_closest_marker("for_pack")]
    if counts := config.getoption("sample"):
        count = int(counts.split(":")[-1 if FULL else 0])
        shuffled = sorted(items, key=lambda item: zlib.crc32(item.nodeid.encode()))
        shuffled.sort(key=lambda item: not item.get_closest_marker("in_every_sample"))
        targets = config.getoption("target") or ["cpu"]
        items[:] = [item for target in targets for item in [each for each in shuffled if is_on(each, target)][:count]]


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem: pytest.Function) -> Generator[None, object, object]:
    with recording.test(pyfuncitem.nodeid.removeprefix("test/e2e/")) if recording.FOLDER else nullcontext():
        return (yield)


@pytest.fixture
def sluice(target, tmp_path, pytestconfig) -> Sluice:
    """The tools, set to the target under test and to a folder of this test's own."""
    return Sluice(BUILD / "bin", target, tmp_path, shlex.split(pytestconfig.getoption("run_tool")))


@pytest.fixture
def rng(request) -> np.random.Generator:
    """Random numbers that depend on the test's name alone."""
    return np.random.default_rng(zlib.crc32(request.node.name.encode()))


@pytest.fixture(scope="session")
def package(tmp_path_factory) -> ModuleType:
    """The checkout's Python package on the build's runtime, for tests that call one module several times."""
    folder = tmp_path_factory.mktemp("package") / "sluice_of_the_checkout"
    shutil.copytree(ROOT / "python" / "sluice", folder)
    (folder / "lib").symlink_to(BUILD / "lib")
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder.parent)
        return importlib.import_module(folder.name)

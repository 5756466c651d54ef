"""Installs the main build, and moves the installation."""

import shutil
from pathlib import Path

import pytest
from building import BUILD, FULL, WORK, run


def pytest_collection_modifyitems(items):
    if not FULL:
        items[:] = [item for item in items if not item.get_closest_marker("full")]


@pytest.fixture(scope="session")
def prefix() -> Path:
    """The package, in a folder that it was not installed into. Its files keep their times from run to run."""
    first, moved = WORK / "installed", WORK / "moved here"
    for folder in (first, moved):
        shutil.rmtree(folder, ignore_errors=True)
    run("cmake", "--install", BUILD, "--prefix", first)
    return first.rename(moved)


@pytest.fixture(scope="session")
def found(prefix) -> str:
    """The argument with which CMake finds the package."""
    return f"-DCMAKE_PREFIX_PATH={prefix}"

"""Artifacts of every frozen version still run, and the format has only grown since each."""

import json
import platform
import runpy
import subprocess
from types import SimpleNamespace

import numpy as np
import pytest
from support import ROOT, Artifact, floats

freeze = SimpleNamespace(**runpy.run_path(str(ROOT / "scripts" / "freeze_format.py")))
SCHEMA = ROOT / "lib" / "Runtime" / "Serialization" / "Schema.fbs"
VERSIONS = sorted(int(folder.name) for folder in freeze.FORMATS.iterdir() if folder.is_dir())
WEIGHTS = np.array([[0.1, -0.2, 0.3], [0.4, 0.5, -0.6], [-0.7, 0.8, 0.9], [1.0, -1.1, 1.2]], np.float32)

each_version = pytest.mark.parametrize("version", VERSIONS)


def frozen(version: int, name: str):
    return freeze.FORMATS / str(version) / name


def test_every_version_is_frozen():
    assert list(range(1, freeze.current_version() + 1)) == VERSIONS, "run scripts/freeze_format.py"


@each_version
@pytest.mark.targets("vm", "cpu")
def test_frozen_artifact_runs(sluice, target, rng, version):
    if target == "cpu" and platform.machine() != "x86_64":
        pytest.skip("the frozen native artifact is for x86-64")
    artifact = Artifact(sluice, frozen(version, "vm.sluice" if target == "vm" else "x86-64.sluice"))
    x = floats(rng, 37, 4)
    y = np.tanh(x @ WEIGHTS + np.float32(0.5))
    artifact.check([x], [y, y.sum(1)], function="layer", flags=["--check-weights"])

    start = np.arange(-3, 5, dtype=np.int32)
    end = (start * start + start) ** 2
    end[0] = 3
    artifact.check([start, np.int32(3)], [end, np.full(100, 7, np.int8)], function="steps")
    assert "the count is negative" in artifact.fail([start, np.int32(-1)], 2, function="steps")

    if version >= 2:
        artifact.check([start[:2]], [np.int32([-3, -2, -1, -1]), np.int32([5, 6, 7])], function="remember")
        said = artifact.fail([start], 2, function="remember")
        assert "expected 8 (dimension 0, 'count', of input 'x') to be at most 4" in said


@each_version
@pytest.mark.targets("vm")
def test_describe(sluice, version):
    path = frozen(version, "vm.sluice")
    said = json.loads(sluice.tool("sluice-run", path, "--describe", "--format=json").stdout)
    assert (said["version"], said["bytes"]) == (version, path.stat().st_size) and said["weight_bytes"] >= WEIGHTS.nbytes
    (variant,) = said["variants"]
    assert variant["driver"] == "vm" and 0 < variant["bytes"] < said["bytes"]
    text = sluice.tool("sluice-run", path, "--describe").stdout
    assert f"version {version}, {said['bytes']} bytes" in text and "layer(?x4xf32) -> (?x3xf32, ?xf32)" in text


@pytest.mark.targets("vm")
@pytest.mark.parametrize("flags", [[], ["--describe"]])
def test_newer_version_is_refused(sluice, tmp_path, flags):
    now = freeze.current_version()
    file = frozen(now, "vm.sluice").read_bytes()
    (tmp_path / "newer.sluice").write_bytes(file[:8] + (now + 1).to_bytes(8, "little") + file[16:])
    said = sluice.tool("sluice-run", tmp_path / "newer.sluice", *flags, status=1).stderr
    assert f"format version {now + 1}, but this runtime reads version {now}" in said


@each_version
def test_schema_conforms(version, tmp_path):
    def conforms(schema) -> bool:
        return subprocess.run(["flatc", "--conform", frozen(version, "Schema.fbs"), schema]).returncode == 0

    assert conforms(SCHEMA)
    moved = SCHEMA.read_text().replace("table Site {", "table Site {\n  first: int;")
    (tmp_path / "moved.fbs").write_text(moved)
    assert not conforms(tmp_path / "moved.fbs")


@each_version
@pytest.mark.parametrize("name", freeze.LISTS)
def test_instructions_keep_their_numbers(version, name):
    old = freeze.frozen_list(frozen(version, ""), name).read_text().splitlines()
    assert len(old) > 10 and freeze.numbering(name)[: len(old)] == old

"""Puts the libraries of a finished build into the wheel."""

from __future__ import annotations

import os
import subprocess
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class InstallLibraries(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        build = Path(os.environ.get("SLUICE_BUILD") or Path(self.root).parent / "build")
        if not list(build.glob("lib/*SluicePythonRuntime*")):
            raise RuntimeError(f"{build} lacks Sluice's libraries: run `./dev build`, or set SLUICE_BUILD")
        self.staged = tempfile.TemporaryDirectory(prefix="sluice-wheel-")
        install = ["cmake", "--install", str(build), "--component", "python", "--strip", "--prefix", self.staged.name]
        subprocess.run(install, check=True, stdout=subprocess.DEVNULL)
        build_data["force_include"][self.staged.name] = "sluice"
        # The libraries are loaded through ctypes, and so suit any Python of this platform.
        build_data["pure_python"] = False
        build_data["tag"] = "py3-none-" + sysconfig.get_platform().replace("-", "_").replace(".", "_")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.staged.cleanup()

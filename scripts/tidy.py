"""Runs clang-tidy in parallel, and remembers clean results in a cache that all checkouts share."""

from __future__ import annotations

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from project import BUILD, CACHE, JOBS, ROOT

PLUGIN_SOURCE = Path(__file__).with_name("TidyScope.cpp")
RESULTS = CACHE / "tidy"


@functools.cache
def output_of(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


def digest(parts: Iterable[str]) -> str:
    """Does not depend on where the checkout is."""
    text = "\0".join(parts).replace(str(BUILD), "<build>").replace(str(ROOT), "<root>")
    return hashlib.sha256(text.encode()).hexdigest()


@functools.cache
def content_digest(file: Path) -> str:
    return digest([file.read_text(errors="replace")])


@functools.cache
def direct_includes(file: Path, folders: tuple[Path, ...]) -> list[Path]:
    """Every file that an #include might name, whatever the conditions around it. System headers are left out."""
    names = re.findall(r'^\s*#\s*include\s*["<]([^">]+)', file.read_text(errors="replace"), re.MULTILINE)
    candidates = (folder / name for name in names for folder in (file.parent, *folders))
    return [path.resolve() for path in candidates if path.is_file()]


@dataclass
class Unit:
    """A file and how to parse it. Building `target` makes the generated headers that it needs."""

    file: Path
    flags: list[str]
    target: str

    def inputs(self) -> set[Path]:
        folders = tuple(Path(flag[2:]) for flag in self.flags if flag.startswith("-I"))
        found, pending = set(), [self.file]
        while pending:
            if (file := pending.pop()) not in found:
                found.add(file)
                pending += direct_includes(file, folders)
        return found

    def stamp(self) -> Path:
        """The file whose presence says that this unit, as it is now, is clean."""
        configs = [folder / ".clang-tidy" for folder in self.file.parents if folder.is_relative_to(ROOT)]
        files = [*self.inputs(), *filter(Path.exists, configs), PLUGIN_SOURCE]
        flags = [flag for flag in self.flags if not flag.startswith("-O")]
        contents = sorted(digest([str(file), content_digest(file)]) for file in files)
        return RESULTS / digest([tool_version(), *flags, *contents])


def tool_version() -> str:
    return output_of("clang-tidy-22", "--version").splitlines()[0]


def built_units() -> dict[Path, Unit]:
    units = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        file, (_, *words) = Path(entry["file"]).resolve(), shlex.split(entry["command"])
        end = words.index("-o")
        if file.is_relative_to(ROOT) and not file.is_relative_to(BUILD):
            units[file] = Unit(file, words[:end], words[end + 1])
    return units


def loose_unit(file: Path) -> Unit:
    """For a file that the build does not compile."""
    language = ["-xc", "-std=c11"] if file.suffix == ".c" else ["-xc++", "-std=c++20"]
    upstream = ["-isystem", output_of("llvm-config-22", "--includedir")]
    if file.stem.endswith("Windows"):
        language.append("--target=x86_64-w64-mingw32")
    return Unit(file, [*language, f"-I{ROOT / 'include'}", f"-I{BUILD / 'include'}", *upstream], "")


def build(targets: Iterable[str]) -> bool:
    quiet = [] if os.isatty(1) else ["--quiet"]
    return subprocess.run(["ninja", "-C", BUILD, f"-j{JOBS}", *quiet, *targets]).returncode == 0


def choose_units(files: Sequence[Path]) -> list[Unit]:
    """A header is checked as part of a source that includes it."""
    built = built_units()
    units = [built.get(file) or loose_unit(file) for file in files if file.suffix != ".h"]
    covered = {file for unit in units for file in unit.inputs()}
    for header in files:
        if header not in covered:
            units.append(next((unit for unit in built.values() if header in unit.inputs()), None) or loose_unit(header))
            covered |= units[-1].inputs()
    return units


def build_plugin() -> Path:
    plugin = RESULTS / f"{digest([tool_version(), content_digest(PLUGIN_SOURCE)])}.so"
    if not plugin.exists():
        partial = plugin.with_suffix(f".{os.getpid()}")
        flags = loose_unit(PLUGIN_SOURCE).flags
        subprocess.run(["clang++-22", *flags, "-DNDEBUG", "-shared", "-fPIC", PLUGIN_SOURCE, "-o", partial], check=True)
        partial.rename(plugin)
    return plugin


def findings(unit: Unit, stamp: Path, plugin: Path) -> list[str]:
    command = ["clang-tidy-22", "--quiet", f"--load={plugin}", str(unit.file), "--", *unit.flags]
    done = subprocess.run(command, cwd=BUILD, capture_output=True, errors="replace")
    if done.returncode == 0:
        stamp.touch()
        return []
    each = re.split(r"^(?=\S+:\d+:\d+: error:)", done.stdout, flags=re.MULTILINE)
    return [text for text in each if text] or [f"{unit.file}: clang-tidy failed\n{done.stderr}"]


def check(files: Sequence[Path]) -> bool:
    if not files:
        return True
    if not build(["build.ninja"]):
        return False
    units = choose_units(files)
    if (targets := [unit.target for unit in units if unit.target]) and not build(targets):
        return False
    direct_includes.cache_clear()  # The build may have generated more.

    RESULTS.mkdir(parents=True, exist_ok=True)
    stale = [(unit, stamp) for unit in units if not (stamp := unit.stamp()).exists()]
    print(f"clang-tidy: checking {len(stale)} of {len(units)} sources", flush=True)
    plugin = build_plugin()
    shown: set[str] = set()
    with ThreadPoolExecutor(JOBS) as pool:
        for texts in pool.map(lambda job: findings(job[0], job[1], plugin), stale):
            # A fault in a header comes from every source that includes it.
            print("".join(text for text in texts if text not in shown), end="", flush=True)
            shown.update(texts)
    return not shown

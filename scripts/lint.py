"""Checks the format and lint of C, C++ and Python files, or formats them."""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import tidy
from project import BUILD, CACHE, ROOT


def files_under(path: Path) -> Iterator[Path]:
    """Leaves out hidden folders and build folders."""
    if path.is_file():
        yield path
    elif path == ROOT or not (path.name.startswith(".") or (path / "CMakeCache.txt").exists()):
        for child in sorted(path.iterdir()):
            if not child.is_symlink():
                yield from files_under(child)


def passes(command: Sequence[str], files: Sequence[Path]) -> bool:
    names = [os.path.relpath(file, ROOT) for file in files]
    return not files or subprocess.run([*command, *names], cwd=ROOT).returncode == 0


def python_tool(*arguments: str) -> list[str]:
    return [sys.executable, "-m", *arguments]


def is_test(file: Path) -> bool:
    return file.is_relative_to(ROOT / "test") and not file.is_relative_to(ROOT / "test" / "bench")


def check_types(files: Sequence[Path]) -> bool:
    """Checks each folder alone, since scripts in two folders may share a name."""
    mypy = python_tool("mypy", "--no-error-summary", f"--cache-dir={CACHE / 'mypy'}")
    folders = sorted({file.parent for file in files})
    results = [passes(mypy, [file for file in files if file.parent == folder]) for folder in folders]
    return all(results)


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev lint", description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="files or folders (default: all)")
    parser.add_argument("--format", action="store_true", help="rewrite the files in the project's format")
    options = parser.parse_args()
    if missing := [path for path in options.paths if not path.exists()]:
        parser.error(f"{missing[0]} does not exist")

    files = sorted({file for path in options.paths or [ROOT] for file in files_under(path.resolve())})
    native = [file for file in files if file.suffix in (".c", ".cpp", ".h") and not file.is_relative_to(BUILD)]
    python = [file for file in files if file.suffix == ".py"]
    ruff_check = python_tool("ruff", "check", "--quiet", "--no-cache")
    ruff_format = python_tool("ruff", "format", "--quiet", "--no-cache")

    if options.format:
        results = {
            "clang-format": passes(["clang-format-22", "-i"], native),
            "ruff": passes([*ruff_check, "--select=I", "--fix"], python) and passes(ruff_format, python),
        }
    else:
        results = {
            "clang-format": passes(["clang-format-22", "--dry-run", "--Werror", "--ferror-limit=1"], native),
            "ruff check": passes(ruff_check, python),
            "ruff format": passes([*ruff_format, "--diff"], python),
            "mypy": check_types([file for file in python if not is_test(file)]),
            # The inputs of lit tests may need files that the test generates, or be wrong on purpose.
            "clang-tidy": tidy.check([file for file in native if not file.is_relative_to(ROOT / "test" / "lit")]),
        }
    if failed := [name for name, passed in results.items() if not passed]:
        print(f"lint: {', '.join(failed)} found faults; ./dev format mends those of format", file=sys.stderr)
        return 1
    print(f"{len(native)} C and C++ files and {len(python)} Python files are clean")
    return 0


if __name__ == "__main__":
    sys.exit(main())

"""Prints the lines of .td and of C++ that each target takes, as the table of docs/back-ends.md."""

from __future__ import annotations

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

# The part's files in td/Sluice, its folder in lib/Target, and its files in lib.
PARTS = {
    "CPU": (["*/CPU*"], "CPU", ["Runtime/CPU*", "Runtime/ThreadPool*"]),
    "VM": (["*/VM*"], "VM", ["Runtime/VM*", "Interpreter/*"]),
    "Vulkan": (["*/Vulkan*"], "Vulkan", ["Runtime/Vulkan/*"]),
    "CUDA": (["*/CUDA*"], "CUDA", ["Runtime/CUDA/*"]),
    "Shared by the GPUs": (["P*/GPU*", "Tensor/GPU*", "Tensor/Team*", "*/MMA*"], "GPU", ["Runtime/GPU*"]),
}


def count(folder: str, patterns: list[str]) -> int:
    paths = {path for pattern in patterns for path in (ROOT / folder).glob(pattern)}
    return sum(len(path.read_text().splitlines()) for path in paths if path.suffix in {".td", ".h", ".cpp", ".def"})


def main() -> None:
    print("| Target | `.td` | C++ in the compiler | C++ in the runtime |\n|---|--:|--:|--:|")
    for name, (declarations, folder, runtime) in PARTS.items():
        compiler = sum(count(top, [f"Target/{folder}/**/*"]) for top in ("lib", "include/sluice"))
        print(f"| {name} | {count('td/Sluice', declarations):,} | {compiler:,} | {count('lib', runtime):,} |")


if __name__ == "__main__":
    main()

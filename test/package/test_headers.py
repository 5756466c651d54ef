"""Each installed header compiles alone: the C headers and a sample of the others, or in the full run all."""

import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from building import FULL, JOBS, LLVM, SETTINGS, WORK, run

SAMPLE = 4


def compile_alone(include: Path, header: Path, language: str) -> None:
    """It is included twice, to try its guard."""
    source = WORK / "headers" / f"{header}.{language}"
    source.parent.mkdir(parents=True, exist_ok=True)
    source.write_text(f'#include "{header}"\n' * 2)
    if language == "c":
        command = [SETTINGS["CMAKE_C_COMPILER"], "-std=c11", "-pedantic"]
    else:
        command = [SETTINGS["CMAKE_CXX_COMPILER"], "-std=c++20"]
        if header.parts[1] not in ("Interpreter", "Plan", "RunSupport", "Runtime", "Serialization"):
            command += ["-isystem", str(LLVM / "include")]
    flags = ["-Wall", "-Wextra", "-Wno-unused-parameter", "-Werror", "-I", include]
    run("ccache", *command, *flags, "-c", source, "-o", f"{source}.o")


def test_headers_compile_alone(prefix):
    include = prefix / "include"
    headers = sorted(path.relative_to(include) for path in include.rglob("*.h"))
    # Their names tell the two languages apart.
    c = [header for header in headers if header.name.islower()]
    cxx = [header for header in headers if header not in c]
    assert len(c) >= 4 and len(cxx) >= 100
    jobs = [(header, language) for header in c for language in ("c", "cpp")]
    jobs += [(header, "cpp") for header in (cxx if FULL else random.Random(0).sample(cxx, SAMPLE))]
    with ThreadPoolExecutor(JOBS) as pool:
        futures = [pool.submit(compile_alone, include, *job) for job in jobs]
    faults = [str(future.exception()) for future in futures if future.exception()]
    assert not faults, "\n".join(faults)

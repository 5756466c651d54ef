"""Runs every end-to-end test on this machine's GPU, through CUDA and through Vulkan, and then the benchmark."""

from __future__ import annotations

import os
import subprocess
import sys

from project import BUILD, ROOT
from run_tests import e2e


def main() -> int:
    command = [str(BUILD / "bin" / "sluice-run"), "--list-devices"]
    devices = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    print(devices, flush=True)
    if "cuda: none" in devices:
        sys.exit("dev: this needs an NVIDIA GPU and its driver")
    os.environ["SLUICE_GPU"] = "1"
    counts = e2e(["--target=cuda", "--target=vulkan", *sys.argv[1:]])
    benchmark = subprocess.run([sys.executable, str(ROOT / "test" / "bench" / "cublas.py")])
    print(f"{counts['passed']} passed, {counts['failed']} failed")
    return 1 if counts["failed"] or benchmark.returncode else 0


if __name__ == "__main__":
    sys.exit(main())

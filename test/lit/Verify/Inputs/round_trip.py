"""Each registered pipeline of upstream becomes a .td file that prints back as MLIR itself prints it."""

import re
import subprocess
import sys


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, input="", check=False)


listing = run("mlir-opt", "--help").stdout.split("Pass Pipelines:")[1]
listing = re.split(r"\n {0,2}(?=\S)", listing)[0]
names = [name for name in re.findall(r"^ {6}--([\w-]+)", listing, re.MULTILINE) if not name.startswith("test-")]
assert len(names) >= 5, names
for name in [*names, "gpu-lower-to-nvvm-pipeline{cubin-chip=sm_90 opt-level=1}"]:
    flag = f"--pass-pipeline=builtin.module({name})"
    dumped = run("sluice-opt", flag, "--dump-pass-pipeline").stderr
    expected = re.sub(r"\s", "", dumped[dumped.index("builtin.module(") :].split("\n)")[0] + ")")
    converted = run("sluice-verify", flag, "--print-plan", "--format=td")
    assert converted.returncode == 0, converted.stderr
    with open(sys.argv[1], "w") as file:
        file.write(converted.stdout)
    printed = run("sluice-verify", sys.argv[1], "--print-plan", "--format=mlir")
    assert re.sub(r"\s", "", printed.stdout) == expected, (name, printed.stdout, printed.stderr, expected)

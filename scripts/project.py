"""Where things are. ./dev sets the environment variables."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = Path(os.environ["SLUICE_BUILD"]).resolve()
CACHE = Path(os.environ["SLUICE_CACHE"])
JOBS = len(os.sched_getaffinity(0))

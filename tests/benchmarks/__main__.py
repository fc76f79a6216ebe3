"""Runs each `bench_*.py` here, or those named, in a process of its own."""

import subprocess
import sys
from pathlib import Path

EVERY = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*"))

for name in sys.argv[1:] or EVERY:
    print(f"\n{name}", flush=True)
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.bench_{name}"], check=True)

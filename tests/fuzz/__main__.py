"""Fuzz the parsers with atheris: `make fuzz`, or `make fuzz ARGS="--seconds 600 phh"`."""

import argparse
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.fuzz.targets import TARGETS

KEPT = Path(__file__).parents[2] / "build" / "fuzz"
_FLAGS = ("-max_len=16384", "-timeout=60", "-rss_limit_mb=1024")


def fuzz(name, seconds):
    """Prints what was reached and found, and says whether the target came through."""
    folder = KEPT / name
    shutil.rmtree(faults := folder / "faults", ignore_errors=True)
    faults.mkdir(parents=True)
    (folder / "corpus").mkdir(exist_ok=True)
    flags = (*_FLAGS, f"-max_total_time={seconds}", f"-artifact_prefix={faults}/")
    before = os.times()
    with TemporaryDirectory() as scratch, (folder / "log").open("w") as log:
        command = [sys.executable, "-m", "tests.fuzz.campaign", name, folder, scratch, *flags]
        subprocess.run(command, stdout=log, stderr=log, check=False)
    cpu = sum(os.times()[2:4]) - sum(before[2:4])
    done = re.search(r"#(\d+)\s+DONE\s+cov: (\d+)", (folder / "log").read_text(errors="replace"))
    found = sorted(path for path in faults.iterdir() if not path.suffix)
    if done:
        runs, edges = map(int, done.groups())
        print(f"{name}: {runs:,} runs, {edges:,} edges, {cpu:.0f} s of CPU, {len(found)} faults")
    else:
        print(f"{name}: stopped early, see {folder / 'log'}")
    print(*(f"  {path}\n" for path in found), sep="", end="", flush=True)
    return bool(done) and not found


parser = argparse.ArgumentParser(prog="make fuzz", description=__doc__)
parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(TARGETS))
parser.add_argument("--seconds", type=int, default=60, help="for each target (60)")
options = parser.parse_args()
if unknown := set(options.targets) - set(TARGETS):
    parser.error(f"no such target: {', '.join(unknown)}")
sound = [fuzz(name, options.seconds) for name in options.targets or TARGETS]
sys.exit(not all(sound))

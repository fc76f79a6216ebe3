"""`feltwise solve` on its worst boards, which have no pair and no two suits alike.

The times are the command's own `seconds`, so keep both cores free. Name parts of the cases to take.
"""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path
from statistics import median

POTS = tomllib.loads(Path(__file__).with_name("flops.toml").read_text())["pots"]
WHOLE, WIDE = ("100%", "100%"), ("3%-62%", "50%")
OPENED, THREE_BET = (POTS[name]["ranges"] for name in ("button_open", "three_bet_from_the_blind"))
CASES = {  # the board, pot, stack, bets and target; the ranges; the runs
    "river, 4 pots deep": ("Ks7d2c9h4h", 20, 80, "33,75", 0.5, WHOLE, 5),
    "river, 18 pots deep": ("Ks7d2c9h4h", 5.5, 97.5, "33,75", 0.5, WHOLE, 5),
    "turn, 4 pots deep": ("Ks7d2c9s", 20, 80, "33,75", 0.5, WHOLE, 3),
    "turn, 10 pots deep": ("Ks7d2c9s", 9, 95, "33,75", 0.5, WHOLE, 3),
    "turn, 18 pots deep": ("Ks7d2c9s", 5.5, 97.5, "33,75", 0.5, WHOLE, 3),
    "flop, 3-bet pot": ("Ks7d2c", 23, 89, "33", 1, THREE_BET, 1),
    "flop, single-raised": ("Ks7d2c", 5.5, 97.5, "66", 1, OPENED, 1),
    "flop, single-raised, widest": ("Ks7d2c", 5.5, 97.5, "33", 1, WIDE, 1),
}


def measure(board, pot, stack, bets, within, ranges):
    flags = {"board": board, "pot": pot, "stack": stack, "bets": bets, "within": within}
    command = [sys.executable, "-m", "feltwise", "solve", "--json", *ranges]
    command += [f"--{flag}={value}" for flag, value in flags.items()]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as running:
        answer = json.loads(running.stdout.read())
        used = os.wait4(running.pid, 0)[2]
    cpu = used.ru_utime + used.ru_stime
    return answer["seconds"], cpu, used.ru_maxrss * 1024 / 1e6, answer["exploitability"]


if __name__ == "__main__":
    for name, (*case, runs) in CASES.items():
        if any(part in name for part in sys.argv[1:] or [""]):
            seconds, cpu, peak, error = map(
                median, zip(*(measure(*case) for _ in range(runs)), strict=True)
            )
            print(
                f"{name}: {error:.2f}% in {seconds:.3f} s; "
                f"the whole process {cpu:.1f} s of CPU and {peak:,.0f} MB",
                flush=True,
            )

"""The real window on a virtual screen of 1920x1080, software rendered, from a fresh profile.

Each figure comes from a process of its own, which runs the `feltwise` command with a probe in it.
`python -m tests.benchmarks.bench_table launch` times only the launch.
"""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

PROBE = [sys.executable, "-m", "tests.benchmarks.table_probe"]


def probe(display, name, *arguments):
    with tempfile.TemporaryDirectory() as profile:
        folders = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"), profile)
        environment = os.environ | folders | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's launch has its bytecode
        started = time.monotonic()
        command = [*PROBE, name, *arguments]
        output = subprocess.check_output(command, env=environment, text=True, timeout=600)
        return started, output.strip(), time.monotonic()


def launch(display):
    probe(display, "first_card", "play")  # warms the caches
    launches = [probe(display, "first_card", "play") for _ in range(7)]
    seconds = [float(said) - started for started, said, _ in launches]
    print(f"Launch to the first card: {median(seconds):.2f} s (worst of 7: {max(seconds):.2f})")


def run(display):
    launch(display)
    nine = ("play", "--seats", "9", "--seed", "1")
    print("Sit & Go, click to the first card:", probe(display, "sit_and_go")[1])
    print("Frames, with bots that think flat out:", probe(display, "frames", *nine)[1])
    experts = (*nine, "--level", "expert")
    print("Frames, with experts and the coach:", probe(display, "expert_frames", *experts)[1])
    field = ("play", "--game", "sit-and-go", "--players", "180", "--seed", "1")
    print("Frames, beside 19 other tables:", probe(display, "field", *field)[1])
    said = probe(display, "skipping_a_field", *field, "--speed", "instant")[1]
    print("Skipping a field to its end:", said)
    print("Memory, with experts:", probe(display, "memory", *experts, "--speed", "instant")[1])
    print("Idle at a cash table:", probe(display, "idle", *nine)[1])
    print("Idle in a Sit & Go:", probe(display, "idle", "play", "--game", "sit-and-go")[1])
    for game in ("holdem", "omaha"):
        said = probe(display, "memory", *nine, "--game", game, "--speed", "instant")[1]
        print(f"Memory, {game}:", said)
    print("Space after folding, to the next deal:", probe(display, "skips", *nine)[1])
    print("Six regulars, at an ordinary table:", probe(display, "pace")[1])
    print("Six regulars, in fast fold:", probe(display, "fast_fold")[1])
    _, said, ended = probe(display, "closing", *nine)
    print(f"Closing while a bot thinks, to the end of the process: {ended - float(said):.2f} s")


if __name__ == "__main__":
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            (launch if sys.argv[1:] == ["launch"] else run)(f":{int(screen.stdout.readline())}")
        finally:
            screen.terminate()

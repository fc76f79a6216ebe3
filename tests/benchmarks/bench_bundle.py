"""The Linux packages' sizes, and the time from starting the bundle to a painted lobby."""

import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import psutil
from PIL import ImageGrab

from feltwise import __version__
from feltwise.ui.theme import colour

ROOT = Path(__file__).parents[2]
BUNDLE = ROOT / "dist" / "feltwise"
PLAY_BUTTON = colour("call").getRgb()[:3]
LAUNCHES = 9


def shows_the_lobby(display):
    """Nothing on an empty screen has the green of the Play buttons."""
    screen = ImageGrab.grab(xdisplay=display).resize((160, 100), resample=0)
    return any(shade == PLAY_BUTTON for _, shade in screen.getcolors(160 * 100))


def launch(display, home):
    while shows_the_lobby(display):
        time.sleep(0.05)
    start = time.perf_counter()
    game = psutil.Popen([BUNDLE / "feltwise"], env={"DISPLAY": display, "HOME": home})
    try:
        while not shows_the_lobby(display):
            assert game.poll() is None and time.perf_counter() < start + 60, "no lobby"
            time.sleep(0.02)
        return time.perf_counter() - start, sum(game.cpu_times()[:2]), game.memory_info().rss / 1e6
    finally:
        game.terminate()
        game.wait()


packages = [f"feltwise_{__version__}_*.deb", f"feltwise-{__version__}-linux-*.tar.xz"]
if not os.environ.get("BUILT"):
    subprocess.run(["make", "--silent", "deb", "tarball"], cwd=ROOT, check=True)
size = sum(path.lstat().st_size for path in BUNDLE.rglob("*") if not path.is_dir())
print(f"installed: {size / 1e6:.0f} MB (target: under 200)")
for pattern in packages:
    for package in BUNDLE.parent.glob(pattern):
        print(f"{package.name}: {package.stat().st_size / 1e6:.1f} MB (target: under 60)")

xvfb = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x800x24"]
with subprocess.Popen(xvfb, stdout=subprocess.PIPE, text=True) as server:
    try:
        display = f":{server.stdout.readline().strip()}"
        with tempfile.TemporaryDirectory() as home:
            _cold, *warm = (launch(display, home) for _ in range(1 + LAUNCHES))
    finally:
        server.terminate()
seconds, cpu, memory = map(statistics.median, zip(*warm, strict=True))
print(f"to the lobby, warm: {seconds:.2f} s (target: under 1), {cpu:.2f} s of CPU, {memory:.0f} MB")

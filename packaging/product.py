"""What every package's script needs to know, and to do."""

import shutil
import subprocess
from pathlib import Path
from string import Template

from feltwise import __version__ as VERSION

ROOT = Path(__file__).resolve().parents[1]
BUILD, DIST, INSTALLER = ROOT / "build", ROOT / "dist", ROOT / "installer"
RESOURCES = ROOT / "resources" / "feltwise_resources"
APP_ID = "app.feltwise.Feltwise"
COPYRIGHT = next(
    line for line in (ROOT / "LICENSE").read_text("utf-8").splitlines() if "(c)" in line
)


def filled(template: Path, **values: object) -> str:
    return Template(template.read_text("utf-8")).substitute(values, version=VERSION, app_id=APP_ID)


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def run(*command: str | Path, cwd: Path = ROOT) -> str:
    done = subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, encoding="utf-8")
    return done.stdout.strip()


def announce(package: Path) -> None:
    print(f"Built {package.relative_to(ROOT)} ({package.stat().st_size / 1e6:.1f} MB)")

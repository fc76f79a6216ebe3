"""Wraps a Windows bundle, whose folder is the argument, in an installer. Runs on any system."""

import sys
from pathlib import Path

import app_icon
from product import BUILD, COPYRIGHT, DIST, INSTALLER, VERSION, announce, emptied, run

from feltwise.ui.shell.about import notices_text


def installer(bundle: Path) -> Path:
    work = emptied(BUILD / "nsis")
    (work / "NOTICES.txt").write_text(notices_text(), "utf-8-sig", newline="\r\n")
    DIST.mkdir(exist_ok=True)
    setup = DIST / f"feltwise-{VERSION}-windows-x64-setup.exe"
    names = {
        "VERSION": VERSION,
        "COPYRIGHT": COPYRIGHT,
        "BUNDLE": bundle.resolve(),
        "KILOBYTES": sum(file.stat().st_size for file in bundle.rglob("*")) // 1024,
        "NOTICES": work / "NOTICES.txt",
        "ICON": app_icon.write_ico(work / "feltwise.ico"),
        "SETUP": setup,
    }
    defines = [f"-D{name}={value}" for name, value in names.items()]
    if sys.platform != "win32":
        defines.append("-XTarget amd64-unicode")  # so that 64-bit Wine alone can run it
    run("makensis", "-V2", "-WX", *defines, INSTALLER / "windows" / "feltwise.nsi")
    return setup


if __name__ == "__main__":
    announce(installer(Path(sys.argv[1])))

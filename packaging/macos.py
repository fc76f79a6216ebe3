"""Puts Feltwise.app on a disk image, beside the Applications folder that it is dragged to."""

import platform
from pathlib import Path

from product import BUILD, DIST, VERSION, announce, emptied, run

from feltwise.ui.shell.about import notices_text


def disk_image() -> Path:
    contents = emptied(BUILD / "dmg")
    run("ditto", DIST / "Feltwise.app", contents / "Feltwise.app")  # keeps the signature whole
    run("codesign", "--verify", "--deep", "--strict", contents / "Feltwise.app")
    (contents / "Applications").symlink_to("/Applications")
    (contents / "NOTICES.txt").write_text(notices_text(), "utf-8")
    image = DIST / f"feltwise-{VERSION}-macos-{platform.machine()}.dmg"
    run(
        *("hdiutil", "create", "-ov", "-volname", "Feltwise", "-fs", "HFS+", "-format", "ULMO"),
        *("-srcfolder", contents, image),
    )
    return image


if __name__ == "__main__":
    announce(disk_image())

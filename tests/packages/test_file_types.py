"""What tells each system which files Feltwise opens, as far as no package is needed."""

import os
import plistlib
import shutil
import subprocess
from pathlib import Path

import pytest

from feltwise.profile import Profile
from feltwise.teach.assignments.assignment import Assignment, LessonToDo, Work
from feltwise.teach.assignments.files import save
from feltwise.teach.assignments.suffixes import ASSIGNMENT, RESULTS

ROOT = Path(__file__).parents[2]
TOOLS = ("update-mime-database", "update-desktop-database", "gio")


@pytest.mark.skipif(not all(map(shutil.which, TOOLS)), reason="needs a desktop's MIME tools")
def test_the_menu_entry_claims_our_files_and_gives_them_up(tmp_path):
    folder = shutil.copytree(ROOT / "installer" / "linux", tmp_path / "Pokér d'été")
    shutil.copy(ROOT / "resources/feltwise_resources/icons/feltwise.svg", folder)
    (folder / "feltwise").touch(0o755)
    environment = os.environ | {"XDG_DATA_DIRS": str(tmp_path / "none"), "LC_ALL": "C"}

    def run(*command):
        return subprocess.run(command, env=environment, capture_output=True, text=True).stdout

    (files := tmp_path / "files").mkdir()
    week = Assignment("Week 1", (LessonToDo("kickers"),))
    save(files / f"week{ASSIGNMENT}", week, Profile.usual())
    save(files / f"Ana{RESULTS}", Work(week, pupil="5f0c2a", name="Ana"), Profile.usual())
    for name in ("hand.phh", "HANDS.PHHS", "another program's.results"):
        (files / name).write_text("variant = 'NT'\n")

    def opens(file):
        kind = run("gio", "info", "-a", "standard::content-type", file).split()[-1]
        return "feltwise.desktop" in run("gio", "mime", kind)

    def claimed():
        return {file.name for file in files.iterdir() if opens(file)}

    run("sh", folder / "menu-entry.sh")
    assert claimed() == {"hand.phh", "HANDS.PHHS", "week.assignment", "Ana.results"}
    run("sh", folder / "menu-entry.sh", "--remove")
    assert not claimed()


def test_the_mac_app_declares_the_types_that_it_opens():
    declared = plistlib.loads((ROOT / "installer/macos/documents.plist").read_bytes())
    suffixes = {
        kind["UTTypeIdentifier"]: kind["UTTypeTagSpecification"]["public.filename-extension"]
        for kind in declared["UTImportedTypeDeclarations"]
    }
    opened = [
        kind for each in declared["CFBundleDocumentTypes"] for kind in each["LSItemContentTypes"]
    ]
    assert [f".{it}" for kind in opened for it in suffixes[kind]] == [
        ".phh",
        ".phhs",
        ASSIGNMENT,
        RESULTS,
    ]

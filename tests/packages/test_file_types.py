"""What tells each system that Feltwise opens hand files, as far as no package is needed."""

import os
import plistlib
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TOOLS = ("update-mime-database", "update-desktop-database", "gio")


@pytest.mark.skipif(not all(map(shutil.which, TOOLS)), reason="needs a desktop's MIME tools")
def test_the_menu_entry_claims_hand_files_and_gives_them_up(tmp_path):
    folder = shutil.copytree(ROOT / "installer" / "linux", tmp_path / "Pokér d'été")
    shutil.copy(ROOT / "resources/feltwise_resources/icons/feltwise.svg", folder)
    (folder / "feltwise").touch(0o755)
    environment = os.environ | {"XDG_DATA_DIRS": str(tmp_path / "none"), "LC_ALL": "C"}

    def run(*command):
        return subprocess.run(command, env=environment, capture_output=True, text=True).stdout

    def claimed():
        files = [tmp_path / "hand.phh", tmp_path / "HANDS.PHHS"]
        for file in files:
            file.write_text("variant = 'NT'\n")
        kinds = [run("gio", "info", "-a", "standard::content-type", file) for file in files]
        opens = "feltwise.desktop" in run("gio", "mime", "application/x-phh")
        return [*("application/x-phh" in kind for kind in kinds), opens]

    run("sh", folder / "menu-entry.sh")
    assert claimed() == [True, True, True]
    run("sh", folder / "menu-entry.sh", "--remove")
    assert claimed() == [False, False, False]


def test_the_mac_app_declares_the_type_that_it_opens():
    declared = plistlib.loads((ROOT / "installer/macos/documents.plist").read_bytes())
    [opened], [kind] = declared["CFBundleDocumentTypes"], declared["UTImportedTypeDeclarations"]
    assert opened["LSItemContentTypes"] == [kind["UTTypeIdentifier"]]
    assert kind["UTTypeTagSpecification"]["public.filename-extension"] == ["phh", "phhs"]

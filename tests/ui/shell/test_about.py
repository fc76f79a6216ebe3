import re
import tomllib
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from feltwise import __version__
from feltwise.ui.shell.about import notices, notices_text
from feltwise.ui.theme import RESOURCES

ROOT = Path(__file__).parents[3]


def test_about_gives_the_version_and_each_licence_by_keyboard(open_window):
    person = open_window()
    [action] = [a for a in person.window.findChildren(QAction) if "About" in a.text()]
    action.trigger()
    about = person.dialog
    assert about.windowTitle() == f"Feltwise {__version__}"
    assert any("left in English" in each.text() for each in about.findChildren(QLabel))
    assert about.width() <= 1024 and about.height() <= 640
    assert about.text.toPlainText().strip() == (ROOT / "LICENSE").read_text("utf-8").strip()
    QTest.keyClick(about.focusWidget(), Qt.Key.Key_Down)
    assert "Lesser General Public License" in about.terms.text()
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in about.text.toPlainText()
    assert "You may replace them" in about.text.toPlainText()
    person.click("OK")
    assert person.dialog is None


def test_every_dependency_has_a_notice():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    names = {word.lower() for notice in notices() for word in notice.name.split()}
    for dependency in project["dependencies"]:
        name = re.match(r"PySide6|[\w-]+", dependency)[0]
        assert name.lower() in names, f"add {name} to notices/index.toml"


def test_every_licence_text_is_in_the_packages_notices():
    whole = notices_text()
    for path in RESOURCES.glob("notices/*.txt"):
        assert path.read_text("utf-8").strip() in whole, path.name

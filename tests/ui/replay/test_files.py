import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from feltwise import folders
from feltwise.ui.history.skips import SkipList
from feltwise.ui.replay import files
from tests.support.replays import RING


@pytest.fixture
def opened(open_window, tmp_path):
    def open_file(name, text):
        person = open_window()
        (tmp_path / name).write_text(text, "utf-8")
        person.window.open_files([tmp_path / name])
        screen = person.window.top
        person.until(lambda: not screen.reading)
        return person, screen

    return open_file


def many(*stacks):
    return "".join(f"[{n}]{RING.replace('61.20', stack)}" for n, stack in enumerate(stacks, 1))


def words(dialog):
    return " ".join(label.text() for label in dialog.findChildren(QLabel))


def test_a_file_s_hands_are_paged_through_and_not_stored(opened):
    person, screen = opened("night.phhs", many("20", "-1", "30", "40"))

    def stack():
        return screen.table.step.view.hand.setup.stacks[1]

    assert person.window.windowTitle() == "night.phhs – Feltwise"
    assert (stack(), screen.header.count.text()) == (2000, "of 3")
    person.type("nnn")
    assert stack() == 4000 and not screen.header.next.isEnabled()
    person.press(Qt.Key.Key_PageUp)
    assert stack() == 3000
    screen.header.number.setFocus()
    screen.header.number.selectAll()
    person.type("1")
    person.press(Qt.Key.Key_Return)
    person.press(Qt.Key.Key_Right)
    assert (stack(), screen.stop) == (2000, 1)
    person.click("1 skipped")
    assert "night.phhs" in person.dialog.findChild(SkipList).chosen.text()
    person.click("OK")
    person.click("‹  Close")
    assert person.window.windowTitle() == "Feltwise"
    assert not list(folders.data_folder().glob("*.db"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "no hand"), (RING.replace('"p4 f"', '"p5 f"'), "Action 11"), (many("0", "0"), "No hand")],
    ids=["empty", "illegal", "several"],
)
def test_a_file_with_nothing_to_replay_says_why_over_the_lobby(opened, text, cause):
    person, _ = opened("bad.phh", text)
    assert person.window.top is person.window.lobby
    assert "bad.phh" in words(person.dialog) and cause in words(person.dialog)


def test_a_file_past_the_limit_gives_its_first_hands(opened, monkeypatch):
    monkeypatch.setattr(files, "MOST_HANDS", 2)
    person, screen = opened("long.phhs", many("20", "30", "40"))
    assert len(screen.hands) == 2 and "The first 2 hands" in words(person.dialog)

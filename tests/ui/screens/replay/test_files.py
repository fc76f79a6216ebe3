import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from feltwise.ui.panels.skips import SkipList
from feltwise.ui.screens.replay import files
from tests.support.profiles import data_folder
from tests.support.replays import RING, lines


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
    assert not list(data_folder().glob("*.db"))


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


RETURNING = """\
PokerStars Hand #77: Hold'em No Limit (€0.05/€0.10 EUR) - 2024/01/05 20:00:00 ET
Table 'Aaltje' 6-max Seat #2 is the button
Seat 1: away (€4 in chips) is sitting out
Seat 2: Ann (€10 in chips)
Seat 3: Bo (€10 in chips)
Seat 5: Cy (€10 in chips)
Seat 6: Di (€10 in chips)
Bo: posts small blind €0.05
Cy: posts big blind €0.10
Di: posts small & big blinds €0.15
*** HOLE CARDS ***
Dealt to Di [7c 7d]
Di: checks
Ann: folds
Bo: folds
Cy: checks
*** FLOP *** [2h 9s Kd]
Cy: checks
Di: bets €0.20
Cy: folds
Uncalled bet (€0.20) returned to Di
Di collected €0.29 from pot
*** SUMMARY ***
Total pot €0.30 | Rake €0.01
"""


def test_pokerstars_text_is_told_in_its_currency_with_its_dead_blind(opened):
    person, screen = opened("HH.txt", RETURNING)
    assert "You post the dead blind, €0.05" in lines(screen.table.log)
    assert screen.table.step.table.seating == (3, 5, 0, 2)  # the two empty chairs stay empty
    person.press(Qt.Key.Key_End)
    assert lines(screen.table.log)[-1] == "You win the pot, €0.29"
    assert screen.transport.coming.text() == "You end the hand €0.14 up. The rake was €0.01."

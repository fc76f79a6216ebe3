"""Run among the tests of an earlier release: uses its window as a person would, in the home that
the environment names, and leaves there what a later release must still find."""

import json
from contextlib import closing
from pathlib import Path

import pytest
from feltwise.control.room import Room
from feltwise.ui.window import Window
from PySide6.QtCore import Qt
from tests.ui.drills.test_drills import answer_by_keys, at_the_drills, practise
from tests.ui.teacher.test_teacher import Teacher

from feltwise import folders
from feltwise.cli.main import main
from feltwise.control.settings import Settings
from feltwise.game.options import GAMES, Options
from feltwise.rules.cards import cards_text
from feltwise.teach.lessons.course import Course
from tests.support.lessons import Learner
from tests.support.seat import Person

HOME = Path.home()
SETTINGS = {"name": "Zoë", "felt": "blue", "four_colours": False, "volume": 35, "speed": "instant"}
SETTINGS |= {"sound": False, "wait_between_hands": True}
HAS_HISTORY = Path("app/feltwise/records/library.py").exists()
NOTE = "Zoë's <best> call"


@pytest.fixture
def user_folders():
    """In place of the fixture that would hide the home."""


def play(person, game):
    """One whole hand, and up to the person's turn in the next."""
    person.window.sit_down(Options.usual(game), seed=7)
    person.bar.guard_ms = 0
    person.play_on(lambda: person.hand_number > 1 and person.table.turn.prompt)


def leave(person):
    person.screen.controller.leave()
    person.until(lambda: not (person.window.room.saved or person.screen))
    person.window.open_lobby()


def learn(person):
    learner = Learner(person)
    for lesson in ("first-hand", "best-five", "side-pots"):
        learner.open(lesson)
        learner.finish()
    person.window.open_lobby()
    practise(at_the_drills(person), "who-wins")
    for right in (True, True, False, True):
        answer_by_keys(person, right)
        person.press(Qt.Key.Key_Return)
    person.window.open_lobby()


def teach(teacher):
    teacher.click("Teacher")
    teacher.three_way()
    teacher.type("ar")
    teacher.file("Save…", HOME / "all in")
    teacher.window.open_lobby()


def import_and_mark():
    from feltwise.records.library import Library
    from feltwise.records.search import Search

    from tests.support.histories import CASH, STEAL, history
    from tests.support.libraries import ACES_CRACKED, phh_hand, write_hands

    dealt = f"Dealt to Cy [Ah Kd]; {STEAL}"
    hands = [history(dealt, header=CASH.replace("#7", f"#{number}")) for number in range(1, 6)]
    (HOME / "stars.txt").write_text("\n\n".join(hands))
    phh = write_hands(HOME / "two.phhs", [phh_hand(1), phh_hand(2, ACES_CRACKED)])
    assert main(["history", "import", str(HOME / "stars.txt"), str(phh)]) == 0
    library = Library(folders.data_folder())
    ids = library.find(Search())
    library.bookmark(ids[:1], True)
    library.set_note(ids[0], NOTE)


def test_a_profile_is_used(qtbot):
    settings = Settings(folders.config_folder() / "settings.ini")
    chosen = SETTINGS | ({"hud": True, "level": "regular"} if HAS_HISTORY else {})
    settings.change(**chosen)
    settings.remember_options(Options(game="omaha", seats=4, stake=50))
    with closing(Room.open(folders.data_folder())) as room:
        person = Person(qtbot, window := Window(settings, room))
        window.resize(1280, 800)
        window.open_lobby()
        with qtbot.waitActive(window):
            window.show()
        for game in GAMES:
            play(person, game)
            leave(person)
        learn(person)
        teach(Teacher(qtbot, window))
        play(person, "sit-and-go" if HAS_HISTORY else "holdem")
        hole = cards_text(person.table.step.view.hole)
        window.open_lobby()
        window.close()
    if HAS_HISTORY:
        import_and_mark()
    assert main(["history", "export", str(HOME / "before.phhs")]) == 0
    facts = {"bankroll": room.bankroll, "hole": hole, "settings": chosen}
    facts |= {"lessons": sorted(Course().done), "notes": [NOTE] if HAS_HISTORY else []}
    (HOME / "facts.json").write_text(json.dumps(facts))

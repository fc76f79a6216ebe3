"""The same hand is played twice, with other cards for one person. All that anybody else could see
or hear must be the same."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from feltwise.control.jobs import any_running
from feltwise.control.saving.room import Room
from feltwise.rules.cards import UNKNOWN
from feltwise.ui.felt.read_outs import READ_OUTS
from feltwise.ui.screens.game import hand_over
from tests.support.hearing import listen
from tests.support.parties import handed_over, party_of, take_turns
from tests.support.profiles import data_folder
from tests.support.screen_reader import ScreenReader
from tests.support.seat import click, rigged

Key = Qt.Key
BOARD = "Kh7h2c9s3d"


def on_show(person):
    """Every word for a screen reader, every read-out, and every pixel."""
    texts = QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value
    words = [node.text(text) for node in ScreenReader(person).walk() for text in texts]
    description = person.table.felt.description()
    read_outs = [read(description) for read in READ_OUTS.values()]
    return words, read_outs, person.log, person.window.grab().toImage()


def at_rest(person):
    person.until(lambda: not any_running())
    for _ in range(3):
        QApplication.processEvents()
    return on_show(person)


def seen_by_the_rest(person, heard, bobs_moves):
    """Bob uses all that might leave a trace. Ann checks and calls, and shows the winner."""
    seen, moves = [], iter(bobs_moves)
    while not person.hand.over:
        bobs = handed_over(person) == "Bob"
        seen += [at_rest(person), heard.take()]
        person.press("v")
        person.turn()
        person.press("h")
        if bobs:
            person.table.felt.read_out(next(iter(READ_OUTS.values())))
            at_rest(person)
            heard.clear()
        else:
            seen += [at_rest(person)]
            heard.clear()  # its order hangs on the coach's thread
        if person.table.turn.discarding:
            person.press("1")
            assert heard.take().startswith("Discard "), "while it is still their own turn"
            person.press(Key.Key_Return)
        else:
            person.type(next(moves) if bobs else "c")
        words, read_outs, log, _pixels = on_show(person)  # before any event has been handled
        seen += [words, read_outs, log]
        person.until(lambda: person.screen.hand_over.waiting or person.hand.over)
    person.hand_end()
    person.press("u")
    seen += [at_rest(person), heard.take()]
    person.press("p")
    replayer = person.window.top.replayer
    seen += [replayer.record.hand, replayer.record.deck]
    return seen


@pytest.mark.parametrize(
    ("game", "anns", "bobs", "moves", "depth"),
    [
        ("holdem", "KsKd", ("AhQh", "8c4d"), ["c", "c", "c", "c", "f"], "ranges"),  # he mucks
        ("pineapple", "KsKd4s", ("AhQh5c", "8c8d6s"), ["c", "c", "ff"], "beginner"),  # he folds
    ],
)
def test_nothing_of_one_persons_cards_reaches_the_rest(
    game, anns, bobs, moves, depth, sit, monkeypatch, count
):
    if game not in count(["holdem"], [game]):
        pytest.skip("with --long")
    heard, runs = listen(monkeypatch), []
    for holes in bobs:
        # Ann has the big blind, so she shows first.
        deal = rigged(
            game, stacks=[500] * 2, button=1, holes=f"{anns} {holes}", board=BOARD, party=party_of()
        )
        heard.clear()
        person = sit(deal, coach_depth=depth)
        handed_over(person)
        runs.append(seen_by_the_rest(person, heard, moves))
        person.window.close()
    for one, other in zip(*runs, strict=True):
        assert one == other
    assert "king of spades" in repr(runs[0]), "Ann does see her own"


def faces_up(person):
    return [c.name for c in person.table.seats.chairs if c and set(c.cards) - {UNKNOWN}]


@pytest.fixture
def person(sit):
    """Ann is to act, and then Bob."""
    person = sit(rigged(stacks=[500] * 3, party=party_of(3)))
    assert handed_over(person) == "Ann"
    return person


def test_nothing_that_ends_a_turn_turns_the_next_cards_up(person):
    bar, window = person.screen.hand_over, person.window
    person.press("v")
    person.turn()
    places = [each.mapTo(window, each.rect().topLeft()) for each in person.bar.buttons]
    person.bar.buttons[1].setFocus()
    person.press(Key.Key_Space)
    assert handed_over(person) == "Bob"
    assert bar.look.mapTo(window, bar.look.rect().topRight()).x() < places[0].x()
    for key in (Key.Key_Space, Key.Key_Return, *"cfrnsh1"):
        person.press(key)
    held = QKeyEvent(QKeyEvent.Type.KeyPress, Key.Key_V, Qt.KeyboardModifier.NoModifier, "v", True)
    QApplication.sendEvent(window.focusWidget(), held)
    for place in places:
        QTest.mouseDClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    assert handed_over(person) == "Bob" and not faces_up(person)
    click(bar.look)
    assert faces_up(person) == ["Bob"] and person.chair(0).name == "Bob"


def test_the_button_is_deaf_for_a_moment_at_any_speed(sit, monkeypatch):
    monkeypatch.setattr(hand_over, "GUARD_MS", 60_000)
    person = sit(rigged(stacks=[500] * 2, party=party_of()))
    person.until(lambda: person.screen.hand_over.waiting)
    person.press("v")
    click(person.screen.hand_over.look)
    assert not faces_up(person)


def test_the_cards_go_down_at_a_key_a_pause_or_a_dialog(person):
    for hide, back in (
        (lambda: person.press("v"), lambda: None),
        (person.screen.toggle_pause, person.screen.toggle_pause),
        (lambda: person.click("Settings"), lambda: person.dialog.reject()),
    ):
        person.table.setFocus()
        person.press("v")
        assert faces_up(person) == ["Ann"]
        hide()
        assert not (faces_up(person) or person.table.turn.prompt)
        back()
        assert handed_over(person) == "Ann" and not faces_up(person)


def test_resuming_shows_nobodys_cards(open_window):
    person = open_window(room=Room.open(data_folder()))
    person.window.open_table(rigged(stacks=[500] * 3, party=party_of(3)), buy_in=True)
    take_turns(person, "c")
    handed_over(person)
    person.press("v")
    person.window.close()
    person.window.room.close()
    person = open_window(room=Room.open(data_folder()))
    person.click("Resume")
    assert handed_over(person) == "Bob" and not faces_up(person)
    assert "Ann calls 10" in person.log and not any("dealt" in line for line in person.log)

"""House rules at the real table: chosen in the lobby, and two boards seen, heard and replayed."""

from dataclasses import replace
from itertools import combinations, groupby, pairwise

import pytest
from PySide6.QtCore import Qt

from feltwise.game.options import HOUSE_RULES
from feltwise.records.database.forms.hand import hand_row, read_hand
from feltwise.rules import events as ev
from feltwise.teach.explanations.coaching import explain
from feltwise.teach.lessons.scene import Scene
from feltwise.teach.stepping.deck_order import deck_order
from tests.support.audit import clipped
from tests.support.hearing import listen
from tests.support.replays import replay
from tests.support.seat import click, rigged
from tests.support.sittings import begin, shoving
from tests.ui.felt.test_side_pots import NAMES, covered, show, steps_to  # noqa: F401

DEAL = {"stacks": [300, 300], "holes": "QsQd AhKh", "board": "9h5h2cJc3d" + "7h4s8hTdTh"}


def test_they_are_chosen_in_a_games_options(open_window):
    person = open_window()
    card = person.window.lobby.games.cards["omaha"]
    click(card.options)
    for box in person.dialog.house_rules.boxes.values():
        person.tick(box)
    person.click("Save")
    assert card.line.text() == "Straddle, big-blind ante, run it twice."
    click(card.play)
    person.turn()
    setup = person.hand.setup
    assert (setup.blinds[:3], setup.big_blind_ante, setup.run_twice) == ((5, 10, 20), 10, True)
    assert person.screen.header.stakes.text() == "5 / 10 / 20, big-blind ante 10 · run twice"


@pytest.mark.parametrize("text_size", ["normal", "larger"])
def test_all_of_them_at_once_fit_the_smallest_window(text_size, sit):
    rules = dict.fromkeys((*HOUSE_RULES, "fast_fold"), True)
    person = sit(begin("limit-holdem", stake=200, depth=20, **rules), text_size=text_size)
    person.turn()
    header = person.screen.header
    for width in (1024, 1920, 1024):
        person.window.resize(width, 640)
        person.until(lambda width=width: person.screen.width() == width, 2_000)
        person.until(lambda: not list(clipped(person.window)), 2_000)
        assert header.stakes.isVisible() and header.title.isVisible() == (width == 1920)


def test_two_boards_are_told_explained_stored_and_replayed(sit, monkeypatch):
    heard = listen(monkeypatch)
    person = sit(rigged(**DEAL, run_twice=True), shoving)
    person.play("CC")
    person.hand_end()
    bot = person.table.seats.chairs[1].name
    told = [line.replace(bot, "Bot") for line in person.log]
    assert told[-7:] == [
        "You win the first half of the pot, 300: pair of queens, jack kicker",
        "Second board, flop: 7♥ 4♠ 8♥",
        "Second board, turn: 10♦",
        "Second board, river: 10♥",
        "Bot has an ace-high flush",
        "You have queens and tens",
        "Bot wins the second half of the pot, 300: flush, ace high",
    ]
    person.until(lambda: "the second half of the pot" in " ".join(heard))
    person.press("2", Qt.KeyboardModifier.ControlModifier)
    first, second = heard.urgent.pop().split(" Second board: ")
    assert first.startswith("First board: nine of hearts") and "You win" in first
    assert second.startswith("seven of hearts") and f"{bot} wins" in second

    person.press("u")
    assert person.table.felt.caption.text().endswith("J♣ 3♦, and then 7♥ 4♠ 8♥ 10♦ 10♥.")

    description = person.table.felt.description()
    summary, won, lost, *_ = explain(description.view, description.narrator)
    assert f"You win with a pair of queens. Second board: {bot} wins with" in summary.text
    assert (won.title, lost.title) == ("First board · 300", "Second board · 300")
    assert [five.player for five in lost.figure.hands] == [bot, "You"]

    record = read_hand(hand_row(person.window.room.saved, False, 0) | {"id": 1})
    assert record.hand.boards == description.hand.boards
    lines = dict(deck_order(record.hand, record.deck, record.players))
    assert lines["20. 10♥ second river"]
    replay(person, record, len(record.hand.events))
    assert person.window.top.table.step.view.hand.boards == record.hand.boards
    transport, lit = person.window.top.transport, []
    for stop in range(transport.scrubber.maximum() + 1):
        transport.scrubber.setValue(stop)
        lit += [mark.text() for mark in transport.marks if mark.isChecked()]
    streets = ["Pre-flop", "Flop", "Turn", "River"]
    assert [name for name, _same in groupby(lit)] == [*streets, *streets[1:], "End"]


def test_each_half_is_paid_in_turn_from_its_own_pile(show):  # noqa: F811
    entry = {"players": "You 900, Ines 300, Kofi 900", "run_twice": True}
    scene, paid = Scene.read(entry, None).played("all-in, call, call"), []
    for before, hand in pairwise(scene.seen):
        was = dict(show(scene, before).stage.showing)
        felt, event = show(scene, hand, moving=True), hand.events[-1]
        if isinstance(event, ev.Awarded):
            won = [it.at for key, it in felt.stage.showing.items() if key[0] == "won"]
            assert won and all(at == was["pot", event.pot.number].at for at in won)
            paid.append((event.pot.run, event.pot.number))
        felt.settle()
        assert sum(key[0] == "pot" for key in felt.stage.showing) == len(hand.pots)
    assert paid == [(1, 1), (1, 0), (2, 1), (2, 0)]


@pytest.mark.parametrize("seats", range(2, 11))
def test_two_boards_cover_nothing_whoever_wins(show, seats, count):  # noqa: F811
    if not count(seats == 9, True):
        pytest.skip("with --long")
    players = ", ".join(f"{name} {2_500 - 900 * (name == 'Ines')}" for name in NAMES[:seats])
    entry = {"players": players, "game": "omaha", "big_blind": 2_500, "run_twice": True}
    scene = Scene.read(entry, None).played("check down")
    hand, clashes = steps_to(scene, ev.Awarded)[-1][0], set()
    felt = show(scene, hand)
    felt._seats.chairs = [replace(each, won=1_250) for each in felt._seats.chairs]
    felt.draw()
    regions = {key: covered(piece) for key, piece in felt.stage.showing.items()}
    for keys in combinations(regions, 2):
        kinds = {key[0] for key in keys}
        moved = kinds & {"board", "first board", "run label", "burned", "bet label"}
        if moved and kinds - {"burned", "deck"} and regions[keys[0]] & regions[keys[1]]:
            clashes.add(keys)
    clashes.discard((("plate", 0), ("bet label", 0)))  # a tag is tucked under its plate
    assert (hand.run, sorted(clashes)) == (2, [])

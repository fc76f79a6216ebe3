"""House rules at the real table: chosen in the lobby, and two boards seen, heard and replayed."""

from itertools import combinations

import pytest
from PySide6.QtCore import Qt

from feltwise.records.database.library import Library
from feltwise.records.database.search import Search
from feltwise.rules import events as ev
from feltwise.teach.explanations.coaching import explain
from feltwise.teach.lessons.scene import Scene
from feltwise.teach.stepping.deck_order import deck_order
from tests.support.hearing import listen
from tests.support.replays import replay
from tests.support.seat import click, rigged
from tests.support.sittings import shoving
from tests.ui.felt.test_side_pots import NAMES, covered, show, steps_to  # noqa: F401

DEAL = {"stacks": [300, 300], "holes": "QsQd AhKh", "board": "9h5h2cJc3d" + "7h4s8hTdTs"}


def test_they_are_chosen_in_a_games_options(open_window):
    person = open_window()
    card = person.window.lobby.games.cards["omaha"]
    click(card.options)
    for box in person.dialog.house_rules.boxes.values():
        person.tick(box)
    person.click("Save")
    click(card.play)
    person.turn()
    setup = person.hand.setup
    assert (setup.blinds[:3], setup.big_blind_ante, setup.run_twice) == ((5, 10, 20), 10, True)
    assert person.screen.header.stakes.text() == "5 / 10 / 20, big-blind ante 10 · run twice"


def test_two_boards_are_told_explained_stored_and_replayed(sit, monkeypatch, tmp_path):
    heard = listen(monkeypatch)
    person = sit(rigged(**DEAL, run_twice=True), shoving)
    person.play("CC")
    person.hand_end()
    bot = person.table.seats.chairs[1].name
    assert [line.replace(bot, "Bot") for line in person.log[-13:]] == [
        "The board is run twice, each time for half the pot",
        "First board, flop: 9♥ 5♥ 2♣",
        "First board, turn: J♣",
        "First board, river: 3♦",
    ]

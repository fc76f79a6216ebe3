"""A buy-in is never lost to a table that fails to open."""

import pytest

from feltwise.control.play import controller
from feltwise.control.play.worker_thread import WorkerThread
from feltwise.control.saving.room import STARTING_BANKROLL, Room
from feltwise.game.options import Options
from feltwise.ui.screens.game import screen
from feltwise.ui.shell.launch import Launch
from tests.support.profiles import data_folder
from tests.support.seat import click, rigged

FAULTS = [(controller, "BlindTimer"), (screen, "Standings"), (WorkerThread, "start")]


@pytest.fixture(params=FAULTS, ids=lambda fault: fault[1])
def fails(request, monkeypatch, qtbot):
    """Does a thing while no table can open."""

    def broken(*_, **__):
        raise RuntimeError("no table")

    def attempt(deed):
        with monkeypatch.context() as patch, qtbot.captureExceptions() as raised:
            patch.setattr(*request.param, broken)
            try:
                deed()
            except RuntimeError as error:
                raised.append((RuntimeError, error, None))
        assert [str(error) for _, error, _ in raised] == ["no table"]

    return attempt


@pytest.fixture
def person(open_window):
    return open_window(room=Room.open(data_folder()))


def kept(person):
    """The bankroll and the saved game, as the next launch finds them."""
    person.window.close()
    person.window.room.close()
    (room := Room.open(data_folder())).close()
    return room.bankroll, room.saved


def test_play(person, fails):
    fails(lambda: click(person.window.lobby.games.cards["sit-and-go"].play))
    assert kept(person) == (STARTING_BANKROLL, None)


def test_the_play_command_and_then_a_table_that_opens(person, fails):
    launch = Launch(game=Options(), seed=1)
    fails(lambda: launch.open(person.window))
    launch.open(person.window)
    assert not person.screen.controller.practice
    bankroll, saved = kept(person)
    assert (bankroll, saved.game.bought_in) == (STARTING_BANKROLL - 1_000, 1_000)


def test_resume(person, fails):
    person.window.room.buy_in(sitting := rigged("sit-and-go", stacks=[1_500] * 6))
    fails(lambda: person.click("Resume"))
    assert kept(person) == (STARTING_BANKROLL - 100, sitting)


def test_play_again(person, fails):
    holes, board = "7c2d AsAh", "KdQc9h5s4h"
    lost = rigged("heads-up", stacks=[10, 2_990], holes=holes, board=board, match=True)
    person.window.open_table(lost, buy_in=True)
    person.play_on(lambda: person.table.overlay)
    person.until(lambda: not person.window.room.saved)
    person.click("Your report")
    fails(lambda: person.click("Play again"))
    assert kept(person) == (STARTING_BANKROLL - 100, None)

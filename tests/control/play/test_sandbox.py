import threading
from random import Random

import pytest

from feltwise.control.play.sandbox import Sandbox
from feltwise.game.table import Player
from feltwise.teach.stepping.recorded_table import table_for
from feltwise.teach.stepping.stops import StopTree
from tests.support.generators import shuffled
from tests.support.hands import table
from tests.support.sittings import calling, hiring


class SlowBots:
    def __init__(self):
        self.thinking, self.released, self.turns = threading.Event(), threading.Event(), 0

    def __call__(self, view, style, luck):
        self.turns += 1
        self.thinking.set()
        self.released.wait(10)
        return calling(view, style, luck)


@pytest.fixture
def thinking(qapp, qtbot):
    """A sandbox whose first bot is thinking."""
    setup, bots = table([1_000] * 3), SlowBots()
    players = [Player(name, 1_000, "solid") for name in "ABC"]
    stops = StopTree.dealt(setup, shuffled(setup.variant, Random(1)))
    sandbox = Sandbox(table_for(setup, players, range(3), 3), stops)
    sandbox.open(hiring(bots))
    sandbox.let_bot_act()
    qtbot.waitUntil(bots.thinking.is_set, timeout=10_000)
    yield sandbox, bots
    bots.released.set()
    sandbox.close()


def test_of_the_requests_that_wait_behind_a_slow_bot_only_the_last_is_answered(thinking, qtbot):
    sandbox, bots = thinking
    for _ in range(5):
        sandbox.show_again()
        sandbox.let_bot_act()
    with qtbot.waitSignal(sandbox.advanced):
        bots.released.set()
    assert (bots.turns, sandbox.stops.at.number) == (2, 1)


def test_an_answer_that_comes_after_closing_is_dropped(thinking, qtbot):
    sandbox, bots = thinking
    sandbox.close()
    sandbox.let_bot_act()
    with qtbot.assertNotEmitted(sandbox.advanced, wait=100):
        bots.released.set()
    assert (bots.turns, sandbox.stops.start.branches) == (1, [])

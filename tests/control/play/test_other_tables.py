import threading
from types import SimpleNamespace

import pytest

from feltwise.bots import quick_hands
from feltwise.control.play import blind_timer
from feltwise.control.play.controller import Controller
from feltwise.control.play.cues import Break, Prompt
from feltwise.control.play.other_tables import OtherTables
from feltwise.control.saving.room import Room
from tests.support.fields import a_field, check_the_field, quickly
from tests.support.sittings import folding, hiring


class Player:
    """Folds, and takes ten seconds over each turn and each break, on a clock of their own."""

    def __init__(self, qtbot, monkeypatch, sitting, room=None):
        self.qtbot, self.now, self.cue = qtbot, 0.0, None
        clock = SimpleNamespace(monotonic=lambda: self.now)
        monkeypatch.setattr(blind_timer, "time", clock)
        self.controller = Controller(room or Room(), sitting, hiring(quickly))
        self.controller.cued.connect(self._see)
        self.controller.start()

    def _see(self, cue):
        self.cue = cue if isinstance(cue, Prompt | Break) else None

    def wait(self):
        self.qtbot.waitUntil(lambda: self.cue is not None)
        return self.cue

    def play(self, hands, ticks=1):
        while self.wait().token.hand <= hands:
            cue, self.cue = self.cue, None
            for _ in range(ticks):
                self.now += 10 / ticks
                if ticks > 1:
                    self.controller.save()
            if isinstance(cue, Prompt):
                self.controller.act(cue.token, folding(cue.view))
            else:
                self.controller.next_hand(cue.token)
        return self.controller.sitting.game


@pytest.fixture
def sit(qtbot, monkeypatch):
    players = []

    def sit(sitting, room=None):
        players.append(Player(qtbot, monkeypatch, sitting, room))
        return players[-1]

    yield sit
    for player in players:
        player.controller.close()


def test_a_seed_and_a_clock_repeat_it_whatever_the_worker_has_done(sit, monkeypatch):
    usual = sit(a_field(45, schedule="hyper")).play(6, ticks=4)
    monkeypatch.setattr(OtherTables, "work_ahead", lambda self, sitting: None)
    assert sit(a_field(45, schedule="hyper")).play(6) == usual
    assert min(table.hand_number for table in usual.others) > 3
    check_the_field(usual)


def test_the_worker_plays_the_other_tables_before_their_time(sit, qtbot, monkeypatch):
    threads, play = [], quick_hands.quick_hand
    monkeypatch.setattr(
        quick_hands, "quick_hand", lambda deal: threads.append(threading.get_ident()) or play(deal)
    )
    player = sit(a_field(27))
    player.wait()
    qtbot.waitUntil(lambda: len(threads) >= 4)
    assert max(table.hand_number for table in player.play(1).others) >= 1
    assert threading.get_ident() not in threads


def test_the_field_plays_on_in_the_persons_turn_and_is_saved_before_it_is_shown(
    sit, qtbot, open_room
):
    room, sitting = open_room(), a_field(27)
    room.buy_in(sitting)
    player = sit(sitting, room)
    assert isinstance(player.wait(), Prompt)
    player.now = 45
    with qtbot.waitSignal(player.controller.played_elsewhere) as told:
        player.controller.save()
    [game] = told.args
    assert all(table.hand_number for table in game.others)
    player.controller.close()
    room.close()
    assert open_room().saved.game == game


def test_endless_work_ahead_never_starves_the_persons_own_bots(sit, monkeypatch):
    stuck = threading.Event()
    monkeypatch.setattr(
        OtherTables,
        "_playing",
        lambda self, sitting: iter(lambda: not stuck.is_set() or None, None),
    )
    try:
        assert sit(a_field(27)).play(2).table.hand_number == 3
    finally:
        stuck.set()

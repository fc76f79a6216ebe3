import threading
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEventLoop, Qt, QTimer

from feltwise.bots.advice import Decision
from feltwise.control.play import blind_timer
from feltwise.control.play.controller import Controller, Pause
from feltwise.control.play.cues import Break, Prompt, Step, Token
from feltwise.control.saving.room import STARTING_BANKROLL, Room
from feltwise.game.cash import CashGame
from feltwise.game.options import GAMES
from feltwise.game.protocol import Result
from feltwise.game.structure import FULL_TURBO_BIG_BLINDS
from feltwise.records.database.library import Library
from feltwise.rules import events as ev
from feltwise.rules.actions import DealBoard, Fold, Raise, Show
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.errors import IllegalAction
from feltwise.rules.hand import Phase
from feltwise.rules.showdown import beaten
from tests.support.sittings import (
    begin,
    calling,
    erratic,
    folding,
    hiring,
    one_action,
    query,
    shoving,
)


class Seat:
    """The person's side of a controller."""

    def __init__(self, room, sitting, bots):
        self.room, self.cues, self.results, self.levels = room, [], [], []
        self.controller = controller = Controller(room, sitting, hiring(bots))
        self._loop, self._answered = QEventLoop(), 0
        self._patience = QTimer(singleShot=True, interval=5_000)
        controller.cued.connect(self.cues.append)
        controller.left.connect(self.results.append)
        controller.blind_level_reached.connect(self.levels.append)
        for signal in (controller.cued, controller.left, self._patience.timeout):
            signal.connect(self._loop.quit)

    def wait(self, until):
        self._patience.start()
        while not until():
            assert self._patience.isActive()
            self._loop.exec()

    def turn(self):
        """The next prompt or break."""
        cues = self.cues
        self.wait(lambda: len(cues) > self._answered and isinstance(cues[-1], Prompt | Break))
        self._answered = len(cues)
        return cues[-1]

    def play_hand(self, policy=calling):
        while isinstance(cue := self.turn(), Prompt):
            self.controller.act(cue.token, policy(cue.view, None, Random(str(cue.token[1:]))))
        return cue

    def leave(self):
        self.controller.leave()
        self.wait(lambda: self.results)
        [result] = self.results
        return result


@pytest.fixture
def sit(qapp):
    seats = []

    def sit(sitting=None, bots=calling, room=None, pay=True, start=True):
        room, sitting = room or Room(), sitting or begin()
        if pay:
            room.buy_in(sitting)
        seats.append(seat := Seat(room, sitting, bots))
        if start:
            seat.controller.start()
        return seat

    yield sit
    for seat in seats:
        seat.controller.close()


def first_with(wanted, game="holdem", policy=calling, **choices):
    """A sitting stopped at the first moment that is `wanted`."""
    for seed in range(100):
        sitting = begin(game, seed, **choices)
        while not (wanted(sitting) or sitting.hand.over):
            sitting = one_action(sitting, policy)
        if wanted(sitting):
            return sitting
    raise LookupError


def bots_turn(sitting):
    return sitting.hand.to_act not in (None, sitting.seat)


def persons_turn(phase):
    return lambda sitting: (sitting.hand.phase, sitting.hand.to_act) == (phase, sitting.seat)


def test_a_second_click_is_dropped(sit):
    seat = sit()
    prompt = seat.turn()
    seat.controller.act(prompt.token, calling(prompt.view))
    later, before = seat.turn(), seat.room.saved
    seat.controller.act(prompt.token, Fold(prompt.view.seat))
    seat.controller.act(later.token._replace(table="another"), Fold(prompt.view.seat))
    seat.controller.next_hand(later.token)
    assert seat.room.saved == before


def test_the_person_acts_only_in_turn_and_for_their_own_seat(sit):
    seat = sit(sitting := first_with(bots_turn))
    token = Token(sitting.id, 1, len(sitting.actions))
    seat.controller.act(token, Fold(sitting.hand.to_act))
    with pytest.raises(IllegalAction, match="out of turn"):
        seat.controller.act(token, Fold(sitting.seat))
    assert seat.room.saved == sitting


def test_an_illegal_answer_leaves_the_prompt_open(sit):
    seat = sit()
    prompt = seat.turn()
    with pytest.raises(IllegalAction, match="least you may raise"):
        seat.controller.act(prompt.token, Raise(prompt.view.seat, 11))
    seat.controller.act(prompt.token, Raise(prompt.view.seat, 20))
    assert seat.room.saved.actions[-1] == Raise(prompt.view.seat, 20)


def test_a_bots_stale_answer_is_dropped(sit):
    seat = sit(sitting := first_with(bots_turn))
    token = Token(sitting.id, 1, len(sitting.actions) - 1)
    seat.controller._thread.worker.decided.emit(token, Decision(Fold(sitting.hand.to_act), None))
    assert len(seat.play_hand().view.hand.betting.live) == 6


@pytest.mark.parametrize(
    "bot",
    [
        lambda view, *_: 1 / 0,
        lambda view, *_: None,
        lambda view, *_: Raise(view.seat, 10**9),
        lambda view, *_: Raise(view.seat, 25.5),
        lambda view, *_: Fold((view.seat + 1) % 6),
        lambda view, *_: DealBoard(()),
        lambda view, *_: SimpleNamespace(seat=view.seat),
    ],
)
def test_a_faulty_bot_checks_or_folds(bot, sit, caplog):
    end = sit(begin("pineapple"), bot).play_hand()
    acted = [event for event in end.view.hand.events if isinstance(event, ev.Acted)]
    moves = {event.move for event in acted if event.seat != end.view.seat}
    assert moves <= {ev.Move.CHECK, ev.Move.FOLD}
    assert "checks or folds" in caplog.text


@pytest.fixture
def noting():
    """A class of bot that keeps all that it is told."""

    class Noting:
        hired = []  # noqa: RUF012

        def __init__(self, level, style):
            self.level, self.style, self.turns, self.watched = level, style, [], []
            self.hired.append(self)

        def act(self, turn):
            self.turns.append(turn)
            return folding(turn.view) if turn.view.hand.betting.bet else calling(turn.view)

        def watch(self, view, players):
            self.watched.append((view, players, threading.get_ident()))

    return Noting


def experts(sitting):
    table = sitting.game.table
    table = replace(table, chairs=tuple(replace(p, level="expert") for p in table.chairs))
    return replace(sitting, game=replace(sitting.game, table=table))


def test_each_opponent_is_one_bot_that_sees_every_hand_from_its_own_seat(sit, noting):
    seat = sit(sitting := experts(begin("sit-and-go", seats=6)), noting)
    for _ in range(3):
        seat.controller.next_hand(seat.play_hand().token)
    seat.play_hand()
    styles = {player.name: player.style for player in sitting.game.table.seated}
    assert len(noting.hired) == 5
    for bot in noting.hired:
        [name] = {turn.players[turn.view.seat] for turn in bot.turns}
        assert (bot.level, bot.style) == ("expert", styles[name])
        assert {turn.prizes for turn in bot.turns} == {sitting.game.prizes}
        assert [players[view.seat] for view, players, _ in bot.watched] == [name] * 3
        for view, _, thread in bot.watched:
            known = {n for n, hole in enumerate(view.hand.holes) if UNKNOWN not in hole}
            assert view.hand.over and known == {view.seat, *view.hand.shown}
            assert thread != threading.get_ident()


def test_nobody_waits_for_an_expert_once_the_person_has_left_the_hand(sit, noting):
    sitting = first_with(lambda s: s.hand.to_act == s.seat == 2)
    seat = sit(experts(sitting), noting)
    seat.turn()
    seat.leave()
    assert {bot.level for bot in noting.hired} == {"regular"}


def test_closing_does_not_wait_for_a_bot_that_is_thinking(sit, qtbot):
    thinking, go, done = threading.Event(), threading.Event(), threading.Event()

    def slow(view, *_):
        thinking.set()
        go.wait(10)
        done.set()
        return calling(view)

    seat = sit(first_with(bots_turn), slow)
    qtbot.waitUntil(thinking.is_set, timeout=10_000)
    seat.controller.close()
    assert not done.is_set()
    go.set()


def test_bots_and_the_clock_share_a_thread_that_is_not_the_guis(sit, qtbot):
    threads = {}

    def bot(view, *_):
        assert view.hand.deck is None
        threads["bot"] = threading.get_ident()
        return calling(view)

    sitting = begin("sit-and-go")
    seat = sit(replace(sitting, seconds=sitting.clock.blind_level_seconds - 0.3), bot, start=False)
    worker = seat.controller._thread.worker
    worker.blind_level_reached.connect(
        lambda _: threads.update(clock=threading.get_ident()), Qt.ConnectionType.DirectConnection
    )
    seat.controller.start()
    seat.play_hand()
    qtbot.waitUntil(lambda: seat.levels == [2])
    assert threads["bot"] == threads["clock"] != threading.get_ident()


def test_play_resumes_when_the_last_reason_to_pause_has_gone(sit):
    seat = sit(begin("sit-and-go"))
    controller, prompt = seat.controller, seat.turn()
    for reason in (Pause.USER, Pause.DIALOG, Pause.USER):
        controller.set_paused(reason, True)
    stopped = seat.room.saved
    controller.set_paused(Pause.USER, False)
    controller.set_paused(Pause.MINIMISED, False)
    controller.act(prompt.token, Fold(prompt.view.seat))
    assert (controller.pauses, controller.clock.started) == ({Pause.DIALOG}, None)
    assert seat.room.saved == stopped
    controller.set_paused(Pause.DIALOG, False)
    assert controller.clock.elapsed(controller.clock.started) == stopped.seconds
    controller.act(prompt.token, Fold(prompt.view.seat))
    assert seat.room.saved.actions[-1] == Fold(prompt.view.seat)


def test_credit_raises_the_blinds_from_the_next_hand(sit, qtbot):
    seat = sit(begin("sit-and-go"), folding)
    seat.controller.credit(2 * seat.controller.clock.blind_level_seconds)
    qtbot.waitUntil(lambda: seat.levels == [3])
    end = seat.play_hand()
    assert end.view.hand.setup.min_bet == FULL_TURBO_BIG_BLINDS[0]
    seat.controller.next_hand(end.token)
    assert seat.turn().view.hand.setup.min_bet == FULL_TURBO_BIG_BLINDS[2]


def test_the_clock_is_stored_while_the_person_thinks(sit, qtbot, monkeypatch):
    monkeypatch.setattr(blind_timer, "SAVED_EVERY_MS", 10)
    seat = sit(begin("sit-and-go"))
    seat.turn()
    seat.controller.credit(30)
    qtbot.waitUntil(lambda: seat.room.saved.seconds > 30)


def test_a_resumed_game_is_redrawn_at_once_and_asks_again(sit):
    seat = sit(sitting := first_with(persons_turn(Phase.DISCARD), "pineapple"), start=False)
    seat.controller.start(resumed=True)
    *steps, prompt = seat.cues
    assert [step.ms for step in steps] == [0] * len(sitting.steps)
    assert prompt.view.hole == sitting.hand.holes[sitting.seat]


MOMENTS = {
    "a bot's turn": lambda: first_with(bots_turn),
    "a bet": lambda: first_with(persons_turn(Phase.BET)),
    "a discard": lambda: first_with(persons_turn(Phase.DISCARD), "pineapple"),
    "a muck": lambda: first_with(lambda s: persons_turn(Phase.SHOW)(s) and beaten(s.hand, s.seat)),
    "a break": lambda: first_with(lambda s: s.hand.over),
    "all-in": lambda: first_with(
        lambda s: bots_turn(s) and not s.hand.stacks[s.seat], policy=shoving
    ),
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_leaving_finishes_the_hand_and_pays_what_is_left(moment, sit, open_room, folder):
    sitting = MOMENTS[moment]()
    seat = sit(sitting, room=open_room())
    seat.controller.leave()
    result = seat.leave()
    [(net, actions)] = query(folder, "SELECT net, actions FROM hands")
    assert result == Result(1_000, 1_000 + net)
    assert query(folder, "SELECT bankroll, sitting FROM room") == [(STARTING_BANKROLL + net, None)]
    folds = moment in ("a bot's turn", "a bet", "a discard")
    assert (f"{sitting.seat} fold" in actions) == folds
    if folds:
        assert result.paid_out == sitting.hand.stacks[sitting.seat]
    assert seat.cues == []
    record = Library(folder).record(1)
    done = [event for at, event in enumerate(record.hand.events) if record.was_automatic(at)]
    if moment == "a discard":  # which comes before any chance to fold
        discard = done.pop(0)
        assert isinstance(discard, ev.Discarded) and discard.seat == sitting.seat
    assert [(event.seat, event.move) for event in done] == [(sitting.seat, ev.Move.FOLD)] * folds


def test_leaving_as_a_winner_is_about_to_be_shown_still_wins(sit):
    def wins(sitting):
        hand = sitting.hand
        last = hand.phase is Phase.SHOW and hand.to_show == [sitting.seat]
        return last and not beaten(hand, sitting.seat)

    seat = sit(sitting := first_with(wins), start=False)
    seat.controller.cued.connect(lambda _: seat.controller.leave())
    seat.controller.start()
    assert seat.results == [sitting.after(Show(sitting.seat)).settled.result_of_leaving]


def test_leaving_while_paused_resigns_a_tournament(sit):
    seat = sit(begin("sit-and-go"))
    seat.turn()
    seat.controller.set_paused(Pause.DIALOG, True)
    assert seat.leave() == Result(100, 0, 9)
    assert (seat.room.bankroll, seat.room.saved) == (STARTING_BANKROLL - 100, None)


def test_a_closed_table_stays_saved_as_it_stood(sit):
    seat = sit()
    prompt, before = seat.turn(), seat.room.saved
    seat.controller.close()
    seat.controller.act(prompt.token, Fold(prompt.view.seat))
    seat.controller.leave()
    assert (seat.room.saved, seat.results) == (before, [])


def test_a_broke_person_is_dealt_in_only_with_what_the_bankroll_can_add(sit):
    room = Room()
    room.bankroll = 1_300
    seat = sit(first_with(lambda s: not s.settled.at_stake, policy=shoving), room=room)
    end = seat.turn()
    seat.controller.next_hand(end.token)
    assert room.saved.hand.over
    seat.controller.topping_up = True
    seat.controller.next_hand(end.token)
    assert (room.bankroll, room.saved.game.at_stake, room.saved.game.bought_in) == (0, 300, 1_300)


def test_a_practice_table_leaves_the_bankroll_alone(sit):
    seat = sit(pay=False)
    seat.controller.topping_up = True
    seat.controller.next_hand(seat.play_hand().token)
    seat.leave()
    assert seat.controller.practice
    assert (seat.room.bankroll, seat.room.saved) == (STARTING_BANKROLL, None)


@pytest.mark.parametrize("seed", range(3))
def test_a_tournament_pays_once_however_long_it_is_watched(seed, sit, open_room, folder):
    seat = sit(begin("sit-and-go", seed, seats=6), shoving, open_room())
    while not (end := seat.play_hand(shoving if seed else folding)).game.over:
        seat.controller.credit(100)
        seat.controller.next_hand(end.token)
    finish = end.game.finish
    assert seat.leave() == Result(100, finish.prize, finish.place)
    assert query(folder, "SELECT bankroll FROM room") == [(9_900 + finish.prize,)]
    assert query(folder, "SELECT place FROM results") == [(finish.place,)]
    assert query(folder, "SELECT count(*), max(practice) FROM hands") == [(end.token.hand, 0)]


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_game_and_no_cue_a_hidden_card(game, sit):
    def shown(seed):
        seat = sit(begin(game, seed), erratic)
        for _ in range(3):
            end = seat.play_hand(erratic)
            seat.controller.topping_up = isinstance(end.game, CashGame)
            seat.controller.next_hand(end.token)
        seat.play_hand(erratic)
        return [cue for cue in seat.cues if not isinstance(cue, Prompt | Break)]

    cues = shown(5)
    assert cues == shown(5) != shown(6)
    for view in (cue.view for cue in cues if isinstance(cue, Step)):
        hidden = set(view.hand.setup.seats) - {view.seat, *view.hand.shown}
        assert {card for seat in hidden for card in view.hand.holes[seat]} <= {UNKNOWN}

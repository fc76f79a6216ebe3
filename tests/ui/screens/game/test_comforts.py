from threading import Event

import pytest
from PySide6.QtCore import Qt

from feltwise.control.saving.room import Room
from feltwise.records.database.forms.hand import read_hand
from feltwise.records.database.store import hand_rows
from feltwise.rules.cards import parse_cards
from feltwise.rules.events import Acted
from feltwise.teach.review.grades import hero_turns
from feltwise.ui.screens.game import shot_clock
from tests.support.profiles import data_folder
from tests.support.seat import gives_up, rigged
from tests.support.sittings import calling, shoving

THREE = [1_000] * 3  # with the button on the person, who is then first to act
LOSER = {"holes": "7c2d AsAd", "board": "KsQh9d4c3h"}


def stored():
    return sorted(map(read_hand, hand_rows(data_folder())), key=lambda record: record.played_at)


class Watch:
    """The table's shot clock, wound by hand."""

    def __init__(self, person):
        self.timer, self.face = person.screen.controller.turn_timer, person.screen.shot_clock
        self._time = self.timer.now()
        self.timer.now = lambda: self._time
        self.timer.look()

    def passes(self, seconds):
        self._time += seconds
        self.timer.look()
        return self.face.seconds.text(), self.face.bank.text()


@pytest.fixture
def timed(sit):
    def seated(sitting=None, **preferences):
        person = sit(sitting or rigged(stacks=THREE), **preferences)
        person.turn()
        watch = Watch(person)
        assert not watch.face.isVisible()
        person.window.settings.change(shot_clock=15)
        return person, watch

    return seated


def test_the_clock_runs_into_the_bank_and_is_seen_and_heard(timed, monkeypatch):
    heard = []
    monkeypatch.setattr(shot_clock, "play_sound", lambda name, _volume: heard.append(name))
    monkeypatch.setattr(shot_clock, "announce", lambda _face, words, urgent: heard.append(words))
    person, watch = timed()
    person.window.settings.change(sound=True)
    assert watch.passes(5.5) == ("10 s", "+60") and watch.face.isVisible() and not heard
    assert watch.passes(10) == ("60 s", "bank")
    watch.passes(30)
    assert watch.passes(25) == ("5 s", "bank")
    assert heard == ["Time bank: 60 seconds.", "hurry", "5 seconds left.", "hurry"]


def test_the_clock_stops_with_the_table_and_the_bank_survives_a_resume(timed):
    person, watch = timed(room=Room.open(data_folder()))
    window = person.window
    watch.passes(35.5)
    for stop, go in (
        (lambda: person.click("Pause"), person.screen.toggle_pause),
        (lambda: person.click("Settings"), lambda: person.click("Done")),
        (window.showMinimized, lambda: window.setWindowState(Qt.WindowState.WindowNoState)),
    ):
        stop()
        watch.passes(500)
        go()
        assert watch.passes(0) == ("40 s", "bank")
    window.open_lobby()
    with window.room.closed():
        pass
    window.resume()
    person.turn()
    assert person.screen.shot_clock.bank.text() == "+40"


def test_the_clock_waits_for_the_cards(sit):
    person = sit(rigged(stacks=THREE), speed="normal", shot_clock=10)
    person.until(lambda: person.table.step and not person.table.queue.idle)
    assert not person.screen.controller.turn_timer.timing
    person.table.queue.skip()
    person.until(lambda: person.screen.controller.turn_timer.timing)


def test_time_outs_check_or_fold_are_not_graded_and_then_pause_the_table(timed):
    person, watch = timed(rigged(stacks=THREE, button=1), room=Room.open(data_folder()))
    watch.passes(75.5)
    person.turn()
    assert {"Out of time: the app checks.", "You check (automatic)"} <= set(person.log)
    person.play("ccc")
    person.play_on(lambda: person.hand_number == 2 and person.table.turn.prompt)
    assert not person.table.overlay
    watch.passes(17.5)  # with the two seconds that the hand has earned
    person.hand_end()
    assert "You fold (automatic)" in person.log
    person.press("n")
    person.turn()
    watch.passes(17.5)
    assert person.table.overlay.title.text() == "Are you there?"
    first, second, *_ = stored()
    assert [len(hero_turns(record)) for record in (first, second)] == [3, 0]
    person.click_in(person.table.overlay, "Resume")
    person.hand_end()
    assert not person.screen.controller.away
    person.press("p")
    replay = person.window.top
    person.press(Qt.Key.Key_End)
    log = replay.table.log
    person.until(lambda: "You fold (automatic)" in [line.text for line in log._lines])


@pytest.mark.parametrize(
    ("under", "stack", "bankroll", "added"),
    [(100, 990, 500, 10), (80, 800, 500, 0), (80, 790, 500, 210), (50, 300, 120, 120)],
)
def test_a_top_up_is_made_unasked_within_the_bankroll(sit, under, stack, bankroll, added):
    person = sit(rigged(stacks=[stack, 1_000, 1_000]), gives_up, top_up_under=under)
    room = person.window.room
    room.bankroll = bankroll
    person.play("f")
    person.hand_end()
    person.press("n")
    person.until(lambda: person.hand_number == 2)
    assert (room.saved.game.at_stake, room.bankroll) == (stack + added, bankroll - added)
    assert room.saved.game.bought_in == 1_000 + added
    assert (f"You top up with {added} from your bankroll" in person.log) == bool(added)


def test_a_lost_stack_is_bought_again_only_while_the_setting_is_on(sit):
    person = sit(rigged(stacks=[1_000] * 2, **LOSER), shoving, top_up_under=50)
    person.play("cc")
    person.hand_end()
    assert person.offers[-1] == "Next hand"
    person.window.settings.change(top_up_under=0)
    assert person.offers == ["Leave", "Rebuy 1,000"]
    person.window.settings.change(top_up_under=100)
    person.press("n")
    person.until(lambda: person.hand_number == 2)
    assert person.window.room.bankroll == 8_000


def test_the_cards_that_would_have_come_are_never_the_board(sit):
    def sees_the_flop(view, style, luck):
        return (gives_up if view.hand.board else calling)(view, style, luck)

    person = sit(rigged(stacks=[1_000] * 2, **LOSER), sees_the_flop, room=Room.open(data_folder()))
    person.play("c")
    person.turn()
    person.press("u")
    assert "secret" in person.bar.status.text() and not person.table.felt._undealt
    person.press("r")
    person.hand_end()
    person.click("See what would have come   U")
    assert person.table.felt._undealt == parse_cards("4c3h")
    assert person.log[-1] == "Not in play: hand 1 ended on K♠ Q♥ 9♦, and 4♣ 3♥ would have come."
    person.until(lambda: person.screen.coach.explanations[0].title == "Not in play")
    assert len(person.hand.board) == len(stored()[0].hand.board) == 3
    person.press("n")
    person.turn()
    assert not person.table.felt._undealt
    person.press("u")
    assert "4♣ 3♥ would have come" in person.table.felt.caption.text()


class Held:
    """Bots that call, and cannot act in the first hand until they are let go."""

    def __init__(self):
        self.go = Event()

    def __call__(self, view, style, luck):
        if view.hand.setup.stacks[0] == 777 and view.hand.board:
            self.go.wait(20)
        return calling(view)


def test_a_fast_fold_deals_at_once_and_the_hand_is_finished_after_a_resume(sit):
    bots, first = Held(), rigged(stacks=[1_000, 777, 1_000], fast_fold=True)
    person = sit(first, bots, room=Room.open(data_folder()))
    person.play("f")
    person.until(lambda: person.hand_number == 2 and person.table.turn.prompt)
    assert {*person.table.step.table.names} & {*first.game.table.names} == {"You"}
    assert "You fold" in person.log and not any("sits down" in line for line in person.log)
    person.window.open_lobby()
    with person.window.room.closed():
        assert not stored()
    bots.go.set()
    person.window.resume()
    person.until(stored)
    [record] = stored()
    assert (record.deck, len(record.hand.board), len(hero_turns(record))) == (first.deck, 5, 1)
    person.until(lambda: person.screen.ask_a_bot.button.isEnabled())
    person.press("p")
    assert person.window.top is not person.screen


def test_a_fold_out_of_turn_is_played_at_its_turn_and_leaving_waits_for_the_hand(sit):
    go = Event()

    def slow(view, style, luck):
        go.wait(20)
        return calling(view)

    first = rigged(stacks=[1_000] * 4, button=3, fast_fold=True)  # in the small blind
    person = sit(first, slow, room=Room.open(data_folder()))
    room = person.window.room
    person.until(lambda: person.offers == ["Fast fold"])
    person.press("f")
    person.until(lambda: person.hand_number == 2 and person.offers == ["Fast fold"])
    assert room.saved.game.at_stake == 995 and "You fold, ahead of your turn" in person.log
    person.screen.controller.leave()
    go.set()
    person.until(lambda: not room.saved and len(stored()) == 2)
    left, last = stored()
    assert [each.move.value for each in left.hand.events_of(Acted)[:3]] == ["call", "call", "fold"]
    assert (left.hand_id, left.net(0), len(hero_turns(left))) == ("1", -5, 1)
    assert room.bankroll == 10_000 - 5 + last.net(last.hero)

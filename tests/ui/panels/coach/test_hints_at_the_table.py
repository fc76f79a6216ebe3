import threading
from dataclasses import replace
from itertools import islice
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from feltwise.bots.advice import Decision
from feltwise.bots.house.bot import HouseBot
from feltwise.control.play.controller import Pause
from feltwise.game.sitting import Sitting
from feltwise.rules.cards import UNKNOWN, parse_cards
from feltwise.rules.events import Move, Street
from feltwise.rules.variants import HOLDEM
from feltwise.teach.coach import analysis
from feltwise.teach.coach.analysis import Exploit, Tendency
from feltwise.teach.coach.briefing import briefing, with_hint
from feltwise.teach.coach.hint import hint
from feltwise.teach.explanations.coaching import explain
from feltwise.teach.explanations.explanation import Subject
from feltwise.ui.panels.explanations.likely_ranges import RangesChart
from feltwise.words.voice import Voice
from tests.support.advice import advice
from tests.support.decisions import decisions
from tests.support.hearing import listen
from tests.support.seat import click, rigged
from tests.support.sittings import calling, shoving

DEAL = {"stacks": [1_000] * 3, "holes": "AhQh 7c2d KsKd", "board": "Kh7h2c9s3d"}
SHOVED_AT = {"stacks": [1_000] * 2, "button": 1, "holes": "Kh9h 7c2d"}


class Rigged:
    """Checks or calls, and advises the same. Its equity tells how much of the board it saw."""

    def __init__(self, *_):
        self.turns, self.threads, self.go = [], set(), threading.Event()
        self.go.set()

    def act(self, turn):
        return calling(turn.view)

    def decide(self, turn):
        return Decision(self.act(turn), self.advise(turn) if turn.view.hand.legal else None)

    def advise(self, turn):
        self.turns.append(turn)
        self.threads.add(threading.get_ident())
        self.go.wait(20)
        hand = turn.view.hand
        stay = "call" if hand.legal.call else "check"
        return advice(hand, {stay: (1, 12)}, equity=0.4 + len(hand.board) / 10)


@pytest.fixture
def adviser(monkeypatch):
    rigged = Rigged()
    monkeypatch.setattr(analysis, "adviser", lambda: rigged)
    yield rigged
    rigged.go.set()


def said(person, topic):
    return next((e for e in person.screen.coach.explanations if e.topic is topic), None)


def equity(person):
    found = said(person, Subject.EQUITY)
    return found and found.figure.equity


def click_seat(person, chair):
    felt = person.table.felt
    felt.draw()
    at = felt.stage.showing["plate", chair].at * felt.stage.scale
    QTest.mouseClick(felt.viewport(), Qt.MouseButton.LeftButton, pos=at.toPoint())


def test_the_figures_come_unasked_and_the_hint_only_on_request(sit, adviser):
    person = sit(rigged(**DEAL))
    person.until(lambda: equity(person) == 0.4)
    assert not said(person, Subject.HINT)
    person.table.tabs.setCurrentIndex(1)
    person.press("h")
    assert person.screen.coach.isVisible()
    assert person.screen.coach.explanations[0].title == "Hint: call 10"
    person.play("c")
    person.until(lambda: equity(person) == 0.7)
    assert not said(person, Subject.HINT)
    click(person.screen.coach.hints.button)
    assert said(person, Subject.HINT).title == "Hint: check"

    assert len(adviser.turns) == 2 and threading.get_ident() not in adviser.threads
    for view in (turn.view for turn in adviser.turns):
        known = [hole for hole in view.hand.holes if UNKNOWN not in hole]
        assert (view.hand.deck, known) == (None, [parse_cards("AhQh")])


def test_an_answer_that_comes_late_is_dropped(sit, adviser):
    adviser.go.clear()
    person = sit(rigged(**DEAL))
    person.until(lambda: adviser.turns)
    person.press("h")
    assert said(person, Subject.HINT).text == "Working it out…"
    person.play("c")
    person.turn()
    shown = []
    person.screen.coach.hints.changed.connect(lambda: shown.append(equity(person)))
    adviser.go.set()
    person.until(lambda: equity(person))
    assert {*shown, equity(person)} - {None} == {0.7}


def test_leaving_does_not_wait_for_the_coach(sit, adviser, monkeypatch):
    finished, advise = [], adviser.advise
    monkeypatch.setattr(adviser, "advise", lambda turn: (advise(turn), finished.append(1))[0])
    adviser.go.clear()
    person = sit(rigged(**DEAL))
    person.until(lambda: adviser.turns)
    click(person.screen.header.back)
    assert person.window.top is person.window.lobby and not finished


@pytest.mark.parametrize("how", ["setting", "tab"])
def test_a_hidden_coach_works_nothing_out(sit, adviser, how):
    person = sit(rigged(**DEAL), coach=False)
    if how == "tab":
        person.window.settings.change(coach=True)
        person.table.tabs.setCurrentIndex(1)
    person.play_on(lambda: person.hand.over)
    assert adviser.turns == []


def test_a_coach_that_fails_spoils_nothing(sit, adviser, monkeypatch, caplog):
    monkeypatch.setattr(adviser, "advise", lambda turn: 1 / 0)
    person = sit(rigged(**DEAL))
    person.turn()
    person.press("h")
    person.until(lambda: "could not" in said(person, Subject.HINT).text)
    assert said(person, Subject.PRICE) and "The coach failed" in caplog.text


def test_each_opponents_range_can_be_chosen(sit, adviser):
    person = sit(rigged(**DEAL))
    person.until(lambda: said(person, Subject.RANGE))
    chart, second = (
        person.table.findChild(RangesChart),
        said(person, Subject.RANGE).figure.ranges[1],
    )
    person.click_in(chart, second.player)
    assert chart.shown.player == second.player


def test_a_bot_shows_its_cards_only_after_the_hand_and_the_table_waits(sit, adviser):
    person = sit(rigged(**DEAL), Rigged)
    asking = person.screen.ask_a_bot
    person.turn()
    click_seat(person, 1)
    person.press("w")
    assert asking.page is None

    person.play_on(lambda: person.hand.over)
    person.hand_end()
    click_seat(person, 1)
    assert asking.page.cards.cards == parse_cards("7c2d")
    told = [note.explanation for note in asking.page.notes.showing]
    assert [each.title for each in told][:2] == ["Pre-flop: call 5", "Flop: check"]
    assert told[1].text.startswith("Two pair, sevens and twos wins about 70% against two likely")
    person.press("w")
    assert asking.page.cards.cards == parse_cards("KsKd")
    assert person.screen.controller.pauses == {Pause.READING}
    person.press("n")
    person.until(lambda: person.hand_number == 2)
    assert asking.page is None


def test_the_last_hand_can_still_be_asked_about_as_the_next_begins(sit, adviser):
    person = sit(rigged(**DEAL), Rigged, wait_between_hands=False)
    person.play("f")
    person.until(lambda: person.hand_number == 2)
    person.turn()
    click_seat(person, 2)
    page = person.screen.ask_a_bot.page
    assert page.title.text().endswith("in hand 1") and page.cards.cards == parse_cards("KsKd")
    person.press("c")
    assert person.table.turn.prompt
    person.press(Qt.Key.Key_Escape)
    assert not person.screen.controller.pauses
    person.play("c")
    person.turn()
    click_seat(person, 2)
    assert person.screen.ask_a_bot.page is None


def test_the_bot_that_knocked_you_out_can_be_asked_and_then_watched(sit, adviser):
    holes = "7c2d AsAd 7d2c 8c3d 8d3c 7h2s"
    stacks = [20, *[1_500] * 5]
    deal = rigged("sit-and-go", stacks=stacks, holes=holes, board="KhQh9s4c5d", opponents="tight")
    person = sit(deal)
    person.play("c")
    person.until(lambda: person.table.overlay)
    for _ in range(5):
        person.press("w")
        assert not person.screen.ask_a_bot.page.grab().isNull()
    assert person.screen.ask_a_bot.page.character.text() == "Regular, rather tight"
    person.click("Watch")
    person.until(lambda: person.hand_number == 2)


def test_a_hint_is_announced_once_and_whole_when_it_is_ready(sit, adviser, monkeypatch):
    adviser.go.clear()
    person, heard = sit(rigged(**DEAL)), listen(monkeypatch)
    person.turn()
    person.press("h")
    adviser.go.set()
    person.until(lambda: equity(person))
    person.window.settings.change(felt="blue")
    QTest.qWait(0)
    waiting, hint = heard.urgent
    assert "Working it out" in waiting and hint.startswith("Hint: call 10 (estimated). Ace-queen")
    assert "Call 10: +12, played 100%" in hint


def in_sight(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def test_the_price_and_then_the_range_are_in_sight_on_a_laptop(sit, adviser):
    person = sit(rigged(**DEAL), size=(1366, 768))
    person.play("c")
    person.until(lambda: equity(person) == 0.7)
    first, ranges, outs, *_ = person.screen.coach.notes.showing
    assert (ranges.explanation.topic, outs.explanation.topic) == (Subject.RANGE, Subject.OUTS)
    assert in_sight(first) and in_sight(ranges)


def test_the_advice_and_the_range_need_no_scrolling_on_a_laptop(sit, adviser, count):
    person = sit(rigged(**DEAL), size=(1366, 768))
    person.until(lambda: equity(person))
    coach, luck, grids = person.screen.coach, Random(1), 0
    for turn, found in islice(decisions(HOLDEM, luck, HouseBot()), count(15, 400)):
        view, said = turn.view, analysis.analysis_from(turn, found)
        voice = Voice([f"Marlowe {seat}" for seat in view.hand.setup.seats], you=view.seat)
        seen = Tendency(found.against[0], Street.RIVER, False, Move.BET, 14, 16)
        exploited = replace(said, exploit=Exploit(seen, found.choices[-1].acted))
        rest = briefing(explain(view, voice), view, voice, said)
        for told in rest, *(with_hint(hint(each, voice), rest) for each in (said, exploited)):
            coach.notes.tell(told)
            coach._lay_out()
            shown = [note.figure for note in coach.notes.showing]
            for grid in (each.grid for each in shown if isinstance(each, RangesChart)):
                grids += 1
                assert in_sight(coach.notes.showing[0]) and in_sight(grid), told
    assert grids > 10


def test_what_an_opponent_has_shown_is_a_second_line_under_the_hint(sit, monkeypatch):
    monkeypatch.setattr(Sitting, "next_hand", lambda self, *_: dealt_again(self))
    person, heard = sit(rigged(**SHOVED_AT), shoving), listen(monkeypatch)
    person.turn()
    person.press("h")
    person.until(lambda: said(person, Subject.VALUES))
    assert not said(person, Subject.EXPLOIT)
    for _ in range(8):
        person.play("f")
        person.hand_end()
        person.until(lambda: all(each.listening for each in person.bar.buttons))
        person.press("n")
        person.turn()
    person.press("h")
    person.until(lambda: said(person, Subject.EXPLOIT))
    first, second, *_ = person.screen.coach.explanations
    name = person.table.step.table.names[1]
    assert first.title == "Hint: fold"
    assert second.title == f"Sound play folds. Against {name}, call 990."
    assert second.text == f"{name} has raised 8 of 8 unraised pots."
    assert second.text in heard.urgent[-1]


def dealt_again(sitting):
    """The first hand once more, as the next."""
    first = rigged(**SHOVED_AT)
    table = replace(first.game.table, hand_number=sitting.game.table.hand_number + 1)
    return Sitting.dealt(sitting.id, sitting.chance, replace(first.game, table=table), first.deck)


def test_tab_goes_down_the_cards_and_the_arrows_read_the_grid(sit, adviser, monkeypatch):
    person, heard = sit(rigged(**DEAL)), listen(monkeypatch)
    person.until(lambda: said(person, Subject.RANGE))
    person.press("h")
    coach, cards = person.screen.coach, []
    coach.area.setFocus()
    for _ in range(60):
        person.press(Qt.Key.Key_Tab)
        focus = person.window.focusWidget()
        cards += [n for n, note in enumerate(coach.notes.showing) if note.isAncestorOf(focus)]
        if not coach.notes.isAncestorOf(focus):
            break
    assert cards == sorted(cards) and set(cards) == set(range(len(coach.notes.showing)))
    person.table.findChild(RangesChart).grid.setFocus()
    person.press(Qt.Key.Key_Right)
    assert heard.urgent[-1] == "ace-king suited: as likely as any hand"
    person.play("c")
    person.until(lambda: equity(person) == 0.7)
    assert person.window.focusWidget() is coach.area  # as that grid has gone

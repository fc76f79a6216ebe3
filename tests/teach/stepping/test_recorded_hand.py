from dataclasses import replace
from random import Random

import pytest

from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.record import Record
from feltwise.records.units import ENDLESS
from feltwise.rules import events as ev
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.events import Street
from feltwise.rules.seat_view import SeatView
from feltwise.teach.explanations.coaching import explain
from feltwise.teach.stepping.captions import headline, what_next
from feltwise.teach.stepping.recorded_hand import RecordedHand
from feltwise.teach.stepping.recorded_table import names_of, table_of
from feltwise.teach.stepping.redeal import dealt_as_far_as
from feltwise.words.narration import Narrator
from tests.support.replays import raked_ring, worked


def decision_near(stops, number):
    stops.go(stops.line[number])
    stop, seat = stops.decision_near()
    return stop.number, seat


def check(record):
    """It ends as the record does, can be told at every stop, and branches at every decision."""
    stops, names = RecordedHand(record), names_of(record)
    assert stops.line[-1].hand.stacks == record.stacks
    assert list(stops.ends) == [stops.line[-1]]
    assert table_of(record).names == names
    narrator, decisions = Narrator(names, record.units.text, record.hero), set()
    for stop in stops.line:
        for face_up in ((), record.hand.setup.seats):
            view = SeatView.of(stop.hand, record.hero, face_up=face_up)
            assert all(each.text for each in explain(view, narrator))
        assert headline(stop, narrator)
        what_next(stop, record, narrator)
        stops.go(stop)
        decisions.add(stops.decision_near())
    for stop, _ in filter(None, decisions):
        then, now = (
            stop.hand,
            dealt_as_far_as(stop.hand, record, Random(1), same_cards=True).at.hand,
        )
        assert (now.to_act, now.board, now.pot) == (then.to_act, then.board, then.pot)
        assert now.legal == then.legal or ENDLESS in record.hand.setup.stacks
        for dealt, known in zip(now.holes, then.holes, strict=True):
            assert set(known) - {UNKNOWN} <= set(dealt)


def test_every_worked_case():
    records = worked()
    assert len(records) > 40
    for record in records:
        check(record)
        check(replace(record, hero=1))


def test_real_hands(shared_hands, count):
    folders = ["televised", "pokerstars", *count([], ["pluribus"])]
    found = HandFiles(shared_hands / folder for folder in folders)
    records = [record for record in found if isinstance(record, Record)]
    assert len(records) > 20
    for record in records:
        check(record)


def test_a_decision_is_found_by_the_record_s_own_count_of_events(tmp_path):
    record = raked_ring(tmp_path)
    stops = RecordedHand(record)
    acts = [(n, e) for n, e in enumerate(record.hand.events) if isinstance(e, ev.Acted)]
    for number, acted in acts:
        assert stops.after_events(number).followed.hand.events[-1] == acted
    assert stops.after_events(0) is stops.start
    streets = {street: stop.number for street, stop in stops.streets.items()}
    assert streets == {Street.PREFLOP: 0, Street.FLOP: 11, Street.TURN: 15, Street.RIVER: 18}


def test_the_hero_keeps_their_seat_until_they_have_folded(tmp_path):
    record = raked_ring(tmp_path)
    stops, folder = RecordedHand(record), RecordedHand(replace(record, hero=3))
    assert decision_near(stops, 0) == (0, 4)
    assert decision_near(stops, 10) == (11, 4)  # the flop is still to be dealt
    assert decision_near(stops, -1) == (19, 4)
    assert [decision_near(folder, stop) for stop in (0, 2, -1)] == [(0, 3), (2, 5), (0, 3)]


@pytest.mark.parametrize(
    ("chairs", "size", "drawn"),
    [((7, 1, 4), 9, (3, 6, 0)), ((4, 1, 7), 9, (1, 2, 0)), ((0, 1, 40), 50, (1, 2, 0))],
)
def test_the_hero_sits_in_front_and_impossible_chairs_close_up(chairs, size, drawn):
    record = next(each for each in worked() if len(each.players) == 3)
    assert table_of(replace(record, hero=2, chairs=chairs, table_size=size)).seating == drawn

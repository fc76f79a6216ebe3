from dataclasses import replace
from random import Random

import pytest

from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.record import Record
from feltwise.records.units import ENDLESS
from feltwise.rules import events as ev
from feltwise.rules.cards import UNKNOWN, parse_cards
from feltwise.rules.events import Street
from feltwise.rules.seat_view import SeatView
from feltwise.teach.explanations.coaching import explain
from feltwise.teach.narration import Narrator
from feltwise.teach.stepping import words
from feltwise.teach.stepping.branch import Branch
from feltwise.teach.stepping.seating import names_of, table_of
from feltwise.teach.stepping.stops import Stops
from tests.support.replays import raked_ring, worked


def check(record):
    """It ends as the record does, can be told at every stop, and branches at every decision."""
    stops, names = Stops(record), names_of(record)
    assert stops.hand(stops.last).stacks == record.stacks
    assert tuple(player.name for player in table_of(record).seated) == names
    narrator = Narrator(names, record.units.text, record.hero)
    for stop, step in enumerate(stops.ends):
        for revealed in (False, True):
            view = stops.view(step, revealed)
            assert all(each.text for each in explain(view, narrator))
            assert words.latest(view.hand, narrator)
            words.coming(record, view.hand, narrator, stop == stops.last)
    for stop, seat in {*filter(None, map(stops.decision_near, range(stops.last + 1)))}:
        then, now = stops.hand(stop), Branch(stops, stop, seat).lines(True, Random(1)).at.hand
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
    stops = Stops(record)
    acts = [(n, e) for n, e in enumerate(record.hand.events) if isinstance(e, ev.Acted)]
    for number, acted in acts:
        assert stops.hand(stops.after_events(number) + 1).events[-1] == acted
    assert stops.after_events(0) == 0
    assert stops.streets == {Street.PREFLOP: 0, Street.FLOP: 11, Street.TURN: 15, Street.RIVER: 18}


def test_the_hero_s_view_holds_no_other_card_before_it_is_shown(tmp_path):
    stops = Stops(raked_ring(tmp_path))
    river = stops.ends[stops.streets[Street.RIVER]]
    assert stops.view(river, revealed=False) == SeatView.of(stops.steps[river], 4)
    assert stops.view(river, revealed=False).hand.holes[0] == (UNKNOWN, UNKNOWN)
    assert stops.view(stops.ends[0], revealed=True).hand.holes[0] == parse_cards("QsQc")


def test_the_hero_keeps_their_seat_until_they_have_folded(tmp_path):
    record = raked_ring(tmp_path)
    stops, folder = Stops(record), Stops(replace(record, hero=3))
    assert stops.decision_near(0) == (0, 4)
    assert stops.decision_near(10) == (11, 4)  # the flop is still to be dealt
    assert stops.decision_near(stops.last) == (19, 4)
    assert [folder.decision_near(stop) for stop in (0, 2, folder.last)] == [(0, 3), (2, 5), (0, 3)]


def test_new_cards_change_only_the_board_to_come_and_the_hands_never_seen(tmp_path):
    branch = Branch(Stops(raked_ring(tmp_path)), 11, 4)
    tries = [branch.lines(False, Random(seed)).at.hand for seed in range(20)]
    assert {(hand.holes[0], hand.holes[4], hand.board) for hand in tries} == {
        (parse_cards("QsQc"), parse_cards("AhKh"), parse_cards("Kd7h2c"))
    }
    assert len({hand.deck[1] for hand in tries}) > 10 < len({hand.holes[1] for hand in tries})
    same = branch.lines(True, Random(1)).at.hand.deck
    assert (same[1], same[3]) == parse_cards("9s3d")


@pytest.mark.parametrize(
    ("chairs", "size", "drawn"),
    [((7, 1, 4), 9, (3, 6, 0)), ((4, 1, 7), 9, (1, 2, 0)), ((0, 1, 40), 50, (1, 2, 0))],
)
def test_the_hero_sits_in_front_and_impossible_chairs_close_up(chairs, size, drawn):
    record = next(each for each in worked() if len(each.players) == 3)
    assert table_of(replace(record, hero=2, chairs=chairs, table_size=size)).seating == drawn

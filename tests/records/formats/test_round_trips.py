"""What is written in any format comes back the same, and other programs can read it."""

import warnings
from dataclasses import replace
from datetime import UTC, datetime
from decimal import Decimal
from itertools import islice
from operator import le
from random import Random
from unittest.mock import ANY

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from pokerkit import HandHistory

from feltwise.game.stakes import Stakes
from feltwise.records.database.copies import merged
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.formats.ohh.writer import ohh_text
from feltwise.records.formats.phh.writer import phh_text
from feltwise.records.formats.pokerstars.writer import pokerstars_text
from feltwise.records.record import (
    BadRecord,
    Knockout,
    Placing,
    Record,
    TournamentFacts,
    Unwritable,
)
from feltwise.records.units import Units
from feltwise.rules.events import Awarded
from feltwise.rules.retelling import awards_of
from feltwise.rules.variants import HOLDEM, PINEAPPLE, SHORT_DECK
from tests.support.files import phh
from tests.support.generators import play_out, setups, shuffled
from tests.support.hands import table
from tests.support.histories import ODD_NAMES, SIDE_POT, history, nets, read

PRIZES = (Placing(0, 1, Decimal("10.5")), Placing(1, 22)), (Knockout(0, 1, Decimal(2)),)
TOURNAMENT = TournamentFacts("42", Decimal("5.5"), Decimal("0.5"), Decimal(2), "EUR", 19, *PRIZES)


@pytest.fixture(scope="module")
def back(tmp_path_factory):
    file = tmp_path_factory.mktemp("trip") / "hand"

    def back(text):
        file.write_text(text, encoding="utf-8")
        [record] = HandFiles([file])
        assert isinstance(record, Record), f"{record.message}\n{text}"
        return record

    return back


def played(setup, random, names=None, units=None, **facts):
    deck = tuple(shuffled(setup.variant, random))
    hand = play_out(setup, deck, random)[0][-1]
    names = names or tuple(f"n{seat}" for seat in setup.seats)
    return Record("", names, units or Units(), hand, deck=deck, **facts)


@st.composite
def records(draw):
    setup, random = draw(setups()), Random(draw(st.integers(0, 10**6)))
    seats = len(setup.stacks)
    chairs, turn = sorted(random.sample(range(9), seats)), random.randrange(seats)
    units = draw(st.sampled_from([Units(), Units(2), Units(2, "USD"), Units(2, "CHF")]))
    moments = st.datetimes(datetime(2001, 1, 1), datetime(2040, 1, 1), timezones=st.just(UTC))
    when = draw(st.none() | moments)
    names = tuple(random.sample(ODD_NAMES, seats))
    chatty = " said, " in names[1]  # a line that ends in this name cannot be told from chat
    record = played(
        setup,
        random,
        names,
        units,
        hero=random.randrange(seats),
        chairs=tuple(chairs[turn:] + chairs[:turn]),
        table_size=9,
        played_at=when and when.replace(microsecond=0, fold=0),
        tournament=None if units.places or chatty else draw(st.sampled_from([None, TOURNAMENT])),
    )
    if draw(st.booleans()):
        return replace(record, payouts=tuple(won - won // 20 for won in awards_of(record.hand)))
    return record


def essentials(record):
    facts = ("players", "units", "stacks", "collected", "rake", "identity", "hero", "chairs")
    facts += ("played_at", "tournament")
    return {fact: getattr(record, fact) for fact in facts} | {"boards": record.hand.boards}


@given(records())
def test_any_hand_comes_back_from_phh(back, record):
    again = back(phh_text(record))
    assert essentials(again) == essentials(record)
    assert again.hand.setup.forced_bets == record.hand.setup.forced_bets
    assert again.hand.holes == record.hand.holes
    assert merged(record, again)


@given(records())
def test_any_hand_comes_back_from_open_hand_history(back, record):
    setup = record.hand.setup
    if setup.variant in (PINEAPPLE, SHORT_DECK):
        with pytest.raises(Unwritable, match=f"has no {setup.variant.name}"):
            ohh_text(record)
        return
    again = back(ohh_text(record))
    assert essentials(again) == essentials(record)
    assert again.hand.setup.forced_bets == setup.forced_bets
    assert list(map(set, again.hand.holes)) == list(map(set, record.hand.holes))
    assert merged(record, again)


def test_open_hand_history_keeps_a_straddle_that_the_ante_left_unposted(back):
    setup = table([5_000, 5_000, 20, 5_000], blinds=[50, 100, 200], ante=25, house_straddle=True)
    record = played(setup, Random(1))
    again = back(ohh_text(record))
    assert (again.hand.setup.price, again.stacks) == (200, record.stacks)


def test_our_own_fields_never_overrule_what_an_open_hand_history_says_was_posted(back):
    record = played(table(), Random(1))
    text = ohh_text(record)
    edited = text.replace('"blinds_or_straddles": [50, 100', '"blinds_or_straddles": [25, 100')
    assert edited != text and back(edited).stacks == record.stacks


def test_public_hands_come_back_from_open_hand_history(back, shared_hands, count):
    for folder in ("pokerstars", "ggpoker", "pokernow", "ohh", "reported", "pluribus"):
        for record in islice(HandFiles([shared_hands / folder], finished=True), count(40, None)):
            if isinstance(record, Record) and record.hand.setup.variant is not SHORT_DECK:
                again = back(ohh_text(record))
                expected = essentials(record) | {"chairs": record.chairs or ANY}
                assert essentials(again) == expected, record.source
                assert merged(record, again), record.source


def test_a_player_may_owe_both_a_blind_and_a_post(back):
    record = played(table(blinds=[0, 0, 100], posts=[0, 0, 100]), Random(1))
    assert back(phh_text(record)).hand.setup.forced_bets == record.hand.setup.forced_bets


def test_a_knockout_is_not_taken_for_a_deal(back):
    record = played(table(), Random(1), ("Dealt to", "[As Kd]", "c"), tournament=TOURNAMENT)
    assert back(pokerstars_text(record)).tournament == TOURNAMENT


def test_spaces_around_a_tables_name_are_no_part_of_it():
    assert read(SIDE_POT.replace("'Vega'", "' Vega '")).table == "Vega"


@given(records())
def test_any_hand_comes_back_from_pokerstars_text(back, record):
    assume(record.hand.setup.variant is not PINEAPPLE)
    setup = record.hand.setup
    assume(Stakes.of(setup).big_blind or not setup.variant.fixed_limit)
    short = 0 in record.steps[len(setup.forced_bets)].stacks
    if short and (any(setup.posts + setup.dead_blinds) or len(setup.blind_seats) > 2):
        record = replace(record, deck=None)  # only a file sets this up, and the text may fail it
    try:
        again = back(pokerstars_text(record))
    except Unwritable:
        assume(record.deck)
        raise
    expected = essentials(record)
    if setup.dead_antes and setup.antes and all(map(le, setup.stacks, setup.antes)):
        expected["collected"] = ANY  # the text cannot tell if the largest ante was won or returned
    assert essentials(again) == expected
    assert again.hand.holes[record.hero] == record.hand.holes[record.hero]
    assert back(phh_text(again)).identity == record.identity
    assert merged(record, again)


@given(st.lists(st.sampled_from([50, 100, 150, 5_000]), min_size=2, max_size=4), st.integers())
def test_antes_alone_name_a_button_blind_that_nobody_posts(back, stacks, seed):
    record = played(table(stacks, SHORT_DECK, blinds=[], ante=100), Random(seed))
    text = pokerstars_text(record)
    assert "(Button Blind 100 - Ante 100 )" in text and "posts button" not in text
    for written in (text, text.replace("Button Blind 100", "Button Blind 0")):  # as it once was
        again = back(written)
        assert (again.stacks, again.hand.setup.min_bet) == (record.stacks, 100)
        assert again.hand.setup.forced_bets == record.hand.setup.forced_bets
        assert merged(record, again)


@given(st.lists(st.text(max_size=6) | st.just("PokerStars Hand #1"), min_size=3, max_size=3))
def test_names_that_the_text_cannot_hold_change_nothing_else(back, names):
    record = played(table(), Random(1), tuple(names))
    again = back(pokerstars_text(record))
    assert (again.stacks, again.identity) == (record.stacks, record.identity)


def test_the_text_is_as_the_site_writes_it():
    expected = SIDE_POT.replace("$1.00 USD) - ", "$1 USD) - 2020/07/04 13:05:01 UTC [")
    side_pot = "Ann collected $58 from side pot\n"
    expected = expected.replace(side_pot, "").replace("Cy collected", f"{side_pot}Cy collected")
    expected = expected.replace(" ET", " ET]")
    assert pokerstars_text(read(SIDE_POT)) == expected + "\n\n\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (phh("d dh p1 ??????; d dh p2 ??????; p2 f", variant='"NP"'), "no Crazy Pineapple"),
        (phh("d dh p1 AsAd"), "not over"),
        (phh(starting_stacks="[inf, 500]"), "unlimited stack"),
    ],
)
def test_what_pokerstars_text_cannot_hold(back, text, cause):
    with pytest.raises(Unwritable, match=cause):
        pokerstars_text(back(text))


def test_a_raise_is_never_written_so_that_it_reads_as_a_call(back):
    """A big blind who is short posts no sign that the blind was less than the least bet."""
    deal = "d dh p1 9d6c; d dh p2 AsQc; d dh p3 Kh9s"
    ending = "p1 sm 9d6c; p2 sm AsQc; p3 sm Kh9s; d db AhAdTs; d db 8s; d db 8c"
    stakes = {"antes": "[0, 0, 0]", "blinds_or_straddles": "[0, 5, 5]", "min_bet": "30"}
    text = phh(f"{deal}; p1 cbr 12; p2 cc; {ending}", starting_stacks="[12, 338, 3]", **stakes)
    with pytest.raises(Unwritable, match="cannot hold"):
        pokerstars_text(back(text))
    assert back(ohh_text(back(text))).wagers == [(0, 12)]


def test_hands_differ_in_identity_by_any_part_of_their_play(back):
    hands = [
        phh(),
        phh(hand=1),
        phh(players='["a", "b"]'),
        phh(year=2020),
        phh().replace("Ad", "Ac"),
    ]
    hands.append(phh("d dh p1 AsAd; d dh p2 KsKd; p2 cc; p1 f"))
    assert len({back(text).identity for text in hands}) == len(hands)


def test_the_making_of_an_identity_never_changes(back):
    assert (back(phh()).identity, read(SIDE_POT).identity) == (
        8_197_270_808_054_747_625,
        8_540_512_694_392_927_460,
    )


def test_standard_fields_are_read_and_senseless_ones_passed_over(back):
    facts = {"year": 2020, "month": 7, "day": 4, "time": "09:05:01", "venue": '"Here"'}
    record = back(phh(**facts, time_zone='"Asia/Tokyo"', seats=[4, 2], currency='"jpy"', table=3))
    assert record.played_at == datetime(2020, 7, 4, 0, 5, 1, tzinfo=UTC)
    assert (record.site, record.table, record.chairs) == ("Here", "3", (3, 1))
    assert record.units == Units(0, "JPY")
    record = back(phh(**facts | {"month": 13}, seats=[1, 1], seat_count=1, currency=5, _hero=3))
    assert (record.played_at, record.chairs, record.table_size, record.hero) == (
        None,
        (),
        None,
        None,
    )


def test_with_our_rake_field_the_winnings_must_fit_the_play(back, tmp_path):
    assert back(phh(winnings=[90, 0])).stacks == (1040, 950)
    assert back(phh(winnings=[90, 0], _rake=10)).stacks == (1040, 950)
    (tmp_path / "a.phh").write_text(phh(winnings=[0, 90], _rake=10))
    [bad] = HandFiles([tmp_path])
    assert bad.cause == "p2 collects 90, but by the rules wins 0."


def by_pokerkit(history):
    *_, state = history
    assert not state.status
    return list(state.stacks)


def test_pokerkit_reads_our_pokerstars_text(count):
    random, compared = Random(2), 0
    for _ in range(hands := count(40, 1_000)):
        setup = table([random.randint(2, 30) * 100 for _ in range(random.randint(2, 6))], HOLDEM)
        deck = tuple(shuffled(HOLDEM, random))
        hand = play_out(setup, deck, random, careless=False)[0][-1]
        if any(isinstance(event, Awarded) and len(event.shares) > 1 for event in hand.events):
            continue  # it shares out odd chips and side pots in its own way
        names = tuple(f"n{seat}" for seat in setup.seats)
        record = Record("", names, Units(2, "USD"), hand, deck=deck, hero=0)
        with warnings.catch_warnings(action="ignore"):
            [history] = HandHistory.from_pokerstars(pokerstars_text(record), error_status=True)
            stacks = dict(zip(history.players, by_pokerkit(history), strict=True))
        assert [stacks[name] * 100 for name in names] == list(hand.stacks)
        compared += 1
    assert compared > hands * 3 / 4


def test_every_public_hand_comes_back_from_both_formats(back, shared_hands, count):
    paths = [shared_hands / name for name in ("pokerstars", "televised", "worked.phhs")]
    paths += sorted((shared_hands / "pluribus").glob("*.phhs"))[: count(1, None)]
    for record in HandFiles(paths, finished=True):
        if isinstance(record, BadRecord):
            continue
        assert essentials(back(phh_text(record))) == essentials(record), record.source
        if record.hand.setup.variant is PINEAPPLE:
            continue
        again = back(pokerstars_text(record))
        stacks = [list(map(each.units.written, each.stacks)) for each in (record, again)]
        assert (stacks[0], again.identity) == (stacks[1], record.identity), record.source
        if record.site == "PokerStars":
            assert essentials(again) == essentials(record), record.source
            assert again.hand.holes == record.hand.holes, record.source


def test_pokerkit_reads_the_phh_of_imported_hands(shared_hands):
    hands = [hand for hand in HandFiles([shared_hands / "pokerstars"]) if isinstance(hand, Record)]
    plain = [each for each in hands if not (each.hand.setup.blinds_short_by or each.hand.run)]
    assert len(plain) > 100
    for record in plain:
        with warnings.catch_warnings(action="ignore"):
            stacks = by_pokerkit(HandHistory.loads(phh_text(record)))
        ours = map(record.units.written, record.hand.stacks)
        assert stacks == pytest.approx(list(ours), abs=Decimal("0.01")), record.source


@pytest.mark.parametrize("write", [phh_text, pokerstars_text])
def test_an_absent_big_blind_who_owes_nothing_is_still_folded(back, write):
    play = (
        "Cy: calls $0.75 and is all-in; Ann: folds; Bob: folds;"
        "Uncalled bet ($0.25) returned to Bob; Cy collected $2 from pot"
    )
    seats = "Ann ($9 in chips); Bob ($9 in chips) is sitting out; Cy ($0.75 in chips)"
    record = read(history(play, "$2 | Rake $0", seats=seats))
    assert nets(back(write(record))) == {"Ann": -50, "Bob": -75, "Cy": 125}

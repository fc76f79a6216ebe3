from decimal import Decimal
from random import Random

import pytest

from feltwise.cli.main import main
from feltwise.rules import events as ev
from feltwise.rules.cards import parse_cards
from feltwise.rules.errors import Refused
from feltwise.rules.variants import HOLDEM, VARIANTS
from feltwise.teach.drills.deal import RandomDeal
from feltwise.teach.explanations.ruling import Entry, rule_on


def ruled(*players, board="Kd9s4c2hQs"):
    entries = [
        Entry(name, parse_cards(cards), None if put_in is None else Decimal(put_in))
        for name, (cards, put_in) in zip("ABCD", players, strict=False)
    ]
    return rule_on(HOLDEM, parse_cards(board), entries)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_it_pays_what_the_same_hand_pays_when_it_is_played(variant, count):
    luck, side_pots = Random(1), 0
    for _ in range(count(25, 3_000)):
        deal = RandomDeal(variant, luck)
        *_, hand = deal.steps(deal.start(deal.stacks(luck.randint(2, 7), 0.6)), 0.4, 0.15)
        if len(hand.claimants) < 2:
            continue
        back = [sum(e.chips for e in hand.events_of(ev.Returned) if e.seat == s) for s in range(7)]
        seats = [seat for seat in hand.setup.seats if hand.paid[seat]]
        entries = [
            Entry(str(s), hand.holes[s] * (s in hand.claimants), Decimal(hand.paid[s] + back[s]))
            for s in seats
        ]
        ruling = rule_on(variant, hand.board, entries)
        nets = [got - e.put_in for got, e in zip(ruling.hand.stacks, entries, strict=True)]
        assert nets == [hand.stacks[seat] - hand.setup.stacks[seat] for seat in seats]
        assert ruling.explanations
        side_pots += len(hand.all_pots) > 1
    assert side_pots > 5


def test_side_pots_folded_chips_and_an_uncalled_bet():
    ruling = ruled(("KsKh", 100), ("AsAh", 300), ("7c7d", 500), ("", 50))
    assert [ruling.takes(seat) for seat in range(4)] == ["350", "400", "200", ""]
    assert ruling.headline == "A and B share the pots"
    assert "Nobody matched the last 200 that C put in" in ruling.explanations[-1].text


def test_money_is_counted_in_cents():
    ruling = ruled(("AsKh", "2.50"), ("AhKs", "2.5"), ("", "0.25"))
    assert [ruling.takes(0), ruling.takes(1)] == ["2.63", "2.62"]


def test_with_no_amounts_nothing_is_said_of_chips():
    ruling = ruled(("AsKh", None), ("AhKs", None), ("3c3d", None))
    assert (ruling.headline, ruling.takes(0)) == ("A and B split the pot", "")
    assert [each.title for each in ruling.explanations] == ["Why"]


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        ([("AsAh", 5), ("3c3d", 5), ("", 9)], "C has no cards"),
        ([("AsAh", 5), ("3c3d", 0)], "B must have put something in"),
        ([("AsAh", 5), ("3c3d", "0.0001")], "two decimal places"),
        ([("AsAh", 5), ("3c", 5)], "B has 1 of 2 cards"),
        ([("AsAh", 5), ("As3d", 5)], "A♠"),
        ([("AsAh", 5), ("", 5)], "two hands"),
    ],
)
def test_what_cannot_have_happened_is_refused(players, cause):
    with pytest.raises(Refused, match=cause):
        ruled(*players)


@pytest.mark.parametrize(
    "hands", [["AsAh", "KsKh"], ["--game", "pineapple", "AsAh7d", "KsKh3c"]], ids=["two", "three"]
)
def test_the_equity_command_names_the_winner_on_the_river(hands, capsys):
    assert main(["equity", "--board", "Kd9s4c2hQs", *hands]) == 0
    assert capsys.readouterr().out.splitlines()[-1].startswith("Player 2 wins with three kings")

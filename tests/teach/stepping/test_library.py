"""Each answer of the library is worked out by the engine, from the situation's own file."""

import re
from random import Random

import pytest

from feltwise.records.formats.hand_files import HandFiles
from feltwise.rules import events as ev
from feltwise.rules.actions import AllIn, Fold, Show
from feltwise.rules.best_hand import best_hand
from feltwise.rules.dealer import play_by_steps
from feltwise.rules.ranking import Category
from feltwise.teach.stepping.library import EXAMPLES, LIBRARY
from feltwise.teach.stepping.situation_file import open_record


def play(hand, action):
    return play_by_steps(hand, action)[-1]


class Asked:
    def __init__(self, key):
        (record,) = HandFiles([EXAMPLES[key].path])
        situation, self.stops, self.notes = open_record(record, Random(1))
        self.names, self.hand = situation.table.names, self.stops.at.hand
        self.answer = EXAMPLES[key].answer

    @property
    def figures(self):
        return [int(each) for each in re.findall(r"\d+", self.answer)]

    def passively(self, hand=None, until=lambda hand: hand.over):
        hand = hand or self.hand
        while not until(hand):
            seat = hand.to_act
            hand = play(hand, hand.check_or_call(seat) if hand.legal else Show(seat))
        return hand

    def made(self, name, *more):
        hole = self.hand.holes[self.names.index(name)]
        return best_hand(self.hand.setup.variant, hole, self.hand.board + more)

    @property
    def unseen(self):
        seen = {*self.hand.board, *(card for hole in self.hand.holes for card in hole)}
        return [card for card in self.hand.setup.variant.deck if card not in seen]

    @property
    def winning(self):
        return [
            c for c in self.unseen if self.made("Ines", c).strength > self.made("Kofi", c).strength
        ]

    @property
    def flushing(self):
        return [c for c in self.unseen if self.made("Ines", c).category is Category.FLUSH]


def pots(hand):
    return [award.pot.chips for award in hand.events_of(ev.Awarded)]


def returned(hand):
    return [each.chips for each in hand.events_of(ev.Returned)]


SHOWDOWNS = {  # Kofi's hand and Ines's
    "kicker": "PAIR PAIR",
    "board-plays": "STRAIGHT STRAIGHT",
    "wheel": "STRAIGHT STRAIGHT",
    "four-hearts": "FLUSH FLUSH",
    "two-full-houses": "FULL_HOUSE FULL_HOUSE",
    "three-pairs": "TWO_PAIR TWO_PAIR",
    "counterfeit": "TWO_PAIR TWO_PAIR",
    "one-heart": "FLUSH PAIR",
    "short-deck-flush": "FULL_HOUSE FLUSH",
}
CHECKS = {}


def check(function):
    CHECKS[function.__name__.replace("_", "-")] = function


def showdown(asked, key):
    asked.hand = asked.passively(asked.stops.line[-1].hand)
    (award,) = asked.hand.events_of(ev.Awarded)
    winners = [asked.names[share.seat] for share in award.shares]
    assert (f"{winners[0]} wins" if len(winners) == 1 else "They split") in asked.answer
    assert [asked.made(name).category.name for name in asked.names] == SHOWDOWNS[key].split()


def first_on_the_flop(asked):
    flop = asked.passively(until=lambda hand: hand.board)
    assert asked.answer.startswith(asked.names[flop.to_act])
    return asked.names[asked.hand.to_act]


@check
def first_to_act(asked):
    assert first_on_the_flop(asked) == "Hugo"


@check
def heads_up_order(asked):
    assert first_on_the_flop(asked) == "Ines"


@check
def option(asked):
    hand = asked.hand
    assert hand.bets == (10, 10, 10) and not hand.legal.call and hand.legal.raise_to
    assert f"{asked.names[hand.to_act]} may still" in asked.answer


@check
def minimum_raise(asked):
    least = asked.hand.legal.raise_to[0]
    assert asked.figures == [least, least - asked.hand.betting.bet]


def only_a_call(asked):
    hand = asked.hand
    assert hand.legal.raise_to is None
    assert f"{asked.names[hand.to_act]} may only call {hand.legal.call} " in asked.answer


CHECKS["short-all-in"] = CHECKS["limit-cap"] = only_a_call


@check
def three_way_all_in(asked):
    assert asked.figures == pots(asked.stops.line[-1].hand)[::-1]


@check
def uncalled_bet(asked):
    end = asked.passively(play(asked.hand, AllIn(0)))
    assert asked.figures == pots(end) + returned(end)


@check
def folded_chips(asked):
    end = asked.passively(play(asked.hand, Fold(asked.names.index("Yuna"))))
    assert asked.figures == returned(end) + pots(end) and len(end.shown) == 2


@check
def odd_chip(asked):
    (award,) = asked.passively().events_of(ev.Awarded)
    paid = {asked.names[share.seat]: share.chips for share in award.shares}
    assert asked.figures == [paid["Yuna"], paid["Ines"]] and award.pot.chips == 65


@check
def flush_draw(asked):
    assert asked.figures == [len(asked.flushing), 13, 13 - len(asked.flushing)]


@check
def open_ended(asked):
    assert asked.figures == [len(asked.winning)]
    assert {str(card)[0] for card in asked.winning} == {"J", "6"}


@check
def spoiled_outs(asked):
    assert asked.figures == [len(asked.winning)]
    assert {str(card) for card in {*asked.flushing} - {*asked.winning}} == {"Jh", "2h"}


@check
def pot_odds(asked):
    call, outs, unseen = asked.hand.legal.call, len(asked.winning), len(asked.unseen)
    price = round(100 * call / (asked.hand.pot + call))
    assert asked.figures == [price, outs, unseen, round(100 * outs / unseen)]


@check
def pot_limit_raise(asked):
    legal = asked.hand.legal
    assert asked.figures == [legal.raise_to[1], legal.call, asked.hand.pot + legal.call]


@pytest.mark.parametrize("key", EXAMPLES)
def test_the_answer_is_the_engines(key):
    asked = Asked(key)
    assert not asked.notes
    showdown(asked, key) if key in SHOWDOWNS else CHECKS[key](asked)


def test_every_file_is_listed_once():
    listed = [example.path for examples in LIBRARY.values() for example in examples]
    assert sorted(listed) == sorted(listed[0].parent.iterdir()) and len(listed) >= 20

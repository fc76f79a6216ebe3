"""The best reply to one novice, whose style is known and so whose whole strategy is.

The street is played out against that strategy, and the hand then checked down. So the values are
exact on the river, and before it they count nothing for later bets.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from feltwise.bots.arena.open_book import by_hand, chances, every_hand
from feltwise.bots.house.bot import HouseBot
from feltwise.bots.protocol import Turn
from feltwise.rules.actions import Seat
from feltwise.rules.events import Acted, Street
from feltwise.rules.hand import Hand
from feltwise.rules.retelling import before_each
from feltwise.rules.seat_view import SeatView
from feltwise.solver.combos import combos_of
from feltwise.solver.rollout import Rollout
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.strategy import Strategy
from feltwise.solver.weights import Doubles, Floats, tally

_ROUNDS = 8  # of turns and rivers, from the flop
_AS_GOOD, _ITS_SHARE = 0.03, 0.2  # of the pot; and how often such a move is made, beside the best


def novices_strategy(style: str, hand: Hand) -> Strategy:
    return HouseBot("novice", style).strategy(Turn(SeatView(hand.to_act, hand)))


class Read:
    """At a decision between two players, with two hole cards each. No hole card is looked at."""

    def __init__(self, style: str, hand: Hand) -> None:
        self._style, self._hand = style, SeatView.of(hand, None).hand
        self._combos = combos_of(hand.setup.variant)
        assert hand.betting.to_act is not None
        self.you: Seat = hand.betting.to_act
        (self.rival,) = (seat for seat in hand.betting.live if seat != self.you)

    @cached_property
    def theirs(self) -> Floats:
        """How likely each two-card hand is to have played as the rival has."""
        held, bot = every_hand(self._hand), HouseBot("novice", self._style)
        for then, event in before_each(self._hand):
            if isinstance(event, Acted) and event.seat == self.rival:
                held = held * chances(bot, Turn(SeatView(self.rival, then)), event)
        return held

    @property
    def their_range(self) -> Floats:
        """As a solver holds it, which before the flop is by starting class."""
        return self.theirs if self._hand.board else self._by_class(self.theirs)

    def strategy(self, moves: Sequence[Acted]) -> Strategy:
        hand, combos = self._hand, self._combos
        worth = np.array([self._after(hand, move, self.theirs) for move in moves])
        values = (worth / np.maximum(combos.met(self.theirs), 1e-12)).astype(np.float32)
        groups, place = combos.places, combos.place
        if not hand.board:
            classes = starting_classes(combos.variant)
            values = values[:, np.unique(combos.classes, return_index=True)[1]]
            groups, place = classes.groups, classes.place
        lost = values.max(axis=0) - values
        shares = np.select([lost == 0, lost < _AS_GOOD * hand.pot], [1, _ITS_SHARE])
        shares = (shares / shares.sum(axis=0)).astype(np.float32)
        exact = hand.street is Street.RIVER
        return Strategy(tuple(moves), groups, place, shares, lambda: values, solved=exact)

    def _after(self, hand: Hand, move: Acted, theirs: Floats) -> Doubles:
        """To each of the learner's hands: the chips gained, summed over the rival's hands."""
        hand, met = hand.after(move), self._combos.met(theirs).astype(np.float64)
        live, seat = hand.betting.live, hand.betting.to_act
        spent = met * move.chips * (move.seat == self.you)
        if self.you not in live or not theirs.any():
            return np.zeros_like(met)
        if self.rival not in live:
            return met * hand.pot - spent
        if seat is None:
            return met * self._equities(theirs) * hand.pot - spent
        if seat == self.you:  # who only calls a raise, or folds
            call = hand.betting.judge(hand.check_or_call(seat), None)
            return np.maximum(self._after(hand, call, theirs), 0) - spent
        reply = novices_strategy(self._style, hand)
        parts = (
            self._after(hand, each, theirs * by_hand(reply, place, hand))
            for place, each in enumerate(reply.moves)
        )
        return sum(parts, -spent)

    def _equities(self, theirs: Floats) -> Floats | Doubles:
        if self._hand.board:
            return self._rollout.equities(theirs)
        return self._combos.starting_equities([self._by_class(theirs)]).take(self._combos.classes)

    @cached_property
    def _rollout(self) -> Rollout:
        return Rollout(self._combos, self._hand.board, _ROUNDS)

    def _by_class(self, weights: Floats) -> Floats:
        count = len(starting_classes(self._combos.variant).frequency)
        return tally(weights, self._combos.classes, count) / np.float32(len(weights))

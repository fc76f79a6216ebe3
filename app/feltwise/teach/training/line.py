"""A hand with every hole card face down, and the hands with which sound play comes to it.

A range here is a weight for each hand that can be dealt. Unlike the coach's, it allows for no
surprise, so nobody is dealt a hand that they would have played otherwise.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Self

import numpy as np

from feltwise.odds.tables import BITS, bits
from feltwise.rules import dealer
from feltwise.rules.actions import DealBoard, Discard, Seat
from feltwise.rules.cards import UNKNOWN, Cards
from feltwise.rules.events import Acted
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.referee import next_street
from feltwise.rules.retelling import wager_of
from feltwise.rules.seat_view import SeatView
from feltwise.rules.setup import Setup
from feltwise.rules.stacking import shuffled_in, stacked
from feltwise.solver.combos import Combos, combos_of
from feltwise.solver.moves import near_to
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.strategy import Strategy
from feltwise.solver.weights import Doubles, Floats, Groups, dot, tally, total, unblocked
from feltwise.teach.coach import analysis
from feltwise.teach.study import line as steps
from feltwise.teach.training.reads import novices_strategy

_A_TRACE = 0.002  # of a range: too little to say what makes the move


@dataclass(frozen=True, eq=False)
class RangedLine:
    hand: Hand
    you: Seat
    prizes: tuple[int, ...]
    ranges: Mapping[Seat, Floats]  # by seat, over `combos.dealt`
    kept: Groups | None = None  # from the flop on: which of `combos.hands` each dealt hand plays
    style: str = ""  # of the novice whom the learner faces, if it is not sound play

    @classmethod
    def begin(cls, setup: Setup, you: Seat, prizes: tuple[int, ...]) -> Self:
        combos = combos_of(setup.variant)
        anyone = combos.shares * starting_classes(setup.variant).frequency.take(combos.classes)
        return cls(steps.dealt(setup), you, prizes, dict.fromkeys(setup.seats, anyone))

    def along(self, path: steps.Path, read: bool = True) -> Self:
        """Unless it is `read`, no move narrows a range, and nothing is solved."""
        line = self
        for step in path:
            if not isinstance(step, Acted):
                line = line.with_cards(step)
            else:
                line = line.after(step) if read else line.regardless(step)
        return line

    @property
    def combos(self) -> Combos:
        return combos_of(self.hand.setup.variant)

    @cached_property
    def strategy(self) -> Strategy:
        """The coach's, for the seat to act. The grade will find it solved already."""
        if self.style and self.hand.to_act != self.you:
            return novices_strategy(self.style, self.hand)
        return analysis.adviser().strategy(
            analysis.turn_for(SeatView(self.you, self.hand), (), self.prizes)
        )

    def by_hand(self, figures: Floats, groups: Groups) -> Floats:
        """From a figure for each move and bucket, to one for each move and dealt hand."""
        places = self.combos.classes if self.kept is None else self.kept
        found: Floats = figures[:, groups.take(places, mode="clip")]
        return found

    @cached_property
    def shares(self) -> Floats:
        return self.by_hand(self.strategy.played, self.strategy.groups)

    @property
    def own_range(self) -> Floats:
        """The learner's, as a solver takes it."""
        combos, held = self.combos, self.ranges[self.you]
        if self.kept is None:
            return tally(held, combos.classes, int(combos.classes.max()) + 1)
        return tally(held, self.kept, len(combos.hands) + 1)[:-1]

    def frequencies(self) -> dict[Acted, float]:
        """How often the seat to act makes each move, with its whole range."""
        moves = self.strategy.moves
        held = self.ranges[moves[0].seat]
        return {
            m: dot(held, each) / total(held) for m, each in zip(moves, self.shares, strict=True)
        }

    def after(self, move: Acted) -> Self:
        """A size that is off the menu is read as its like. Any other surprise tells nothing."""
        later, held = self.regardless(move), self.ranges[move.seat]
        if move.seat not in later.hand.betting.live:
            return later
        if (place := near_to(self.hand.betting, self.strategy.moves, move)) is None:
            return later
        narrowed = held * self.shares[place]
        if total(narrowed) < _A_TRACE * total(held):
            return later
        return replace(later, ranges={**self.ranges, move.seat: narrowed})

    def regardless(self, move: Acted) -> Self:
        hand = dealer.after(self.hand, wager_of(move))
        while hand.phase is Phase.DISCARD:
            hand = dealer.after(hand, Discard(hand.to_discard[0], UNKNOWN))
        return replace(self, hand=hand)

    def with_any_cards(self, luck: Random) -> Self:
        hand = self.hand
        left = [card for card in hand.setup.variant.deck if card not in hand.board]
        cards = luck.sample(left, next_street(hand).value - len(hand.board))
        return self.with_cards(tuple(sorted(cards, reverse=True)))

    def with_cards(self, cards: Cards) -> Self:
        dealt = self.combos.dealt
        ranges = {seat: unblocked(each, dealt, bits(cards)) for seat, each in self.ranges.items()}
        kept = self.combos.kept(cards) if self.kept is None else self.kept
        return replace(
            self, hand=dealer.after(self.hand, DealBoard(cards)), ranges=ranges, kept=kept
        )

    def hole(self, place: int) -> Cards:
        """One of the dealt hands, with any discard last."""
        combos = self.combos
        whole = int(combos.dealt[place])
        playing = whole if self.kept is None else int(combos.hands[self.kept[place]])
        cards = (card for card in reversed(combos.variant.deck) if BITS[card] & whole)
        return tuple(sorted(cards, key=lambda card: not BITS[card] & playing))

    def dealt(self, hole: Cards, luck: Random) -> Hand:
        """The real hand: these cards for the learner, and for each rival some from their range.
        Any discard that has been made is a hand's last card."""
        setup, board = self.hand.setup, self.hand.board
        holes: dict[Seat, Cards] = {self.you: hole}
        for seat in self.hand.betting.live:
            seen = bits(card for cards in (board, *holes.values()) for card in cards)
            free = unblocked(self.ranges[seat], self.combos.dealt, seen)
            if seat != self.you and free.any():
                holes[seat] = self.hole(drawn(free, luck))
        deck = stacked(setup, [holes.get(seat, ()) for seat in setup.seats], board)
        hand = dealer.start(setup, shuffled_in(setup, deck, luck))
        for move in self.hand.events_of(Acted):
            hand = dealer.after(hand, wager_of(move))
            while hand.phase is Phase.DISCARD:
                seat = hand.to_discard[0]
                hand = dealer.after(hand, Discard(seat, hand.holes[seat][-1]))
        return hand


def drawn(weights: Floats | Doubles, luck: Random) -> int:
    passed = weights.cumsum(dtype=np.float64)
    return int(passed.searchsorted(luck.random() * passed[-1], side="right"))

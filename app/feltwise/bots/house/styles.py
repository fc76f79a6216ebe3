"""Temperaments. A character wishes some value into the moves that it likes, and so gives up at
most that share of the pot at any decision."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from feltwise.rules.events import Acted, Move

_IN_CHARACTER = 0.85  # of the time; so that nobody is an open book
_SWAYS = 0.05  # of the pot: a wish of this size nearly trebles the odds of a move


class Leaning(NamedTuple):
    """In pots, beside folding and checking."""

    calls: float = 0
    raises: float = 0
    bets: float = 0

    def toward(self, move: Acted) -> float:
        wish = {Move.CALL: self.calls, Move.RAISE: self.raises, Move.BET: self.bets}
        return wish.get(move.move, 0) * (0.4 if move.all_in else 1)

    def applied(
        self, moves: Sequence[Acted], shares: Sequence[float], values: Sequence[float], pot: float
    ) -> list[float]:
        """The shares with which one hand makes each move."""
        # Nobody grudges a move more than half of what it costs.
        wishes = [max(pot * self.toward(move), -move.chips / 2) for move in moves]
        if not any(wishes):
            return list(shares)
        # Among the strategy's own moves, which are worth about the same, a wish shifts the odds.
        odds = [
            share * exp(wish / (_SWAYS * pot)) for share, wish in zip(shares, wishes, strict=True)
        ]
        leant = [each / sum(odds) for each in odds]
        best = max(value for value, share in zip(values, shares, strict=True) if share)
        worth = [
            best if share else min(value, best) for value, share in zip(values, shares, strict=True)
        ]
        liked = max(range(len(moves)), key=lambda move: (worth[move] + wishes[move], shares[move]))
        if shares[liked]:
            return leant
        return [
            _IN_CHARACTER if m == liked else (1 - _IN_CHARACTER) * s for m, s in enumerate(leant)
        ]


class Style(NamedTuple):
    preflop: Leaning = Leaning()
    postflop: Leaning = Leaning()
    limps: bool = False  # considers it even when nobody has come in


STYLES = {
    "solid": Style(),
    "tight": Style(Leaning(-0.06, -0.05), Leaning(-0.04, -0.05, -0.02)),
    "loose": Style(Leaning(0.17, -0.03), Leaning(0.12, -0.08, -0.05), limps=True),
    "aggressive": Style(Leaning(0, 0.025), Leaning(0, 0.03, 0.04)),
    "maniac": Style(Leaning(0.04, 0.075), Leaning(0.03, 0.12, 0.16)),
    "limper": Style(Leaning(0.08, -0.15), Leaning(0, -0.02, -0.01), limps=True),
    "trapper": Style(Leaning(0.02, -0.01), Leaning(0.01, -0.1, -0.14)),
    "timid": Style(Leaning(0.05, -0.03), Leaning(-0.11, -0.12, -0.05), limps=True),
    "bluffer": Style(Leaning(0, 0.01), Leaning(-0.02, 0.02, 0.1)),
    "sheriff": Style(Leaning(0.02, 0), Leaning(0.13, 0, 0)),
}

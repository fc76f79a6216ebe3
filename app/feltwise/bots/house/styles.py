"""Temperaments. A character wishes some value into the moves that it likes, and its level says
how much: so a style bends any strategy, and costs it no more than a known share of the pot."""

from collections.abc import Sequence
from math import exp, fsum
from typing import NamedTuple

import numpy as np

from feltwise.rules.events import Acted, Move
from feltwise.rules.hand import Hand
from feltwise.solver.strategy import Strategy
from feltwise.solver.weights import Floats

_IN_CHARACTER = 0.85  # of the time, at most; so that nobody is an open book
_SWAYS = 0.03  # of the pot: a wish of this size nearly trebles the odds of a move
_CAREFREE = 12  # minimum bets; in a larger pot everyone is a little more careful
_DEEP = 40  # minimum bets; and with a shorter stack
_ALL_IN = 0.4  # of a liking is left, when the move takes every chip
# A limp is worth about this share of a raise, less these minimum bets, as solves with both find.
_LIMP_KEEPS, _LIMP_FORGOES = 0.95, 0.08


class Leaning(NamedTuple):
    """Beside folding and checking, in shares of what a level may give up. No two moves are more
    than 1 apart."""

    calls: float = 0
    raises: float = 0
    bets: float = 0

    def toward(self, move: Acted) -> float:
        wishes = {Move.CALL: self.calls, Move.RAISE: self.raises, Move.BET: self.bets}
        wish = wishes.get(move.move, 0)
        return min(wish, wish * _ALL_IN) if move.all_in else wish

    def applied(
        self,
        moves: Sequence[Acted],
        shares: Sequence[float],
        values: Sequence[float],
        pot: float,
        gives_up: float,
    ) -> list[float]:
        """The shares with which one hand makes each move. They are worth at most `gives_up` of the
        pot less than `shares`, and take up no new move that is further than that behind."""
        most, sway = gives_up * pot, _SWAYS * pot
        # Nobody grudges a move more than half of what it costs.
        wishes = [max(most * self.toward(move), -move.chips / 2) for move in moves]
        if not any(wishes):
            return list(shares)
        # Among the strategy's own moves, which are worth about the same, a wish shifts the odds.
        odds = [share * exp(wish / sway) for share, wish in zip(shares, wishes, strict=True)]
        leant = [each / fsum(odds) for each in odds]
        best = max(value for value, share in zip(values, shares, strict=True) if share)
        appeal = [
            wish if share else wish + min(0, value - best)
            for wish, value, share in zip(wishes, values, shares, strict=True)
        ]
        liked = max(range(len(moves)), key=appeal.__getitem__)
        lead = appeal[liked] - max(a for a, share in zip(appeal, shares, strict=True) if share)
        strays = _IN_CHARACTER * (1 - exp(-lead / sway))
        leant = [strays * (m == liked) + (1 - strays) * each for m, each in enumerate(leant)]
        lost = fsum((s - each) * v for s, each, v in zip(shares, leant, values, strict=True))
        kept = most / max(most, lost)
        return [s + kept * (each - s) for s, each in zip(shares, leant, strict=True)]


class Style(NamedTuple):
    preflop: Leaning = Leaning()
    postflop: Leaning = Leaning()
    limps: bool = False  # considers it even when nobody has come in


STYLES = {
    "solid": Style(),
    "tight": Style(Leaning(-0.7, -0.55), Leaning(-0.25, -0.35, -0.25)),
    "loose": Style(Leaning(0.85, -0.1), Leaning(0.65, -0.3, -0.2), limps=True),
    "aggressive": Style(Leaning(0, 0.45), Leaning(0, 0.55, 0.55)),
    "maniac": Style(Leaning(0.3, 0.9), Leaning(0.2, 0.9, 1)),
    "limper": Style(Leaning(0.4, -0.6), Leaning(0, -0.1, -0.05), limps=True),
    "trapper": Style(Leaning(0, -0.1), Leaning(0, -0.7, -0.8)),
    "timid": Style(Leaning(0.2, -0.15), Leaning(-0.8, -0.9, -0.4)),
    "bluffer": Style(Leaning(0, 0.1), Leaning(0, 0.2, 0.8)),
    "sheriff": Style(Leaning(0.1, 0), Leaning(0.9, 0, 0)),
}


def stakes_for(hand: Hand, seat: int) -> tuple[float, float]:
    """The pot as a temperament feels it, and the share of its leaning that the stack can afford."""
    big, stacks = hand.setup.opening_bet, hand.setup.stacks
    pot = hand.to_win(seat) + hand.betting.to_call(seat)
    stack = min(stacks[seat], max(stacks[other] for other in hand.betting.live if other != seat))
    return min(pot, (pot * _CAREFREE * big) ** 0.5), min(1, stack / (_DEEP * big))


def with_limp(sound: Strategy, limp: Acted, min_bet: int) -> Strategy:
    """The sound strategy for an unopened pot, with a limp that it values and never makes."""

    def values() -> Floats:
        own = sound.values()
        return np.insert(own, 1, _LIMP_KEEPS * own[1] - _LIMP_FORGOES * min_bet, axis=0)

    fold, *raises = sound.moves
    shares = np.insert(sound.played, 1, 0, axis=0)
    return Strategy((fold, limp, *raises), sound.groups, sound.place, shares, values)

"""A beginner's judgement: of their own cards alone, as if against one random hand.

So they limp, ignore position and the crowd, chase draws, call too much, never bluff, and bet
more the more they have.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterable
from math import exp

from feltwise.bots.menu import effective_stack
from feltwise.bots.reading import Reading
from feltwise.bots.strategy import Strategy
from feltwise.odds.buckets import Buckets
from feltwise.odds.starting_classes import starting_classes
from feltwise.rules.actions import Bet, Call, Check, Fold, Raise
from feltwise.rules.events import Acted, Move
from feltwise.rules.hand import Hand

_WHIM = 0.015  # of the pot: moves this close in value are muddled


def beginners_strategy(reading: Reading) -> Strategy:
    hand = reading.hand
    buckets: Buckets
    if reading.board:
        buckets = reading.board.buckets
        looks = _looks_on_a_board(buckets)
    else:
        classes = starting_classes(hand.setup.variant)
        buckets, looks = classes.fine, [1 - end for end in classes.fine.ends]
    moves = _moves(hand)
    pot = hand.betting.pot_after_call(moves[0].seat, hand.pot)
    lines = [_appeal(hand, move, reading.raises) for move in moves]
    values = [[pot * (base + slope * look) for look in looks] for base, slope in lines]
    by_bucket = [_muddled(each, _WHIM * pot) for each in zip(*values, strict=True)]
    shares = array("f", [share for move in zip(*by_bucket, strict=True) for share in move])
    flat = array("f", [value for move in values for value in move])
    return Strategy(moves, buckets.groups, buckets.place, shares, lambda: flat)


def _looks_on_a_board(buckets: Buckets) -> list[float]:
    """The buckets run from the best down, and a draw looks better than it is."""
    count, equity = len(buckets.swing), buckets.equity
    weights = [1 + other for other in range(count)]  # lower buckets are wider
    return [
        sum(w * equity[other * count + own] for other, w in enumerate(weights)) / sum(weights)
        + 0.12 * swing
        for own, swing in enumerate(buckets.swing)
    ]


def _moves(hand: Hand) -> tuple[Acted, ...]:
    betting, seat, legal = hand.betting, hand.betting.to_act, hand.legal
    assert seat is not None and legal
    wagers = [Fold(seat), Call(seat)] if legal.call else [Check(seat)]
    totals: set[int] = set()
    if legal.raise_to:
        least, most = legal.raise_to
        pot, step = betting.pot_after_call(seat, hand.pot), max(1, hand.setup.min_bet // 2)
        wanted = (round((betting.bet + share * pot) / step) * step for share in (0.35, 0.85))
        totals = {min(max(min(to, effective_stack(betting, seat)), least), most) for to in wanted}
    sized = [Raise(seat, to) if betting.bet else Bet(seat, to) for to in sorted(totals)]
    return tuple(betting.judge(wager, hand.pot_for_limit) for wager in (*wagers, *sized))


def _appeal(hand: Hand, move: Acted, raises: int) -> tuple[float, float]:
    """A move's value in pots, as a line in how good the hand looks."""
    if move.move is Move.FOLD:
        return 0, 0
    betting, seat = hand.betting, move.seat
    call, pot = betting.to_call(seat), betting.pot_after_call(seat, hand.pot)
    fear = call / betting.stacks[seat]
    if hand.board:
        slope, needed = 1.0, (0.28 + 0.5 * call / pot + 0.15 * fear) * bool(call)
        to_raise = 0.72 + 0.1 * min(raises, 2)
    else:
        slope, needed = 0.5, (0.1 + call / pot + 0.1 * min(raises, 3) + 0.2 * fear) * bool(call)
        needed, to_raise = min(needed, 0.93), (0.88, 0.95, 0.975)[min(raises, 2)]
    if not move.move.aggressive:
        return -slope * needed, slope
    size = (move.to - betting.bet) / pot
    to_raise += (1 - to_raise) * 0.3 * min(size, 1)
    keen = 2 * size
    return -slope * needed - keen * to_raise, slope + keen


def _muddled(values: Iterable[float], whim: float) -> list[float]:
    values = list(values)
    likings = [exp((value - max(values)) / whim) for value in values]
    return [liking / sum(likings) for liking in likings]

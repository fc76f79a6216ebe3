"""A beginner's judgement: of their own cards alone, as if against one random hand.

So they limp, ignore position and the crowd, chase draws, call too much, overplay one pair, never
bluff, and bet too little, though more the more they have. Their mood colours it all. In a
Sit & Go they dread going out, and put much of a stack in only with a hand that looks unbeatable.
"""

import numpy as np

from feltwise.rules.actions import Call, Check, Fold
from feltwise.rules.events import Acted, Move
from feltwise.rules.hand import Hand
from feltwise.solver.buckets import Buckets, bucket_equities
from feltwise.solver.moves import raises_to
from feltwise.solver.rollout import ANYONE, Rollout
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.strategy import Strategy

# How often they are gloomy, calm or hopeful, and how far that moves a hand toward the best.
_MOODS = (0.3, -1.4), (0.3, 0), (0.4, 0.7)
_SOMETHING = 0.25, 0.55  # from the first look to the second, a hand comes to give them hope
_WORTH_A_BET = 0.6  # how good a hand must look, in any mood
_DREADED = 0.4  # of a stack: with this much in the pot, they think only of going out
_LITTLE_TO_LOSE = 50  # minimum bets; the dread fades with a shorter stack
_SAFE = 0.93  # how good a hand must look, for them to call anything


def beginners_strategy(hand: Hand, rollout: Rollout | None, raises: int, clings: bool) -> Strategy:
    """`clings` is whether lasting longer is worth a prize."""
    buckets: Buckets
    if rollout:  # equity against any hand, with a draw looking better than it is
        buckets = rollout.buckets
        looks = bucket_equities(buckets, rollout.ranges[ANYONE])
        looks += 0.2 * buckets.swing.astype(np.float64)
    else:
        buckets = classes = starting_classes(hand.setup.variant)
        looks = 1 - np.array(classes.ends)
    moves = _moves(hand)
    pot = hand.betting.pot_after_call(moves[0].seat, hand.pot)
    dreads = [clings * _dread(hand, move) for move in moves]
    staying = dreads[moves[0].move is Move.FOLD]
    lines = [_appeal(hand, m, raises, staying, d) for m, d in zip(moves, dreads, strict=True)]
    base, slope = np.array(lines).T[:, :, None]
    values = (pot * (base + slope * looks)).astype(np.float32)
    shares, (nothing, something) = np.zeros_like(values), _SOMETHING
    hope = ((looks - nothing) / (something - nothing)).clip(0, 1) * (1 - dreads[-1])
    bluffs = np.array([move.move.aggressive for move in moves])[:, None] & (looks < _WORTH_A_BET)
    for chance, mood in _MOODS:
        felt = looks + mood * (1 if hand.board else 0.55) * (1 - looks) * hope
        liked = np.where(bluffs, -np.inf, base + slope * felt).argmax(axis=0)
        shares += chance * (liked == np.arange(len(moves))[:, None])
    return Strategy(moves, buckets.groups, buckets.place, shares, lambda: values)


def _moves(hand: Hand) -> tuple[Acted, ...]:
    betting, seat, legal = hand.betting, hand.betting.to_act, hand.legal
    assert seat is not None and legal
    wagers = [Fold(seat), Call(seat)] if legal.call else [Check(seat)]
    pot, step = betting.pot_after_call(seat, hand.pot), max(1, hand.setup.min_bet // 2)
    shares = (0.2, 0.5) if hand.board else (0.3, 1)
    sized = raises_to(hand, [round((betting.bet + share * pot) / step) * step for share in shares])
    return tuple(betting.judge(wager, hand.pot_for_limit) for wager in (*wagers, *sized))


def _dread(hand: Hand, move: Acted) -> float:
    """From 0 to 1, by the share of their stack that would then be in the pot."""
    stack = hand.setup.stacks[move.seat]
    risked = stack - hand.betting.stacks[move.seat] + move.chips
    return min(1, risked / _DREADED / max(stack, _LITTLE_TO_LOSE * hand.setup.min_bet))


def _appeal(
    hand: Hand, move: Acted, raises: int, staying: float, dread: float
) -> tuple[float, float]:
    """A move's value in pots, as a line in how good the hand looks. `dread` is that of the move,
    and `staying` that of a check or call."""
    if move.move is Move.FOLD:
        return 0, 0
    betting, seat = hand.betting, move.seat
    call, pot = betting.to_call(seat), betting.pot_after_call(seat, hand.pot)
    fear = call / betting.stacks[seat]
    if hand.board:
        slope, needed = 1.0, (0.36 + 0.3 * call / pot + 0.15 * fear) * bool(call)
        to_raise = 0.74 + 0.05 * min(raises, 2)
    else:
        slope, needed = 0.5, (0.1 + call / pot + 0.06 * min(raises, 3) + 0.2 * fear) * bool(call)
        needed, to_raise = min(needed, _SAFE), (0.88, 0.95, 0.975)[min(raises, 2)]
    needed += (_SAFE - needed) * staying
    needed = min(needed, 3.5 * (1 + staying) * call / pot)  # even a beginner sees a bargain
    if not move.move.aggressive:
        return -slope * needed, slope
    size = (move.to - betting.bet) / pot
    to_raise += (1 - to_raise) * 0.3 * min(size, 1)
    to_raise += (1 - to_raise) * 0.6 * dread
    keen = 2 * size
    return -slope * needed - keen * to_raise, slope + keen

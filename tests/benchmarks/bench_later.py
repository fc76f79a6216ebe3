"""Fits the flop's and the turn's figures in `solver.payoffs.LATER` to the exact solver.

At the ends of heads-up streets from the bots' own play, it solves some next cards hand by hand, and
regresses what each bucket gains over its equity on the terms of the one-street solver.
"""

from random import Random

import numpy as np

from feltwise.base.frozen import changed
from feltwise.bots.house.bot import HouseBot
from feltwise.bots.house.reading import Reader, read
from feltwise.bots.house.skills import QUICK_EXPERT
from feltwise.game.options import Options
from feltwise.game.sitting import Sitting
from feltwise.rules.dealer import play, start
from feltwise.rules.events import BoardDealt, Street
from feltwise.solver.payoffs import LATER
from tests.support.strategies import turn_of

SPOTS, CARDS = 70, 8
TABLES = (2, 100), (6, 100), (6, 100), (2, 40), (3, 100)  # seats and depth
READER = Reader(QUICK_EXPERT)


def street_ends(street, luck):
    bot = HouseBot()
    while True:
        seats, depth = luck.choice(TABLES)
        setup = Sitting.begin(Options(seats=seats, stake=100, depth=depth), "You", 0).hand.setup
        hand = start(setup, luck.sample(setup.variant.deck, 52))
        while hand.legal and len(hand.board) <= street.value:
            hand, _ = play(hand, bot.act(turn_of(hand, luck=luck)))
        if hand.legal and len(hand.betting.live) == 2:
            yield changed(hand, events=hand.events[:-1]), hand.events[-1].street


def worth(solution):
    shares, values = solution.strategy.shares, solution.strategy.values()
    return (shares * values).sum(0), shares


def gains(hand, following, luck):
    """By seat and hand: pots won over equity, summed over some cards; and how many cards."""
    board = read(READER, hand).hand.board
    totals = np.zeros((2, 2, 1326))
    for card in luck.sample([c for c in hand.setup.variant.deck if c not in board], CARDS):
        reading = read(READER, changed(hand, events=(*hand.events, BoardDealt(following, (card,)))))
        solution, ranges = reading.solved, [reading.ranges[s] for s in reading.hand.betting.live]
        first, shares = worth(solution)
        chances = shares @ ranges[0] / sum(ranges[0])
        second = sum(chance * worth(solution.after(move))[0] for move, chance in enumerate(chances))
        for seat, value in enumerate((first, second)):
            equity, held = (
                reading.rollout.equities(ranges[1 - seat]),
                ranges[seat] > 0,
            )
            totals[seat] += held * (value / reading.hand.pot - equity), held
    return totals


def rows(hand, following, luck):
    """For each bucket of each seat: its weight, the stack in pots, the two terms, and its gain."""
    reading = read(READER, hand)
    buckets, betting = reading.rollout.buckets, reading.hand.betting
    count, depth = buckets.count, min(betting.stacks[s] for s in betting.live) / reading.hand.pot
    for seat, (gained, cards) in enumerate(gains(hand, following, luck)):
        own, other = (np.array(reading.ranges[betting.live[s]]) for s in (seat, 1 - seat))
        other = np.bincount(buckets.groups, other, count) / other.sum()
        equity, gain = (other @ t for t in (buckets.equity, buckets.gain))
        weight = np.bincount(buckets.groups, own * cards, count)
        mean = np.bincount(buckets.groups, own * gained, count) / np.maximum(weight, 1e-12)
        position = (2 * seat - 1) * 4 * equity * (1 - equity)
        yield np.stack([weight / weight.sum(), np.full(count, depth), gain, position, mean], 1)


def fit(table, half_at):
    root, depth = np.sqrt(table[:, :1]), table[:, 1:2]
    terms, wanted = root * table[:, 2:4] * depth / (depth + half_at), root[:, 0] * table[:, 4]
    factors, [left], *_ = np.linalg.lstsq(terms, wanted)
    return left / (wanted @ wanted), half_at, *factors


if __name__ == "__main__":
    luck = Random(5)
    for street in (Street.FLOP, Street.TURN):
        ends = street_ends(street, luck)
        table = np.concatenate([row for _ in range(SPOTS) for row in rows(*next(ends), luck)])
        left, half_at, betting, position = min(fit(table, half) for half in (0.5, 1, 2, 3, 5))
        print(f"{street.name}: betting {betting:.2f}, position {position:.3f}, half at {half_at}")
        print(f"  explains {1 - left:.0%} of the variance; in use is {LATER[street]}")

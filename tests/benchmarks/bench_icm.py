"""ICM for big fields: its error, what drawing orders would give, and the bots' time with it."""

import time
from dataclasses import replace
from random import Random
from statistics import mean, quantiles, stdev

from feltwise.bots.house.bot import HouseBot
from feltwise.bots.protocol import Turn
from feltwise.game.stakes import Stakes
from feltwise.odds.icm import icm, valuer
from feltwise.odds.kernels.placing import Race, prize_values
from feltwise.rules.prizes import Prizes, prize_ladder
from feltwise.rules.seat_view import SeatView
from tests.support.finishing_orders import sampled
from tests.support.sittings import begin

PRIZES = prize_ladder(180, 100)


def field(left, luck):
    drawn = [luck.gammavariate(2, 1) for _ in range(left)]
    return [1 + int(180 * 1_500 * each / sum(drawn)) for each in drawn]


def against_exact(luck):
    worst = 0
    for _ in range(2_000):
        stacks = [
            10 ** luck.uniform(0, luck.choice((1, 5, 15))) for _ in range(luck.randint(2, 12))
        ]
        prizes = sorted((luck.random() for _ in range(luck.randint(1, 12))), reverse=True)
        found = Race((), prizes, len(stacks), sum(stacks)).values(stacks)
        gaps = (abs(a - b) for a, b in zip(found, prize_values(stacks, prizes), strict=True))
        worst = max(worst, max(gaps) / sum(prizes))
    print(f"2,000 fields of 2 to 12: at most {worst:.0e} of the pool from the exact figure")


def against_sampling(luck):
    """What an average stack gains by winning a big blind and a half, 50 deep."""
    stacks = [1_500, 1_500, *field(180, luck)[2:]]
    moved = [1_545, 1_455, *stacks[2:]]
    began = time.process_time()
    gain = icm(moved, PRIZES)[0] - icm(stacks, PRIZES)[0]
    whole, value = time.process_time(), valuer(Prizes(PRIZES, stacks[9:]), 9, sum(stacks[:9]))
    ready = time.process_time()
    for _ in range(1_000):
        value(moved[:9])
    table = time.process_time()
    gains = [
        sampled(moved, PRIZES, 10_000, seed)[0][0] - sampled(stacks, PRIZES, 10_000, seed)[0][0]
        for seed in range(50)
    ]
    print(
        f"180 left: all in {500 * (whole - began):.1f} ms, and one table in "
        f"{1e3 * (table - ready):.0f} µs. A steal gains {gain:.3f}; 10,000 orders, the same for "
        f"both, give {mean(gains):.2f} with a deviation of {stdev(gains):.2f}, in "
        f"{10 * (time.process_time() - table):.0f} ms a value"
    )


def decisions(level, left, big_blind, hands, luck):
    bot, seconds = HouseBot(level), []
    for seed in range(hands):
        stacks, first = field(left, luck), begin("sit-and-go", seed)
        table = replace(first.game.table.with_stacks(stacks[:9]), stakes=Stakes.blinds(big_blind))
        sitting = first.dealt(first.id, first.chance, replace(first.game, table=table), first.deck)
        while (seat := sitting.hand.to_act) is not None:
            turn = Turn(SeatView.of(sitting.hand, seat), luck, prizes=Prizes(PRIZES, stacks[9:]))
            began = time.process_time()
            sitting = sitting.after(bot.act(turn))
            seconds.append(time.process_time() - began)
    print(
        f"{level}, {left} left: {len(seconds)} decisions, mean {mean(seconds):.3f} s, "
        f"95% within {quantiles(seconds, n=20)[-1]:.3f} s, slowest {max(seconds):.3f} s"
    )


if __name__ == "__main__":
    against_exact(Random(1))
    against_sampling(Random(2))
    for level in ("regular", "expert"):
        for left, big_blind in ((180, 30), (28, 800)):
            decisions(level, left, big_blind, 12, Random(3))

"""How long a tournament will take, from its structure and its field.

Each hand, a player goes out with a chance that has two parts: one for each opponent, and one that
grows with what the hand's forced bets take of an average stack. The figures are fitted, and then
checked on other structures, by `tests/benchmarks/bench_length.py`.
"""

from functools import lru_cache
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

from feltwise.game.options import Options
from feltwise.game.seating import tables_for
from feltwise.game.stakes import Stakes

COST_POWER = 0.75  # twice the blinds bring less than twice the busts
_ERROR = 0.2  # of the estimate itself, which luck does not even out in a big field
_TRIES = 4_000  # players knocked out in all, over as many tournaments as that takes


class Tempo(NamedTuple):
    a_hand: float  # seconds
    a_seat: float  # and so many more for each who is dealt in
    an_opponent: float  # a player's chance of going out in one hand, at any depth
    when_short: float  # and so much more, by the share of a stack that the hand costs

    def seconds(self, seats: float) -> float:
        return self.a_hand + self.a_seat * seats

    def risk(self, seats: float, cost: float) -> float:
        return min(0.5, self.an_opponent * (seats - 1) + self.when_short * cost**COST_POWER)


# With more than two left, and then heads-up. Experts are taken to play at the regulars' tempo.
_NOVICES = Tempo(2.81, 3.66, 0.000252, 0.376), Tempo(2.47, 4.94, 0.0, 0.134)
_REGULARS = Tempo(4.41, 1.63, 0.0, 0.415), Tempo(2.9, 5.8, 0.0, 0.518)


class Length(NamedTuple):
    """In seconds. Eight tournaments in ten fall between the last two."""

    usual: float
    short: float
    long: float


def _forced_bets(stakes: Stakes, seats: float) -> float:
    blinds = stakes.small_blind + stakes.big_blind + stakes.button_blind
    return blinds + stakes.big_blind_ante + seats * stakes.ante


@lru_cache(maxsize=32)
def length_of(options: Options) -> Length:
    """On the blind clock, at the table's normal pace."""
    luck, tries = Random(0), _TRIES // options.entrants
    stakes: dict[int, Stakes] = {}
    lengths = [_one_length(options, stakes, luck) for _try in range(tries)]
    short, *_between, long = quantiles(lengths, n=10)
    usual = fmean(lengths)
    return Length(usual, min(short, usual * (1 - _ERROR)), max(long, usual * (1 + _ERROR)))


def _one_length(options: Options, stakes: dict[int, Stakes], luck: Random) -> float:
    """`stakes` keeps each level's, from one try to the next."""
    tempos = _NOVICES if options.level == "novice" else _REGULARS
    structure, chips = options.structure, options.entrants * options.structure.stack
    level, used = 1, 0.0
    for left in range(options.entrants, 1, -1):
        seats, wait = left / tables_for(left, options.seats), luck.expovariate(1)
        tempo = tempos[left == 2]
        while True:
            if level not in stakes:
                stakes[level] = options.stakes_at(level)
            cost = _forced_bets(stakes[level], seats) / seats / (chips / left)
            rate = left * tempo.risk(seats, cost) / tempo.seconds(seats)
            if used + wait / rate < structure.seconds:
                break
            wait -= rate * (structure.seconds - used)
            level, used = level + 1, 0.0
        used += wait / rate
    return (level - 1) * structure.seconds + used

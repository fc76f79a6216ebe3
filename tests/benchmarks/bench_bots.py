"""The bots' strength, for docs/developing/measurements.md.

A match is named game/seats/bot/rival, and patterns such as "omaha/6/*" pick some. Each one's size
is fixed here, so that the edge last measured would stand about twice its interval clear of zero.
"""

import json
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from fnmatch import fnmatch
from functools import cache, partial
from itertools import chain, product
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from feltwise.bots.arena.entrant import Entrant
from feltwise.bots.arena.lbr import BaitingResponse, LocalBestResponse
from feltwise.bots.arena.match import BLOCK, Match
from feltwise.bots.arena.names import named
from feltwise.bots.arena.results import play_match
from feltwise.bots.house.bot import HouseBot
from feltwise.game.intervals import rate
from feltwise.game.options import SIT_AND_GO
from feltwise.rules.events import Street
from feltwise.rules.variants import VARIANTS
from tests.benchmarks.players import Stranger
from tests.benchmarks.range_duel import BIG_BLIND, play_block
from tests.benchmarks.samples import ROUNDS, luck_of, options, per_100, timed, verdict
from tests.benchmarks.scoring import cash_setup, explored, played

# Tuples are by game: Hold'em, Omaha, Short Deck and Pineapple. Pairs of them are by seats.
SEATS = 2, 6
# Hands, of which a bot plays up to BLOCK. Under 150, it has had too few to learn its rivals.
HANDS = {
    "always-call": ((150,) * 4, (180, 240, 180, 300)),
    "always-raise": ((150,) * 4, (180,) * 4),
    "always-shove": ((150,) * 4, (180,) * 4),
    "random": ((300, 300, 300, 300), (1_800, 900, 300, 1_500)),
    "tight-passive": ((200, 200, 300, 300), (900, 1_200, 300, 900)),
    "overbet": ((150,) * 4, (180,) * 4),
    "bait-and-shove": ((200,) * 4, (600, 300, 600, 300)),
}
# Against the level below, in `scoring.explored`. Half the grain is twice the work.
BELOW = {"regular": "novice", "expert": "regular"}
GRAINS = {
    "regular": ((1.5, 1, 2, 0.8), (4, 4, 8, 2)),
    "expert": ((0.3, 0.4, 0.3, 0.12), (0.12, 2, 2, 0.25)),
}
TOURNAMENTS = {2: 90, 6: 180, 9: 63}
RESPONSES = {
    "lbr": LocalBestResponse,
    "lbr-baits": BaitingResponse,
    "lbr-from-the-turn": partial(LocalBestResponse, Street.TURN),
}
DUELS = {
    ("lbr", "expert"): 1_500,
    ("lbr-baits", "expert"): 1_200,
    ("lbr-from-the-turn", "expert"): 600,
    ("lbr", "regular"): 900,
    ("lbr", "novice"): 600,
}


class Bout(NamedTuple):
    tasks: list[Callable]  # each gives a list of samples
    result: Callable[[list], str]


def in_blocks(hands, seats):
    """Orbits for each fresh set of bots."""
    blocks = -(-round(hands) // BLOCK)
    return [max(2, round(hands / blocks / seats))] * blocks


def crude_block(seed, game, seats, level, rival, number, orbits):
    bots = [HouseBot(level), *[named(rival).make() for _ in range(seats - 1)]]
    luck = luck_of(seed, game, seats, rival, number)
    return played(cash_setup(game, seats), bots, orbits, luck)


def against_a_style(seed, game, seats, level, rival, hands):
    block = partial(crude_block, seed, game, seats, level, rival)
    return Bout(
        [partial(block, *each) for each in enumerate(in_blocks(hands, seats))],
        lambda scores: f"{verdict(per_100(scores))}, {len(scores) * seats:,} hands",
    )


@cache
def stranger(level):
    return Stranger(HouseBot(level))


def level_round(seed, game, seats, level, below, grain, number):
    luck = luck_of(seed, game, seats, below, number)
    return [explored(cash_setup(game, seats), stranger(level), stranger(below), grain, luck)]


def against_a_level(*terms):
    return Bout(
        [partial(level_round, *terms, number) for number in range(ROUNDS)],
        lambda scores: f"{verdict(per_100(scores), places=1)}, with no notes",
    )


def tournaments(seed, seats, rival, count):
    entrants = Entrant("regular", HouseBot), *[named(rival)] * (seats - 1)
    results = play_match(Match(entrants, SIT_AND_GO, seed=seed, tournaments=count), jobs=0)
    return [f"ROI {verdict(results.scores[0].roi, 100)} %, {results.tournaments} played"]


def duel_result(pairs):
    scores, chips = zip(*pairs, strict=True)
    twos, scale = [2] * len(scores), 100 / BIG_BLIND
    ranged = rate([sum(score.values()) for score in scores], twos, scale)
    streets = (f"{mean(score[street] for score in scores) * scale / 2:+.0f}" for street in Street)
    return (
        f"{verdict(ranged)} by ranges (by street {', '.join(streets)}); "
        f"{verdict(rate(chips, twos, scale))} in chips, {2 * len(scores):,} hands"
    )


def duel(seed, response, level, hands):
    block = partial(play_block, (RESPONSES[response], partial(HouseBot, level)))
    blocks = enumerate(in_blocks(hands, 2))
    return Bout([partial(block, 2 * pairs, f"{seed} {n}") for n, pairs in blocks], duel_result)


def bouts(seed, share, expert):
    skills = {"novice": "novice", "regular": "regular", "expert": expert}
    for level, (row, seats), (column, game) in product(BELOW, *map(enumerate, (SEATS, VARIANTS))):
        terms, name = (seed, game, seats, skills[level]), f"{game}/{seats}/{level}"
        for rival, hands in HANDS.items():
            yield f"{name}/{rival}", against_a_style(*terms, rival, hands[row][column] * share)
        grain = GRAINS[level][row][column] / share
        yield f"{name}/{BELOW[level]}", against_a_level(*terms, BELOW[level], grain)
    for (response, level), hands in DUELS.items():
        yield f"holdem/2/{response}/{level}", duel(seed, response, skills[level], hands * share)
    for seats, count in TOURNAMENTS.items():
        for rival in ("novice",) if seats == 9 else (*HANDS, "novice"):
            task = partial(tournaments, seed, seats, rival, max(1, round(count * share)))
            yield f"{SIT_AND_GO}/{seats}/regular/{rival}", Bout([task], "".join)


if __name__ == "__main__":
    parser = options(__doc__)
    parser.add_argument("patterns", nargs="*", default=["*"])
    parser.add_argument("--keep", type=Path, help="a file of results; those in it are not replayed")
    arguments = parser.parse_args()
    terms, keep = (arguments.seed, arguments.share, arguments.level), arguments.keep
    lines = keep.read_text().splitlines() if keep and keep.exists() else []
    kept = {name: text for was, name, text in map(json.loads, lines) if tuple(was) == terms}
    wanted = {n: b for n, b in bouts(*terms) if any(fnmatch(n, p) for p in arguments.patterns)}
    if not wanted:
        parser.error("no match has such a name")
    with ProcessPoolExecutor(arguments.jobs) as pool:
        tasks = (task for name, bout in wanted.items() if name not in kept for task in bout.tasks)
        done = pool.map(timed, tasks)
        for name, bout in wanted.items():
            if name not in kept:
                samples, seconds = zip(*[next(done) for _ in bout.tasks], strict=True)
                kept[name] = f"{bout.result([*chain(*samples)])} ({sum(seconds):.0f} s of CPU)"
                if keep:
                    with keep.open("a") as file:
                        print(json.dumps([terms, name, kept[name]]), file=file)
            print(f"{name}: {kept[name]}", flush=True)

"""The bots' strength, for docs/developing/measurements.md. Name some of PARTS, or none for all.

The seed was used for no tuning, and each sample's size is fixed here. `quick-expert` is the expert
on the reduced budget of `bots/house/skills.py`.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean

from feltwise.bots.arena.entrant import Entrant
from feltwise.bots.arena.lbr import BaitingResponse, LocalBestResponse
from feltwise.bots.arena.match import BLOCK, Match
from feltwise.bots.arena.names import named
from feltwise.bots.arena.results import play_match
from feltwise.bots.house.bot import HouseBot
from feltwise.game.intervals import rate
from feltwise.rules.events import Street
from feltwise.rules.variants import VARIANTS
from tests.benchmarks.range_duel import BIG_BLIND, play_block

SEED = 2028
CRUDE = (
    "always-call",
    "always-raise",
    "always-shove",
    "random",
    "tight-passive",
    "overbet",
    "bait-and-shove",
)
# Hands, heads-up and at six seats. Close matches need more.
HANDS = {"tight-passive": (2_400, 3_600), "novice": (3_600, 1_800), "random": (1_200, 900)}
USUAL_HANDS = 600, 900
EXPERT_HANDS, USUAL_EXPERT_HANDS = {"bait-and-shove": 2_400, "tight-passive": 1_200}, 600
TOURNAMENTS, HEADS_UP_TOURNAMENTS = 63, 90
SIX_SEAT_EXPERT_HANDS, SIX_SEAT_TOURNAMENTS = 1_800, 180
MAKERS = {
    "lbr": LocalBestResponse,
    "lbr-baits": BaitingResponse,
    "lbr from the turn": partial(LocalBestResponse, Street.TURN),
    **{level: partial(HouseBot, level) for level in ("novice", "regular", "quick-expert")},
}
DUELS = {
    "duel": [("quick-expert", "regular", 2_400)],
    "lbr": [("lbr", "quick-expert", 1_500), ("lbr from the turn", "quick-expert", 600)],
    "baits": [("lbr-baits", "quick-expert", 1_200)],
    "teeth": [("lbr", "novice", 600), ("lbr", "regular", 900)],
}


def verdict(estimate, scale=1):
    mark = "" if abs(estimate.mean) > estimate.ci95 else " (inconclusive)"
    return f"{estimate.mean * scale:+.0f} ± {estimate.ci95 * scale:.0f}{mark}"


def against(level, rival, game, seats, **size):
    entrants = Entrant(level, MAKERS[level]), *[named(rival)] * (seats - 1)
    return play_match(Match(entrants, game, seed=SEED, **size), jobs=0)


def regular_match(game, seats, rival):
    results = against("regular", rival, game, seats, hands=HANDS.get(rival, USUAL_HANDS)[seats > 2])
    won = verdict(results.scores[0].bb_per_100)
    return f"{game}, {seats} seats, regular against {rival}: {won}, {results.hands:,} hands"


def expert_match(seats, rival):
    hands = EXPERT_HANDS.get(rival, USUAL_EXPERT_HANDS) if seats == 2 else SIX_SEAT_EXPERT_HANDS
    expert, regular = (
        against(level, rival, "holdem", seats, hands=hands) for level in ("quick-expert", "regular")
    )
    return (
        f"holdem, {seats} seats, expert against {rival}: {verdict(expert.scores[0].bb_per_100)}; "
        f"over regular {verdict(expert.lead_over(regular))}, {expert.hands:,} hands"
    )


def baselines(pool, games=VARIANTS):
    rivals = (*CRUDE, "novice")
    jobs = [(game, seats, rival) for game in games for seats in (2, 6) for rival in rivals]
    yield from pool.map(regular_match, *zip(*jobs, strict=True))


def expert(pool, seats=2):
    yield from pool.map(partial(expert_match, seats), CRUDE)


def tournament_match(seats, rival, tournaments):
    results = against("regular", rival, "sit-and-go", seats, tournaments=tournaments)
    roi = verdict(results.scores[0].roi, 100)
    return f"Sit & Go, {seats} seats, regular against {rival}: ROI {roi} %, {tournaments} played"


def tournaments(pool):
    yield pool.submit(tournament_match, 9, "novice", TOURNAMENTS).result()


def short_tournaments(pool, seats=2, count=HEADS_UP_TOURNAMENTS):
    jobs = [(seats, rival, count) for rival in (*CRUDE, "novice")]
    yield from pool.map(tournament_match, *zip(*jobs, strict=True))


def duels(pool, part):
    for first, second, hands in DUELS[part]:
        block = partial(play_block, (MAKERS[first], MAKERS[second]), BLOCK)
        seeds = [f"{SEED} {number}" for number in range(hands // BLOCK)]
        scores, chips = zip(
            *(pair for pairs in pool.map(block, seeds) for pair in pairs), strict=True
        )
        twos, scale = [2] * len(scores), 100 / BIG_BLIND
        ranged = rate([sum(score.values()) for score in scores], twos, scale)
        streets = (
            f"{mean(score[street] for score in scores) * scale / 2:+.0f}" for street in Street
        )
        yield (
            f"{first} against {second}, {hands:,} hands: {verdict(ranged)} by ranges "
            f"(by street {', '.join(streets)}); {verdict(rate(chips, twos, scale))} in chips"
        )


PARTS = {
    **{game: partial(baselines, games=[game]) for game in VARIANTS},
    "expert": expert,
    "tournaments": tournaments,
    "short-tournaments": short_tournaments,
    "six-seat-expert": partial(expert, seats=6),
    "six-seat-tournaments": partial(short_tournaments, seats=6, count=SIX_SEAT_TOURNAMENTS),
    **{part: partial(duels, part=part) for part in DUELS},
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=PARTS, help=", ".join(PARTS))
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    with ProcessPoolExecutor(arguments.jobs) as processes:
        for name in arguments.parts:
            for line in PARTS[name](processes):
                print(line, flush=True)

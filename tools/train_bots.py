"""Rebuilds the bots' tables in resources/feltwise_resources/bots. A seed gives the same bytes."""

import argparse
from bisect import bisect
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations, product
from math import inf
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from feltwise.bots.house.skills import EXPERT
from feltwise.bots.house.sources import book
from feltwise.odds.starting_hands import percentile_of_bits, starting_order
from feltwise.odds.tables import BITS, bits, evaluator
from feltwise.rules.actions import Seat
from feltwise.rules.dealer import start
from feltwise.rules.events import Street
from feltwise.rules.setup import Setup
from feltwise.rules.variants import HOLDEM, VARIANTS, Variant
from feltwise.solver.budget import Budget
from feltwise.solver.kernels.bucketed.starting import match_classes
from feltwise.solver.payoffs import Terms
from feltwise.solver.sizing import Sizing, letter
from feltwise.solver.solution import Solution
from feltwise.solver.solve import solve
from feltwise.solver.spot import Spot
from feltwise.solver.starting_classes import BUCKET_ARRAYS, SCALE, starting_classes
from feltwise.solver.tables import VERSION
from feltwise.solver.weights import Doubles, total

Arrays = dict[str, NDArray[Any]]

FOLDER = Path(__file__).parent.parent / "resources" / "feltwise_resources" / "bots"
BANDS, IN_EACH_BAND = 48, 40  # with three or four hole cards
COARSE = 32
BOARDS = {2: 12_000, 3: 2_000, 4: 2_000}  # by hole cards
# What counts toward a hand's gain after the flop: flopping enough to stay in, being paid on the
# river, and being the better hand, which is less often bluffed.
# docs/developing/bots.md says how they are set.
STAYING, BEING_PAID, BEING_AHEAD = 1.35, 1.6, 0.7
ITERATIONS = {2: 3_000, book.FULL_TABLE: 400}
RAREST_PAGE = 3e-4  # from any seat's first turn; rarer ones are solved at the table
BIG_BLIND = 100


def save(name: str, arrays: Arrays) -> None:
    named: dict[str, Any] = {"version": np.uint8(VERSION), **arrays}
    np.savez_compressed(FOLDER / f"{name}.npz", **named)


def whole(figures: Doubles, kind: type[np.integer[Any]]) -> NDArray[np.integer[Any]]:
    """By way of Python's numbers, so that one which does not fit is an error."""
    return np.array(figures.round().astype(np.int64).tolist(), kind)


def class_ends(variant: Variant) -> list[float]:
    if variant.hole_cards > 2:
        return [round((band / BANDS) ** 1.7, 6) for band in range(1, BANDS + 1)]
    ends = [0.0]
    for middle in sorted(starting_order(variant).percentiles):
        ends.append(round(2 * middle - ends[-1], 9))
    return ends[1:]


def sample_of(variant: Variant, ends: list[float], luck: Random) -> list[int]:
    deck = [BITS[card] for card in variant.deck]
    if variant.hole_cards == 2:
        return [*map(sum, combinations(deck, 2))]
    bands: list[list[int]] = [[] for _ in ends]
    while min(map(len, bands)) < IN_EACH_BAND:
        cards = sum(luck.sample(deck, variant.hole_cards))
        bands[bisect(ends, percentile_of_bits(variant, cards))].append(cards)
    return [cards for band in bands for cards in band[:IN_EACH_BAND]]


def matchups(variant: Variant, seed: int) -> tuple[list[float], list[int], list[Doubles]]:
    ends = class_ends(variant)
    hands = sample_of(variant, ends, Random(f"{seed} {variant.key}"))
    percentiles = [percentile_of_bits(variant, cards) for cards in hands]
    classes = [bisect(ends, percentile) for percentile in percentiles]
    widths = [end - begins for begins, end in zip([0, *ends], ends, strict=False)]
    # The better a hand, the more often it sees a flop.
    weights = [
        widths[each] / classes.count(each) * min(1, max(0.1, 1.3 - 2 * percentile))
        for each, percentile in zip(classes, percentiles, strict=True)
    ]
    arrays = np.array(hands, np.uint64), np.array(classes, np.uint16), np.array(weights, np.float32)
    boards = BOARDS[variant.hole_cards]
    sums = match_classes(evaluator(variant), bits(variant.deck), *arrays, len(ends), boards, seed)
    return ends, hands, sums


def buckets(sums: list[Doubles], members: list[list[int]]) -> Arrays:
    """The tables for buckets that each have some classes as members."""

    def by_bucket(table: Doubles) -> Doubles:
        """The first axis summed, and moved to the end."""
        return np.array([table[each].sum(axis=0) for each in members]).T

    met, won, stayed, taken = (by_bucket(by_bucket(table)).T for table in sums[:4])
    dealt, strength, square = map(by_bucket, sums[4:])
    equity, mean = won / met, strength / dealt
    gained = STAYING * (stayed - won) + BEING_PAID * (taken - taken.T)
    gain = gained / met + BEING_AHEAD * (equity - 0.5)
    swing = (square / dealt - mean**2) / (mean * (1 - mean))
    groups = np.zeros(len(sums[-1]), np.uint16)
    for bucket, held in enumerate(members):
        groups[held] = bucket
    shares = (whole(SCALE * each, np.int16) for each in (equity, gain, swing))
    return dict(zip(BUCKET_ARRAYS, (groups, *shares), strict=True))


def merged(fine: Arrays) -> list[list[int]]:
    """Joins the two buckets whose results differ least, until few are left."""
    results = np.concatenate([fine["equity"], fine["gain"]]).T.astype(np.int64)
    apart = [((results - each) ** 2).sum(axis=1).tolist() for each in results]
    members = [[each] for each in range(len(results))]
    while len(members) > COARSE:
        one, other = min(
            combinations(members, 2), key=lambda pair: max(apart[a][b] for a, b in product(*pair))
        )
        members.remove(other)
        one += other
    return members


def train_classes(seed: int, key: str) -> None:
    ends, hands, sums = matchups(VARIANTS[key], seed)
    fine = buckets(sums, [[each] for each in range(len(ends))])
    sample = np.array(hands if VARIANTS[key].must_use else [], np.uint64)
    arrays: Arrays = {"ends": np.array(ends), "sample": sample}
    for grain, table in ("fine", fine), ("coarse", buckets(sums, merged(fine))):
        arrays |= {f"{grain}_{name}": each for name, each in table.items()}
    save(key, arrays)


def solved_openings(seats: int, depth: int) -> Solution:
    small = BIG_BLIND // 2
    blinds = (BIG_BLIND, small) if seats == 2 else (small, BIG_BLIND, *[0] * (seats - 2))
    stacks = (depth * BIG_BLIND,) * seats
    hand = start(
        Setup(variant=HOLDEM, stacks=stacks, min_bet=BIG_BLIND, blinds=blinds), HOLDEM.deck
    )
    menu = Sizing(Street.PREFLOP, BIG_BLIND, EXPERT.sizes[Street.FLOP], broad=True)
    ranges = dict.fromkeys(range(seats), starting_classes(HOLDEM).frequency)
    spot = Spot(HOLDEM, (), hand.betting, hand.pot, BIG_BLIND, Terms.of(hand, ()), ranges, menu)
    return solve(spot, Budget(ITERATIONS[seats], fine_within=inf))


class BookPage(NamedTuple):
    name: str
    letters: str
    shares: Doubles
    values: Doubles


def pages(
    solution: Solution | None, ranges: Mapping[Seat, Doubles], name: str = "", chance: float = 1
) -> Iterator[BookPage]:
    if solution is None or chance < RAREST_PAGE:
        return
    node, strategy = solution.node, solution.strategy
    seat, shares = node.moves[0].seat, strategy.shares.astype(np.float64)
    letters = "".join(letter(node.betting, move) for move in node.moves)
    if len(letters) > 1:
        yield BookPage(name, letters, shares, strategy.values().astype(np.float64))
    for move, (made, left) in enumerate(zip(letters, shares * ranges[seat], strict=True)):
        share = 1 if made == "f" else total(left) / total(ranges[seat])
        yield from pages(solution.after(move), {**ranges, seat: left}, name + made, chance * share)


def train_book(table: tuple[int, int]) -> None:
    seats, depth = table
    ranges = dict.fromkeys(range(seats), starting_classes(HOLDEM).frequency.astype(np.float64))
    names, letters, shares, values = zip(*pages(solved_openings(seats, depth), ranges), strict=True)
    arrays: Arrays = {
        "pages": np.array(names, np.bytes_),
        "letters": np.array(letters, np.bytes_),
        "shares": whole(255 * np.concatenate(shares), np.uint8),
        "values": whole(np.concatenate(values) / BIG_BLIND / book.VALUE_UNIT, np.int16),
    }
    save(book.book_name(seats, depth), arrays)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    seed = parser.parse_args().seed
    with ProcessPoolExecutor() as pool:
        list(pool.map(partial(train_classes, seed), VARIANTS))
        list(pool.map(train_book, product(ITERATIONS, book.DEPTHS)))

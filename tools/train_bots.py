"""Rebuilds the bots' tables in resources/feltwise_resources/bots. A seed gives the same bytes."""

import argparse
import gzip
import json
from array import array
from base64 import b64encode
from bisect import bisect
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations, product
from operator import mul
from pathlib import Path
from random import Random

from feltwise.bots.house.levels import EXPERT
from feltwise.bots.house.sources import book
from feltwise.odds.starting_hands import percentile_of_bits, starting_order
from feltwise.odds.tables import BITS, bits, evaluator
from feltwise.rules.dealer import start
from feltwise.rules.events import Street
from feltwise.rules.setup import Setup
from feltwise.rules.variants import HOLDEM, VARIANTS
from feltwise.solver.kernels.bucketed.starting import match_classes
from feltwise.solver.payoffs import Terms
from feltwise.solver.sizing import Sizing, letter
from feltwise.solver.starting_classes import SCALE, starting_classes
from feltwise.solver.street import StreetGame
from feltwise.solver.tree import grow

FOLDER = Path(__file__).parent.parent / "resources" / "feltwise_resources" / "bots"
BANDS, IN_EACH_BAND = 48, 40  # with three or four hole cards
COARSE = 32
BOARDS = {2: 12_000, 3: 2_000, 4: 2_000}  # by hole cards
# What counts toward a hand's gain after the flop: flopping enough to stay in, being paid on the
# river, and being the better hand, which is less often bluffed. docs/bots.md says how they are set.
STAYING, BEING_PAID, BEING_AHEAD = 1.35, 1.6, 0.7
ITERATIONS = {2: 3_000, book.FULL_TABLE: 400}
RAREST_PAGE = 3e-4  # from any seat's first turn; rarer ones are solved at the table
BIG_BLIND = 100


def save(name, table):
    text = json.dumps(table, separators=(",", ":"))
    (FOLDER / f"{name}.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


def class_ends(variant):
    if variant.hole_cards > 2:
        return [round((band / BANDS) ** 1.7, 6) for band in range(1, BANDS + 1)]
    ends = [0.0]
    for middle in sorted(starting_order(variant).percentiles):
        ends.append(round(2 * middle - ends[-1], 9))
    return ends[1:]


def sample_of(variant, ends, luck):
    deck = [BITS[card] for card in variant.deck]
    if variant.hole_cards == 2:
        return [*map(sum, combinations(deck, 2))]
    bands = [[] for _ in ends]
    while min(map(len, bands)) < IN_EACH_BAND:
        cards = sum(luck.sample(deck, variant.hole_cards))
        bands[bisect(ends, percentile_of_bits(variant, cards))].append(cards)
    return [cards for band in bands for cards in band[:IN_EACH_BAND]]


def matchups(variant, seed):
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
    arrays = array("Q", hands), array("H", classes), array("f", weights)
    boards = BOARDS[variant.hole_cards]
    sums = match_classes(evaluator(variant), bits(variant.deck), *arrays, len(ends), boards, seed)
    return ends, hands, sums


def buckets(sums, members):
    """The tables for buckets that each have some classes as members."""
    met, wins, kept, takings, deals, means, squares = sums
    classes = len(deals)
    equity, gain, swing = [], [], []
    for ones, others in product(members, repeat=2):
        cells = [other * classes + one for one in ones for other in others]
        mirrored = [one * classes + other for one in ones for other in others]
        meetings, won, stayed, taken = (
            sum(table[cell] for cell in cells) for table in (met, wins, kept, takings)
        )
        paid = sum(takings[cell] for cell in mirrored)
        equity.append(won / meetings)
        gained = STAYING * (stayed - won) + BEING_PAID * (taken - paid)
        gain.append(gained / meetings + BEING_AHEAD * (won / meetings - 0.5))
    for each in members:
        dealt, total, square = (sum(table[c] for c in each) for table in (deals, means, squares))
        mean = total / dealt
        swing.append((square / dealt - mean**2) / (mean * (1 - mean)))
    groups = {each: bucket for bucket, held in enumerate(members) for each in held}
    tables = {"equity": equity, "gain": gain, "swing": swing}
    rounded = {name: [round(SCALE * share) for share in table] for name, table in tables.items()}
    return {"groups": [groups[each] for each in range(classes)], **rounded}


def merged(fine):
    """Joins the two buckets whose results differ least, until few are left."""
    count = len(fine["swing"])
    results = [fine["equity"][each::count] + fine["gain"][each::count] for each in range(count)]
    apart = {
        (one, other): sum((a - b) ** 2 for a, b in zip(results[one], results[other], strict=True))
        for one, other in product(range(count), repeat=2)
    }
    members = [[each] for each in range(count)]
    while len(members) > COARSE:
        one, other = min(
            combinations(members, 2), key=lambda pair: max(map(apart.get, product(*pair)))
        )
        members.remove(other)
        one += other
    return members


def save_classes(variant, ends, hands, sums):
    fine = buckets(sums, [[each] for each in range(len(ends))])
    sample = hands if variant.must_use else []
    table = {"ends": ends, "sample": sample, "fine": fine, "coarse": buckets(sums, merged(fine))}
    save(variant.key, table)


def train_classes(seed, key):
    save_classes(VARIANTS[key], *matchups(VARIANTS[key], seed))


def solved_openings(seats, depth, iterations):
    small = BIG_BLIND // 2
    blinds = (BIG_BLIND, small) if seats == 2 else (small, BIG_BLIND, *[0] * (seats - 2))
    stacks = (depth * BIG_BLIND,) * seats
    hand = start(
        Setup(variant=HOLDEM, stacks=stacks, min_bet=BIG_BLIND, blinds=blinds), HOLDEM.deck
    )
    menu = Sizing(Street.PREFLOP, BIG_BLIND, EXPERT.sizes[Street.FLOP], broad=True)
    game = StreetGame(grow(hand.betting, hand.pot, menu), Terms.of(hand, ()))
    classes = starting_classes(HOLDEM)
    ranges = dict.fromkeys(range(seats), classes.frequency)
    return game.solve(classes.fine, ranges, {}, iterations), ranges


def pages(solution, node, ranges, page="", chance=1.0):
    seat = node.betting.to_act
    if seat is None or chance < RAREST_PAGE:
        return
    shares, held = solution.strategy(node), ranges[seat]
    letters = [letter(node.betting, move) for move in node.moves]
    values = array("h", [round(v / BIG_BLIND / book.VALUE_UNIT) for v in solution.values(node)])
    packed = bytes(round(255 * share) for share in shares), values.tobytes()
    if len(letters) > 1:
        yield page, ["".join(letters), *(b64encode(each).decode() for each in packed)]
    for index, child in enumerate(node.children):
        left = [*map(mul, held, shares[index * len(held) : (index + 1) * len(held)])]
        share = 1 if letters[index] == "f" else sum(left) / sum(held)
        yield from pages(
            solution, child, {**ranges, seat: left}, page + letters[index], chance * share
        )


def train_book(table):
    seats, depth = table
    solution, ranges = solved_openings(seats, depth, ITERATIONS[seats])
    save(book.book_name(seats, depth), dict(pages(solution, solution.game.root, ranges)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    seed = parser.parse_args().seed
    with ProcessPoolExecutor() as pool:
        list(pool.map(partial(train_classes, seed), VARIANTS))
        list(pool.map(train_book, product(ITERATIONS, book.DEPTHS)))

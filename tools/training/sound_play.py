"""Counts the habits of sound play against itself, which Statistics sets beside a player's.

Before the flop every line is followed, or a sample of the rare ones. After it hands are played.
Each decision counts for what the whole range would do there, which takes out most of the luck.
"""

import csv
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import replace
from functools import cache, partial
from itertools import chain, product
from random import Random

import numpy as np
from tqdm import tqdm

from feltwise.bots.house.bot import HouseBot
from feltwise.bots.house.reading import Reader, forget_the_board, read
from feltwise.bots.house.skills import SKILLS
from feltwise.bots.house.sources.blueprint import SEATS
from feltwise.bots.protocol import Turn
from feltwise.game.habits import POSTFLOP, PREFLOP, Habits, Stat, habits
from feltwise.game.usual_table import usual_setup
from feltwise.odds.grid import HandClass, every_class
from feltwise.odds.tables import bits
from feltwise.records.statistics.sound_play import (
    DEPTHS,
    RAISED_OR_COMPLETED,
    SHARES,
    TableKind,
    role,
)
from feltwise.rules import dealer
from feltwise.rules.events import Acted, Move
from feltwise.rules.hand import Hand
from feltwise.rules.positions import Position, positions
from feltwise.rules.seat_view import SeatView
from feltwise.rules.setup import Setup
from feltwise.rules.variants import HOLDEM, VARIANTS, Variant
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.weights import Doubles, Floats, dot, normalised
from tools.training.tables import FOLDER

Row = dict[str, object]

OPENS = "quick-expert"
PLAYS = "regular"  # whose habits are close to the expert's, from three times the flops in the time
RAREST = 1 / 400  # rarer lines before the flop are drawn by lot, and stand for this much
FLOPS, USUAL_FLOPS = 450, 1_200  # at each table that is sampled; and at deep Hold'em
_BIG_BLIND, _ANTE = 100, 12
_DEALS = 100_000  # to find which starting classes make up each cell of the grid
_OUTCOMES = [Habits._fields.index(name) for name in ("flops", "showdowns", "showdowns_won")]


def count_habits(variant: Variant, seed: int, pool: Executor) -> None:
    depths = list(DEPTHS.values())[0 if variant is HOLDEM else -1 :]
    antes = (False, True) if variant is HOLDEM else (False,)
    seats = range(2, SEATS[variant][-1] + 1)  # beyond the blueprints, play is too rough to go by
    kinds = [TableKind(variant.key, *each) for each in product(seats, depths, antes)]
    sampled = list(dict.fromkeys(kind.sampled for kind in kinds))
    for part, count, tables in (("preflop", preflop, kinds), ("postflop", postflop, sampled)):
        counted = pool.map(partial(count, seed=seed), tables)
        title = f"{variant.name}, {part} habits"
        rows = list(chain.from_iterable(tqdm(counted, title, len(tables), unit="table")))
        path = FOLDER.with_name("sound_play") / f"{variant.key}-{part}.csv"
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
            writer.writeheader()
            writer.writerows(rows)


def preflop(kind: TableKind, seed: int) -> list[Row]:
    setup, luck = _setup(kind), Random(f"{kind} {seed}")
    classes = starting_classes(setup.variant)
    counts = np.zeros((kind.seats, len(Habits._fields)))
    played = np.zeros((kind.seats, len(classes.frequency)))
    completes = np.zeros(kind.seats)  # first in, from the small blind
    lines = [(SeatView.of(dealer.start(setup, setup.variant.deck), None).hand, 1.0)]
    while lines:
        hand, weight = lines.pop()
        for move, share, by_class in _moves(hand, OPENS):
            counted = weight * _counted(hand, move)
            counts[move.seat] += share * counted
            played[move.seat] += _as_habits(counted).entries * by_class
            if move.move is Move.CALL and move.seat in setup.blind_seats:
                completes[move.seat] += share * _as_habits(counted).open_chances
            later = hand.after(move)
            if later.betting.to_act is not None and weight * share > luck.random() * RAREST:
                lines.append((later, max(weight * share, RAREST)))
    rows, cells = [], _cells(setup.variant, seed)
    by_seat = zip(positions(setup), counts, played, completes, strict=True)
    for position, own, entries, limps in by_seat:
        enough = partial(_enough, own=own, everyone=counts.sum(axis=0), least=4 * RAREST)
        shares = {stat.name: f"{_share(stat, enough(stat)):.3f}" for stat in PREFLOP}
        for stat in RAISED_OR_COMPLETED:
            chances = stat.counts(_as_habits(own))[1]
            shares[f"{stat.name}_leeway"] = f"{limps and limps / chances:.3f}"
        steps = (len(SHARES) - 1) * (cells @ entries) / _as_habits(own).choices
        letters = "".join(SHARES[round(step)] for step in steps)
        rows.append(_key(kind, position) | shares | {"played": letters})
    return rows


def postflop(kind: TableKind, seed: int) -> list[Row]:
    setup, luck = _setup(kind), Random(f"{kind} {seed}")
    roles = [role(position) for position in positions(setup)]
    counts: dict[Position, Doubles] = defaultdict(lambda: np.zeros(len(Habits._fields)))
    hands = dead = 0
    left = USUAL_FLOPS if (setup.variant, kind.depth) == (HOLDEM, 100) else FLOPS
    while left:
        deck = tuple(luck.sample(setup.variant.deck, len(setup.variant.deck)))
        hand, bot = dealer.start(setup, deck), HouseBot(PLAYS)
        while (seat := hand.to_act) is not None:
            view = SeatView.of(hand, seat)
            if hand.board and hand.legal:
                for move, share, _by_place in _moves(view.hand, PLAYS):
                    counts[roles[seat]] += share * _counted(view.hand, move)
            hand = dealer.after(hand, bot.act(Turn(view, luck)))
        forget_the_board()
        for position, counted in zip(roles, habits(hand), strict=True):
            counts[position][_OUTCOMES] += np.array(counted)[_OUTCOMES]
        if len(live := hand.betting.live) > 1:
            dead += sum(hand.stacks[seat] - setup.stacks[seat] for seat in live)
        hands, left = hands + 1, left - bool(hand.board)
    rows, everyone = [], np.sum(list(counts.values()), axis=0)
    for position in dict.fromkeys(roles):
        row = _key(kind, position)
        for stat in POSTFLOP:
            own = _enough(stat, counts[position], everyone, least=50)
            row[stat.name] = f"{_share(stat, own):.3f} of {stat.counts(_as_habits(own))[1]:.0f}"
        rows.append(row | {"dead_money": f"{dead / hands / _BIG_BLIND:.3f}"})
    return rows


def _setup(kind: TableKind) -> Setup:
    setup = usual_setup(VARIANTS[kind.variant], [kind.depth * _BIG_BLIND] * kind.seats, _BIG_BLIND)
    return replace(setup, antes=(_ANTE,) * kind.seats) if kind.antes else setup


def _moves(hand: Hand, level: str) -> Iterator[tuple[Acted, float, Floats]]:
    """Each with its share of the range that is held, and its share of each place in a range."""
    reading = read(Reader(SKILLS[level]), hand)
    strategy = reading.strategy()
    held = normalised(reading.ranges[strategy.moves[0].seat])
    for move, shares in zip(strategy.moves, strategy.played, strict=True):
        by_place = shares.take(strategy.groups)
        yield move, dot(held, by_place), by_place


def _counted(hand: Hand, move: Acted) -> Doubles:
    """What the move adds to its seat's habits."""
    before, after = (np.array(habits(each)[move.seat], float) for each in (hand, hand.after(move)))
    added: Doubles = after - before
    added[_OUTCOMES] = 0
    return added


def _as_habits(counts: Doubles) -> Habits:
    return Habits._make(counts.tolist())


def _share(stat: Stat, counts: Doubles) -> float:
    times, chances = stat.counts(_as_habits(counts))
    return times / chances if chances else 0


def _enough(stat: Stat, own: Doubles, everyone: Doubles, least: float) -> Doubles:
    """A seat that sound play hardly brings to a spot goes by the whole table's counts."""
    return own if stat.counts(_as_habits(own))[1] >= least else everyone


def _key(kind: TableKind, position: Position) -> Row:
    antes = int(kind.antes)
    return {"seats": kind.seats, "depth": kind.depth, "antes": antes, "position": position.value}


@cache
def _cells(variant: Variant, seed: int) -> Doubles:
    """At [cell of the grid, starting class], the share of the cell's hands in the class."""
    classes, luck = starting_classes(variant), Random(seed)
    rows = {each: row for row, each in enumerate(every_class(variant))}
    dealt = np.zeros((len(rows), len(classes.frequency)))
    for _ in range(_DEALS):
        hole = tuple(luck.sample(variant.deck, variant.hole_cards))
        dealt[rows[HandClass.leading(hole)], classes.place(bits(hole))] += 1
    shares: Doubles = dealt / np.maximum(1, dealt.sum(axis=1, keepdims=True))
    return shares

"""How often Statistics flags a habit: of strong players, and of bots at a table of novices.

python -m tests.benchmarks.bench_habits [--hands N]
"""

import argparse
from collections import defaultdict
from itertools import islice
from pathlib import Path
from random import Random

from feltwise.bots.house.bot import HouseBot
from feltwise.bots.protocol import Turn
from feltwise.game.habits import Stat, habits
from feltwise.game.usual_table import usual_setup
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.statistics.comparison import compare
from feltwise.records.statistics.sound_play import TableKind, sound_seat
from feltwise.rules import dealer
from feltwise.rules.positions import positions
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import HOLDEM
from feltwise.words.habits import HABITS

PLURIBUS = Path(__file__).parents[3] / "shared" / "hands" / "pluribus"
SIX = TableKind(HOLDEM.key, 6, 100, False)
STYLES = "solid", "tight", "loose", "aggressive", "limper"


def by_player(hands):
    seats = defaultdict(list)
    for names, hand in hands:
        for name, counts, position in zip(names, habits(hand), positions(hand.setup), strict=True):
            seats[name].append((counts, sound_seat(SIX, position)))
    return seats


def flags(seats):
    found = {stat: compare(stat, seats) for stat in Stat}
    return [f"{s.name} {c.share:.0%}/{c.sound:.0%}" for s, c in found.items() if c and c.flagged]


def among_novices(count):
    luck, setup = Random(1), usual_setup(HOLDEM, [10_000] * 6, 100)
    bots = {"regular": HouseBot(), **{f"novice {s}": HouseBot("novice", s) for s in STYLES}}
    for _ in range(count):
        names = luck.sample(list(bots), len(bots))
        hand = dealer.start(setup, tuple(luck.sample(HOLDEM.deck, len(HOLDEM.deck))))
        while (seat := hand.to_act) is not None:
            hand = dealer.after(hand, bots[names[seat]].act(Turn(SeatView.of(hand, seat), luck)))
        yield names, hand


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--hands", type=int, default=600)
options = parser.parse_args()
if PLURIBUS.is_dir():
    seats = by_player((r.players, r.hand) for r in HandFiles(sorted(PLURIBUS.glob("*.phhs"))))
    for stat, habit in HABITS.items():
        found = compare(stat, seats["Pluribus"])
        figures = habit.written(found.share), habit.written(found.sound), habit.span(*found.band)
        print(f"{habit.name:26}", "Pluribus {:>4}, sound play {:>4} ({})".format(*figures))
    for size in (50, 200, 1_000):
        starts = range(0, len(seats["Pluribus"]) - size + 1, size)
        runs = [bool(flags(list(islice(seats["Pluribus"], at, at + size)))) for at in starts]
        print(f"Pluribus, {size} hands at a time: a flag in {sum(runs)} of {len(runs)}")
else:
    seats = {}
for name, own in (seats | by_player(among_novices(options.hands))).items():
    print(f"{name}, {len(own):,} hands:", ", ".join(flags(own)) or "no flag")

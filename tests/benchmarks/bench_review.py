"""Whether grades pass strong play, catch blunders and tell skill apart, and how long they take."""

import argparse
import time
from collections import Counter
from dataclasses import replace
from itertools import islice
from math import fsum
from pathlib import Path
from random import Random

from feltwise.bots.house.bot import HouseBot
from feltwise.bots.protocol import Turn
from feltwise.game.intervals import Sample, rate_interval
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.grades import Verdict
from feltwise.records.record import Record
from feltwise.records.units import Units
from feltwise.rules.dealer import play, start
from feltwise.rules.events import Street
from feltwise.rules.seat_view import SeatView
from feltwise.teach.review.grades import decisions, grade_at, grades
from feltwise.teach.review.rating import accuracy, rating
from tests.support.hands import DEEP, table
from tests.support.planted import BLUNDERS, planted

HANDS = Path(__file__).parents[3] / "shared" / "hands" / "pluribus"
NAMES = tuple("ABCDEF")
LEVELS = "novice", "regular", "expert"


def accuracies(rows):
    """As the database has them: `count(accuracy), total(accuracy), total(accuracy * accuracy)`."""
    counted = [row.accuracy for row in rows if row.accuracy is not None]
    return Sample(len(counted), fsum(counted), fsum(each * each for each in counted))


def real_hands(tuning):
    """Every third file is for choosing the scale's thresholds, and the others for measuring."""
    files = sorted(HANDS.glob("*.phhs"))
    chosen = [file for place, file in enumerate(files) if (place % 3 == 0) == tuning]
    return [record for record in HandFiles(chosen) if isinstance(record, Record)]


def graded(records):
    """The rows, and the seconds of CPU time for each 100 hands."""
    began = time.process_time()
    rows = [grade.row for record in records for grade in grades(record)]
    return rows, 100 * (time.process_time() - began) / len(records)


def share(times, chances):
    low, high = rate_interval(times, chances)
    return f"{times} of {chances}, {times / chances:.1%} ({low:.1%} to {high:.1%})"


def rated(rows):
    sample = accuracies(rows)
    return f"accuracy {accuracy(sample):.1%}, rating {tuple(rating(sample))}"


def pluribus(options):
    records = real_hands(options.tuning)
    records = Random(0).sample(records, min(options.hands, len(records)))
    rows, seconds = graded([replace(r, hero=r.players.index("Pluribus")) for r in records])
    print(f"Pluribus, {len(records)} hands, {seconds:.1f} s for 100: {rated(rows)}")
    rows = [row for row in rows if row.accuracy is not None]  # a wrong fold still counts
    for street in Street:
        found = Counter(row.verdict for row in rows if row.kind.street is street)
        print(f"  {street.name}:", ", ".join(f"{found[each]} {each.name}" for each in Verdict))
    bad = sum(row.verdict >= Verdict.MISTAKE for row in rows)
    print(f"  Inaccuracies: {share(sum(row.verdict.fault for row in rows) - bad, len(rows))}")
    print(f"  A mistake or worse, routine folds aside: {share(bad, len(rows))}")


def blunders(options):
    records, everything = real_hands(options.tuning), []
    for kind in BLUNDERS:
        spoilt = islice(planted(records, kind), options.each)
        found = [grade_at(record, decisions(record)[-1]) for record in spoilt]
        caught = [grade.verdict >= Verdict.MISTAKE for grade in found]
        print(f"{kind}: {sum(caught)} of {len(caught)}", flush=True)
        for grade in (grade for grade in found if grade.verdict < Verdict.MISTAKE):
            cards = " ".join(map(str, (*grade.view.hole, "|", *grade.view.hand.board)))
            where = f"{Path(grade.record.source).name}, {cards}, pot {grade.row.pot:.1f}"
            print(f"  missed {where}: {grade.verdict.name}, {grade.cost:.2f} BB")
        everything += caught
    print(f"Caught: {share(sum(everything), len(everything))}")


def session(level, seed, count=200):
    """Six seats at 100 big blinds: a hero of this level among regulars, who all take notes."""
    setup, luck = table([DEEP] * len(NAMES)), Random(f"{level} {seed}")
    bots = {name: HouseBot(level if name == NAMES[0] else "regular") for name in NAMES}
    for number in range(count):
        turn, deck = number % len(NAMES), setup.variant.deck
        names, hand = NAMES[turn:] + NAMES[:turn], start(setup, luck.sample(deck, len(deck)))
        while (seat := hand.to_act) is not None:
            hand, _ = play(hand, bots[names[seat]].act(Turn(SeatView.of(hand, seat), luck, names)))
        for seat, name in enumerate(names):
            bots[name].watch(SeatView.of(hand, seat), names)
        yield Record("", names, Units(), hand, hero=names.index(NAMES[0]))


def ratings(options):
    for seed in range(options.seeds):
        found = []
        for level in LEVELS:
            rows, seconds = graded(list(session(level, seed)))
            found.append(rating(accuracies(rows)).value)
            lost = sum(row.cost for row in rows) / 2
            print(f"{level}: {rated(rows)}; for 100 hands {lost:.1f} BB and {seconds:.1f} s")
        print(f"Seed {seed}: {'in' if found[0] < found[1] < found[2] else 'OUT OF'} order")


def main():
    parts = {part.__name__: part for part in (pluribus, blunders, ratings)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--tuning", action="store_true", help="use the files kept for tuning")
    parser.add_argument("--hands", type=int, default=1000, help="of Pluribus's")
    parser.add_argument("--each", type=int, default=50, help="at most, of each kind of blunder")
    parser.add_argument("--seeds", type=int, default=2, help="of 200 hands for each level")
    options = parser.parse_args()
    for name in [options.only] if options.only else parts:
        parts[name](options)


if __name__ == "__main__":
    main()

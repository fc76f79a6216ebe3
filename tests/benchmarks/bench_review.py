"""How long a review takes, and what it makes of players of known skill. Argument: hands."""

import sys
import time
from random import Random

from feltwise.bots.house.bot import HouseBot
from feltwise.bots.protocol import Turn
from feltwise.records.record import Record
from feltwise.records.units import Units
from feltwise.rules.dealer import play, start
from feltwise.rules.seat_view import SeatView
from feltwise.teach.review.grades import Verdict, grades
from tests.support.hands import DEEP, table

NAMES = tuple("ABCDEF")


def records(level, count):
    """Six seats at 100 big blinds: a hero of this level among regulars."""
    setup, luck = table([DEEP] * len(NAMES)), Random(1)
    for number in range(count):
        hero, deck = number % len(NAMES), setup.variant.deck
        hand = start(setup, Random(number).sample(deck, len(deck)))
        while (seat := hand.to_act) is not None:
            bot = HouseBot(level if seat == hero else "regular")
            hand, _ = play(hand, bot.act(Turn(SeatView.of(hand, seat), luck)))
        yield Record("", NAMES, Units(), hand, hero=hero)


def main(count=500):
    for level in ("novice", "regular", "expert"):
        found, seconds = [], 0
        for record in list(records(level, int(count))):
            began = time.process_time()
            found += grades(record)
            seconds += time.process_time() - began
        mistakes = [grade for grade in found if grade.verdict is Verdict.MISTAKE]
        print(
            f"{level}: {len(mistakes)} mistakes in {len(found)} decisions, costing "
            f"{sum(grade.cost for grade in mistakes):.0f} BB; {count} hands in {seconds:.1f} s"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Multi-table tournaments: what the other tables cost, how long a field lasts, and how the quick
bots play. bench_table.py has the frames beside them.

All is on simulated time, at normal pace, with a quick bot in the person's chair too.
"""

import argparse
import time
from dataclasses import replace
from statistics import mean

from feltwise.bots.quick_hands import quick_hand, quick_steps
from feltwise.game import pace
from feltwise.game.elsewhere import Deal
from feltwise.game.habits import Habits, habits
from feltwise.game.structure import SCHEDULES
from tests.support.fields import a_field, quickly
from tests.support.sittings import played_out


def tournament(players, seed, schedule):
    """Minutes, hands on show, each other hand's CPU time, and the greatest share of a core."""
    sitting, took, busiest = a_field(players, seed, schedule=schedule), [], 0.0

    def play(deal):
        began = time.process_time()
        outcome = quick_hand(deal)
        took.append(time.process_time() - began)
        return outcome

    while not (sitting := played_out(sitting, quickly)).settled.over:
        seconds, began = pace.of_hand(sitting.steps) / 1000, time.process_time()
        sitting = replace(sitting, seconds=sitting.seconds + seconds).next_hand(0, play)
        busiest = max(busiest, (time.process_time() - began) / seconds)
    return sitting.seconds / 60, sitting.game.table.hand_number, took, busiest


def report(players, count, schedule):
    played = [tournament(players, seed, schedule) for seed in range(count)]
    minutes, hands, took, busiest = zip(*played, strict=True)
    times = [each for one in took for each in one]
    print(
        f"{players} players, {schedule}: {mean(minutes):.0f} minutes "
        f"({min(minutes):.0f} to {max(minutes):.0f}), {mean(hands):.0f} hands at the table on "
        f"show, {len(times) / count:.0f} elsewhere at {1000 * mean(times):.1f} ms each; "
        f"{max(busiest):.2%} of a core over the busiest hand",
        flush=True,
    )


def manners(hands=1_000):
    sitting, counts = a_field(), Habits()
    for number in range(hands):
        deal = Deal(sitting.hand.setup, tuple(sitting.game.others[0].seated), str(number), False)
        counts = sum(habits(quick_steps(deal)[-1]), counts)
    print(
        "Quick regulars, nine to a table, 150 big blinds: "
        f"VPIP {counts.entries / counts.choices:.0%}, "
        f"PFR {counts.preflop_raises / counts.choices:.0%}, "
        f"3-bet {counts.three_bets / counts.three_bet_chances:.0%}, "
        f"WTSD {counts.showdowns / counts.flops:.0%}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=3, help="of each size")
    parser.add_argument("--schedule", choices=SCHEDULES, default="turbo")
    arguments = parser.parse_args()
    manners()
    for players in (18, 27, 45, 90, 180):
        report(players, arguments.count, arguments.schedule)

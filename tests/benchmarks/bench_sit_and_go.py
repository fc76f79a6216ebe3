"""How long tournaments last at the table's own pace, on simulated time, and their bubbles.

The person plays as a solid regular does, takes DECISION_SECONDS over each turn, skips nothing, and
watches to the end.
"""

import argparse
from dataclasses import replace
from itertools import product
from statistics import mean, quantiles, stdev
from typing import NamedTuple

from feltwise.bots.house.bot import HouseBot
from feltwise.bots.protocol import Turn
from feltwise.game import pace
from feltwise.game.options import HEADS_UP, SIT_AND_GO, Options
from feltwise.game.sitting import Sitting
from feltwise.game.structure import SCHEDULES
from feltwise.rules.hand import Phase
from feltwise.rules.seat_view import SeatView

DECISION_SECONDS = 4


class Bubble(NamedTuple):
    """At its first hand. Stacks are in big blinds."""

    hand: int
    minute: float
    average_stack: float
    shortest_stack: float


class Played(NamedTuple):
    minutes: float
    hands: int
    bubble: Bubble | None  # two who go out together may skip it
    log: list[tuple]  # of each hand: its seats, chips, forced bets, busts and seconds


def tournament(options, seed, person="regular"):
    sitting, ms, bubble = Sitting.begin(options, "You", seed), 0, None
    log = []
    while True:
        table, setup, began = sitting.game.table, sitting.hand.setup, ms
        if sitting.game.on_the_bubble and not bubble:
            stacks = [chips / setup.min_bet for chips in setup.stacks]
            bubble = Bubble(table.hand_number, ms / 60_000, mean(stacks), min(stacks))
        while (seat := sitting.hand.to_act) is not None:
            luck = sitting.chance.stream("decision", table.hand_number, len(sitting.actions))
            if sitting.hand.phase is not Phase.SHOW:
                ms += DECISION_SECONDS * 1_000 if seat == sitting.seat else pace.of_bot(luck)
            player = table.seated[seat]
            bot = HouseBot(player.level, player.style) if player.style else HouseBot(person)
            turn = Turn(SeatView.of(sitting.hand, seat), luck, prizes=sitting.game.prizes)
            sitting = sitting.after(bot.act(turn))
        ms += sum(map(pace.of_step, sitting.steps)) + pace.of_break(sitting.hand, sitting.seat)
        forced, busts = sum(setup.blinds) + sum(setup.antes), sitting.hand.stacks.count(0)
        log.append((len(setup.stacks), sum(setup.stacks), forced, busts, (ms - began) / 1_000))
        if sitting.settled.over:
            return Played(ms / 60_000, table.hand_number, bubble, log)
        sitting = replace(sitting, seconds=ms / 1_000).next_hand()


def report(options, count):
    played = [tournament(options, seed) for seed in range(count)]
    minutes = [each.minutes for each in played]
    low, *_, high = quantiles(minutes, n=10, method="inclusive")
    print(
        f"{options.schedule}, {options.seats} seats, levels of {options.structure.seconds} s: "
        f"{mean(minutes):.1f} ± {1.96 * stdev(minutes) / count**0.5:.1f} minutes "
        f"(8 in 10 take {low:.0f} to {high:.0f}), {mean(each.hands for each in played):.0f} hands, "
        f"{count} tournaments",
        flush=True,
    )
    if bubbles := [each.bubble for each in played if each.bubble]:
        print(f"  the bubble, in {len(bubbles)} of them, as the median and the middle half:")
        for name in Bubble._fields:
            found = [getattr(each, name) for each in bubbles]
            low, usual, high = quantiles(found, method="inclusive") if found[1:] else found * 3
            print(f"    {name.replace('_', ' ')}: {usual:.1f} ({low:.1f} to {high:.1f})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=60, help="of tournaments")
    parser.add_argument("level", nargs="?", default="regular", help="the bots'")
    parser.add_argument("schedules", nargs="*", default=SCHEDULES)
    parser.add_argument("--seats", nargs="+", type=int, default=(9, 6, 2))
    arguments = parser.parse_args()
    for schedule, seats in product(arguments.schedules, arguments.seats):
        game, level = HEADS_UP if seats == 2 else SIT_AND_GO, arguments.level
        options = Options(game=game, seats=seats, match=True, schedule=schedule, level=level)
        report(options, arguments.count)

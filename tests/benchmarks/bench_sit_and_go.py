"""How long tournaments last at the table's own pace, on simulated time.

The person plays as a solid regular does, takes DECISION_SECONDS over each turn, skips nothing, and
watches to the end. Arguments: how many tournaments, the bots' level, then any of the schedules.
"""

import sys
from dataclasses import replace
from statistics import mean, quantiles, stdev

from feltwise.bots.house.bot import HouseBot
from feltwise.bots.protocol import Turn
from feltwise.game import pace
from feltwise.game.clock import SCHEDULES
from feltwise.game.options import HEADS_UP, SIT_AND_GO, Options
from feltwise.game.sitting import Sitting
from feltwise.rules.hand import Phase
from feltwise.rules.seat_view import SeatView

DECISION_SECONDS = 4


def tournament(options, seed):
    """Its minutes and its hands."""
    sitting, ms = Sitting.begin(options, "You", seed), 0
    while True:
        table = sitting.game.table
        while (seat := sitting.hand.to_act) is not None:
            luck = sitting.chance.stream("decision", table.hand_number, len(sitting.actions))
            if sitting.hand.phase is not Phase.SHOW:
                ms += DECISION_SECONDS * 1_000 if seat == sitting.seat else pace.of_bot(luck)
            player = table.seated[seat]
            bot = HouseBot(player.level, player.style) if player.style else HouseBot()
            turn = Turn(SeatView.of(sitting.hand, seat), luck, prizes=sitting.game.prizes)
            sitting = sitting.after(bot.act(turn))
        ms += sum(map(pace.of_step, sitting.steps)) + pace.of_break(sitting.hand, sitting.seat)
        if sitting.settled.over:
            return ms / 60_000, table.hand_number
        sitting = replace(sitting, seconds=ms / 1_000).next_hand()


def report(options, count):
    minutes, hands = zip(*(tournament(options, seed) for seed in range(count)), strict=True)
    low, *_, high = quantiles(minutes, n=10)
    print(
        f"{options.schedule}, {options.seats} seats, levels of {options.blind_level_seconds} s: "
        f"{mean(minutes):.1f} ± {1.96 * stdev(minutes) / count**0.5:.1f} minutes "
        f"(8 in 10 take {low:.0f} to {high:.0f}), {mean(hands):.0f} hands, {count} tournaments",
        flush=True,
    )


if __name__ == "__main__":
    count, level, *schedules = sys.argv[1:] or [60, "regular"]
    for schedule in schedules or SCHEDULES:
        for game, seats in ((SIT_AND_GO, 9), (SIT_AND_GO, 6), (HEADS_UP, 2)):
            options = Options(game=game, seats=seats, match=True, schedule=schedule, level=level)
            report(options, int(count))

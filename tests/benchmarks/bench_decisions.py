"""How long a bot takes over a bet, on its full budget, among opponents of mixed styles.

Stacks carry over from hand to hand, so few solutions can be used twice. The argument is the number
of hands at each table.
"""

import sys
import time
from dataclasses import replace
from statistics import mean, quantiles

import psutil

from feltwise.bots.house.bot import HouseBot
from feltwise.bots.protocol import Turn
from feltwise.game.options import GAMES, Options
from feltwise.game.sitting import Sitting
from feltwise.game.tournament import Tournament
from feltwise.rules.seat_view import SeatView

SECONDS_PER_HAND = 12


def decision_times(level, options, hands):
    sitting, bots = Sitting.begin(options, "You", seed=1), {}
    for number in range(hands):
        seated = sitting.game.table.seated
        names = tuple(player.name for player in seated)
        for player in seated:
            bots.setdefault(
                player.name, HouseBot(level if player.style else "novice", player.style or "solid")
            )
        prizes = sitting.game.prizes if options.tournament else ()
        while (seat := sitting.hand.to_act) is not None:
            luck = sitting.chance.stream("decision", number, len(sitting.actions))
            turn, began = (
                Turn(SeatView.of(sitting.hand, seat), luck, names, prizes),
                time.perf_counter(),
            )
            action = bots[names[seat]].act(turn)
            if sitting.hand.legal and seated[seat].style:
                yield 1_000 * (time.perf_counter() - began)
            sitting = sitting.after(action)
        for seat, name in enumerate(names):
            bots[name].watch(SeatView.of(sitting.hand, seat), names)
        game = sitting.settled
        if isinstance(game, Tournament) and game.over:
            return
        top_up = 0 if options.tournament else game.room_to_top_up
        sitting = replace(sitting, seconds=number * SECONDS_PER_HAND).next_hand(top_up)


if __name__ == "__main__":
    hands = int(sys.argv[1]) if sys.argv[1:] else 60
    tables = [*map(Options.usual, GAMES), Options(seats=9, depth=200, ante=True)]
    for level in ("regular", "expert"):
        for options in tables:
            times = [*decision_times(level, options, hands)]
            print(
                f"{level}, {options.title}, {options.seats} seats, {len(times)} decisions: "
                f"mean {mean(times):.1f} ms, 95% "
                f"within {quantiles(times, n=20)[-1]:.0f}, slowest {max(times):.0f}",
                flush=True,
            )
    print(f"Resident, with no window: {psutil.Process().memory_info().rss / 1e6:.0f} MB")

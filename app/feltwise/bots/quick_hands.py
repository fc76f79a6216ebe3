"""Whole hands among the quick bots, as a tournament's other tables play them."""

from dataclasses import replace
from random import Random
from threading import Event

from feltwise.base.work import stop_if
from feltwise.bots.protocol import Turn
from feltwise.bots.quick import QuickBot
from feltwise.game import pace
from feltwise.game.chance import shuffled
from feltwise.game.elsewhere import Deal, DealOutcome
from feltwise.game.sitting import Sitting
from feltwise.game.table import Player
from feltwise.rules.dealer import play_by_steps, start_by_steps
from feltwise.rules.hand import Hand
from feltwise.rules.seat_view import SeatView


def quick_hand(deal: Deal) -> DealOutcome:
    steps = quick_steps(deal)
    return DealOutcome(steps[-1].stacks, pace.of_hand(steps) / 1000)


def quick_to_the_end(sitting: Sitting, cancel: Event | None = None) -> Sitting:
    """From a finished hand to a tournament's last, with quick bots at the table on show too."""
    while not sitting.settled.over:
        stop_if(cancel)
        seconds = sitting.seconds + pace.of_hand(sitting.steps) / 1000
        sitting = replace(sitting, seconds=seconds).next_hand(play=quick_hand)
        game = sitting.game
        luck, players = sitting.chance.stream("quick", game.table.hand_number), game.table.seated
        while (seat := sitting.hand.to_act) is not None:
            bot = _bot_for(players[seat], game.on_the_bubble)
            sitting = sitting.after(bot.act(Turn(SeatView.of(sitting.hand, seat), luck)))
    return sitting


def quick_steps(deal: Deal) -> list[Hand]:
    """A whole hand among quick bots, after each event. The same deal always plays the same way."""
    luck = Random(deal.seed)
    bots = [_bot_for(each, deal.bubble) for each in deal.players]
    steps = start_by_steps(deal.setup, shuffled(deal.setup.variant, luck))
    while (seat := steps[-1].to_act) is not None:
        steps += play_by_steps(steps[-1], bots[seat].act(Turn(SeatView.of(steps[-1], seat), luck)))
    return steps


def _bot_for(player: Player, bubble: bool) -> QuickBot:
    return QuickBot(player.level, player.style or "solid", bubble)

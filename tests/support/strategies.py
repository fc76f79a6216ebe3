"""What a bot does with its whole range."""

from collections import Counter
from operator import mul

from feltwise.bots.protocol import Turn
from feltwise.rules.seat_view import SeatView
from feltwise.solver.kernels.bucketed.weights import tally
from feltwise.solver.sizing import letter
from feltwise.solver.starting_classes import starting_classes


def turn_of(hand, **more):
    return Turn(SeatView.of(hand, hand.to_act), **more)


def percent_of_hands(bot, hand, **more):
    """By the move's letter, at a seat's first turn."""
    strategy, found = bot.strategy(turn_of(hand, **more)), Counter()
    dealt = tally(starting_classes(hand.setup.variant).frequency, strategy.groups, strategy.buckets)
    for index, move in enumerate(strategy.moves):
        shares = strategy.of_move(strategy.shares, index)
        found[letter(hand.betting, move)] += 100 * sum(map(mul, dealt, shares))
    return found

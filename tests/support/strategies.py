"""What a bot does with its whole range."""

from collections import Counter

from feltwise.bots.protocol import Turn
from feltwise.rules.seat_view import SeatView
from feltwise.solver.moves import letter
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.weights import dot, tally


def turn_of(hand, **more):
    return Turn(SeatView.of(hand, hand.to_act), **more)


def percent_of_hands(bot, hand, **more):
    """By the move's letter, at a seat's first turn."""
    strategy, found = bot.strategy(turn_of(hand, **more)), Counter()
    count = strategy.shares.shape[1]
    dealt = tally(starting_classes(hand.setup.variant).frequency, strategy.groups, count)
    for move, shares in zip(strategy.moves, strategy.shares, strict=True):
        found[letter(hand.betting, move)] += 100 * dot(dealt, shares)
    return found

"""A fixed limit's cap, which many rooms lift when two players are left."""

from dataclasses import replace

from feltwise.rules.actions import Action
from feltwise.rules.dealer import after
from feltwise.rules.errors import IllegalAction, Rule
from feltwise.rules.hand import Hand
from feltwise.rules.retelling import steps


def after_recorded(hand: Hand, action: Action) -> Hand:
    """As `dealer.after`. No file states the room's rule, so only the play can tell it."""
    try:
        return after(hand, action)
    except IllegalAction as fault:
        if fault.rule is not Rule.CAPPED or len(hand.betting.with_chips) > 2:
            raise
    *_earlier, uncapped = steps(replace(hand.setup, uncapped_heads_up=True), hand.events)
    return after(uncapped, action)

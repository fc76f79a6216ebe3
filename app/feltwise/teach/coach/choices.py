"""Comparing the choices of a piece of advice, and naming them."""

from feltwise.bots.advice import Advice, Choice
from feltwise.rules.actions import Wager
from feltwise.rules.events import Acted, Move
from feltwise.rules.hand import Hand
from feltwise.words import actions
from feltwise.words.voice import Voice

OFTEN = 0.15  # a share at which an action is part of the strategy, and not a stray


def recommended(advice: Advice) -> Choice:
    """What the strategy does most. The values only break a tie, as they are noisier."""
    return max(advice.choices, key=lambda choice: (choice.share, choice.value))


def about_equal(one: Choice, other: Choice) -> bool:
    return abs(one.value - other.value) <= max(one.error, other.error)


def clearly_better(one: Choice, other: Choice) -> bool:
    return one.value > other.value and not about_equal(one, other)


def acted(hand: Hand, action: Wager) -> Acted:
    return hand.betting.judge(action, hand.pot_for_limit)


def of_kind(hand: Hand, advice: Advice, *moves: Move) -> list[Choice]:
    return [choice for choice in advice.choices if acted(hand, choice.action).move in moves]


def nearest(hand: Hand, advice: Advice, action: Wager) -> Choice | None:
    """The choice of the same kind whose size is the closest."""
    done = acted(hand, action)
    return min(
        of_kind(hand, advice, done.move),
        key=lambda choice: abs(acted(hand, choice.action).to - done.to),
        default=None,
    )


def name(hand: Hand, action: Wager, voice: Voice) -> str:
    return actions.choice(acted(hand, action), voice.chips)


def doing(hand: Hand, action: Wager, voice: Voice) -> str:
    return actions.doing(acted(hand, action), voice.chips)

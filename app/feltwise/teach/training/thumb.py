"""Whether the course's rules of thumb hold at a decision. A lesson must not mark them wrong."""

from random import Random

from feltwise.bots.advice import Advice
from feltwise.bots.arena.student import Student
from feltwise.rules.hand import Hand
from feltwise.rules.variants import HOLDEM
from feltwise.teach.review.scale import Scale

_SEATS, _DEEP = 6, 50  # the table that the rules are for: players, and big blinds at least


def gainsays_the_course(hand: Hand, advice: Advice) -> bool:
    """Whether following the rules would be graded a fault, or is not on offer."""
    setup, seat = hand.setup, advice.best.acted.seat
    deep = min(setup.stacks) >= _DEEP * setup.min_bet
    if not (setup.variant is HOLDEM and len(setup.stacks) == _SEATS and deep and hand.legal):
        return False
    wager = Student().wager(hand, seat, hand.legal, Random(0))
    choice = advice.nearest(hand.betting.judge(wager, hand.pot_for_limit))
    return choice is None or Scale(hand, advice).verdict(choice).fault

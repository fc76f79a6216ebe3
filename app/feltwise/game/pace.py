"""How long everything takes at normal speed, in milliseconds.

The table animates by these figures, and the blind clock is credited and tuned by them.
"""

from collections.abc import Sequence
from random import Random

from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.hand import Hand

SPEEDS = {"normal": 1.0, "fast": 0.45, "instant": 0.0}

CLEAR = 300  # the last hand's cards leave, and the button moves
ANTE = 90
DEAL, DEAL_GAP, DEAL_AT_MOST = 240, 45, 1_200
FLIP = 180
BET = 220
FOLD = 200
GATHER = 320
AWARD = 500
READ_HAND = 420  # a shown hand, before the next is turned
READ_WINNER = 700  # the winning five, before their pot moves
ALL_IN_STREET = 1_100
SHOWDOWN, UNCONTESTED = 2_500, 1_100
OWN_RESULT = 1_200  # the least, at any speed, for a hand that the person saw to its end
POOL_CLEAR = 80  # in fast fold, where the blinds take no time and the cards fly together
BOT_PAUSE = (350, 700)


def dealing(cards: int) -> int:
    return min(DEAL + DEAL_GAP * (cards - 1), DEAL_AT_MOST)


def of_step(hand: Hand) -> int:
    """The time to show the hand's latest event."""
    match hand.events[-1] if hand.events else None:
        case None:
            return CLEAR
        case ev.Posted(kind=kind):
            return BET if kind.live else ANTE
        case ev.HoleDealt(holes):
            return dealing(sum(map(len, holes))) + FLIP
        case ev.Acted(chips=chips):
            return BET if chips else FOLD
        case ev.Returned():
            return BET
        case ev.Gathered():
            return GATHER
        case ev.RunBegun():
            return ALL_IN_STREET
        case ev.Burned():
            return DEAL
        case ev.BoardDealt(_, cards):
            return ALL_IN_STREET if hand.shown else dealing(len(cards)) + FLIP
        case ev.Discarded() | ev.Mucked():
            return FOLD
        case ev.Shown():
            last_of_an_all_in = not hand.to_show and len(hand.board) < 5
            return ALL_IN_STREET if last_of_an_all_in else FLIP + READ_HAND
        case ev.Awarded():
            return AWARD + (READ_WINNER if hand.shown else 0)
        case ev.Ended():
            return 0


def of_step_in_a_pool(hand: Hand) -> int:
    match hand.events[-1] if hand.events else None:
        case None:
            return POOL_CLEAR
        case ev.Posted():
            return 0
        case ev.HoleDealt():
            return DEAL + FLIP
        case _:
            return of_step(hand)


def of_break(hand: Hand, seat: Seat | None) -> int:
    """The time for which a finished hand stays on the table. A winner needs time to show it."""
    return SHOWDOWN if hand.shown or seat in hand.claimants else UNCONTESTED


def of_hand(steps: Sequence[Hand]) -> int:
    """A whole hand among bots, with its break."""
    pauses = len(steps[-1].events_of(ev.Acted)) * sum(BOT_PAUSE) // 2
    return sum(map(of_step, steps)) + pauses + of_break(steps[-1], None)


def of_bot(luck: Random) -> int:
    """Drawn by luck alone, so that it says nothing of the bot's cards."""
    return luck.randint(*BOT_PAUSE)

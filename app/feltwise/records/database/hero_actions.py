"""What the hero did in a hand, as bits to search by."""

from enum import IntFlag
from functools import lru_cache

from feltwise.game.habits import Habits
from feltwise.rules.actions import Seat
from feltwise.rules.events import Acted, Move
from feltwise.rules.hand import Hand


class HeroAction(IntFlag):
    """The values are stored."""

    PUT_MONEY_IN = 1  # by choice, before the flop
    RAISED = 2  # before the flop
    THREE_BET = 4
    SAW_FLOP = 8
    BET = 16  # or raised, after the flop
    CHECK_RAISED = 32
    FOLDED = 64
    ALL_IN = 128


def hero_actions(hand: Hand, hero: Seat, counts: Habits) -> HeroAction:
    own = [event for event in hand.events if type(event) is Acted and event.seat == hero]
    folded = any(event.move is Move.FOLD for event in own)
    return _bits(counts, folded, any(event.all_in for event in own))


@lru_cache(maxsize=1_024)
def _bits(counts: Habits, folded: bool, all_in: bool) -> HeroAction:
    did = {
        HeroAction.PUT_MONEY_IN: counts.entries,
        HeroAction.RAISED: counts.preflop_raises,
        HeroAction.THREE_BET: counts.three_bets,
        HeroAction.SAW_FLOP: counts.flops,
        HeroAction.BET: counts.bets,
        HeroAction.CHECK_RAISED: counts.check_raises,
        HeroAction.FOLDED: folded,
        HeroAction.ALL_IN: all_in,
    }
    return HeroAction(sum(action for action, done in did.items() if done))

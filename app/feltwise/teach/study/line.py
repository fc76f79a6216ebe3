"""A line of play with no hole cards: its moves and its board cards, in order."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from feltwise.rules import dealer
from feltwise.rules.actions import Action, DealBoard, Discard
from feltwise.rules.cards import UNKNOWN, Cards
from feltwise.rules.events import Acted
from feltwise.rules.hand import Hand
from feltwise.rules.retelling import wager_of
from feltwise.rules.setup import Setup

Step = Acted | Cards
Path = tuple[Step, ...]


@lru_cache(maxsize=8)
def dealt(setup: Setup) -> Hand:
    hidden = (UNKNOWN,) * setup.variant.hole_cards
    return dealer.deal(dealer.start(setup), [hidden] * len(setup.stacks))


def action_of(step: Step) -> Action:
    return wager_of(step) if isinstance(step, Acted) else DealBoard(step)


def after(hand: Hand, action: Action) -> Hand:
    """Pineapple's discards are made unseen, before the turn. Raises `IllegalAction`."""
    if isinstance(action, DealBoard):
        for seat in hand.to_discard:
            hand = dealer.after(hand, Discard(seat, UNKNOWN))
    return dealer.after(hand, action)


def judged(setup: Setup, actions: Iterable[Action]) -> Path:
    """Raises `IllegalAction`, or `ValueError` for what is no step of a line."""
    hand, path = dealt(setup), list[Step]()
    for action in actions:
        before, hand = hand, after(hand, action)
        event = hand.events[len(before.events)]
        if isinstance(action, DealBoard) and UNKNOWN not in action.cards and cards_due(before):
            path.append(action.cards)
        elif isinstance(event, Acted) and event.seat == before.betting.to_act:
            path.append(event)
        else:
            raise ValueError(action)
    return tuple(path)


def cards_due(hand: Hand) -> int:
    """How many board cards lead to more betting: none while it is open, or over for good."""
    betting = hand.betting
    if betting.to_act is not None or hand.over or len(betting.with_chips) < 2:
        return 0
    return {0: 3, 3: 1, 4: 1}.get(len(hand.board), 0)


def moves_of(path: Sequence[Step]) -> tuple[Acted, ...]:
    return tuple(step for step in path if isinstance(step, Acted))


def street_start(path: Path) -> int:
    """How many of the steps came before its last street's first move."""
    return max((n for n, step in enumerate(path, 1) if not isinstance(step, Acted)), default=0)

"""Actions that need no prompt: those chosen ahead of one's turn, and those done for the person."""

from dataclasses import dataclass
from enum import Enum, auto

from feltwise.bots.policy import do_least
from feltwise.rules.actions import Check, Fold, PlayerAction, Show, Wager
from feltwise.rules.events import Street
from feltwise.rules.hand import Phase
from feltwise.rules.seat_view import SeatView
from feltwise.rules.showdown import beaten


class Intent(Enum):
    CHECK_FOLD = auto()
    CALL = auto()  # this price only; at no price, a check
    CALL_ANY = auto()


def price_ahead(view: SeatView) -> int | None:
    """What a call would cost now, or None when the seat has nothing to plan for."""
    hand, seat = view.hand, view.seat
    if seat is None or hand.phase is not Phase.BET or seat not in hand.betting.with_chips:
        return None
    return hand.betting.to_call(seat)


@dataclass(frozen=True)
class PreAction:
    intent: Intent
    street: Street
    price: int

    def holds(self, view: SeatView) -> bool:
        """A choice lasts for its street, and a call only while its price does."""
        price = price_ahead(view)
        if price is None or view.hand.street is not self.street:
            return False
        return self.intent is not Intent.CALL or price == self.price

    def action(self, view: SeatView) -> Wager:
        assert view.seat is not None
        if self.intent is Intent.CHECK_FOLD:
            return Fold(view.seat) if price_ahead(view) else Check(view.seat)
        return view.hand.check_or_call(view.seat)


def forced_action(view: SeatView, leaving: bool = False) -> PlayerAction | None:
    """For the person to act. A hand that may still win is always shown."""
    hand, seat = view.hand, view.seat
    assert seat is not None
    if leaving:
        return Fold(seat) if hand.phase is Phase.BET else do_least(view)
    return Show(seat) if hand.phase is Phase.SHOW and not beaten(hand, seat) else None

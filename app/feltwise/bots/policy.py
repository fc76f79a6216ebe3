"""The action to fall back on."""

from feltwise.rules.actions import Check, Discard, Fold, Muck, PlayerAction, Show
from feltwise.rules.hand import Phase
from feltwise.rules.seat_view import SeatView
from feltwise.rules.showdown import beaten


def do_least(view: SeatView) -> PlayerAction:
    """An action that is always legal and risks no chip."""
    hand, seat, legal = view.hand, view.seat, view.hand.legal
    assert seat is not None
    if legal:
        return Fold(seat) if legal.call else Check(seat)
    if hand.phase is Phase.DISCARD:
        return Discard(seat, min(view.hole))
    return Muck(seat) if beaten(hand, seat) else Show(seat)

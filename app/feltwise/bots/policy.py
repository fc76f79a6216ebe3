"""Actions that any bot can take, since they are always legal."""

from feltwise.rules.actions import Check, Discard, Fold, Muck, PlayerAction, Seat, Show, Wager
from feltwise.rules.betting import Legal
from feltwise.rules.hand import Hand, Phase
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


def raise_to(hand: Hand, seat: Seat, legal: Legal, to: int) -> Wager:
    """As near as the rules allow, which may be a call."""
    if not legal.raise_to:
        return hand.check_or_call(seat)
    least, most = legal.raise_to
    return hand.bet_or_raise(seat, min(max(to, least), most))

"""A bot's decision, from its seat's view alone."""

from random import Random

from feltwise.bots.postflop import play_postflop
from feltwise.bots.preflop import play_preflop
from feltwise.bots.spot import Spot
from feltwise.bots.styles import STYLES
from feltwise.odds.estimates import best_discard
from feltwise.rules.actions import Check, Discard, Fold, Muck, PlayerAction, Show
from feltwise.rules.hand import Phase
from feltwise.rules.seat_view import SeatView
from feltwise.rules.showdown import beaten


def decide(view: SeatView, style: str, luck: Random) -> PlayerAction:
    hand, seat, legal = view.hand, view.seat, view.hand.legal
    assert seat is not None
    if legal:
        spot = Spot(hand, seat, legal, STYLES[style], luck)
        return play_postflop(spot) if hand.board else play_preflop(spot)
    if hand.phase is Phase.DISCARD:
        return Discard(seat, best_discard(view.hole, hand.board))
    return do_least(view)


def do_least(view: SeatView) -> PlayerAction:
    """An action that is always legal and risks no chip."""
    hand, seat, legal = view.hand, view.seat, view.hand.legal
    assert seat is not None
    if legal:
        return Fold(seat) if legal.call else Check(seat)
    if hand.phase is Phase.DISCARD:
        return Discard(seat, min(view.hole))
    return Muck(seat) if beaten(hand, seat) else Show(seat)

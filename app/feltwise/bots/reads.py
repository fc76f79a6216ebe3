"""What the betting suggests of the other hands."""

from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.events import Move
from feltwise.rules.hand import Hand

_NARROWEST = 0.04
SHORT_STACK = 12  # in minimum bets: from here down, play is all-in or fold


def likely_ranges(hand: Hand, seat: Seat) -> list[float]:
    """For each opponent, the top share of all hands that they seem to hold."""
    setup = hand.setup
    shares = dict.fromkeys(setup.seats, 1.0)
    pot, on_the_flop, raises = 0, False, 0
    for event in hand.events:
        match event:
            case ev.Posted(chips=chips):
                pot += chips
            case ev.BoardDealt():
                # A new card reshuffles who is ahead, so earlier strength counts for less.
                fade = 0.75 if on_the_flop else 0.2
                shares = {other: share**fade for other, share in shares.items()}
                on_the_flop, raises = True, 0
            case ev.Acted(actor, move, chips):
                if on_the_flop:
                    shares[actor] *= _after_the_flop(move, chips / max(pot, 1), raises)
                else:
                    shares[actor] = min(shares[actor], _before_the_flop(hand, event, raises))
                raises += move.aggressive
                pot += chips
    return [max(shares[other], _NARROWEST) for other in hand.claimants if other != seat]


def _before_the_flop(hand: Hand, acted: ev.Acted, raises: int) -> float:
    setup = hand.setup
    if acted.move is Move.CALL:
        deep = setup.stacks[acted.seat] > SHORT_STACK * setup.min_bet
        committed = deep and acted.to > 0.3 * setup.stacks[acted.seat]
        return 0.6 * 0.5**raises * (0.35 if committed else 1)
    if not acted.move.aggressive:
        return 1.0
    short_handed: float = (6 / len(setup.stacks)) ** 0.8
    if min(setup.stacks[acted.seat], sorted(setup.stacks)[-2]) <= SHORT_STACK * setup.min_bet:
        return min(0.6, 0.27 * short_handed) * 0.55**raises
    size = 0.6 if acted.to > 15 * setup.min_bet else 1.0
    return 0.27 * short_handed * size * 0.4**raises


def _after_the_flop(move: Move, pot_share: float, raises: int) -> float:
    if move.aggressive:
        return (0.78 - 0.2 * min(pot_share, 1.5)) * 0.7**raises
    return 0.7 if move is Move.CALL else 1.0

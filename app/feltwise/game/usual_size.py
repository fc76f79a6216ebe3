"""The usual size of a bet or a raise."""

from fractions import Fraction

from feltwise.game.sizes import Size, Unit
from feltwise.rules.actions import Seat
from feltwise.rules.events import Move, Street
from feltwise.rules.hand import Hand
from feltwise.rules.retelling import this_street

PUSH_OR_FOLD = 12  # in minimum bets: from here down, a hand is opened all-in or not at all
_COMMITS_BEFORE, _COMMITS_AFTER = Fraction(2, 5), Fraction(3, 4)  # of the effective stack


def usual_size(hand: Hand, seat: Seat) -> int:
    """The total for the street, legal or not. It looks at the betting, and at no card."""
    to = (_after_the_flop if hand.board else _before_the_flop)(hand, seat)
    stack = hand.betting.effective_stack(seat)
    short = not hand.board and stack <= PUSH_OR_FOLD * hand.setup.min_bet
    commits = to >= stack * (_COMMITS_AFTER if hand.board else _COMMITS_BEFORE)
    return stack if short or commits else to


def _before_the_flop(hand: Hand, seat: Seat) -> int:
    bet, setup, (raisers, callers) = hand.betting.bet, hand.setup, _raisers_and_callers(hand)
    if setup.variant.pot_limit or not bet or sum(setup.antes) >= 2 * bet:
        return _of_the_pot(1, hand, seat)
    if len(raisers) > 1:
        return round(bet * Fraction(9, 4))
    if raisers:
        return bet * (3 + (seat < raisers[-1]) + len(callers))
    if callers:
        return bet * (3 + (seat < max(callers)) + len(callers))
    first_after_the_flop = seat == min(hand.betting.live)
    return round(bet * (3 if first_after_the_flop else Fraction(5, 2)))


def _after_the_flop(hand: Hand, seat: Seat) -> int:
    half, (raisers, callers) = _of_the_pot(Fraction(1, 2), hand, seat), _raisers_and_callers(hand)
    if not raisers:
        return half if hand.street is Street.FLOP else _of_the_pot(Fraction(3, 4), hand, seat)
    return half if len(raisers) > 1 else max(half, hand.betting.bet * (3 + len(callers)))


def _of_the_pot(share: Fraction | int, hand: Hand, seat: Seat) -> int:
    return Size(Fraction(share), Unit.POT).to(hand, seat)


def _raisers_and_callers(hand: Hand) -> tuple[list[Seat], list[Seat]]:
    """Those who have bet or raised, and those who have called since the last of them."""
    raisers: list[Seat] = []
    callers: list[Seat] = []
    for acted in this_street(hand):
        if acted.move.aggressive:
            raisers, callers = [*raisers, acted.seat], []
        elif acted.move is Move.CALL:
            callers.append(acted.seat)
    return raisers, callers

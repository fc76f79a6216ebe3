"""Moves as a solve knows them: which are alike, and in what order they stand."""

from collections.abc import Iterable, Sequence
from math import log

from feltwise.rules.actions import Wager
from feltwise.rules.betting import Betting
from feltwise.rules.events import Acted, Move
from feltwise.rules.hand import Hand
from feltwise.rules.limits import CAP, FixedLimit

_NEAR = 1.7  # a bet within this factor of another is made with much the same hands


def letter(betting: Betting, move: Acted) -> str:
    """f to fold, c to check or call, r to bet or raise, and a for all that can be matched."""
    if not move.move.aggressive:
        return "f" if move.move is Move.FOLD else "c"
    return "a" if move.to >= betting.effective_stack(move.seat) else "r"


def near_to(betting: Betting, moves: Sequence[Acted], made: Acted) -> int | None:
    """Which of the moves is of the same kind as the one made, and near it in size."""
    apart = {
        abs(log((move.to - betting.bet) / (made.to - betting.bet)))
        if made.move.aggressive
        else 0: place
        for place, move in enumerate(moves)
        if letter(betting, move) == letter(betting, made)
    }
    return apart[min(apart)] if apart and min(apart) <= log(_NEAR) else None


def least_chips_first(move: Acted) -> tuple[bool, int]:
    """A key to sort by. A fold comes before a check."""
    return move.move is not Move.FOLD, move.chips


def with_size(betting: Betting, moves: Sequence[Acted], made: Acted, instead: bool) -> list[Acted]:
    """The moves and one more, which may be `instead` of a size that is near it."""
    near = near_to(betting, moves, made) if instead else None
    others = (move for place, move in enumerate(moves) if place != near)
    return sorted([*others, made], key=least_chips_first)


def raises_to(hand: Hand, wanted: Iterable[int]) -> list[Wager]:
    """The legal bets or raises nearest to these totals, and no more than anyone can match."""
    seat, legal = hand.betting.to_act, hand.legal
    if seat is None or not (legal and legal.raise_to):
        return []
    (least, most), everything = legal.raise_to, hand.betting.effective_stack(seat)
    totals = {min(max(min(to, everything), least), most) for to in wanted}
    return [hand.bet_or_raise(seat, to) for to in sorted(totals)]


def past_the_cap(betting: Betting) -> bool:
    """Where a room lifts it, a solve still looks no further."""
    return isinstance(betting.limit, FixedLimit) and betting.limit.bets >= CAP

"""From a rough solve to advice, in which a share of 0 means that sound play never does it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import fsum, inf

from feltwise.bots.advice import OFTEN, Choice, most_played
from feltwise.rules.betting import Betting
from feltwise.rules.events import Acted, Move
from feltwise.solver.moves import least_chips_first, near_to

_A_HAIR = 0.015  # of the pot
_A_TRACE = 0.02
_SECOND_SOLVE = 0.4  # its weight beside the hint's, whose usual move should stay so
_MORE_CALLS = 0.02  # of a range


def settled(choices: Sequence[Choice], pot: int, crowd: bool = False) -> tuple[Choice, ...]:
    """With shares that the values bear out, as a longer solve would leave them: none for a move
    that is clearly beaten, and a trace at least for one that is as good as the usual move.
    In a crowd the solve is too rough to rule out any move that is not clearly beaten."""
    beaten = (c.value for c in choices if any(other.clearly_beats(c) for other in choices))
    floor = max(beaten, default=-inf)
    left = [c if c.value > floor else replace(c, share=0.0) for c in choices]
    enough = -inf if crowd else most_played(left).value - _A_HAIR * pot
    return _whole(
        replace(c, share=max(c.share, _A_TRACE)) if c.value >= enough and c.value > floor else c
        for c in left
    )


def with_fold(choices: Sequence[Choice], fold: Acted, pot: int) -> tuple[Choice, ...]:
    """Where it is free to stay, or nearly so. A fold in place of a check is never sound."""
    staying = choices[0]
    every = Choice(fold, 0.0, 0.0, staying.error), *choices
    return settled(every, pot) if staying.acted.chips else every


def with_move(
    choices: Sequence[Choice], move: Acted, again: Sequence[Choice], betting: Betting
) -> tuple[Choice, ...]:
    """The hint's choices, and a move that is not among them, from a solve `again` that has it.

    Values are compared only within a solve: the move is as far below the best here as it was
    there. If a size near it is worth about as much, it takes that size's place and share.
    """
    found = next(choice for choice in again if choice.acted == move)
    value = _top(choices) - (_top(again) - found.value)
    # An opening limp is solved on a tree that has too few ways to punish it.
    limps = move.move is Move.CALL and betting.aggressor is None and len(betting.live) > 2
    share = _SECOND_SOLVE * found.share if found.share >= OFTEN and not limps else 0.0
    # Coming from another solve, it is never so sure as to rule out a move that the hint plays.
    error = max(found.error, *(value - other.value for other in choices if other.share))
    added = replace(found, value=value, share=share, error=error)
    others = list(choices)
    if any(other.clearly_beats(added) for other in others):
        return _in_order([*others, replace(added, share=0.0)])
    if (near := near_to(betting, [other.acted for other in others], move)) is not None:
        added = replace(added, share=max(added.share, others.pop(near).share))
    if not any(other.share for other in others):
        return _in_order([*others, replace(added, share=1.0)])
    rest = (replace(other, share=other.share * (1 - added.share)) for other in _whole(others))
    return _in_order([*rest, added])


def called_more(choices: Sequence[Choice], move: Acted, equity: float) -> tuple[Choice, ...]:
    """A solver answers a huge bet that it never makes with the fewest calls that deter it, so a
    bluff of any size seems nearly free. It is valued against a few calls more."""
    largest = max(choice.acted.chips for choice in choices if choice.acted != move)
    lost = _MORE_CALLS * max(0, move.chips - largest) * max(0, 1 - 2 * equity)
    return tuple(
        replace(c, value=c.value - lost) if c.acted == move and not c.share else c for c in choices
    )


def _top(choices: Iterable[Choice]) -> float:
    return max(choice.value for choice in choices)


def _whole(choices: Iterable[Choice]) -> tuple[Choice, ...]:
    given = list(choices)
    total = fsum(choice.share for choice in given)
    return tuple(replace(choice, share=choice.share / total) for choice in given)


def _in_order(choices: Iterable[Choice]) -> tuple[Choice, ...]:
    return tuple(sorted(choices, key=lambda choice: least_chips_first(choice.acted)))

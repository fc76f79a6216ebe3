"""The names of the seats."""

from enum import Enum
from functools import lru_cache

from feltwise.rules.actions import Seat
from feltwise.rules.events import Forced
from feltwise.rules.setup import Setup


class Position(Enum):
    """The value is a key, in the database and in lessons."""

    SMALL_BLIND = "SB"
    BIG_BLIND = "BB"
    UNDER_THE_GUN = "UTG"
    UTG_1 = "UTG+1"
    UTG_2 = "UTG+2"
    UTG_3 = "UTG+3"
    UTG_4 = "UTG+4"
    UTG_5 = "UTG+5"
    LOJACK = "LJ"
    HIJACK = "HJ"
    CUT_OFF = "CO"
    BUTTON = "BTN"


_BLINDS = {Forced.SMALL_BLIND: Position.SMALL_BLIND, Forced.BIG_BLIND: Position.BIG_BLIND}
_EARLY = [position for position in Position if position.value.startswith("UTG")]
_LATE = [Position.LOJACK, Position.HIJACK, Position.CUT_OFF, Position.BUTTON]


def positions(setup: Setup) -> tuple[Position, ...]:
    """By seat. After the blinds comes UTG, and the late seats are counted back from the button."""
    return _positions(len(setup.stacks), tuple(setup.blind_seats.items()), setup.dead_button)


@lru_cache(maxsize=256)
def _positions(
    seats: int, posted: tuple[tuple[Seat, Forced], ...], dead_button: bool
) -> tuple[Position, ...]:
    blinds = {seat: _BLINDS[kind] for seat, kind in posted if kind in _BLINDS}
    if seats == 2:
        return blinds.get(0, Position.UNDER_THE_GUN), Position.BUTTON
    if blinds == {1: Position.BIG_BLIND}:  # the small blind's seat is dealt in, but posts nothing
        blinds[0] = Position.SMALL_BLIND
    others = seats - len(blinds)
    late = (_LATE[:-1] if dead_button else _LATE)[-max(1, others - 1) :]
    names = iter([*_EARLY[: others - len(late)], *late])
    return tuple(blinds.get(seat) or next(names) for seat in range(seats))

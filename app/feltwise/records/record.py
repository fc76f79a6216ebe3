"""What reading a hand from a file gives."""

from dataclasses import dataclass, field
from typing import Any

from feltwise.records.units import Units
from feltwise.rules.errors import Refused
from feltwise.rules.hand import Hand


class Unreadable(Refused):
    """A file or a hand that does not follow its format."""


@dataclass(frozen=True)
class Record:
    source: str  # the file, and the hand's key where it has one
    players: tuple[str, ...]
    units: Units
    hand: Hand  # as far as the file plays it
    fields: dict[str, Any] = field(default_factory=dict, compare=False, repr=False)  # as written


@dataclass(frozen=True)
class BadRecord:
    source: str
    players: tuple[str, ...]
    cause: str
    sound_part: Record | None = None  # the hand up to the action at fault, if there is one
    fault: Refused | None = None  # what was wrong with that action

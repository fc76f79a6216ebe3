"""A request for a round of decisions, as `Routes.train` carries it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from feltwise.records.database.grades import StoredGrade
from feltwise.rules.variants import HOLDEM, Variant
from feltwise.teach.study.study import Study
from feltwise.teach.training.built import Built
from feltwise.teach.training.topics import Topic


class Own(Enum):
    MISTAKES = auto()  # those that are due; or if none is, the next to be


@dataclass(frozen=True)
class Practice:
    """An option that is None is as the person has set it."""

    of: Topic | Built | Study | Own | Sequence[StoredGrade]
    game: Variant | None = HOLDEM  # for a topic; None for all of its games
    title: str = ""  # in place of its own
    length: int | None = None
    whole_hands: bool | None = None
    close_only: bool | None = None
    by_the_course: bool = False  # decisions that its rules of thumb get right

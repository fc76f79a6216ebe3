"""A question, with the table at which it is asked."""

from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from feltwise.game.table import Table
from feltwise.records.grades import Verdict
from feltwise.rules.seat_view import SeatView
from feltwise.teach.asking.feedback import Feedback
from feltwise.teach.asking.question import Question


@dataclass(frozen=True)
class Tableau:
    """With no question, it is how a hand has ended."""

    text: str
    table: Table
    view: SeatView
    story: tuple[str, ...]  # what has happened, where the table alone does not show it


@dataclass(frozen=True)
class Posed(Tableau):
    question: Question
    __: KW_ONLY
    title: str = ""  # of its topic
    again: bool = False  # because one like it was missed
    level: str = ""  # how hard it is, in a word

    @property
    def aloud(self) -> str:
        """The question, after all that the felt shows and the answer needs."""
        raise NotImplementedError

    def mark(self, feedback: Feedback) -> "Mark":
        raise NotImplementedError


class Mark(NamedTuple):
    """What an answer came to."""

    posed: Posed
    feedback: Feedback
    line: str  # that tells it from the others in a list
    verdict: Verdict | None = None  # of a decision, as are the rest
    cost: float = 0  # in big blinds
    accuracy: float = 0

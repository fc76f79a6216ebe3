"""How any screen leads to another, without knowing of it. `ui.shell.routing` follows them."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import NamedTuple, Protocol

from PySide6.QtCore import QObject, Signal

from feltwise.records.record import Record


class PageId(Enum):
    """The pages of the side bar, in its order."""

    PLAY = auto()
    LEARN = auto()
    DRILLS = auto()
    HISTORY = auto()
    STATISTICS = auto()
    TEACHER = auto()
    RULES = auto()
    ODDS = auto()
    SETTINGS = auto()


class RecordList(Protocol):
    def __len__(self) -> int: ...

    def __getitem__(self, place: int, /) -> Record:
        """May raise `Refused`, and the other hands can still be seen."""


class Replay(NamedTuple):
    hands: RecordList
    place: int = 0  # of the hand to open
    events: int = 0  # of that hand, which have already happened
    left_at: Callable[[int], object] = lambda place: None


class Review(NamedTuple):
    load: Callable[[], Iterable[Record]]  # called off the GUI thread
    hands: int


class Routes(QObject):
    page = Signal(PageId)
    lesson = Signal(str)  # by its id
    reference = Signal(str)  # the rule book, at a page or a term
    rankings = Signal(object)  # show or hide the chart, for this SeatView or None
    replay = Signal(Replay)
    review = Signal(Review)
    screen = Signal(object)  # a Screen of the sender's own folder

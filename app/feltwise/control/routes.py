"""How any screen leads to another, without knowing of it. `ui.shell.routing` follows them."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, Protocol, Self

from PySide6.QtCore import QObject, Signal

from feltwise.game.protocol import Result
from feltwise.profile import Profile
from feltwise.records.record import Record
from feltwise.rules.seat_view import SeatView
from feltwise.teach.lessons.catalogue import Chapter, PathStep

if TYPE_CHECKING:
    from feltwise.records.database.search import Search
    from feltwise.records.database.sessions import Session


class PageId(Enum):
    """The pages of the side bar, in its order."""

    PLAY = auto()
    LEARN = auto()
    TRAIN = auto()
    DRILLS = auto()
    STUDY = auto()
    PUSH_FOLD = auto()
    ODDS = auto()
    ICM = auto()
    SESSIONS = auto()
    LEAKS = auto()
    HISTORY = auto()
    STATISTICS = auto()
    PARTY = auto()
    CLOCK = auto()
    WHO_WINS = auto()
    TEACHER = auto()
    CLASS = auto()
    PRINTABLES = auto()
    RULES = auto()
    SETTINGS = auto()
    PROFILES = auto()


class RecordList(Protocol):
    def __len__(self) -> int: ...

    def __getitem__(self, place: int, /) -> Record:
        """May raise `Refused`, and the other hands can still be seen."""


class Replay(NamedTuple):
    hands: RecordList
    place: int = 0  # of the hand to open
    events: Sequence[int] = ()  # of each hand, which have happened when it opens
    left_at: Callable[[int], object] = lambda place: None


class AssignedLesson(NamedTuple):
    """It leads back to its assignment, and not on along the path."""

    id: str
    finished: Callable[[int, int], object]  # with how many were right at once, and of how many


class LeftTable(NamedTuple):
    sitting: str  # its id
    result: Result | None
    again: Callable[[], object]  # sits down at another like it


class Review(NamedTuple):
    """Leads to a report."""

    of: "LeftTable | Session | Search"


class HandToStudy(NamedTuple):
    """A decision, as one seat may see it; or with no seat, a line that anyone may see."""

    view: SeatView
    prizes: tuple[int, ...] = ()


class Switch(NamedTuple):
    """Gives the window to another profile."""

    choose: Callable[[], Profile]  # once the open one is free to go. It may raise `Refused`.
    then: Callable[[], object] = lambda: None  # once the other's lobby is open

    @classmethod
    def to(cls, profile: Profile) -> Self:
        return cls(lambda: profile)


class Routes(QObject):
    page = Signal(PageId)
    lesson = Signal(str)  # by its id
    assigned_lesson = Signal(AssignedLesson)
    exam = Signal(str)  # a chapter's test by its id, or with none the placement test
    reference = Signal(str)  # the rule book, at a page or a term
    rankings = Signal(object)  # show or hide the chart, for this SeatView or None
    replay = Signal(Replay)
    review = Signal(Review)
    study = Signal(HandToStudy)
    train = Signal(object)  # a round, of whatever the trainer is asked for
    history = Signal(object)  # the page, listing the hands of this Search
    clock = Signal()  # back to the game that is on the blind clock
    switch = Signal(Switch)
    play = Signal(object)  # sit down to a game with these Options
    screen = Signal(object)  # a Screen of the sender's own folder

    def open_step(self, step: PathStep) -> None:
        (self.exam if isinstance(step, Chapter) else self.lesson).emit(step.id)

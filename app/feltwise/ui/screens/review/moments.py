"""The hands behind stored grades, and the coach's reasons, each found when it is first shown."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from PySide6.QtCore import QObject, Signal

from feltwise.control.context import Context
from feltwise.control.jobs import Job
from feltwise.control.routes import HandToStudy, Replay
from feltwise.control.stored_hands import StoredHands
from feltwise.control.timers import timer
from feltwise.records.database.grades import StoredGrade
from feltwise.records.database.library import Library
from feltwise.rules.errors import Refused
from feltwise.teach.review.grades import prizes_of
from feltwise.teach.review.moments import Moment
from feltwise.teach.training.practice import Practice

_KEPT = 200
_IN_SIGHT = 16  # the most that a screen shows at once; any asked for before have scrolled away
_SETTLED_MS = 150


class Moments(QObject):
    explained = Signal()

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context, self._library = context, Library(context.profile.folder)
        self.learner = context.learner()
        self.of = lru_cache(_KEPT)(self._read)
        self._reasons: dict[StoredGrade, str] = {}
        self._wanted: dict[StoredGrade, Moment] = {}
        self._job = Job(self, item=self._take)
        self._soon = timer(self, _SETTLED_MS, self._explain)
        context.settings.changed.connect(self.forget)
        context.room.hands_changed.connect(self.forget)

    def reason(self, grade: StoredGrade) -> str:
        """Empty until `explained`."""
        if grade not in self._reasons and grade not in self._wanted and (moment := self.of(grade)):
            self._wanted = dict([*self._wanted.items(), (grade, moment)][-_IN_SIGHT:])
            self._soon.start()
        return self._reasons.get(grade, "")

    def replay(
        self,
        grades: Sequence[StoredGrade],
        place: int = 0,
        left_at: Callable[[int], object] = lambda place: None,
    ) -> None:
        hands = StoredHands(self._library, [each.hand for each in grades])
        events = [each.row.at for each in grades]
        self._context.routes.replay.emit(Replay(hands, place, events, left_at))

    def study(self, grade: StoredGrade | None) -> None:
        if grade and (moment := self.of(grade)):
            self._context.routes.study.emit(HandToStudy(moment.view, prizes_of(moment.record)))

    def practise(self, faults: Sequence[StoredGrade], title: str = "") -> None:
        if faults:
            self._context.routes.train.emit(Practice(tuple(faults), title=title))

    def forget(self) -> None:
        self._job.cancel()
        self.of.cache_clear()
        self.learner = self._context.learner()
        self._reasons, self._wanted = {}, {}
        self.explained.emit()

    def _read(self, grade: StoredGrade) -> Moment | None:
        try:
            record = self._library.record(grade.hand)
            return Moment.of(record, grade.row, self._context.settings.now.big_blinds)
        except Refused:  # painting must go on, and the replayer tells the cause
            return None

    def _explain(self) -> None:
        wanted, learner = list(self._wanted.items()), self.learner

        def reasons(*_job: object) -> Iterator[tuple[StoredGrade, str]]:
            yield from ((grade, moment.reason(learner)) for grade, moment in wanted)

        self._job.start(reasons)

    def _take(self, found: tuple[StoredGrade, str]) -> None:
        grade, self._reasons[grade] = found
        self._wanted.pop(grade, None)
        self.explained.emit()

"""Running a round: its questions are dealt ahead, while the person thinks."""

from collections import deque

from PySide6.QtCore import QObject, Signal

from feltwise.control.jobs import Job
from feltwise.teach.asking.feedback import Feedback
from feltwise.teach.asking.posed import Mark, Posed, Tableau
from feltwise.teach.asking.round import Dealing, Round


class RoundRunner(QObject):
    """Each `advance` is answered by one of the signals, at once or when the dealing is done."""

    dealt = Signal(object)  # a Tableau, which is mostly Posed
    failed = Signal(str)  # why, for the person. Another `advance` tries again
    finished = Signal()

    def __init__(self, round: Round, owner: QObject) -> None:
        super().__init__(owner)
        self.round = round
        self.marks: list[Mark] = []
        self.kept = 0  # of the marks, those that were the person's own
        self.unanswered: Posed | None = None
        self.ready: deque[Tableau] = deque()
        self._sequel: Tableau | None = None
        self._dealing = self._following = self._wanted = False
        self._trouble = ""
        self._fresh = Job(self, done=self._take, failed=self._fail)
        self._follower = Job(self, done=self._take_sequel, failed=self._fail_sequel)

    @property
    def length(self) -> int:
        """The last hand is played to its end, which may take a few decisions more."""
        return max(self.round.length, len(self.marks) + bool(self.unanswered))

    @property
    def at_the_end(self) -> bool:
        return len(self.marks) >= self.length and not (self._following or self._sequel)

    def advance(self) -> None:
        self._wanted = True
        self._serve()

    def answer(self, feedback: Feedback, own: bool = True) -> tuple[Mark, str]:
        """The first to a question. Returns its mark, and anything that comes of keeping it."""
        assert self.unanswered is not None
        self.marks.append(mark := self.unanswered.mark(feedback))
        self.unanswered, note = None, ""
        if own:
            self.kept, note = self.kept + 1, self.round.keep(mark)
        else:
            self.round.pass_over()
        if sequel := self.round.sequel(mark):
            self._following = True
            _start(self._follower, sequel)
        self._deal_ahead()
        return mark, note

    def stop(self) -> None:
        self._wanted = False
        self._fresh.end()
        self._follower.end()

    def _serve(self) -> None:
        if self._wanted and not self._following:
            if self.at_the_end:
                self.stop()
                self.finished.emit()
                return
            if shown := self._sequel or (self.ready.popleft() if self.ready else None):
                self._wanted, self._sequel, self._trouble = False, None, ""
                self.unanswered = shown if isinstance(shown, Posed) else None
                self.dealt.emit(shown)
            elif self._trouble:
                self._wanted, why, self._trouble = False, self._trouble, ""
                self.failed.emit(why)
                return
        self._deal_ahead()

    def _deal_ahead(self) -> None:
        held, round = len(self.ready) + bool(self.unanswered), self.round
        wanted = held < min(round.ahead, round.length - len(self.marks))
        if wanted and not (self._dealing or self._trouble):
            self._dealing = True
            _start(self._fresh, round.dealing())

    def _take(self, dealt: Tableau) -> None:
        self._dealing = False
        self.ready.append(dealt)
        self._serve()

    def _fail(self, why: str) -> None:
        self._dealing, self._trouble = False, why
        self._serve()

    def _take_sequel(self, sequel: Tableau | None) -> None:
        self._following, self._sequel = False, sequel
        self._serve()

    def _fail_sequel(self, _why: str) -> None:
        """It is logged, and the round goes on with a fresh hand."""
        self._take_sequel(None)


def _start(job: Job, dealing: Dealing) -> None:
    job.start(lambda cancel, _progress: dealing(cancel))

"""The open spot of Study: its answers and its solving, both off the GUI thread."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from threading import Event
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from feltwise.base.work import Progress
from feltwise.control.jobs import Job
from feltwise.control.timers import timer
from feltwise.rules.actions import Seat
from feltwise.rules.events import Acted
from feltwise.teach.study.menus import keeping_own_sizes
from feltwise.teach.study.study import Study

if TYPE_CHECKING:
    from feltwise.teach.study.answer import Answer
    from feltwise.teach.study.trees import Tree, Trees

_PATIENCE_MS = 150  # for so long the last answer may stand for a new spot, and nothing flickers


class StudyDesk(QObject):
    """Only the open street is sharpened. One that is merely stepped away from keeps its solver,
    and goes on from where it was; any other change, or `rest`, frees it."""

    moved = Signal()  # the study has changed, and its answer is on its way
    answered = Signal()  # or failed, or been so long about it that the last answer has gone
    progressed = Signal()  # the solving has begun, gone on or ended
    share_done = Signal(float)

    def __init__(self, owner: QObject, study: Study) -> None:
        super().__init__(owner)
        self.study = keeping_own_sizes(study)
        self.seat: Seat | None = None  # to be shown, in place of the one to act
        self.answer: Answer | None = None  # perhaps to an earlier study
        self.failure = ""
        self.solving: Tree | None = None
        self.waiting = False
        self._trees: list[Trees] = []  # made by the first job, which loads NumPy
        self._held: set[Tree] = set()
        self._awake = self._outdated = False
        self._patience = timer(self, _PATIENCE_MS, self._withdraw)
        self._asking = Job(self, done=self._take, failed=self._fail)
        self._solving = Job(self, item=self._sharper, done=self._solved, failed=self._give_up)
        self._solving.progressed.connect(self.share_done)
        self.destroyed.connect(partial(_free, self._trees))

    @property
    def current(self) -> "Answer | None":
        """The answer, if it is to the study as it now stands."""
        return self.answer if self.answer and self.answer.study is self.study else None

    @property
    def moves(self) -> tuple[Acted, ...]:
        """At the open decision, without waiting; but none until the first job has loaded them."""
        if not self._trees:
            return ()
        from feltwise.teach.study.walk import moves_at

        return moves_at(self.study, self.study.at)

    def opening_ranges(self) -> dict[Seat, str] | None:
        """As text, those that the open street began with; None while they are on their way. After
        a failure, there are only those that were typed."""
        study = self.study
        start = study.street_path
        hand, typed = study.hands[len(start)], study.typed_ranges(start)
        if self.failure:
            return {seat: typed.get(seat, "100%") for seat in hand.betting.live}
        if not (answer := self.current):
            return None
        from feltwise.teach.study.ranges import as_typed

        return {seat: as_typed(each, hand) for seat, each in answer.decision.opening.items()}

    def open(self, study: Study) -> None:
        study = keeping_own_sizes(study)
        if replace(study, at=self.study.at) != self.study:
            self._held.clear()
        if self.solving and study.street_path != self.study.street_path:
            self._solving.cancel()  # now, to leave the processor to the next first answer
            self.solving = None
        self.study, self.failure = study, ""
        self._ask()
        if not self._patience.isActive():
            self._patience.start()
        self.moved.emit()

    def look_at(self, seat: Seat | None) -> None:
        self.seat = seat
        self._ask()

    def wake(self) -> None:
        self._awake = True
        self._ask()

    def rest(self) -> None:
        """The answers so far are kept."""
        self._awake = self.waiting = False
        self._asking.cancel()
        self._held.clear()
        self._solve(None)

    def stop(self) -> None:
        if self.solving:
            self.solving.stopped = True
            self._solve(None)

    def refine(self) -> None:
        if (answer := self.current) and (tree := answer.decision.tree):
            tree.refine()
            if answer.unlocked:
                answer.unlocked.stopped = False
                answer.unlocked.target = tree.target
            self._go_on(answer)

    def _ask(self) -> None:
        study, seat, made = self.study, self.seat, self._trees

        def work(cancel: Event, _progress: Progress) -> "Answer":
            from feltwise.teach.study.answer import answer
            from feltwise.teach.study.trees import Trees

            made[:] = made or [Trees()]
            return answer(made[0], study, seat, cancel)

        if self._awake:
            self.waiting, self._outdated = True, False
            self._asking.start(work)

    def _withdraw(self) -> None:
        if not self.current:
            self.answer = None
            self.answered.emit()

    def _take(self, answer: "Answer") -> None:
        self._patience.stop()
        self.answer, self.waiting = answer, False
        self._go_on(answer)
        if self._outdated:
            self._ask()
        self.answered.emit()

    def _fail(self, why: str) -> None:
        self._patience.stop()
        self.answer, self.failure, self.waiting = None, why, False
        self._solve(None)
        self.answered.emit()

    def _go_on(self, answer: "Answer") -> None:
        """A street with locks comes first, and then the same without them."""
        tree = answer.decision.tree
        wanted = (each for each in (tree, answer.unlocked) if each and not each.settled)
        chosen = None if tree and (tree.stopped or tree.refusal) else next(wanted, None)
        chosen = None if chosen and chosen.stopped else chosen
        before, self._held = self._held, self._held | set(answer.decision.trees)
        if latest := chosen or tree:  # one solver a street, as a flop's takes gigabytes
            cards = len(latest.spot.board)
            self._held = {latest, *(t for t in self._held if len(t.spot.board) != cards)}
        if chosen is not self.solving or not (chosen or before):
            self._solve(chosen)

    def _solve(self, tree: "Tree | None") -> None:
        held, made = frozenset(self._held), self._trees

        def work(cancel: Event, progress: Progress) -> Iterator[object]:
            for trees in made:
                trees.free(lambda each: each not in held)
            if tree:
                yield from tree.sharpen(cancel, progress)

        self.solving = tree
        self.share_done.emit(0)
        self._solving.start(work)
        self.progressed.emit()

    def _sharper(self) -> None:
        if self.solving and self.solving.solved:
            self._refresh()
        self.progressed.emit()

    def _solved(self) -> None:
        if tree := self.solving:
            tree.stopped = not tree.settled  # it can get no sharper
            self.solving = None
            self._refresh()
            self.progressed.emit()

    def _give_up(self, why: str) -> None:
        if self.solving:
            self.solving.refusal = why
            self._held.discard(self.solving)
            self._solve(None)

    def _refresh(self) -> None:
        """Never in place of an answer that is on its way, or none might arrive."""
        if self.waiting:
            self._outdated = True
        else:
            self._ask()


def _free(made: "list[Trees]", *_destroyed: object) -> None:
    """A solver takes gigabytes, and the cycles that hold it may not be collected for minutes."""
    for trees in made:
        trees.free()

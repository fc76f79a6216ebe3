"""The grades of the hand being replayed: on the slider, and in the coach at each decision."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from feltwise.base.language import _
from feltwise.control.jobs import Job
from feltwise.control.play.replayer import Replayer
from feltwise.records.grades import Verdict
from feltwise.records.record import Record
from feltwise.teach.explanations.explanation import Explanation, Subject
from feltwise.teach.review.remarks import blinds_lost, headline
from feltwise.teach.review.walkthrough import Annotation, annotations, open_to_review
from feltwise.ui.art.verdicts import INKS
from feltwise.ui.panels.coach.panel import Coach
from feltwise.ui.screens.replay.keys import ReplayKeys
from feltwise.ui.screens.replay.scrubber import Scrubber
from feltwise.ui.table.view import TableView
from feltwise.ui.widgets.controls import ElidedLabel, button, forbid, label, restyle
from feltwise.ui.widgets.layouts import frame, row
from feltwise.ui.widgets.verdict_badge import VerdictBadge
from feltwise.words.grades import verdict_label
from feltwise.words.speech import sentences
from feltwise.words.voice import Voice, shown_name


class HandGrades(QObject):
    chosen = Signal(int)  # a stop's number

    def __init__(self, table: TableView, coach: Coach, scrubber: Scrubber) -> None:
        super().__init__(coach)
        self._table, self._coach, self._scrubber = table, coach, scrubber
        self._replayer: Replayer | None = None
        self._wanted: dict[int, Record] = {}
        self._stops: dict[int, int] = {}  # of each decision, by its `at`
        self.found: dict[int, Annotation | None] = {}  # by the stop's number
        self._begun = self._to_the_worst = False
        self._job = Job(self, item=self._take, done=self._finish, failed=self._fail)

        self._badge = VerdictBadge(Verdict.BEST, 24)
        self.verdict, self.cost = ElidedLabel(kind="heading"), label(kind="strong")
        words = row(self._badge, self.verdict, self.cost, margins=(2, 0), grow=self.verdict)
        self._banner = frame("verdict-banner", words)
        coach.above.addWidget(self._banner)
        self.previous = button("‹", partial(self.turn, -1), "offer", name=_("Previous decision"))
        self.next = button(_("Next decision  ›"), partial(self.turn, 1), "offer")
        coach.offers.addWidget(self.previous, 1)
        coach.offers.addWidget(self.next, 4)
        coach.learner_changed.connect(self.show)

    @property
    def any(self) -> bool:
        """Whether the hand has a decision that can be graded."""
        return bool(self._stops)

    @property
    def running(self) -> bool:
        return self._begun and len(self.found) < len(self._stops)

    @property
    def on_show(self) -> Annotation | None:
        return self.found.get(self._graded_stop)

    def follow(self, replayer: Replayer | None, events: int = 0) -> None:
        """A hero's decisions are graded unasked, from the one after so many events."""
        self._job.cancel()
        self._replayer, self.found = replayer, {}
        self._begun = self._to_the_worst = False
        self._wanted, self._stops = {}, {}
        self._scrubber.mark({})
        if replayer:
            self._wanted = open_to_review(replayer.record)
            self._stops = {at: replayer.stops.after_events(at).number for at in self._wanted}
            if replayer.record.hero is not None:
                self._begin(events)
            if events in self._stops:
                self._coach.come_forward()
        self.show()

    def review(self) -> None:
        """Go to the costliest decision, or with no fault the first, once all are graded."""
        if self.any:
            self._begin()
            self._coach.come_forward()
            self._to_the_worst = True
            self.show()
            if not self.running:
                self._finish()

    def turn(self, by: int) -> None:
        if (stop := self._beside(by)) is not None:
            self._begin(next(at for at in self._stops if self._stops[at] == stop))
            self._coach.come_forward()
            self.chosen.emit(stop)

    def arrive(self) -> None:
        self._to_the_worst = False  # the person has moved on
        self.show()
        self._say()

    def show(self) -> None:
        stop, decisions, found = self._graded_stop, self._stops.values(), self.on_show
        self._banner.setVisible(found is not None)
        if found:
            self._show_verdict(found)
            self._coach.say_instead(found.cards(self._voice(found), self._coach.learner))
        elif stop in self.found:
            self._say_only(_("No grade"), _("The coach could not grade this decision."))
        elif self.running and (stop in decisions or self._to_the_worst):
            self._say_only(_("Grading…"), _("The coach sees only what could be known then."))
        else:
            self._coach.say_instead([])
        for way, by in ((self.previous, -1), (self.next, 1)):
            command = ReplayKeys.NEXT_GRADE if by > 0 else ReplayKeys.PREVIOUS_GRADE
            none = _("There is no later decision.") if by > 0 else _("There is no earlier one.")
            if self._beside(by) is None and way.hasFocus():
                self._table.setFocus()
            forbid(way, none if self._beside(by) is None else "", command.tip())
            way.setVisible(self.any)

    @property
    def _stop(self) -> int:
        return self._replayer.stops.at.number if self._replayer else 0

    @property
    def _graded_stop(self) -> int:
        """A grade stays up while its action is on show, at the stop after."""
        return self._stop - (self._stop not in self._stops.values())

    def _beside(self, by: int) -> int | None:
        that_way = (stop for stop in self._stops.values() if (stop - self._stop) * by > 0)
        return min(that_way, key=lambda stop: stop * by, default=None)

    def _begin(self, first: int = 0) -> None:
        if self.any and not self._begun:
            self._begun, wanted = True, self._wanted
            self._job.start(lambda *_: annotations(wanted, first))

    def _take(self, graded: tuple[int, Annotation | None]) -> None:
        at, found = graded
        self.found[stop := self._stops[at]] = found
        self._scrubber.mark({n: each.grade.verdict for n, each in self.found.items() if each})
        if self._stop - stop in (0, 1):
            self.show()
        if stop == self._stop:
            self._say()

    def _finish(self) -> None:
        if self._to_the_worst:
            graded = {stop: each.grade for stop, each in sorted(self.found.items()) if each}
            faults = {stop: (g.cost, g.verdict) for stop, g in graded.items() if g.verdict.fault}
            first = min(self._stops.values())
            self.chosen.emit(max(faults, key=faults.__getitem__, default=first))

    def _fail(self) -> None:
        self.found = dict.fromkeys(self._stops.values()) | self.found
        self.show()

    def _show_verdict(self, found: Annotation) -> None:
        grade, verdict = found.grade, verdict_label(found.grade.verdict)
        assert self._replayer is not None
        if self._replayer.record.hero is None:
            verdict = f"{verdict} · {shown_name(self._replayer.table.names[grade.done.seat])}"
        self._badge.show_verdict(grade.verdict)
        self.verdict.setText(verdict)
        self.cost.setText("" if self._coach.learner.beginner else blinds_lost(grade.cost))
        for words in (self.verdict, self.cost):
            restyle(words, ink=INKS[grade.verdict])

    def _say(self) -> None:
        if found := self.found.get(self._stop):
            told = self.verdict.text(), self.cost.text(), headline(found.grade, self._voice(found))
            self._table.commentator.tell(sentences(told))

    def _say_only(self, title: str, text: str) -> None:
        self._coach.say_instead([Explanation(Subject.GRADE, title, text)])

    def _voice(self, found: Annotation) -> Voice:
        assert self._replayer is not None
        return Voice(self._replayer.table.names, self._table.amounts.text, found.grade.done.seat)

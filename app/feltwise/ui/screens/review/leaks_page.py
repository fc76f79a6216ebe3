"""The Leaks page: where value is lost, over any filter of hands."""

import threading
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QFocusEvent, QShowEvent

from feltwise.base.language import N_, _, capitalised
from feltwise.base.work import Progress
from feltwise.control.context import Context
from feltwise.control.jobs import Job
from feltwise.records.database.grades import (
    Coverage,
    GradeTotals,
    costliest,
    coverage,
    totals_by_kind,
)
from feltwise.records.database.library import Library
from feltwise.records.database.search import Search, Spots
from feltwise.records.grades import SpotKind, Verdict
from feltwise.teach.review.leaks import leaks
from feltwise.teach.review.remarks import blinds
from feltwise.teach.review.report import MOST_LISTED, lost_per_100
from feltwise.teach.review.version import strategy_version
from feltwise.ui.panels.empty_state import EmptyState
from feltwise.ui.panels.filters.filters import Filters
from feltwise.ui.panels.grading_bar import GradingBar
from feltwise.ui.screens.review.decision_list import DecisionList
from feltwise.ui.screens.review.keys import ReviewKeys
from feltwise.ui.screens.review.leak_list import LeakList
from feltwise.ui.screens.review.live_job import LiveJob
from feltwise.ui.screens.review.moments import Moments
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import ElidedLabel, button
from feltwise.ui.widgets.forms import filter_menu
from feltwise.ui.widgets.layouts import column, frame, row
from feltwise.ui.widgets.screen import Screen
from feltwise.ui.widgets.wrap import Wrap
from feltwise.words.numbers import plural
from feltwise.words.spots import spots_label

GRADED_UNASKED = 300  # hands; more take minutes, so the person says when
_FEW_HANDS = 500
_GROUPS = {
    ("street", "facing"): N_("By street and action faced"),
    ("street",): N_("By street"),
    ("position",): N_("By position"),
    ("pot_type",): N_("By pot type"),
    ("facing",): N_("By action faced"),
    Spots._fields: N_("By all four"),
}


class Counted(NamedTuple):
    search: Search
    coverage: Coverage
    by_kind: Mapping[SpotKind, GradeTotals]


class LeaksPage(Screen):
    keys = ReviewKeys

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._library = Library(context.profile.folder)
        self.counted: Counted | None = None
        self.headline, self.sample = ElidedLabel(kind="heading"), ElidedLabel(kind="muted")
        self.grading, self.filters = GradingBar(context.grader), Filters(context, by_grade=False)
        groups = {parts: _(name) for parts, name in _GROUPS.items()}
        self.groups = filter_menu(_("Kinds of spot"), groups, lambda _parts: self._rank())
        self._moments = Moments(context, self)
        self.leaks, self.decisions = LeakList(), DecisionList(self._moments)
        self.spot = ElidedLabel(kind="heading")
        to_history = button(_("In History ›"), self._to_history, "link")
        self.practise = button(_("Practise this"), self._practise, "primary")
        self.practise.setToolTip(ReviewKeys.PRACTISE.tip())

        ranked = column(row(self.groups, margins=4), self.leaks, gap=2, margins=6)
        ways = frame("", row(to_history, self.practise, gap=12))
        over = row(Wrap(self.spot, ways, gap=12, grow=[self.spot]), margins=(10, 2))
        listed = frame("card", column(over, self.decisions, gap=2, margins=6))
        cards = row(frame("leaks", ranked), listed, gap=10)
        cards.setStretch(0, 3)
        cards.setStretch(1, 5)
        self._clear = button(_("Clear the filters"), self.filters.clear)
        self.notice = EmptyState(context, frame("", cards), self._clear)
        words = column(self.headline, self.sample, gap=0)
        parts = row(words, self.grading, grow=words), self.filters, self.notice.stack
        self.setLayout(column(*parts, gap=10, margins=(14, 10), grow=self.notice.stack))

        self._counting = LiveJob(self, context, self._show, self._refuse)
        self._counting.progressed.connect(self._show_progress)
        self._listing = Job(self, done=self.decisions.show_items, failed=self._refuse)
        self.filters.changed.connect(self._count)
        self.filters.entered.connect(self.setFocus)
        for signal in (self.grading.ended, context.room.hands_changed):
            signal.connect(self._counting.again_now)
        self.leaks.selectionModel().currentChanged.connect(self._list)
        ReviewKeys.OPEN.bind(self.leaks, self.decisions.setFocus)
        ReviewKeys.PRACTISE.bind(self, self._practise, self.practise.isVisible)

    def showEvent(self, event: QShowEvent) -> None:
        self._count()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.leaks.isVisible():
            self.leaks.setFocus()

    def _count(self) -> None:
        self._counting.start(partial(_counted, self._library, self.filters.search))

    def _show(self, counted: Counted) -> None:
        was, self.counted = self.counted, counted
        search, covered = counted.search, counted.coverage
        fresh = not was or (was.search, was.coverage.hands) != (search, covered.hands)
        if fresh:
            due = covered.hands - covered.current
            wanted = due and (due <= GRADED_UNASKED or self.grading.running)
            self.grading.grade(search) if wanted else self.grading.offer(search)
        self.grading.show_coverage(covered)
        self.filters.setVisible(bool(covered.hands) or search != Search())
        self.filters.refresh()
        totals = sum(counted.by_kind.values(), GradeTotals())
        self._sum_up(totals, covered)
        self._rank()
        if totals.faults:
            self.notice.give_way()
            if self.window().focusWidget() is self:
                self.leaks.setFocus()
            if fresh:
                announce(self, f"{self.headline.text()}. {self.sample.text()}")
        else:
            self._say_why_none(counted, totals)

    def _sum_up(self, totals: GradeTotals, covered: Coverage) -> None:
        lost = _("Your faults have cost about {cost} so far").format(cost=blinds(totals.cost))
        if rate := lost_per_100(totals.cost, covered):
            lost = _("Your faults cost about {cost} per 100 hands").format(cost=blinds(rate))
        hands = plural("{count} graded hand", "{count} graded hands", covered.graded)
        sample = _("From only {hands}, so one pot can change the order.")
        if covered.graded >= _FEW_HANDS:
            sample = _("From {hands}, against sound play.")
        self.headline.setText(lost if totals.cost else "")
        self.sample.setText(sample.format(hands=hands) if totals.cost else "")

    def _say_why_none(self, counted: Counted, totals: GradeTotals) -> None:
        what = _(
            "Every decision that you make is graded, and here you see where you lose the most: "
            "by street, position, pot type and the action that you faced."
        )
        if totals.decisions or counted.coverage.graded == counted.coverage.hands > 0:
            why = plural(
                "There is no fault in {count} decision. A leak may take hundreds to show.",
                "There is no fault in {count} decisions. A leak may take hundreds to show.",
                totals.decisions,
            )
            self.notice.say(_("No leak found"), why)
        elif counted.coverage.hands:
            self.notice.say(_("These hands are not graded yet"), what)
        elif counted.search != Search():
            why = _("Only hands that you were dealt in count here.")
            self.notice.say(_("No hand matches"), why, self._clear)
        else:
            self.notice.say(_("Find your leaks"), what, *self.notice.first_steps)

    def _rank(self) -> None:
        if self.counted:
            self.leaks.show_items(leaks(self.counted.by_kind, self.groups.value))
            self._list()

    @property
    def _faults(self) -> Search | None:
        """Those of the leak that is chosen."""
        if self.counted and (leak := self.leaks.current):
            return replace(self.counted.search, spots=leak.spots, verdict=Verdict.INACCURACY)
        return None

    def _list(self) -> None:
        if (search := self._faults) and search.spots:
            folder = self._library.folder
            self.spot.setText(spots_label(search.spots))
            self.spot.setToolTip(in_full := spots_label(search.spots, in_full=True))
            self.spot.setAccessibleName(in_full)
            self._listing.start(lambda *_: costliest(folder, search, MOST_LISTED))

    def _practise(self) -> None:
        self._moments.practise(self.decisions.items, self.spot.text())

    def _to_history(self) -> None:
        if search := self._faults:
            self.context.routes.history.emit(search)

    def _show_progress(self, done: float) -> None:
        if not self.counted:
            self.notice.say_listing(done)

    def _refuse(self, cause: str) -> None:
        self.counted = None
        self._sum_up(GradeTotals(), Coverage(0, 0, 0))
        clear = [self._clear] if self.filters.search != Search() else []
        self.notice.say(_("No hands can be shown"), capitalised(cause), *clear)


def _counted(
    library: Library, search: Search, cancel: threading.Event, progress: Progress
) -> Counted:
    search.sql()  # a mistyped card is refused before any waiting
    library.catch_up(cancel, progress)
    covered = coverage(library.folder, search, strategy_version())
    return Counted(search, covered, totals_by_kind(library.folder, search))

"""A report's list of decisions: the costliest, or every one as it was played."""

from collections.abc import Callable

from PySide6.QtWidgets import QSizePolicy, QStackedWidget

from feltwise.base.language import _
from feltwise.teach.review.report import MOST_LISTED, Decisions
from feltwise.ui.art.canvas import CENTRE
from feltwise.ui.screens.review.decision_list import DecisionList
from feltwise.ui.screens.review.keys import ReviewKeys
from feltwise.ui.screens.review.moments import Moments
from feltwise.ui.widgets.controls import ElidedLabel, button, label
from feltwise.ui.widgets.layouts import STRETCH, Frame, column, frame, row
from feltwise.ui.widgets.wrap import Wrap
from feltwise.words.numbers import numeral, plural


class DecisionsCard(Frame):
    def __init__(self, moments: Moments, replay_all: Callable[[], None]) -> None:
        super().__init__("card")
        self._found: Decisions | None = None
        self._grading, self._every = True, False
        self.list, self.title = DecisionList(moments), ElidedLabel(kind="heading")
        self.list.setProperty("kind", "decisions")
        self.list.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.other = button("", self.turn_over, "link", tip=ReviewKeys.EVERY.tip())
        self.hands = button(_("Replay the hands ›"), replay_all, "link")
        self._moments = moments
        self.practise = button(_("Practise this ›"), self._practise, "link")
        self.practise.setToolTip(ReviewKeys.PRACTISE.tip())
        self.news = label(kind="strong", align=CENTRE)
        fair = _(
            "Each decision is judged on what you could know then, never on how the hand ended."
        )
        fair_words = label(fair, "muted", wrap=True, align=CENTRE)
        self._pages = QStackedWidget()
        self._pages.addWidget(frame("", column(STRETCH, self.news, fair_words, STRETCH, gap=4)))
        self._pages.addWidget(self.list)
        ways = frame("", row(self.other, self.hands, self.practise, gap=16))
        head = row(Wrap(self.title, ways, gap=16, grow=[self.title]), margins=(10, 2))
        self.setLayout(column(head, self._pages, gap=2, margins=(6, 6), grow=self._pages))
        self._show()

    def offer_hands(self, count: int) -> None:
        self.hands.setText(plural("Replay the hand ›", "Replay all {count} hands ›", count))

    def tell(self, found: Decisions, grading: bool) -> None:
        self._found, self._grading = found, grading
        self._show()

    def turn_over(self) -> None:
        self._every = not self._every
        self._show()
        self.list.choose(0)

    def _practise(self) -> None:
        self._moments.practise(self._found.costliest if self._found else ())

    def _show(self) -> None:
        found, every = self._found, self._every
        listed = () if not found else found.in_order if every else found.costliest
        decisions = found.totals.decisions if found else 0
        title = _("Every decision") if every else _("Your costliest decisions")
        if every and decisions > MOST_LISTED:
            title = _("Your first {count} decisions").format(count=numeral(MOST_LISTED))
        self.title.setText(title)
        self.other.setText(_("Show the costliest") if every else _("Show every decision"))
        self.list.show_items(listed)
        self.practise.setVisible(bool(found and found.costliest))
        self._pages.setCurrentIndex(bool(listed))
        none = plural("No fault in {count} decision", "No fault in {count} decisions", decisions)
        if found is None:
            self.news.clear()
        elif self._grading:
            self.news.setText(_("No fault so far") if decisions else _("Nothing is graded yet"))
        else:
            self.news.setText(none if decisions else _("You had no decision to grade"))

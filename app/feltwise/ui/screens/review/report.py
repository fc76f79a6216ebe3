"""The report on a session, or on any stored hands. It fills in as their grades come."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QFocusEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.jobs import Job
from feltwise.control.routes import LeftTable, Replay, Review
from feltwise.control.stored_hands import StoredHands
from feltwise.records.database.library import Library
from feltwise.records.database.search import Search
from feltwise.records.database.sources import PLAY, Source
from feltwise.teach.review.remarks import blinds_in_words
from feltwise.teach.review.report import Decisions
from feltwise.teach.review.version import strategy_version
from feltwise.ui.panels.empty_state import EmptyState
from feltwise.ui.panels.grading_bar import GradingBar
from feltwise.ui.panels.winnings.card import Winnings
from feltwise.ui.screens.review.advice_cards import BestCard, HabitCard
from feltwise.ui.screens.review.decisions_card import DecisionsCard
from feltwise.ui.screens.review.keys import ReviewKeys
from feltwise.ui.screens.review.live_job import LiveJob
from feltwise.ui.screens.review.moments import Moments
from feltwise.ui.screens.review.result_cards import LuckCard, ResultCard
from feltwise.ui.screens.review.session_words import game_of, span_of, stakes_of
from feltwise.ui.screens.review.skill_cards import PlayCard, RatingCard
from feltwise.ui.screens.review.subject import ReportSubject, subject_of
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import Aside, button, label
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.ui.widgets.screen import Header, Screen
from feltwise.ui.widgets.scroller import card_area
from feltwise.words.numbers import numeral, plural

_GRAPH_MS = 50  # its library holds up the window as it loads, so all else is laid out first


class ReportScreen(Screen):
    keys = ReviewKeys

    def __init__(self, review: Review, context: Context) -> None:
        super().__init__(context)
        self._library = Library(context.profile.folder)
        self._left = review.of if isinstance(review.of, LeftTable) else None
        self.subject: ReportSubject | None = None
        self.found: Decisions | None = None
        moments = Moments(context, self)
        self.result, self.luck = ResultCard(), LuckCard()
        self.winnings = Winnings(context.settings.now.big_blinds, brief=True)
        self.play, self.rating = PlayCard(), RatingCard()
        self.habit, self.best = HabitCard(moments), BestCard(moments)
        self.decisions = DecisionsCard(moments, self._replay_all)
        self.grading = GradingBar(context.grader)
        self.stakes, self.details = label(kind="gold"), Aside(kind="muted")

        title = _("These hands") if isinstance(review.of, Search) else _("Your session")
        back = _("Lobby") if self._left else _("Back")
        header = Header(back, title, [self.stakes, self.details], [self.grading])
        self.notice = EmptyState(context, card_area(self._cards()))
        self.notice.give_way()
        body = column(self.notice.stack, gap=0, grow=self.notice.stack)
        if self._left:
            body.addWidget(self._footer(self._left))
        self.lay_out(header, body)
        self.bind(
            {
                ReviewKeys.CLOSE: self.done.emit,
                ReviewKeys.BEST: self.best.replay,
                ReviewKeys.EVERY: self.decisions.turn_over,
            }
        )

        ReviewKeys.PRACTISE.bind(self, self.decisions.practise.click)
        self._finding = Job(self, done=self._show_subject, failed=self.notice.say_unreadable)
        self._finding.start(partial(subject_of, self._library, review, context.room.unseen))
        self._counting = LiveJob(self, context, self._show_grades, self.notice.say_unreadable)
        self.grading.ended.connect(self._counting.again_now)

    @property
    def complete(self) -> bool:
        """Whether every hand has its grades, and they are on show."""
        return bool(self.found and self.found.coverage.current == self.found.coverage.hands)

    def showEvent(self, event: QShowEvent) -> None:
        self._counting.again()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.decisions.list.isVisible():
            self.decisions.list.setFocus()

    def _cards(self) -> QWidget:
        won = frame("card", parts := row(self.result, self.winnings, gap=0))
        parts.setStretch(0, 1)
        parts.setStretch(1, 2)
        rows = []
        for main, side in ((won, self.luck), (self.play, self.rating), (self.decisions, self.best)):
            side.setProperty("beside", True)
            rows.append(row(main, side, gap=10, grow=main))
        self.habit.hide()
        results, skill, lists = rows
        cards = column(results, skill, self.habit, lists, gap=10, margins=12)
        cards.setStretchFactor(results, 1)
        cards.setStretchFactor(lists, 2)
        if self.context.learner().beginner:
            self.luck.hide()
            self.rating.hide()
            cards.insertWidget(0, label(blinds_in_words(), "muted"))
        return frame("", cards)

    def _footer(self, left: LeftTable) -> QWidget:
        def play_again() -> None:
            self.done.emit()
            left.again()

        bankroll = label(numeral(self.context.room.bankroll), "figure")
        money = row(label(_("Play-money bankroll"), "caption"), bankroll, gap=12)
        buttons = button(_("Lobby"), self.done.emit), button(_("Play again"), play_again, "primary")
        return frame("footer", row(money, STRETCH, *buttons, margins=(14, 7)))

    def _show_subject(self, subject: ReportSubject | None) -> None:
        self.subject = subject
        if subject is None:
            self._show_nothing()
            return
        hands = plural("{count} hand", "{count} hands", subject.outcome.hands)
        if session := subject.session:
            self.stakes.setText(stakes_of(session))
            hands = " · ".join(filter(None, [game_of(session), hands, *span_of(session)]))
        self.details.setText(hands)
        self.result.tell(subject.outcome, subject.source, subject.finish)
        self.luck.tell(subject.outcome, subject.source)
        self.decisions.offer_hands(len(subject.hands))
        announce(self, self.result.accessibleName())
        folder, search = self._library.folder, subject.search
        self._counting.start(lambda *_: Decisions.of(folder, search, strategy_version()))
        self.grading.grade(search)

    def _show_nothing(self) -> None:
        why = _("A report takes hands that say which cards were yours.")
        if left := self._left:
            why = _("Its hands have not been saved.")
            if left.result:
                money = _("You put in {paid}, and took {taken} away.")
                paid, taken = numeral(left.result.paid_in), numeral(left.result.paid_out)
                why += " " + money.format(paid=paid, taken=taken)
        self.notice.say(_("There is no report on this"), why)

    def _show_grades(self, found: Decisions) -> None:
        assert self.subject is not None
        first, was_complete, self.found = self.found is None, self.complete, found
        self.grading.show_coverage(found.coverage)
        self.play.tell(found.totals, found.coverage)
        self.rating.tell([*self.subject.earlier, found.totals.accuracies])
        self.habit.tell(found.habit)
        self.best.tell(found.best, not self.complete)
        self.decisions.tell(found, not self.complete)
        if first:
            QTimer.singleShot(_GRAPH_MS, self, self._draw_graph)
        if first and self.subject.outcome.hands == 1:
            self.decisions.turn_over()
        if self.window().focusWidget() is self and self.decisions.list.isVisible():
            self.decisions.list.setFocus()
        if self.complete and not was_complete:
            announce(self, self.play.accessibleName())

    def _draw_graph(self) -> None:
        assert self.subject is not None
        results, source = self.subject.results, self.subject.source
        if source is None:
            self.winnings.big_blinds.setChecked(True)
        self.winnings.tell(results, source or Source("", PLAY))

    def _replay_all(self) -> None:
        if self.subject:
            self.context.routes.replay.emit(Replay(StoredHands(self._library, self.subject.hands)))

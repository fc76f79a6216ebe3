"""The Sessions page: each that was played or imported, to open its report."""

import threading
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFocusEvent, QHideEvent, QPainter, QShowEvent

from feltwise.base.language import _
from feltwise.base.work import Progress
from feltwise.control.context import Context
from feltwise.control.jobs import Job
from feltwise.control.routes import Review
from feltwise.records.database.library import Library
from feltwise.records.database.sessions import Session, sessions
from feltwise.records.database.sources import series_of
from feltwise.teach.review.rating import accuracy
from feltwise.teach.review.version import strategy_version
from feltwise.ui.art.canvas import LEFT, RIGHT
from feltwise.ui.art.verdicts import draw_spread
from feltwise.ui.panels.empty_state import EmptyState
from feltwise.ui.screens.review.keys import ReviewKeys
from feltwise.ui.screens.review.live_job import LiveJob
from feltwise.ui.screens.review.result_cards import in_blinds, place_of, prize_of
from feltwise.ui.screens.review.session_words import game_of, span_of, stakes_of
from feltwise.ui.screens.review.skill_cards import RatingCard
from feltwise.ui.theme import BOLD, SEMIBOLD, font
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.drawing import LINE, write_within
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.ui.widgets.painted_list import PaintedList
from feltwise.ui.widgets.screen import Screen
from feltwise.words.numbers import numeral, percent, plural, shortened
from feltwise.words.speech import sentences
from feltwise.words.statistics import money

AT_A_TIME = 100
_SHARES = (0.25, 0.31, 0.26, 0.18)  # of a row: when, what, how well, and the result


class SessionsPage(Screen):
    keys = ReviewKeys

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._library, self._most = Library(context.profile.folder), AT_A_TIME
        self.list, self.rating = SessionList(), RatingCard()
        self.rating.setProperty("beside", True)
        self.count = label(kind="title")
        about = _("Open one for its report: the result, the luck, and the decisions that mattered.")
        words = column(STRETCH, self.count, label(about, "muted", wrap=True), STRETCH, gap=2)
        self.older = button(_("Show older sessions"), self._show_older, "link")
        listed = frame(
            "card", column(self.list, row(self.older, margins=(10, 0)), gap=0, margins=6)
        )
        head = row(words, self.rating, gap=20, grow=words)
        self.notice = EmptyState(context, frame("", column(head, listed, gap=10, grow=listed)))
        self.earlier = label(kind="muted")
        self.setLayout(column(self.notice.stack, self.earlier, margins=14, grow=self.notice.stack))
        self.earlier.hide()
        self.list.opened.connect(self._open)
        self._job = LiveJob(self, context, self._show, self.notice.say_unreadable)
        self._job.progressed.connect(self._show_progress)
        for signal in (context.room.hands_changed, context.room.hand_listed):
            signal.connect(self._job.again)
        self._renewing = Job(self, progressed=self._show_renewed, done=self._renewed)

    def showEvent(self, event: QShowEvent) -> None:
        self._job.start(partial(_latest, self._library, self._most + 1))
        self._renewing.start(self._library.renew)

    def hideEvent(self, event: QHideEvent) -> None:
        self._renewing.cancel()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.list.isVisible():
            self.list.setFocus()

    def _show_older(self) -> None:
        self._most *= 2
        self.list.setFocus()
        self._job.start(partial(_latest, self._library, self._most + 1))

    def _show(self, found: list[Session]) -> None:
        more, found, unseen = len(found) > self._most, found[: self._most], self.context.room.unseen
        self.list.veiled = series_of(unseen.id) if unseen else None
        self.list.show_items(found)
        self.older.setVisible(more)
        self.rating.tell([session.grades.accuracies for session in reversed(found)])
        count = plural("{count} session", "{count} sessions", len(found))
        self.count.setText(_("Your latest {sessions}").format(sessions=count) if more else count)
        if found:
            self.notice.give_way()
            if self.window().focusWidget() is self:
                self.list.setFocus()
        else:
            why = _(
                "Each time that you leave a table, its report is kept here: the result, the luck, "
                "and the decisions that mattered. Hands that you import get reports too."
            )
            self.notice.say(_("No sessions yet"), why, *self.notice.first_steps)

    def _show_progress(self, done: float) -> None:
        if not self.list.items:
            self.notice.say_listing(done)

    def _show_renewed(self, done: float) -> None:
        """Hands that an earlier release stored join their sessions bit by bit, the newest first."""
        self.earlier.setText(_("Finding your earlier sessions: {done}").format(done=percent(done)))
        self.earlier.show()
        self._job.again()

    def _renewed(self) -> None:
        if not self.earlier.isHidden():
            self.earlier.hide()
            self._job.again()

    def _open(self, place: int) -> None:
        self.context.routes.review.emit(Review(self.list.items[place]))


def _latest(
    library: Library, most: int, cancel: threading.Event, progress: Progress
) -> list[Session]:
    library.catch_up(cancel, progress)
    return sessions(library.folder, strategy_version(), most)


class SessionList(PaintedList[Session]):
    def __init__(self) -> None:
        super().__init__(_("Sessions"), ReviewKeys.OPEN)
        self.veiled: int | None = None  # the series whose last hand the table has yet to show

    def row_height(self) -> float:
        return 54

    def identity(self, item: Session) -> object:
        return item.source, item.key.series, item.key.began

    def said(self, item: Session) -> str:
        return sentences([*span_of(item), *_what(item), _how_well(item), *self._result(item)])

    def draw(self, painter: QPainter, box: QRectF, item: Session) -> None:
        cells, left = [], box.left()
        for share in _SHARES:
            cells.append(QRectF(left, box.center().y() - LINE, share * box.width() - 12, LINE))
            left += share * box.width()
        when, what, how_well, result = cells
        gain = 0 if item.key.series == self.veiled else item.finish.won if item.finish else item.net
        ink = "good" if gain > 0 else "bad" if gain else "text"
        for cell, (upper, lower), letters, upper_ink, side in (
            (when, span_of(item), font(weight=SEMIBOLD), "text", LEFT),
            (what, _what(item), font(weight=SEMIBOLD), "text", LEFT),
            (how_well, (_how_well(item), ""), font(), "text", LEFT),
            (result.adjusted(0, 0, 12, 0), self._result(item), font(15, BOLD), ink, RIGHT),
        ):
            write_within(painter, cell, upper, letters, upper_ink, side)
            write_within(painter, cell.translated(0, LINE), lower, font(), "muted", side)
        draw_spread(painter, item.grades.verdicts, how_well.adjusted(0, LINE + 6, -10, LINE - 7))

    def _result(self, session: Session) -> tuple[str, str]:
        if session.key.series == self.veiled:
            return "", _("Still on the table")
        if finish := session.finish:
            return place_of(finish), prize_of(finish)
        return shortened(money(session.net, session.source)), in_blinds(session.net_big_blinds)


def _what(session: Session) -> tuple[str, str]:
    hands = plural("{count} hand", "{count} hands", session.hands)
    return game_of(session), f"{stakes_of(session)} · {hands}"


def _how_well(session: Session) -> str:
    share, (hands, graded, _current) = accuracy(session.grades.accuracies), session.coverage
    if not graded:
        return _("Not graded yet")
    if graded < hands:
        return _("{graded} of {hands} graded").format(graded=numeral(graded), hands=numeral(hands))
    if share is None:
        return _("Only routine folds")
    return _("{share} accuracy").format(share=percent(share))

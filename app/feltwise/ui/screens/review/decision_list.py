"""Graded decisions, each with its cards and its spot. One opens in the replayer."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QMouseEvent, QPainter

from feltwise.base.language import _
from feltwise.records.database.grades import StoredGrade
from feltwise.rules.cards import Cards
from feltwise.teach.review.moments import Moment
from feltwise.teach.review.remarks import blinds_lost
from feltwise.ui.art.canvas import RIGHT, rounded, text_width, write
from feltwise.ui.art.cards import CARD_HEIGHT, draw_card
from feltwise.ui.art.verdicts import INKS, draw_verdict
from feltwise.ui.screens.review.keys import ReviewKeys
from feltwise.ui.screens.review.moments import Moments
from feltwise.ui.theme import BOLD, colour, current_scale, font
from feltwise.ui.widgets.drawing import LINE, write_within
from feltwise.ui.widgets.painted_list import PAD, PaintedList
from feltwise.words.cards import cards_symbols
from feltwise.words.grades import verdict_label
from feltwise.words.speech import sentences
from feltwise.words.wrapping import unbroken

_WIDE = 680  # from here the board lies beside the hole cards, and not under them
_HOLE, _BOARD, _BADGE = 34, 25, 18
_HOLES = 78  # the width in which three or four overlap
_STACKED_HOLE, _STACKED_BOARD = 27, 21


class DecisionList(PaintedList[StoredGrade]):
    def __init__(self, moments: Moments) -> None:
        super().__init__(_("Decisions"), ReviewKeys.OPEN)
        self._moments = moments
        moments.explained.connect(self.viewport().update)
        self.opened.connect(lambda place: moments.replay(self.items, place, self.choose))
        self.setAccessibleDescription(ReviewKeys.STUDY.tip())
        ReviewKeys.STUDY.bind(self, lambda: moments.study(self.current))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A row's link is in its top right corner."""
        index, scale = self.indexAt(event.position().toPoint()), current_scale()
        row, width = QRectF(self.visualRect(index)), (_link_width() + PAD) * scale
        link = QRectF(row.right() - width, row.top(), width, row.height() / 2 - (37 - LINE) * scale)
        if index == self.currentIndex() and link.contains(event.position()):
            self._moments.study(self.current)
        else:
            super().mouseReleaseEvent(event)

    def row_height(self) -> float:
        return 82 if self._wide else 88

    def said(self, item: StoredGrade) -> str:
        if not (moment := self._moments.of(item)):
            return _("This hand cannot be read.")
        hole, board = cards_symbols(moment.hole), cards_symbols(moment.view.hand.board)
        cards = _("{hole} on {board}").format(hole=hole, board=board) if board else hole
        verdict, where = verdict_label(item.row.verdict), moment.where(in_full=True)
        return sentences([verdict, blinds_lost(item.row.cost), moment.played, cards, where])

    def tip(self, item: StoredGrade) -> str:
        return moment.spot(in_full=True) if (moment := self._moments.of(item)) else ""

    def draw(self, painter: QPainter, box: QRectF, item: StoredGrade) -> None:
        if not (moment := self._moments.of(item)):
            write_within(painter, box, self.said(item), font(), "muted")
            return
        words = box.adjusted(self._draw_cards(painter, box, moment), 0, 0, 0)
        words.setTop(box.center().y() - 37)
        line = QRectF(words.left(), words.top(), words.width(), LINE)
        write(painter, line, _link(), font(), colour("link"), RIGHT)
        beside = line.adjusted(0, 0, -_link_width(), 0)
        write_within(painter, beside, moment.where(), font(), "muted")
        line.translate(0, LINE)
        letters, below = font(15, BOLD), words.adjusted(0, 2 * LINE + 2, 0, 0)
        if text_width(moment.played, letters) + _grade_width(item) <= line.width():
            _draw_grade(painter, line, item)
        else:  # what was played and what was better come before the reason
            _draw_grade(painter, line.translated(0, LINE + 2), item)
            letters, below = font(13, BOLD), below.adjusted(0, 0, -_grade_width(item), 0)
        write_within(painter, line, moment.played, letters, "text")
        why = sentences([verdict_label(item.row.verdict), self._moments.reason(item)])
        _write_wrapped(painter, below, unbroken(why))

    @property
    def _wide(self) -> bool:
        return self.width() >= _WIDE * current_scale()

    def _draw_cards(self, painter: QPainter, box: QRectF, moment: Moment) -> float:
        """Returns the width that they take."""
        hole, board, middle = moment.hole, moment.view.hand.board, box.center().y()
        if self._wide:
            step = min(_HOLE + 2, (_HOLES - _HOLE) / max(1, len(hole) - 1))
            _draw_row(painter, hole, QPointF(box.left(), middle), _HOLE, step)
            left = box.left() + _HOLES + 10
            _draw_row(painter, board, QPointF(left, middle), _BOARD, _BOARD + 2, places=5)
            return _HOLES + 10 + 5 * (_BOARD + 2) + 12
        step = _STACKED_BOARD + 1
        _draw_row(
            painter,
            hole,
            QPointF(box.left(), middle - 17),
            _STACKED_HOLE,
            _STACKED_HOLE + 1,
        )
        _draw_row(painter, board, QPointF(box.left(), middle + 22), _STACKED_BOARD, step, places=5)
        return 5 * step + 10


def _link() -> str:
    return _("Study ›")


def _link_width() -> float:
    return text_width(_link(), font()) + 8


def _grade_width(grade: StoredGrade) -> float:
    return _BADGE + text_width(blinds_lost(grade.row.cost), font(15, BOLD)) + 14


def _draw_grade(painter: QPainter, line: QRectF, grade: StoredGrade) -> None:
    """From the right."""
    verdict, cost = grade.row.verdict, blinds_lost(grade.row.cost)
    ink, letters = colour(INKS[verdict]), font(15, BOLD)
    badge = QRectF(line.right() - _BADGE, line.top(), _BADGE, _BADGE)
    draw_verdict(painter, verdict, badge)
    write(painter, line.adjusted(0, 0, -_BADGE - 6, 0), cost, letters, ink, RIGHT)


def _draw_row(
    painter: QPainter, cards: Cards, start: QPointF, width: float, step: float, places: int = 0
) -> None:
    """`start` is the middle of the first's left edge. Any `places` left over are outlined."""
    for place in range(max(len(cards), places)):
        box = QRectF(
            start.x() + place * step,
            start.y() - CARD_HEIGHT / 2 * width,
            width,
            CARD_HEIGHT * width,
        )
        if place < len(cards):
            draw_card(painter, cards[place], box)
        else:
            rounded(painter, box.adjusted(1, 1, -1, -1), 3, None, "line_strong", 0.6)


def _write_wrapped(painter: QPainter, box: QRectF, text: str) -> None:
    """On two lines, less as many of its last words as will not fit."""
    metrics, wrap = QFontMetricsF(font()), Qt.TextFlag.TextWordWrap
    while " " in text and metrics.boundingRect(box, wrap, text).height() > 2.5 * metrics.height():
        text = text.rsplit(" ", 1)[0].rstrip(",.:;") + "…"
    painter.setFont(font())
    painter.setPen(colour("muted"))
    painter.drawText(box, wrap, text)

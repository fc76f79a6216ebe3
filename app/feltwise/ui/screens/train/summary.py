"""The end of a round: how it went, what was missed, and the ways on."""

from collections.abc import Sequence
from statistics import fmean

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QPushButton, QWidget

from feltwise.base.language import N_, _
from feltwise.teach.asking.posed import Mark
from feltwise.teach.review.remarks import LITTLE, blinds_lost
from feltwise.ui.art.canvas import CENTRE, RIGHT, text_width, write
from feltwise.ui.screens.train.strip import RoundStrip, answered, draw_mark, tally
from feltwise.ui.theme import BOLD, colour, font
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.drawing import DrawnWidget, write_within
from feltwise.ui.widgets.figure_card import FigureCard
from feltwise.ui.widgets.layouts import STRETCH, Frame, centred, column, frame, row
from feltwise.words.numbers import numeral, percent, plural
from feltwise.words.speech import sentences

_LISTED, _ROW, _DIAL = 5, 26, 112
_PRAISE = {  # by the least accuracy, or share that is right
    1.0: N_("A perfect round"),
    0.85: N_("Well played"),
    0.7: N_("A solid round"),
    0.0: N_("Plenty to learn from"),
}


class RoundSummary(Frame):
    def __init__(
        self, marks: Sequence[Mark], title: str, outlook: str, buttons: Sequence[QPushButton]
    ) -> None:
        super().__init__("page")
        missed = sorted((m for m in marks if not m.feedback.right), key=lambda mark: -mark.cost)
        given = answered(marks)
        right, praise = len(given) - len(missed), N_("The round is over")
        if given:
            score = right / len(given)
            if given[0].verdict is not None:
                score = fmean(mark.accuracy for mark in given)
                title += " · " + _("Accuracy {share}").format(share=percent(score))
            praise = next(words for least, words in _PRAISE.items() if score >= least)
        self.title, self.figures = label(_(praise), "large"), label(tally(marks), "strong")
        self.outlook = label(outlook, "muted", wrap=True)
        words = column(STRETCH, label(title, "gold"), self.title, self.figures, STRETCH, gap=3)
        dials = [frame("dial", column(_Dial(right, len(given))))] if given else []
        (strip := RoundStrip(26, centred=True)).show_marks(marks, len(marks))
        parts: list[QWidget] = [strip]
        if missed:
            self.missed = FigureCard(_("What you missed"))
            self.missed.setProperty("kind", "missed")
            self.missed.setLayout(column(_Missed(missed), margins=(12, 8)))
            self.missed.read_as(*(mark.line for mark in missed))
            parts.append(self.missed)
        parts += [self.outlook] if outlook else []
        head, foot = row(*dials, words, gap=22, grow=words), row(STRETCH, *buttons)
        sheet = frame("ending", column(head, *parts, foot, gap=14, margins=(26, 20)))
        self.setLayout(centred(sheet))
        told = _("The round is over"), title, self.title.text(), self.figures.text(), outlook
        self.setAccessibleName(sentences(filter(None, told)))


class _Dial(DrawnWidget):
    def __init__(self, right: int, asked: int) -> None:
        super().__init__()
        self._right, self._asked = right, asked

    def height_at(self, width: float) -> float:
        return _DIAL

    def draw(self, painter: QPainter, width: float) -> None:
        ring, whole = QRectF(6, 6, _DIAL - 12, _DIAL - 12), 360 * 16
        for ink, share in (("track", 1.0), ("good", self._right / self._asked)):
            painter.setPen(QPen(colour(ink), 10, c=Qt.PenCapStyle.RoundCap))
            painter.drawArc(ring, whole // 4, -round(whole * share))
        write(painter, ring.translated(0, -8), numeral(self._right), font(34, BOLD), colour("text"))
        of = _("of {asked}").format(asked=numeral(self._asked))
        write(painter, ring.translated(0, 20), of, font(), colour("muted"), CENTRE)


class _Missed(DrawnWidget):
    """The costliest first."""

    def __init__(self, marks: Sequence[Mark]) -> None:
        super().__init__()
        self._marks, self._more = marks[:_LISTED], max(0, len(marks) - _LISTED)

    def height_at(self, width: float) -> float:
        return _ROW * (len(self._marks) + bool(self._more))

    def draw(self, painter: QPainter, width: float) -> None:
        line = QRectF(28, 0, width - 28, _ROW)
        for mark in self._marks:
            draw_mark(painter, mark, QRectF(0, line.top() + 4, 18, 18))
            cost = blinds_lost(mark.cost) if mark.cost >= LITTLE else ""
            write(painter, line, cost, font(weight=BOLD), colour("bad"), RIGHT)
            room = line.adjusted(0, 0, -text_width(cost, font(weight=BOLD)) - 8, 0)
            write_within(painter, room, mark.line, font(), "text")
            line.translate(0, _ROW)
        if self._more:
            more = plural("and {count} more", "and {count} more", self._more)
            write_within(painter, line, more, font(), "muted")

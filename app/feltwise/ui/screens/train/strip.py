"""A round at a glance: a badge for each answer, and a number for each question to come."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from feltwise.base.language import _
from feltwise.records.grades import Verdict
from feltwise.teach.asking.posed import Mark
from feltwise.teach.review.remarks import LITTLE, blinds
from feltwise.ui.art.canvas import rounded, write
from feltwise.ui.art.verdicts import draw_verdict
from feltwise.ui.theme import BOLD, colour, font
from feltwise.ui.widgets.drawing import DrawnWidget
from feltwise.words.numbers import numeral, plural

_RING = 3  # round the question in hand
_LEAST_SIDE = 4


def draw_mark(painter: QPainter, mark: Mark, box: QRectF) -> None:
    """A decision's is its grade, as in a review. A miss is a square, as a fault is."""
    if mark.feedback.revealed:
        rounded(painter, box, box.height() / 2, colour("line_strong"))
        return
    if mark.verdict is not None:
        draw_verdict(painter, mark.verdict, box)
        return
    side, right = box.height(), mark.feedback.right
    rounded(painter, box, side / (2 if right else 4.5), colour("good" if right else "bad"))
    write(painter, box, "✓" if right else "✗", font(side * 0.68, BOLD), colour("on_gold"))


def answered(marks: Sequence[Mark]) -> list[Mark]:
    return [mark for mark in marks if not mark.feedback.revealed]


def tally(marks: Sequence[Mark]) -> str:
    """`7 of 10 right`; of decisions, with the faults told apart, and the cost."""
    given = answered(marks)
    right, cost = sum(mark.feedback.right for mark in given), sum(mark.cost for mark in given)
    told = [_("{right} of {asked} right").format(right=numeral(right), asked=numeral(len(given)))]
    if shown := len(marks) - len(given):
        revealed = plural("{count} answer revealed", "{count} answers revealed", shown)
        told = [*told, revealed] if given else [revealed]
    if slight := sum(mark.verdict is Verdict.INACCURACY for mark in marks):
        told.append(plural("{count} inaccuracy", "{count} inaccuracies", slight))
    if grave := sum(mark.verdict in (Verdict.MISTAKE, Verdict.BLUNDER) for mark in marks):
        told.append(plural("{count} mistake", "{count} mistakes", grave))
    if cost >= LITTLE:
        told.append(_("{cost} lost").format(cost=blinds(cost)))
    return " · ".join(told)


class RoundStrip(DrawnWidget):
    def __init__(self, side: int = 20, centred: bool = False) -> None:
        super().__init__()
        self._side, self._centred = side, centred
        self.marks: Sequence[Mark] = ()
        self._length, self._current = 0, -1
        self.setAccessibleName(_("This round"))

    def show_marks(self, marks: Sequence[Mark], length: int, current: int = -1) -> None:
        self.marks, self._length, self._current = tuple(marks), length, current
        self.setAccessibleDescription(tally(marks))
        self.update()

    def height_at(self, width: float) -> float:
        return self._side + 2 * _RING + 2

    def draw(self, painter: QPainter, width: float) -> None:
        step = min(self._side * 1.6, width / max(1, self._length))
        side = min(self._side, step - _RING - 2)
        if side < _LEAST_SIDE:  # the words beside it have taken its room
            return
        left = (width - step * self._length + step - side) / 2 if self._centred else _RING + 1
        for place in range(self._length):
            box = QRectF(left + place * step, (self.height_at(width) - side) / 2, side, side)
            radius = side / 2
            if place < len(self.marks):
                draw_mark(painter, self.marks[place], box)
                radius = radius if self.marks[place].feedback.right else side / 4.5
            else:
                rounded(painter, box, radius, None, "line_strong")
                ink = colour("text" if place == self._current else "muted")
                write(painter, box, numeral(place + 1), font(side * 0.55, BOLD), ink)
            if place == self._current:
                ring = box.adjusted(-_RING, -_RING, _RING, _RING)
                rounded(painter, ring, radius + _RING, None, "gold", 1.6)

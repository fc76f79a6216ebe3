"""How far someone has come, drawn: stars, and a chapter's trail of lessons."""

from collections.abc import Sequence
from enum import Enum, auto
from math import cos, pi, sin

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from feltwise.teach.lessons.catalogue import Chapter, PathStep
from feltwise.teach.lessons.course import MOST_STARS, Course
from feltwise.ui.art.canvas import rounded
from feltwise.ui.theme import colour

_STAR = [
    QPointF(sin(n * pi / 5), 0.1 - cos(n * pi / 5)) * (0.24 if n % 2 else 0.5) for n in range(10)
]
_TICK = (-0.22, 0.02), (-0.06, 0.18), (0.23, -0.16)
_FLAG = (-0.14, 0.26), (-0.14, -0.26), (0.24, -0.1), (-0.14, 0.06)


class StepState(Enum):
    DONE = auto()
    NEXT = auto()
    TO_DO = auto()


def standings(course: Course, steps: Sequence[PathStep]) -> dict[PathStep, StepState]:
    following = course.next_step()
    left = {step: StepState.NEXT if step is following else StepState.TO_DO for step in steps}
    return left | {step: StepState.DONE for step in steps if course.has_finished(step)}


def pen(ink: QColor, width: float) -> QPen:
    return QPen(ink, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def draw_star(painter: QPainter, centre: QPointF, side: float, won: bool, ink: str) -> None:
    painter.setPen(pen(colour("gold" if won else ink), max(1, side / 20)))
    painter.setBrush(colour("gold") if won else Qt.BrushStyle.NoBrush)
    painter.drawPolygon(QPolygonF([centre + point * side for point in _STAR]))


def draw_stars(painter: QPainter, box: QRectF, won: int) -> None:
    """At the right of the box."""
    side = box.height()
    for place in range(MOST_STARS):
        centre = QPointF(box.right() - (MOST_STARS - place - 0.5) * side, box.center().y())
        draw_star(painter, centre, side * 0.92, place < won, "disabled")


def draw_tick(painter: QPainter, box: QRectF, ink: str) -> None:
    _stroke(painter, box, _TICK, ink)


def draw_stop(painter: QPainter, box: QRectF, step: PathStep, standing: StepState) -> None:
    """A lesson is round, and a test square."""
    test = isinstance(step, Chapter)
    fill, edge = {
        StepState.DONE: ("primary", "good"),
        StepState.NEXT: ("gold", "gold"),
        StepState.TO_DO: ("card", "disabled"),
    }[standing]
    rounded(painter, box, box.width() / (4 if test else 2), colour(fill), edge, 1.2)
    if standing is StepState.DONE:
        draw_tick(painter, box, "text")
    elif test:
        _stroke(painter, box, _FLAG, "on_gold" if standing is StepState.NEXT else "muted")
    elif standing is StepState.NEXT:
        dot = box.adjusted(*(side * box.width() * 0.32 for side in (1, 1, -1, -1)))
        rounded(painter, dot, dot.width() / 2, colour("on_gold"))


def draw_trail(painter: QPainter, box: QRectF, stops: dict[PathStep, StepState]) -> None:
    side = min(box.height(), box.width() / len(stops) - 1.5)
    pitch, y = (box.width() - side) / (len(stops) - 1), box.center().y()
    for place, (step, standing) in enumerate(stops.items()):
        left = box.left() + place * pitch
        if place < len(stops) - 1:
            painter.setPen(QPen(colour("good" if standing is StepState.DONE else "disabled"), 1.5))
            painter.drawLine(QLineF(left + side, y, left + pitch, y))
        draw_stop(painter, QRectF(left, y - side / 2, side, side), step, standing)


def _stroke(painter: QPainter, box: QRectF, line: Sequence[tuple[float, float]], ink: str) -> None:
    painter.setPen(pen(colour(ink), box.width() / 8))
    painter.drawPolyline(QPolygonF([box.center() + QPointF(*at) * box.width() for at in line]))

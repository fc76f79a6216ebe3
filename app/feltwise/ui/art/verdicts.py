"""A verdict's badge. Each has a sign as well as a colour."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from feltwise.records.grades import Verdict
from feltwise.ui.art.canvas import rounded, write
from feltwise.ui.theme import BOLD, colour, font

INKS = dict(zip(Verdict, ("good", "sound", "gold", "warning", "bad"), strict=True))
_SIGNS = dict(zip(Verdict, ("★", "✓", "?!", "?", "??"), strict=True))
_GAP = 2


def draw_verdict(painter: QPainter, verdict: Verdict, box: QRectF) -> None:
    """A fault's is a square, and any other's a disc."""
    side = box.height()
    rounded(painter, box, side / (4.5 if verdict.fault else 2), colour(INKS[verdict]))
    write(painter, box, _SIGNS[verdict], font(side * 0.68, BOLD), colour("on_gold"))


def draw_spread(painter: QPainter, counts: Sequence[int], bar: QRectF) -> None:
    """A length of the bar for each verdict, by its count. Even a single one can be seen."""
    thick, given = bar.height(), [(each, counts[each]) for each in Verdict if counts[each]]
    if not given:
        rounded(painter, bar, thick / 3, colour("track"))
    left, spare = bar.left(), bar.width() + _GAP - len(given) * (thick / 2 + _GAP)
    for verdict, count in given:
        part = QRectF(left, bar.top(), thick / 2 + spare * count / sum(counts), thick)
        rounded(painter, part, thick / 3, colour(INKS[verdict]))
        left = part.right() + _GAP

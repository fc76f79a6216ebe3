"""Kinds of spot, ranked by the value lost in each."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from feltwise.base.language import _
from feltwise.teach.review.leaks import FEWEST_DECISIONS, Leak
from feltwise.teach.review.remarks import blinds_lost
from feltwise.ui.art.canvas import RIGHT, text_width
from feltwise.ui.screens.review.keys import ReviewKeys
from feltwise.ui.theme import BOLD, SEMIBOLD, font
from feltwise.ui.widgets.drawing import LINE, draw_bar, write_within
from feltwise.ui.widgets.painted_list import PaintedList
from feltwise.words.numbers import NOTHING, numeral, plural
from feltwise.words.speech import sentences
from feltwise.words.spots import spots_label


class LeakList(PaintedList[Leak]):
    def __init__(self) -> None:
        super().__init__(_("Leaks"), ReviewKeys.OPEN)

    def row_height(self) -> float:
        return 62

    def identity(self, item: Leak) -> object:
        return item.spots

    def said(self, item: Leak) -> str:
        return sentences([self.tip(item), _cost(item), _count(item), _sureness(item)])

    def tip(self, item: Leak) -> str:
        return spots_label(item.spots, in_full=True)

    def draw(self, painter: QPainter, box: QRectF, item: Leak) -> None:
        """The cost stands by its bar, which is beside the costliest's."""
        line, cost, sure = QRectF(box.left(), 4, box.width(), LINE), _cost(item), _sureness(item)
        write_within(painter, line, spots_label(item.spots), font(weight=BOLD), "text")
        ink, most = "bad" if item.established else "muted", self.items[0].totals.cost
        line.translate(0, LINE - 1)
        write_within(painter, line, cost, font(14, BOLD), "bad", RIGHT)
        track = QRectF(line.left(), line.center().y() - 3, line.width() - 84, 6)
        draw_bar(painter, track, 1, "track")
        draw_bar(painter, track, item.totals.cost / most if most else 0, ink)
        line.translate(0, LINE - 2)
        letters = font(weight=SEMIBOLD)
        write_within(painter, line, sure, letters, "gold" if item.established else "muted", RIGHT)
        beside = line.adjusted(0, 0, -text_width(sure, letters) - 8, 0)
        write_within(painter, beside, _count(item), font(), "muted")


def _cost(leak: Leak) -> str:
    return blinds_lost(leak.totals.cost) or NOTHING


def _count(leak: Leak) -> str:
    faults, met = leak.totals.faults, numeral(leak.totals.decisions)
    return plural("{count} fault in {met}", "{count} faults in {met}", faults, met=met)


def _sureness(leak: Leak) -> str:
    if leak.established:
        return _("A pattern")
    return _("Too few to tell") if leak.totals.decisions < FEWEST_DECISIONS else _("May be chance")

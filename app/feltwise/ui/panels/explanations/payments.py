"""The picture of who paid into which pot."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from feltwise.base.language import _
from feltwise.teach.explanations.explanation import Payer, Payments
from feltwise.ui.art.canvas import text_width, write
from feltwise.ui.theme import BOLD, SEMIBOLD, colour, font
from feltwise.ui.widgets.drawing import LINE, DrawnWidget, write_within
from feltwise.words.hand_parts import pot_label

_NAME, _ROW, _GAP = 62, 24, 3
_FOOT = 2 * LINE + 2  # a pot's name, and its total
_MAIN, _SIDE = ("selection", "text"), ("gold", "on_gold")  # a block's colour, and its ink


class PaymentsChart(DrawnWidget):
    """A row for each player and a column for each pot. Pots that do not fit go on below."""

    def __init__(self, payments: Payments) -> None:
        super().__init__()
        self._payments = payments
        self._bold, self._names = font(weight=BOLD, figures=True), font(weight=SEMIBOLD)
        self._pots = [pot_label(pot, brief=True) for pot in payments.pots]
        amounts = [amount for payer in payments.payers for amount in payer.amounts]
        words = [*amounts, *payments.totals, *self._pots]
        self._narrowest = max(text_width(each, self._bold) for each in words) + 2 * _GAP
        self._any_folded = any(payer.folded for payer in payments.payers)

    def height_at(self, width: float) -> float:
        bands = sum(len(payers) * _ROW + _FOOT for _, payers in self._bands(width))
        return bands + (LINE if self._any_folded else -2 * _GAP)

    def draw(self, painter: QPainter, width: float) -> None:
        top, column = 0, (width - _NAME + _GAP) / self._across(width)
        for pots, payers in self._bands(width):
            lefts = {pot: _NAME + place * column for place, pot in enumerate(pots)}
            for payer in payers:
                name = QRectF(0, top, _NAME - _GAP, _ROW - _GAP)
                ink = "muted" if payer.folded else "text"
                write_within(painter, name, payer.player, self._names, ink)
                for pot, left in lefts.items():
                    if payer.amounts[pot]:
                        self._block(
                            painter, QRectF(left, top, column - _GAP, _ROW - _GAP), payer, pot
                        )
                top += _ROW
            for pot, left in lefts.items():
                foot = QRectF(left, top, column - _GAP, LINE - 2)
                write(painter, foot, self._pots[pot], font(), colour("muted"))
                total = self._payments.totals[pot]
                write(painter, foot.translated(0, LINE - 2), total, self._bold, colour("text"))
            top += _FOOT
        if self._any_folded:
            key = QRectF(0, top, width, LINE)
            write_within(painter, key, _("Hollow: paid, and then folded"), font(), "muted")

    def _block(self, painter: QPainter, box: QRectF, payer: Payer, pot: int) -> None:
        fill, ink = _SIDE if pot else _MAIN
        if payer.folded:
            painter.setPen(QPen(colour(fill), 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            box, ink = box.adjusted(0.75, 0.75, -0.75, -0.75), "muted"
        else:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour(fill))
        painter.drawRoundedRect(box, 5, 5)
        write(painter, box, payer.amounts[pot], self._bold, colour(ink))

    def _across(self, width: float) -> int:
        fit = int((width - _NAME + _GAP) // (self._narrowest + _GAP))
        return max(1, min(fit, len(self._pots)))

    def _bands(self, width: float) -> Iterator[tuple[range, list[Payer]]]:
        every, across = range(len(self._pots)), self._across(width)
        for first in every[::across]:
            pots = every[first : first + across]
            yield pots, [p for p in self._payments.payers if any(p.amounts[pot] for pot in pots)]

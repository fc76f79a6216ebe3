"""Some hands of a chart, one by one, with the value of each move."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from feltwise.base.language import _
from feltwise.teach.charts import telling
from feltwise.teach.charts.chart import Chart
from feltwise.teach.charts.hands import Mask
from feltwise.ui.art.canvas import RIGHT, rounded, text_width, write
from feltwise.ui.art.cards import draw_line_card
from feltwise.ui.art.moves import draw_shares, tones
from feltwise.ui.theme import BOLD, REGULAR, colour, current_scale, font, size
from feltwise.ui.widgets.drawing import LINE, DrawnWidget
from feltwise.ui.widgets.painted_list import PAD, PaintedList
from feltwise.words.cards import cards_in_words

_ROW, _BAR, _GAP = 22, 12, 6
_COLUMN, _LEAST_BAR = 52, 30


class CombinationList(PaintedList[int]):
    """Its items are places among the chart's hands. A bar is as long as its hand's weight, unless
    they are `full`; for a player who waits, it is the equity."""

    def __init__(self) -> None:
        super().__init__(_("Each combination"))
        self.chart: Chart | None = None
        self.full = False
        self.headings = _Headings(self)

    def show_chart(self, chart: Chart, which: Mask) -> None:
        self.chart = chart
        self.show_items(chart.places_in(which))
        self.headings.update()

    def columns(self, box: QRectF) -> tuple[QRectF, list[QRectF]]:
        """The room for a row's bar, and for each figure."""
        assert self.chart
        count = len(self.chart.moves) or 1 + (self.chart.worth is not None)
        left = box.left() + len(self.chart.listed.cards[0]) * (self._card.width() + 2) + _GAP
        width = min(_COLUMN * 1.2, (box.right() - left - _LEAST_BAR) / count)
        first = box.right() - count * width
        figures = [QRectF(first + n * width, box.top(), width, box.height()) for n in range(count)]
        return QRectF(left, box.center().y() - _BAR / 2, first - left, _BAR), figures

    def row_height(self) -> float:
        return _ROW

    def said(self, item: int) -> str:
        assert self.chart
        name = cards_in_words(self.chart.listed.cards[item])
        return telling.about(self.chart, name, self.chart.summary([item]), values=True)

    def draw(self, painter: QPainter, box: QRectF, item: int) -> None:
        assert self.chart
        chart, card = self.chart, self._card
        found, (track, boxes) = chart.summary([item]), self.columns(box)
        for place, each in enumerate(chart.listed.cards[item]):
            left, top = box.left() + place * (card.width() + 2), (_ROW - card.height()) / 2
            draw_line_card(painter, each, QRectF(left, top, card.width(), card.height()))
        rounded(painter, track, 3, colour("panel"))
        if chart.moves:
            track.setWidth(max(2, track.width() * (1 if self.full else found.weight)))
            draw_shares(painter, track, tones(chart.moves), found.shares)
            levelled = chart.levelled(found.values)
            texts = [(telling.levelled_figure(chart, each), each.best) for each in levelled]
        else:
            track.setWidth(max(2, track.width() * found.equity))
            rounded(painter, track, 3, colour("gold"))
            texts = [(telling.share_text(found.equity), False)]
            if found.value is not None:
                texts.append((telling.value_figure(chart, found.value), False))
        for cell, (text, best) in zip(boxes, texts, strict=True):
            _fit(painter, cell, text, "good" if best else "text", best)

    @property
    def _card(self) -> QSizeF:
        return size("line_card")


class _Headings(DrawnWidget):
    def __init__(self, rows: CombinationList) -> None:
        super().__init__()
        self._rows = rows

    def height_at(self, width: float) -> float:
        return LINE

    def draw(self, painter: QPainter, width: float) -> None:
        if not (chart := self._rows.chart):
            return
        width = self._rows.viewport().width() / current_scale()
        _track, boxes = self._rows.columns(QRectF(PAD, 0, width - 2 * PAD, LINE - 3))
        names = [telling.move_heading(chart, move) for move in chart.moves]
        for box, name in zip(boxes, names or [_("equity"), _("value")], strict=False):
            _fit(painter, box, name, "muted")
        for box, ink in zip(boxes, tones(chart.moves), strict=False):
            draw_shares(
                painter, QRectF(box.left() + 8, LINE - 3, box.width() - 8, 3), [ink], [1], 1
            )


def _fit(painter: QPainter, box: QRectF, text: str, ink: str, bold: bool = False) -> None:
    """In narrower letters if it must be, as a figure cannot be cut short."""
    letters = font(weight=BOLD if bold else REGULAR)
    letters.setStretch(min(100, int(100 * (box.width() - 3) / (text_width(text, letters) or 1))))
    write(painter, box, text, letters, colour(ink), RIGHT)

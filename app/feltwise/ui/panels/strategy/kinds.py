"""A chart by kind of hand."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from feltwise.base.language import _, pgettext
from feltwise.odds.kinds import Kind
from feltwise.rules.cards import Cards
from feltwise.rules.events import Move
from feltwise.teach.charts import telling
from feltwise.teach.charts.chart import Chart
from feltwise.ui.art.canvas import RIGHT, rounded, write
from feltwise.ui.art.moves import draw_shares, tones
from feltwise.ui.panels.strategy.grid import Figure
from feltwise.ui.panels.strategy.keys import ChartKeys
from feltwise.ui.theme import BOLD, REGULAR, colour, font
from feltwise.ui.widgets.drawing import draw_bar, write_within
from feltwise.ui.widgets.painted_list import PaintedList
from feltwise.words.kinds import family_label, kind_label
from feltwise.words.numbers import percent

_ROW, _BAR, _GAP = 21, 12, 8
_NAME, _SHARE, _FIGURE = 146, 38, 42
_NARROW = 280


class KindList(PaintedList[Kind]):
    """A row has the kind's share of the range, its moves, and a figure: see `heading`."""

    def __init__(self) -> None:
        super().__init__(_("Kinds of hand"), ChartKeys.LIGHT)
        self.chart: Chart | None = None
        self.figure = Figure.STRATEGY
        self.lit: list[Kind] = []

    def show_chart(self, chart: Chart, family: type | None = None) -> None:
        self.chart = chart
        self.show_items([kind for kind in chart.by_kind if family in (None, type(kind))])

    def mark(self, hole: Cards) -> None:
        """Light the kinds of this hand, and bring the first into sight."""
        self.lit = self.chart.kinds_of(hole) if self.chart and hole else []
        for kind in [kind for kind in self.lit if kind in self.items][:1]:
            self.choose(self.items.index(kind))

    @property
    def heading(self) -> str:
        """Of the last column."""
        moves = self.chart.moves if self.chart else ()
        if self.figure is Figure.VALUE:
            return _("value")
        if self.figure is Figure.EQUITY or not moves:
            return _("equity")
        if moves[0].move is Move.FOLD:
            return _("plays on")
        return (
            pgettext("a range does", "bets")
            if self.chart and self.chart.board
            else pgettext("a range does", "raises")
        )

    def row_height(self) -> float:
        return _ROW

    def said(self, item: Kind) -> str:
        assert self.chart
        name = _("{family}, {kind}, {share} of the range").format(
            family=family_label(item), kind=kind_label(item), share=self._part(item)
        )
        return telling.about(self.chart, name, self.chart.by_kind[item])

    def draw(self, painter: QPainter, box: QRectF, item: Kind) -> None:
        assert self.chart
        found, lit, wide = self.chart.by_kind[item], item in self.lit, box.width() > _NARROW
        place = self.items.index(item)
        if place and type(self.items[place - 1]) is not type(item):
            painter.fillRect(QRectF(box.left(), box.top(), box.width(), 2), colour("muted"))
        if lit:
            rounded(
                painter, QRectF(box.left() - 7, box.top() + 4, 3, _ROW - 8), 1.5, colour("gold")
            )
        name = QRectF(box.left(), box.top(), min(_NAME, box.width() * 0.62), box.height())
        letters = font(weight=BOLD if lit else REGULAR)
        write_within(painter, name, kind_label(item), letters, "gold" if lit else "text")
        track = QRectF(name.right(), box.center().y() - _BAR / 2, 0, _BAR)
        track.setRight(box.right() - _FIGURE * wide)
        if wide:
            share = QRectF(name.right(), box.top(), _SHARE, box.height())
            write(painter, share, self._part(item), font(figures=True), colour("muted"), RIGHT)
            track.setLeft(share.right() + _GAP)
            write(painter, box, self._last(item), font(weight=BOLD), colour("text"), RIGHT)
        if self.chart.moves:
            draw_shares(painter, track, tones(self.chart.moves), found.shares)
        else:
            for part, ink in ((1, "raised"), (found.equity, "gold")):
                draw_bar(painter, track.adjusted(0, 2, 0, -2), part, ink)

    def _part(self, kind: Kind) -> str:
        assert self.chart
        return percent(round(self.chart.by_kind[kind].combos / self.chart.whole.combos, 6))

    def _last(self, kind: Kind) -> str:
        assert self.chart
        found = self.chart.by_kind[kind]
        if self.figure is Figure.VALUE:
            return telling.value_figure(self.chart, found.value or 0)
        if self.figure is Figure.EQUITY or not found.shares:
            return telling.share_text(found.equity)
        return telling.share_text(1 - found.shares[0])

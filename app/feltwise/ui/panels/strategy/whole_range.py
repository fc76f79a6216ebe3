"""How often the whole range makes each move, which is also the key to the colours."""

from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from feltwise.base.language import _
from feltwise.teach.charts import telling
from feltwise.teach.charts.chart import Chart
from feltwise.ui.art.canvas import RIGHT, text_width, write
from feltwise.ui.art.moves import draw_shares, tones
from feltwise.ui.theme import BOLD, colour, font
from feltwise.ui.widgets.drawing import DrawnWidget, write_within
from feltwise.words.speech import spoken

_ROW, _BAR, _SWATCH, _GAP = 20, 12, 14, 6
_BETWEEN = 14


class WholeRange(DrawnWidget):
    def __init__(self) -> None:
        super().__init__()
        self._entries: list[tuple[str, str, float]] = []
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(_("The whole range"))

    def show_chart(self, chart: Chart) -> None:
        titles = [telling.move_title(chart, move) for move in chart.moves]
        self._entries = [*zip(titles, tones(chart.moves), chart.whole.shares, strict=True)]
        self.setAccessibleName(spoken(telling.about(chart, _("The whole range"), chart.whole)))
        self.setVisible(bool(titles))
        self.updateGeometry()
        self.update()

    def height_at(self, width: float) -> float:
        return _BAR + _GAP + _ROW * ceil(len(self._entries) / self._across(width))

    def draw(self, painter: QPainter, width: float) -> None:
        inks, shares = [each[1] for each in self._entries], [each[2] for each in self._entries]
        draw_shares(painter, QRectF(0, 0, width, _BAR), inks, shares, 4)
        across = self._across(width)
        pitch = (width + _BETWEEN) / across
        for place, (title, ink, share) in enumerate(self._entries):
            down, along = divmod(place, across)
            box = QRectF(along * pitch, _BAR + _GAP + down * _ROW, pitch - _BETWEEN, _ROW)
            swatch = QRectF(box.left(), box.center().y() - _SWATCH / 2, _SWATCH, _SWATCH)
            draw_shares(painter, swatch, [ink], [1])
            figure, bold = telling.share_text(share, 1), font(weight=BOLD)
            words = box.adjusted(_SWATCH + _GAP, 0, -text_width(figure, bold) - _GAP, 0)
            write_within(painter, words, title, font(), "text")
            if across > 1:  # beside its own name, and not the next one's
                box.setRight(min(box.right(), words.left() + _width(title, figure)))
            write(painter, box, figure, bold, colour("text"), RIGHT)

    def _across(self, width: float) -> int:
        widths = [
            _width(title, telling.share_text(share, 1)) for title, _ink, share in self._entries
        ]
        widest = max(widths, default=0) + _SWATCH + _GAP + _BETWEEN
        return max(1, min(len(widths), int((width + _BETWEEN) / widest)))


def _width(title: str, figure: str) -> float:
    return text_width(title, font()) + _GAP + 1 + text_width(figure, font(weight=BOLD))

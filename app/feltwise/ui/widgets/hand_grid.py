"""The grid of starting hands, with a cursor. What a cell shows is up to its painter."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from feltwise.odds.grid import HandClass, grid
from feltwise.rules.variants import HOLDEM, Variant
from feltwise.ui.art.canvas import Density, canvas, painting, rounded
from feltwise.ui.theme import current_scale
from feltwise.ui.widgets.commands import KeyPress
from feltwise.ui.widgets.keys import MOVE_IN_GRID

CellPainter = Callable[[QPainter, QRectF, HandClass], None]  # in the theme's units


def cells(variant: Variant, area: QRectF) -> dict[HandClass, QRectF]:
    rows = grid(variant)
    width, height = area.width() / len(rows), area.height() / len(rows)
    return {
        each: QRectF(area.left() + across * width, area.top() + down * height, width, height)
        for down, classes in enumerate(rows)
        for across, each in enumerate(classes)
    }


def outline(painter: QPainter, box: QRectF, tint: str = "link") -> None:
    for ink, thickness in (("room", 3.6), (tint, 1.8)):  # to show on any cell
        rounded(painter, box, 2.5, None, ink, thickness)


class HandGrid(QWidget):
    """The largest square that fits; or with an `aspect`, that many times as high as it is wide."""

    stepped = Signal(object)  # the class that an arrow key has brought the cursor to
    fills = False  # all its room, whatever shape that is
    inks = "link", "text"  # round the marked hand, and round the cursor

    def __init__(
        self,
        paint_cell: CellPainter,
        tip: Callable[[HandClass], str] | None = None,
        aspect: float | None = None,
    ) -> None:
        super().__init__()
        self._paint_cell, self._tip, self._aspect = paint_cell, tip, aspect
        self._variant, self._art = HOLDEM, QPixmap()
        self._marked: HandClass | None = None
        self._drawn_for: object = None
        self.current = grid(HOLDEM)[0][0]
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        if aspect:
            policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    @property
    def cells(self) -> dict[HandClass, QRectF]:
        """In the widget's own pixels."""
        return self._cells_at(1)

    def redraw(self, variant: Variant, marked: HandClass | None = None) -> None:
        """Call it whenever the painter would paint otherwise."""
        self._variant, self._marked, self._drawn_for = variant, marked, None
        if self.current not in self.cells:
            self.current = grid(variant)[0][0]
        self.update()

    def classes_at(self, *points: QPointF) -> list[HandClass]:
        boxes = self.cells.items()
        return [each for point in points for each, box in boxes if box.contains(point)]

    def heightForWidth(self, width: int) -> int:
        return round(width * (self._aspect or 1))

    def sizeHint(self) -> QSize:
        return QSize(self.width(), self.heightForWidth(self.width())) if self._aspect else QSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        """From a pixmap, as scrolling would paint 169 cells in Python for every frame."""
        scale = current_scale()
        density = Density(scale, self.devicePixelRatioF())
        if self._drawn_for != (wanted := (self.size(), density)):
            self._drawn_for, boxes = wanted, self._cells_at(scale)
            with canvas(self.width() / scale, self.height() / scale, density) as (self._art, art):
                for each, box in boxes.items():
                    self._paint_cell(art, box, each)
                if self._marked:
                    outline(art, boxes[self._marked], self.inks[0])
        with painting(self) as painter:
            painter.drawPixmap(0, 0, self._art)
            if self.hasFocus():
                painter.scale(scale, scale)
                outline(painter, self._cells_at(scale)[self.current], self.inks[1])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not MOVE_IN_GRID.matches(event):
            event.ignore()
            return
        rows, (right, lower) = grid(self._variant), KeyPress.of(event).arrow
        down, across = divmod(list(self.cells).index(self.current), len(rows))
        self.current = rows[(down + lower) % len(rows)][(across + right) % len(rows)]
        if self._tip:
            corner = self.mapToGlobal(self.cells[self.current].bottomLeft().toPoint())
            QToolTip.showText(corner, self._tip(self.current), self)
        self.stepped.emit(self.current)
        self.update()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() is QEvent.Type.ToolTip and self._tip:
            under = self.classes_at(event.pos().toPointF())
            QToolTip.showText(event.globalPos(), self._tip(under[0]) if under else "", self)
            return True
        return super().event(event)

    def _cells_at(self, scale: float) -> dict[HandClass, QRectF]:
        whole, height = self.width() / scale, self.height() / scale
        if self._aspect or self.fills:
            return cells(self._variant, QRectF(0, 0, whole, height))
        side = min(whole, height)
        return cells(self._variant, QRectF((whole - side) / 2, 0, side, side))

"""The grid of starting hands, on which a range is painted."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from feltwise.odds.grid import HandClass, grid
from feltwise.odds.ranges import Range
from feltwise.rules.variants import HOLDEM
from feltwise.ui.art.canvas import write
from feltwise.ui.theme import REGULAR, SEMIBOLD, colour, font, scale_of
from feltwise.ui.widgets.commands import KeyPress
from feltwise.ui.widgets.keys import MOVE_IN_GRID, PICK


def cells(hands: Range, square: QRectF) -> dict[HandClass, QRectF]:
    rows = grid(hands.variant)
    side = square.width() / len(rows)
    return {
        each: QRectF(square.left() + across * side, square.top() + down * side, side, side)
        for down, classes in enumerate(rows)
        for across, each in enumerate(classes)
    }


class RangeGrid(QWidget):
    """A cell fills from the bottom, by its weight. A stroke that starts on a cell which already
    has the brush's weight rubs out."""

    painted = Signal(object)
    pointed = Signal(object)  # the class under the pointer or the cursor

    def __init__(self) -> None:
        super().__init__()
        self.hands, self.brush = Range(HOLDEM), 1.0
        self._stroke, self._last = 1.0, QPointF()
        self._cursor = (0, 0)
        self.setAccessibleName("Range grid")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def cells(self) -> dict[HandClass, QRectF]:
        side = min(self.width(), self.height())
        return cells(self.hands, QRectF((self.width() - side) / 2, 0, side, side))

    def hold(self, hands: Range) -> None:
        self.hands = hands
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        gap, boxes = scale_of(self) * 0.75, self.cells
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for each, whole in boxes.items():
                box, weight = whole.adjusted(gap, gap, -gap, -gap), self.hands.weight(each)
                empty = "raised_hover" if each.pair else "raised" if each.suited else "panel"
                full = "raise" if each.pair else "call" if each.suited else "check"
                painter.setPen(Qt.PenStyle.NoPen)
                for ink, part in ((empty, 1.0), (full, weight)):
                    painter.setBrush(colour(ink))
                    filled = box.adjusted(0, box.height() * (1 - part), 0, 0)
                    painter.drawRoundedRect(filled, 4 * gap, 4 * gap)
                letters = font(box.width() * 0.42, SEMIBOLD if weight else REGULAR)
                write(painter, box, str(each), letters, colour("text" if weight else "muted"))
            if self.hasFocus():
                painter.setPen(QPen(colour("gold"), 2 * gap))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(boxes[self._under_cursor], 4 * gap, 4 * gap)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._last = event.position()
        under = self._along(self._last)
        self._stroke = self._weight_for(under[0]) if under else self.brush
        if event.button() is Qt.MouseButton.RightButton:
            self._stroke = 0
        self._paint(under)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():
            self._last = event.position()
        under = self._along(event.position())
        if event.buttons():
            self._paint(under)
        elif under:
            self.pointed.emit(under[-1])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if MOVE_IN_GRID.matches(event):
            across, down = KeyPress.of(event).arrow
            rows = len(grid(self.hands.variant))
            self._cursor = (self._cursor[0] + down) % rows, (self._cursor[1] + across) % rows
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self._paint([self._under_cursor])
            self.pointed.emit(self._under_cursor)
            self.update()
        elif PICK.matches(event):
            self._stroke = self._weight_for(self._under_cursor)
            self._paint([self._under_cursor])
        else:
            event.ignore()

    @property
    def _under_cursor(self) -> HandClass:
        rows = grid(self.hands.variant)
        return rows[self._cursor[0] % len(rows)][self._cursor[1] % len(rows)]

    def _weight_for(self, first: HandClass) -> float:
        return 0 if abs(self.hands.weight(first) - self.brush) < 1e-9 else self.brush

    def _along(self, to: QPointF) -> list[HandClass]:
        """The cells between the pointer's last place and this one, as a quick drag skips some."""
        line, boxes, self._last = QLineF(self._last, to), self.cells, to
        strides = max(1, round(line.length() / next(iter(boxes.values())).width()))
        points = [line.pointAt(stride / strides) for stride in range(1, strides + 1)]
        return [each for point in points for each, box in boxes.items() if box.contains(point)]

    def _paint(self, classes: list[HandClass]) -> None:
        if not classes:
            return
        self._cursor = divmod(list(self.cells).index(classes[-1]), len(grid(self.hands.variant)))
        if (hands := self.hands.painted(classes, self._stroke)) != self.hands:
            self.hold(hands)
            self.painted.emit(hands)
        self.pointed.emit(classes[-1])

"""The grid of starting hands with a brush, to paint a range on."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from feltwise.base.language import _
from feltwise.odds.grid import HandClass
from feltwise.odds.ranges import Range
from feltwise.rules.variants import HOLDEM
from feltwise.ui.art.canvas import rounded, write
from feltwise.ui.theme import REGULAR, SEMIBOLD, colour, font
from feltwise.ui.widgets.hand_grid import HandGrid
from feltwise.ui.widgets.keys import MOVE_IN_GRID, PICK

_GAP = 0.75
_PALE = 0.3  # the gold of a cell that is part full, over which its name is still clear


class RangeGrid(HandGrid):
    """A cell fills from the bottom, by its weight. A stroke that starts on a cell which already
    has the brush's weight rubs out."""

    painted = Signal(object)
    pointed = Signal(object)  # the class under the pointer or the cursor

    def __init__(self) -> None:
        super().__init__(self._fill)
        self.hands, self.brush = Range(HOLDEM), 1.0
        self._stroke, self._last = 1.0, QPointF()
        self.setAccessibleName(_("Range grid"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMouseTracking(True)

    def hold(self, hands: Range) -> None:
        self.hands = hands
        self.redraw(hands.variant)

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
        if PICK.matches(event):
            self._stroke = self._weight_for(self.current)
            self._paint([self.current])
            return
        super().keyPressEvent(event)
        if MOVE_IN_GRID.matches(event):
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self._paint([self.current])
            else:
                self.pointed.emit(self.current)

    def _fill(self, painter: QPainter, cell: QRectF, each: HandClass) -> None:
        box, weight = cell.adjusted(_GAP, _GAP, -_GAP, -_GAP), self.hands.weight(each)
        empty = "raised_hover" if each.pair else "raised" if each.suited else "panel"
        for ink, part in (
            (colour(empty), 1.0),
            (colour("gold", 1 if weight == 1 else _PALE), weight),
        ):
            rounded(painter, box.adjusted(0, box.height() * (1 - part), 0, 0), 3, ink)
        ink_name = "on_gold" if weight == 1 else "text" if weight else "muted"
        letters = font(box.width() * 0.42, SEMIBOLD if weight else REGULAR)
        write(painter, box, str(each), letters, colour(ink_name))

    def _weight_for(self, first: HandClass) -> float:
        return 0 if abs(self.hands.weight(first) - self.brush) < 1e-9 else self.brush

    def _along(self, to: QPointF) -> list[HandClass]:
        """The cells between the pointer's last place and this one, as a quick drag skips some."""
        line, self._last = QLineF(self._last, to), to
        strides = max(1, round(line.length() / self.cells[self.current].width()))
        return self.classes_at(*(line.pointAt(n / strides) for n in range(1, strides + 1)))

    def _paint(self, classes: list[HandClass]) -> None:
        if not classes:
            return
        self.current = classes[-1]
        if (hands := self.hands.painted(classes, self._stroke)) != self.hands:
            self.hold(hands)
            self.painted.emit(hands)
        self.pointed.emit(self.current)
        self.update()

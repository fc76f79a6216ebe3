"""Controls that go on to another line, as words do, before any of them is cut short."""

from bisect import bisect_left
from collections.abc import Collection

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from feltwise.ui.theme import current_scale

_CHANGES = (QEvent.Type.Resize, QEvent.Type.LayoutRequest, QEvent.Type.Show)
_LEADING = 4


class Wrap(QWidget):
    """Its lines are as even as they can be. The parts that `grow` share a line's spare room, and
    they alone may be squeezed."""

    def __init__(self, *parts: QWidget, gap: int = 8, grow: Collection[QWidget] = ()) -> None:
        super().__init__()
        self._parts, self._unscaled_gap, self._grow = parts, gap, grow
        for part in parts:
            part.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._told = QSize()

    def minimumSizeHint(self) -> QSize:
        least = (_least(part) if part in self._grow else _width(part) for part in self._showing)
        return QSize(max(least, default=0), self.sizeHint().height())

    def sizeHint(self) -> QSize:
        """With the present height. One that went by width would make a tab's whole page scroll."""
        lines = self._lines(self.width()) if self.isVisible() else [self._showing]
        height = sum(map(_height, lines)) + self._leading * (len(lines) - 1)
        return QSize(self._length(self._showing), height)

    def event(self, event: QEvent) -> bool:
        if event.type() in _CHANGES:
            self._arrange()
        return super().event(event)

    @property
    def _showing(self) -> list[QWidget]:
        return [part for part in self._parts if part.isVisibleTo(self)]

    @property
    def _gap(self) -> int:
        return round(self._unscaled_gap * current_scale())

    @property
    def _leading(self) -> int:
        return min(self._gap, round(_LEADING * current_scale()))

    def _length(self, line: list[QWidget]) -> int:
        return sum(map(_width, line)) + self._gap * (len(line) - 1)

    def _lines(self, width: int) -> list[list[QWidget]]:
        widths, gap = {part: _width(part) for part in self._showing}, self._gap

        def broken_at(room: int) -> list[list[QWidget]]:
            lines: list[list[QWidget]] = []
            left = -1
            for part, needed in widths.items():
                if needed > left:
                    lines.append([])
                    left = room
                lines[-1].append(part)
                left -= needed + gap
            return lines

        fewest = len(broken_at(width))
        return broken_at(bisect_left(range(width), True, key=lambda n: len(broken_at(n)) <= fewest))

    def _arrange(self) -> None:
        if not self.isVisible():
            return
        top = 0
        for line in self._lines(self.width()):
            left, height = 0, _height(line)
            spare, growing = self.width() - self._length(line), sum(p in self._grow for p in line)
            for part in line:
                width, tall = _width(part), _height([part])
                width += spare // growing if part in self._grow else 0
                part.setGeometry(left, top + (height - tall) // 2, width, tall)
                left += width + self._gap
            top += height + self._leading
        if self._told != (hint := self.sizeHint()):
            self._told = hint
            self.updateGeometry()


def _least(part: QWidget) -> int:
    return part.minimumWidth() or max(0, part.minimumSizeHint().width())


def _width(part: QWidget) -> int:
    wanted = part.sizeHint().width()
    if isinstance(part, QLineEdit):  # its hint, where Qt would ask for seventeen letters
        words = part.fontMetrics().horizontalAdvance(part.placeholderText())
        wanted = part.minimumSizeHint().width() + words
    return min(max(wanted, part.minimumWidth()), part.maximumWidth())


def _height(line: list[QWidget]) -> int:
    return max((max(part.sizeHint().height(), part.minimumHeight()) for part in line), default=0)

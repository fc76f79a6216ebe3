"""A ring round whichever control has the keys, from a press of Tab until a click moves them."""

from collections.abc import Iterator
from functools import cache

from PySide6.QtCore import QEvent, QMargins, QObject, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QScrollArea, QWidget

from feltwise.ui.art.canvas import painting, rounded
from feltwise.ui.theme import current_scale, length
from feltwise.ui.widgets.layouts import main_window

_MOVES = (QEvent.Type.Move, QEvent.Type.Resize)
_ENDS = (QEvent.Type.FocusOut, QEvent.Type.Hide)


@cache
def ring_the_focus() -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    application.focusChanged.connect(_follow)


def _follow() -> None:
    """Qt forgets the Tab once the program moves the focus, or opens a dialog. This does not."""
    if control := QApplication.focusWidget():
        main = main_window(control)
        if QApplication.mouseButtons().value:
            main.setProperty("tabbing", False)
        elif control.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
            main.setProperty("tabbing", True)
        if main.property("tabbing") and control.focusPolicy() & Qt.FocusPolicy.TabFocus:
            FocusRing(control).show()


def _scroll_to(control: QWidget, area: QScrollArea) -> None:
    """All of it, if it fits: of a field, Qt would show only the caret."""
    content, view = area.widget(), area.viewport().rect()
    if content and content.isAncestorOf(control) and view.contains(control.rect()):
        middle = control.mapTo(content, control.rect().center())
        area.ensureVisible(middle.x(), middle.y(), control.width() // 2, control.height() // 2)
    else:
        area.ensureWidgetVisible(control, 0, 0)


class FocusRing(QWidget):
    """It lies over the whole window, where a QFocusFrame would be cut off by a tight parent."""

    def __init__(self, control: QWidget) -> None:
        super().__init__(control.window())
        self._control = control
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        for each in self._lineage():
            each.installEventFilter(self)
            # Qt scrolls to a control only when Tab comes from another in the same area.
            if isinstance(each, QScrollArea):
                _scroll_to(control, each)
        self._fit()
        control.destroyed.connect(self.deleteLater)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _ENDS and watched is self._control:
            self.hide()
            self.deleteLater()
        elif kind in _MOVES and self.isVisible():
            self._fit()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self._width
        line = QRectF(self.rect()).adjusted(width / 2, width / 2, -width / 2, -width / 2)
        with painting(self) as painter:
            rounded(painter, line, 4 * width, None, "gold", width)

    @property
    def _width(self) -> int:
        return round(length("focus_ring") * current_scale())

    def _lineage(self) -> Iterator[QWidget]:
        yield (widget := self._control)
        while not widget.isWindow() and (parent := widget.parentWidget()):
            yield (widget := parent)

    def _fit(self) -> None:
        """Only what has not been scrolled out of sight is ringed."""
        window = self.window()

        def box(widget: QWidget) -> QRect:
            return QRect(widget.mapTo(window, QPoint()), widget.size())

        control, *holders = self._lineage()
        ring = box(control) + (QMargins() + self._width + 1)
        for holder in holders:
            if isinstance(holder, QAbstractScrollArea):
                ring &= box(holder)
        self.setGeometry(ring & window.rect())

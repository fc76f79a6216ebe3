"""Input, given to a window as the system gives it. So it obeys dialogs, shortcuts, focus and
whatever lies on top, as a click sent straight to a widget would not."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea
from shiboken6 import isValid

Button, NO_MODIFIER = Qt.MouseButton, Qt.KeyboardModifier.NoModifier
_MODIFIERS = {
    Qt.Key.Key_Shift: Qt.KeyboardModifier.ShiftModifier,
    Qt.Key.Key_Control: Qt.KeyboardModifier.ControlModifier,
    Qt.Key.Key_Alt: Qt.KeyboardModifier.AltModifier,
}


class Paws:
    """`note` is told of each gesture before it is made, as it may be the last."""

    def __init__(self, luck, note):
        self._luck, self._note = luck, note

    def click(self, widget, at=None, button=Button.LeftButton, modifier=NO_MODIFIER):
        if isValid(widget):  # its screen may have closed since the last gesture
            window, point = self._aim(f"{button.name} on", widget, at)
            QTest.mouseClick(window, button, modifier, point)

    def double_click(self, widget):
        """The second half lands on whatever the first has brought there."""
        window, point = self._aim("double click on", widget, None)
        QTest.mouseDClick(window, Button.LeftButton, NO_MODIFIER, point)

    def drag(self, widget):
        end = self._aim("drag to", widget, None)[1]
        window, start = self._aim("from", widget, None)
        QTest.mousePress(window, Button.LeftButton, NO_MODIFIER, start)
        QTest.mouseMove(window, end)
        QTest.mouseRelease(window, Button.LeftButton, NO_MODIFIER, end)

    def hover(self, widget):
        QTest.mouseMove(*self._aim("hover over", widget, None))

    def wheel(self, widget):
        turn = self._luck.choice([120, -120, 360, -1_200, 15, -40])
        QTest.wheelEvent(*self._aim(f"wheel {turn} over", widget, None), QPoint(0, turn))

    def press(self, keys):
        self._note(f"press {keys}")
        chord = QKeySequence(keys)[0]
        _strike(chord.key(), chord.keyboardModifiers())

    def type(self, text):
        """What has no key is pasted."""
        if text.isascii() and text.isprintable() and len(text) < 25:
            self._note(f"type {text!r}")
            for letter in text:
                _strike(Qt.Key(ord(letter.upper())), NO_MODIFIER)
        else:
            self._note(f"copy {text[:40]!r}")
            QApplication.clipboard().setText(text)
            self.press("Ctrl+V")

    def anywhere_on(self, widget):
        across, down = self._luck.random(), self._luck.random()
        return QPoint(int(across * widget.width()), int(down * widget.height()))

    def _aim(self, gesture, widget, at):
        if widget.visibleRegion().isEmpty() or isinstance(widget, QAbstractButton):
            _scroll_to(widget)
        top = widget.window().windowHandle()
        point = widget.mapTo(widget.window(), at or self.anywhere_on(widget))
        x, y = min(max(point.x(), 1), top.width() - 1), min(max(point.y(), 1), top.height() - 1)
        words = widget.property("text") or widget.accessibleName()
        self._note(f"{gesture} {type(widget).__name__} {words[:30]!r} at {x}, {y}")
        return top, QPoint(x, y)


def _scroll_to(widget):
    area = widget
    while area := area.parentWidget():
        if isinstance(area, QScrollArea):
            area.ensureWidgetVisible(widget, 0, 0)


def _strike(key, modifiers):
    """Each key goes down and up in the window that has the focus by then. `QTest.keyClick` would
    go on with one that the chord has deleted, and crash."""
    keys, held = (
        [*(each for each, flag in _MODIFIERS.items() if flag & modifiers), key],
        NO_MODIFIER,
    )
    for down, order in ((True, keys), (False, keys[::-1])):
        for each in order:
            if window := _listening():
                text = QTest.keyToAscii(each).strip("\0")
                QTest.simulateEvent(window, down, each, held, text, False)
            held ^= _MODIFIERS.get(each, NO_MODIFIER)


def _listening():
    """None once the program has quit."""
    shown = (window for window in QApplication.topLevelWindows() if window.isVisible())
    return QApplication.focusWindow() or next(shown, None)

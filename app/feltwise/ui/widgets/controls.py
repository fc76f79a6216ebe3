"""Labels and buttons. `kind` picks a look from the style sheet, and `name` is read aloud."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QMenu, QProgressBar, QPushButton, QSizePolicy, QWidget

from feltwise.base.plain_text import single_spaced
from feltwise.ui.art.canvas import LEFT
from feltwise.ui.widgets.commands import HeldKey
from feltwise.ui.widgets.keys import PRESS
from feltwise.words.wrapping import unbroken

_STUB = 3  # so few letters, with the …, would tell nothing


def label(
    text: str = "", kind: str = "", *, wrap: bool = False, align: Qt.AlignmentFlag = LEFT
) -> QLabel:
    """Always plain text, so that no name is ever read as markup."""
    made = WrappedLabel() if wrap else QLabel(textFormat=Qt.TextFormat.PlainText)
    made.setAlignment(align)
    made.setText(text)
    made.setProperty("kind", kind)
    return made


class WrappedLabel(QLabel):
    """Plain text on as many lines as it needs. `text` gives it back with its own spaces."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._given = ""

    def setText(self, text: str) -> None:
        self._given = text
        super().setText(unbroken(text))

    def text(self) -> str:
        return self._given if super().text() else ""


class ElidedLabel(QLabel):
    """One line of plain text that takes whatever width is left, and ends in … if it must."""

    def __init__(self, text: str = "", kind: str = "") -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText)
        self.setProperty("kind", kind)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    @property
    def shown(self) -> str:
        return self._cut(single_spaced(self.text()))

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(2, 0)  # or a fraction of a pixel would elide it

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawText(self.contentsRect(), self.alignment(), self.shown)

    def _cut(self, line: str) -> str:
        room = self.contentsRect().width()
        cut = self.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, room)
        return cut if cut == line or len(cut) > _STUB else ""


class Aside(ElidedLabel):
    """Words that can be done without. It shows whole parts, as they stand between dots."""

    def _cut(self, line: str) -> str:
        while line and super()._cut(line) != line:
            line = line.rpartition(" · ")[0]
        return line


class PushButton(QPushButton):
    def __init__(self, text: str = "", kind: str = "") -> None:
        super().__init__(text.replace("&", "&&"), autoDefault=False)
        self.setProperty("kind", kind)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click must not take Space from the table

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses it as Space does. In a dialog, Qt would press the default in its place."""
        if HeldKey.made(event) and PRESS.matches(event):
            return
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        HeldKey.note_release(event)
        super().keyReleaseEvent(event)


def button(
    text: str,
    on_click: Callable[[], object],
    kind: str = "",
    *,
    checkable: bool = False,
    name: str = "",
    tip: str = "",
) -> QPushButton:
    made = PushButton(text, kind)
    made.setCheckable(checkable)
    made.setAccessibleName(name)
    made.setToolTip(tip)
    made.clicked.connect(lambda: on_click())
    return made


def menu_button(text: str, items: Mapping[str, Callable[[], object]]) -> QPushButton:
    made = PushButton(text, "menu")
    made.setMenu(menu := QMenu(made))
    for words, act in items.items():
        menu.addAction(words, act)
    return made


def progress_bar(name: str, kind: str = "", most: int = 100) -> QProgressBar:
    made = QProgressBar(textVisible=False, maximum=most)
    made.setAccessibleName(name)
    made.setProperty("kind", kind)
    return made


def show_text(words: QLabel, text: str) -> None:
    """With none, it takes no room."""
    words.setText(text)
    words.setVisible(bool(text))


def holds_focus(widget: QWidget) -> bool:
    """It or a part of it, though the window may not be the active one."""
    focus = widget.window().focusWidget()
    return focus is not None and widget.isAncestorOf(focus)


def forbid(control: QWidget, why_not: str, tip: str = "") -> None:
    """Disable a control and have it say why; with no `why_not`, enable it with its usual tip."""
    control.setEnabled(not why_not)
    control.setToolTip(why_not or tip)


def restyle(widget: QWidget, **properties: object) -> None:
    """Set properties that the style sheet selects on."""
    if any(widget.property(name) != value for name, value in properties.items()):
        for name, value in properties.items():
            widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)

"""Dialogs in the house style. None blocks the event loop."""

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLayout, QPushButton, QWidget

from feltwise.base.language import _
from feltwise.ui.theme import current_scale
from feltwise.ui.widgets.controls import button, label, restyle
from feltwise.ui.widgets.keys import SCROLL_DIALOG
from feltwise.ui.widgets.layouts import column, frame
from feltwise.ui.widgets.scroller import Scroller, scroll

_AROUND_THE_BODY = QSize(56, 148)  # the margins, the title and the buttons, and a little air
_GAP = 14
_UNBROKEN = re.compile(r"[^\s/-]{30}(?=[^\s/-]{10})")  # a run that no line would hold


class _Body(Scroller):
    """As large as its content, short of making the dialog larger than the window."""

    foot: QWidget | None = None  # under it, and so taking some of its room

    def sizeHint(self) -> QSize:
        body, window = self._content, self.window().parentWidget() or self
        while isinstance(window, Dialog) and (beneath := window.parentWidget()):
            window = beneath
        body.ensurePolished()
        wanted = body.sizeHint().expandedTo(body.minimumSize()).boundedTo(body.maximumSize())
        if body.hasHeightForWidth():
            wanted.setHeight(max(body.minimumHeight(), body.heightForWidth(wanted.width())))
        room = window.size() - _AROUND_THE_BODY * current_scale()
        if self.foot:
            room -= QSize(0, self.foot.sizeHint().height() + round(_GAP * current_scale()))
        if wanted.height() > room.height():
            wanted += QSize(self.verticalScrollBar().sizeHint().width(), 0)
        return wanted.boundedTo(room)


class Dialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        body: QWidget,
        yes: str,
        then: Callable[[], object] | None = None,
    ) -> None:
        """With something to do `then`, it can be cancelled too."""
        super().__init__(parent.window())
        self._answered = False
        self._size = QSize()  # at the last resize
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.yes: QPushButton = button(yes, self.accept, "primary")
        self.yes.setDefault(True)
        buttons = self._buttons = QDialogButtonBox()  # orders them as the platform does
        buttons.addButton(self.yes, buttons.ButtonRole.AcceptRole)
        if then:
            self.accepted.connect(then)
            self.no = button(_("Cancel"), self.reject)
            buttons.addButton(self.no, buttons.ButtonRole.RejectRole)
        self._scroller = _Body(body)
        layout = column(label(title, "heading"), self._scroller, buttons, gap=_GAP, margins=20)
        self._column = layout
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        # A body with nothing in it to take the focus must still be read to its end.
        SCROLL_DIALOG.bind_keys(self, partial(scroll, self._scroller))

    def keep_in_sight(self, foot: QWidget) -> None:
        """Under the body, however far that has to scroll."""
        self._scroller.foot = _Body(frame("dialog", column(foot)))
        self._column.insertWidget(self._column.indexOf(self._buttons), self._scroller.foot)

    def offer_instead(self, text: str, then: Callable[[], object]) -> None:
        """A third answer, which closes the dialog as Cancel does."""

        def choose() -> None:
            if not self._answered:
                self.reject()
                then()

        self._buttons.addButton(button(text, choose), QDialogButtonBox.ButtonRole.ActionRole)

    def done(self, answer: int) -> None:
        """Only once, though the second half of a double click may already be on its way."""
        if not self._answered:
            self._answered = True
            super().done(answer)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Larger text, chosen in this very dialog, must not push its foot off the screen."""
        # The event's own old size is Qt's default when a window manager first places the dialog.
        was, self._size = self._size, event.size()
        if self.isVisible() and was.isValid() and was != self._size:
            grown = (self._size - was) / 2
            self.move(self.pos() - QPoint(grown.width(), grown.height()))


def tell(parent: QWidget, title: str, text: str) -> Dialog:
    return ask(parent, title, text, _("OK"), None)


def ask(
    parent: QWidget, title: str, text: str, yes: str, then: Callable[[], object] | None
) -> Dialog:
    words = label(_UNBROKEN.sub("\\g<0>\N{ZERO WIDTH SPACE}", text), "muted", wrap=True)
    words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    dialog = Dialog(parent, title, frame("dialog", column(words)), yes, then)
    dialog.setAccessibleDescription(text)
    dialog.open()
    return dialog


def warn(parent: QWidget, title: str, text: str, yes: str, then: Callable[[], object]) -> Dialog:
    """Of a loss, which a stray Enter or Space must not bring about."""
    dialog = ask(parent, title, text, yes, then)
    restyle(dialog.yes, kind="danger")
    dialog.no.setDefault(True)
    dialog.no.setFocus()
    return dialog

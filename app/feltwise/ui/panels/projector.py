"""The full-screen view, with nothing on it that the class need not see."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QLabel, QMainWindow, QPushButton, QWidget

from feltwise.base.language import _
from feltwise.ui.widgets.commands import key_cap
from feltwise.ui.widgets.controls import button, forbid
from feltwise.ui.widgets.keys import PROJECTOR, REVEAL
from feltwise.ui.widgets.screen import Screen

_WAS = "before_the_projector"  # the window's property: its geometry, while it projects


class Projector(QObject):
    """A screen's part in the view. That is the window's, so a lesson's practice opens in it."""

    switched = Signal(bool)

    def __init__(self, screen: Screen, backstage: Sequence[QWidget]) -> None:
        super().__init__(screen)
        self._screen, self._backstage = screen, backstage
        self.on = self._began_here = False
        self.button = button("", self.toggle, "quiet")
        self._label()
        PROJECTOR.bind(screen, self.toggle)
        screen.installEventFilter(self)

    def reveal_button(self, reveal: Callable[[], object], *owners: QWidget) -> QPushButton:
        """It shows only in the view, and its key works on the `owners`. See `offer_answer`."""
        made = self._reveal = button(_("Reveal the answer"), reveal, "reveal")
        made.hide()
        self.switched.connect(made.setVisible)
        for owner in owners:
            REVEAL.bind(owner, reveal, lambda: self.revealing)
        self.offer_answer(False)
        return made

    @property
    def revealing(self) -> bool:
        return self.on and self._reveal.isEnabled()

    def offer_answer(self, asked: bool) -> None:
        if self._reveal.hasFocus():
            self._screen.setFocus()
        why_not = "" if asked else _("The question is answered, or none is asked yet.")
        forbid(self._reveal, why_not, REVEAL.tip())

    def eventFilter(self, screen: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Show:
            self._follow()
        return False

    def toggle(self) -> None:
        window = self._screen.window()
        assert isinstance(window, QMainWindow)
        was = window.property(_WAS)
        self._began_here = was is None
        window.setProperty(_WAS, window.saveGeometry() if was is None else None)
        window.menuBar().setVisible(was is not None)
        if was is None:
            window.showFullScreen()
        else:  # the size too, and at once: the window may be about to close and remember it
            window.restoreGeometry(was)
        self._follow()

    def escape(self) -> None:
        """Out of the view, and then out of the screen."""
        if self.on:
            self.toggle()
        else:
            self._screen.done.emit()

    def shut(self) -> None:
        """The view goes on only for a screen beneath, on which it began."""
        if self._began_here and self._screen.window().property(_WAS) is not None:
            self.toggle()

    def _follow(self) -> None:
        if self.on == (on := self._screen.window().property(_WAS) is not None):
            return
        self.on, self._began_here = on, self._began_here and on
        for each in self._backstage:
            each.setVisible(not on)
        self._screen.setProperty("projected", on)
        for words in self._screen.findChildren(QLabel):  # some grow, by the style sheet
            words.style().unpolish(words)
            words.style().polish(words)
        self._label()
        self._screen.setFocus()
        self.switched.emit(on)

    def _label(self) -> None:
        leave = _("Leave the projector ({key})").format(key=key_cap("Esc"))
        self.button.setText(leave if self.on else _("Projector"))
        self.button.setToolTip("" if self.on else PROJECTOR.tip(_("Fill the screen, for a class")))

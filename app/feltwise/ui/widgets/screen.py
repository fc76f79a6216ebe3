"""What every screen and page is built on."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from feltwise.control.context import Context


class Screen(QWidget):
    """A page of the side bar; or it fills the window, over the lobby or a paused table, until it
    emits `done`."""

    done = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context

    def shut(self) -> None:
        """Called before the screen is deleted. Its jobs end by themselves."""

"""How any screen leads to another, without knowing of the window."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget


class Screen(QWidget):
    """Fills the window, over the lobby or a paused table, until it emits `done`."""

    done = Signal()

    def shut(self) -> None:
        """Called before the screen is deleted, to stop any threads that it has."""


class Links(QObject):
    screen = Signal(object)  # open this Screen
    lesson = Signal(str)  # open a lesson, by its id
    reference = Signal(str)  # open the rule book at a page or a term
    rankings = Signal(object)  # show or hide the chart, for this SeatView or None
    replay = Signal(object, int)  # replay a Record, from when so many of its events had happened
    hands_changed = Signal()  # the stored ones, by an import or a deletion
    closing = Signal()  # the window is, so work in the background must stop
    page = Signal(str)  # go to a page of the lobby, by its name

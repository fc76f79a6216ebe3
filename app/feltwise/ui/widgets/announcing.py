"""Telling a screen reader what has happened, without moving its focus."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from feltwise.control.timers import soon
from feltwise.ui.widgets.layouts import main_window
from feltwise.words.speech import spoken

_PAUSE_MS = 500


def announce(source: QWidget, text: str, *, urgent: bool = False) -> None:
    """It waits behind whatever is being said, unless it is `urgent`: the answer to a key."""
    if source.window().isVisible():
        _send(source, text, urgent)
    else:  # a screen that is being built has yet to join the window, and would not be heard
        soon(source, lambda joined: _send(joined, text, urgent))


def _send(source: QWidget, text: str, urgent: bool) -> None:
    """From the main window: Orca drops any other's that comes within 0.1 s of the last."""
    if words := spoken(text):
        event = QAccessibleAnnouncementEvent(main_window(source), words)
        if urgent:
            event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)


class AfterTyping(QTimer):
    """For a result that changes with every key: only the last is announced, after a pause."""

    def __init__(self, source: QWidget) -> None:
        super().__init__(source, singleShot=True)
        self.setInterval(_PAUSE_MS)
        self._source, self._words = source, ""
        self.timeout.connect(self._speak)

    def say(self, words: str) -> None:
        self._words = words
        self.start()

    def _speak(self) -> None:
        if self._source.isVisible():
            announce(self._source, self._words)

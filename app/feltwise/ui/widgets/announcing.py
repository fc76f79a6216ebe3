"""Telling a screen reader what has happened, without moving its focus."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from feltwise.words.speech import spoken


def announce(source: QWidget, text: str, *, urgent: bool = False) -> None:
    """It waits behind whatever is being said, unless it is `urgent`: the answer to a key."""
    if source.window().isVisible():
        _send(source, text, urgent)
    else:  # a screen that is being built has yet to join the window, and would not be heard
        QTimer.singleShot(0, source, partial(_send, source, text, urgent))


def _send(source: QWidget, text: str, urgent: bool) -> None:
    if words := spoken(text):
        event = QAccessibleAnnouncementEvent(source, words)
        if urgent:
            event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)

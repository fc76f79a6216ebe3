"""Telling a screen reader what has happened, without moving its focus."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from feltwise.teach.speech import spoken


def announce(source: QWidget, text: str, *, urgent: bool = False) -> None:
    """It waits behind whatever is being said, unless it is `urgent`: the answer to a key."""
    if words := spoken(text):
        event = QAccessibleAnnouncementEvent(source, words)
        if urgent:
            event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)

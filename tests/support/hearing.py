"""What a screen reader is told."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent


class Heard(list):
    """Every announcement, in order. `urgent` has those that interrupt."""

    def __init__(self):
        super().__init__()
        self.urgent = []

    def take(self):
        """All that was said since the last time, as one text."""
        said = " ".join(self)
        self.clear()
        return said


def listen(monkeypatch):
    heard, send = Heard(), QAccessible.updateAccessibility

    def overhear(event):
        if isinstance(event, QAccessibleAnnouncementEvent):
            heard.append(event.message())
            if event.politeness() is QAccessible.AnnouncementPoliteness.Assertive:
                heard.urgent.append(event.message())
        send(event)

    monkeypatch.setattr(QAccessible, "updateAccessibility", overhear)
    return heard

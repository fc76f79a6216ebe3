"""Moments, on the person's own clock."""

from datetime import datetime

from PySide6.QtCore import QDateTime


def when(moment: datetime | None, today_briefly: bool = False) -> str:
    if moment is None:
        return ""
    local = QDateTime.fromSecsSinceEpoch(int(moment.timestamp()))
    today = today_briefly and local.date() == QDateTime.currentDateTime().date()
    return local.toString("'Today' HH:mm" if today else "d MMM yyyy HH:mm")

"""Moments, on the person's own clock."""

from datetime import datetime, time

from PySide6.QtCore import QDate, QDateTime


def when(moment: datetime | None, today_briefly: bool = False) -> str:
    if moment is None:
        return ""
    if moment.time() == time():  # a record's date with no time, which no zone may move
        day = QDate(moment.year, moment.month, moment.day)
        return day.toString("yyyy" if day.dayOfYear() == 1 else "d MMM yyyy")
    local = QDateTime.fromSecsSinceEpoch(int(moment.timestamp()))
    today = today_briefly and local.date() == QDateTime.currentDateTime().date()
    return local.toString("'Today' HH:mm" if today else "d MMM yyyy HH:mm")

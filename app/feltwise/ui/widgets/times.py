"""Moments, on the person's own clock."""

from datetime import date, datetime, time

from PySide6.QtCore import QDate, QDateTime, QLocale

from feltwise.base.language import ENGLISH, _, current


def day_text(day: date) -> str:
    return _written(QDate(day.year, day.month, day.day))


def when(moment: datetime | None, today_briefly: bool = False) -> str:
    if moment is None:
        return ""
    if moment.time() == time():  # a record's date with no time, which no zone may move
        return f"{moment.year:04}" if (moment.month, moment.day) == (1, 1) else day_text(moment)
    local = QDateTime.fromSecsSinceEpoch(int(moment.timestamp()))
    day, clock = local.date(), local.toString("HH:mm")
    if today_briefly and day == QDate.currentDate():
        return _("Today {time}").format(time=clock)
    return _("{day} {time}").format(day=_written(day), time=clock)


def _written(day: QDate) -> str:
    # Translators: a date in Qt's letters, which are not translated: 5 Mar 2026.
    pattern = _("d MMM yyyy")
    return (QLocale.c() if current() is ENGLISH else QLocale()).toString(day, pattern)

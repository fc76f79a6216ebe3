"""The menu of dates: the last few days, or any run of days. Days are the person's own."""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from typing import NamedTuple, Self

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QDateEdit

from feltwise.base.language import N_, _, pgettext
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.forms import ComboBox, form
from feltwise.ui.widgets.layouts import frame
from feltwise.ui.widgets.times import day_text

_RECENT = {1: N_("Today"), 7: N_("Last 7 days"), 30: N_("Last 30 days"), 365: N_("Last 365 days")}
_OTHER = "other"
_DAY = timedelta(days=1)
_EARLIEST, _LATEST = QDate(1971, 1, 1), QDate(2999, 12, 31)  # Windows has no local time beyond


class Period(NamedTuple):
    since: datetime | None = None
    before: datetime | None = None

    @classmethod
    def of_days(cls, first: date, last: date) -> Self:
        return cls(_midnight(first), _midnight(last + _DAY))

    @property
    def label(self) -> str:
        last = self.before and self.before - timedelta(seconds=1)
        first_day, last_day = (_day(each) if each else "…" for each in (self.since, last))
        return first_day if first_day == last_day else f"{first_day} – {last_day}"


class DatesMenu(ComboBox):
    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__({None: ""}, None, self._take, name=_("Dates"), kind="filter")
        self._changed = changed
        self._chosen: Period | int | None = None
        self.show_period(Period())

    @property
    def period(self) -> Period:
        if isinstance(days := self._chosen, int):
            return Period(_midnight(date.today() - (days - 1) * _DAY))
        return days or Period()

    def show_period(self, period: Period) -> None:
        self._chosen = period if any(period) else None
        recent = {days: _(name) for days, name in _RECENT.items()}
        own = {period: period.label} if any(period) else {}
        self.offer({None: _("Any date"), **recent, **own, _OTHER: _("Choose…")}, self._chosen)

    def _take(self, value: Period | int | str | None) -> None:
        if isinstance(value, str):
            self.show_value(self._chosen)  # until the dialog is answered
            self._ask()
        else:
            self._chosen = value
            self._changed()

    def _ask(self) -> None:
        since, before = self.period
        first = _day_field(since.astimezone().date() if since else date.today())
        last = _day_field(before.astimezone().date() - _DAY if before else date.today())

        def take() -> None:
            days = (date(day.year(), day.month(), day.day()) for day in (first.date(), last.date()))
            self.show_period(Period.of_days(*sorted(days)))
            self._changed()

        body = frame(
            "dialog", form((pgettext("date", "From"), first), (pgettext("date", "To"), last))
        )
        Dialog(self, _("Hands played on these days"), body, _("Show"), take).open()
        first.setFocus()


def _day_field(day: date) -> QDateEdit:
    field = QDateEdit(QDate(day.year, day.month, day.day))
    # Translators: a date as it is typed, in Qt's letters, which are not translated: dd.MM.yyyy.
    field.setDisplayFormat(_("yyyy-MM-dd"))
    field.setDateRange(_EARLIEST, _LATEST)
    field.setButtonSymbols(QDateEdit.ButtonSymbols.NoButtons)
    return field


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time()).astimezone()


def _day(moment: datetime) -> str:
    return day_text(moment.astimezone())

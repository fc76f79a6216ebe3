"""The fields themselves. Together they stand for one `Search`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.jobs import Job
from feltwise.control.timers import timer
from feltwise.records.database.search import Search, SessionKey
from feltwise.records.database.sources import game_name
from feltwise.rules.positions import Position
from feltwise.ui.panels.filters import choices
from feltwise.ui.panels.filters.dates import DatesMenu, Period
from feltwise.ui.widgets.controls import button
from feltwise.ui.widgets.forms import ComboBox, filter_menu, line_edit
from feltwise.ui.widgets.layouts import STRETCH, column, row
from feltwise.ui.widgets.wrap import Wrap
from feltwise.words.hand_parts import position_label
from feltwise.words.numbers import plural
from feltwise.words.spots import spots_label
from feltwise.words.typed import english_ranks

_TYPING_MS = 200


class Filters(QWidget):
    changed = Signal()
    entered = Signal()  # the person has done typing

    def __init__(self, context: Context, by_grade: bool = True) -> None:
        super().__init__()
        self._folder, self._stale = context.profile.folder, True
        self._stored = choices.Stored([], [], [], [])
        self._given = Search()  # whose hands and spots no field can stand for
        self._job = Job(self, done=self._offer)
        self._typing = timer(self, _TYPING_MS, self.changed.emit)
        context.room.hands_changed.connect(self._go_stale)

        only = _("Bookmarks only")
        self.bookmarked = button("★", self.changed.emit, "segment", checkable=True, name=only)
        self.bookmarked.setToolTip(only)
        self.text = self._field(_("Name or note"), _("Part of a player's name, or of your note"))
        tip = _("Your hole cards, such as AKs or Ah 10h, or a range such as QQ+")
        self.cards = self._field(_("Cards"), tip, "chips")
        self.game = self._menu(_("Game"), {None: _("All games")})
        positions = {position: position_label(position) for position in Position}
        self.position = self._menu(_("Position"), {None: _("Any position"), **positions})
        self.result = self._menu(_("Result"), _worded(choices.RESULTS))
        self.source = self._menu(_("Source"), {None: _("All sources")})
        self.session = self._menu(_("Session"), {None: _("All sessions")})
        self.dates = DatesMenu(self.changed.emit)
        self.stakes = self._menu(_("Stakes"), {None: _("Any stakes")})
        self.action = self._menu(_("Your action"), _worded(choices.ACTIONS))
        self.grade = self._menu(_("Grade"), _worded(choices.GRADES))
        self.only = button("", self._widen, "segment", tip=_("Take this filter off"))

        what = self.game, self.position, self.result, self.source
        menus = *what, self.session, self.dates, self.stakes, self.action, self.grade
        for menu in menus:
            menu.hug()
        fields = self.text, self.cards, *menus, self.bookmarked
        lines = Wrap(*fields, gap=6, grow=(self.text, *menus))
        self.setLayout(column(lines, row(self.only, STRETCH), gap=6))
        self.grade.setVisible(by_grade)
        self.only.hide()

    @property
    def search(self) -> Search:
        (won, showdown), (verdict, faultless) = self.result.value, self.grade.value
        money, big_blind = self.stakes.value or (None, None)
        return Search(
            game=self.game.value,
            position=self.position.value,
            source=self.source.value,
            won=won,
            showdown=showdown,
            bookmarked=self.bookmarked.isChecked(),
            cards=english_ranks(self.cards.text()),
            text=self.text.text(),
            hands=self._given.hands,
            session=self.session.value,
            since=self.dates.period.since,
            before=self.dates.period.before,
            money=money,
            big_blind=big_blind,
            action=self.action.value,
            verdict=verdict,
            spots=self._given.spots,
            faultless=faultless,
        )

    def show_search(self, search: Search) -> None:
        """One that these fields gave, perhaps with other hands, spots, session or verdict."""
        self._offer_stored(search)
        self.position.show_value(search.position)
        self.result.show_value((search.won, search.showdown))
        self.action.show_value(search.action)
        self.grade.show_value((search.verdict, search.faultless))
        self.dates.show_period(Period(search.since, search.before))
        self.bookmarked.setChecked(search.bookmarked)
        self.cards.setText(search.cards)
        self.text.setText(search.text)
        self._narrow_to(search)

    def clear(self) -> None:
        self.show_search(Search())

    def refresh(self) -> None:
        """Fill the menus, if they may be out of date. For when the hands have been listed."""
        if self._stale:
            self._stale = False
            self._job.start(partial(choices.stored, self._folder))

    def showEvent(self, event: QShowEvent) -> None:
        self._go_stale()

    def _go_stale(self) -> None:
        self._stale = True

    def _widen(self) -> None:
        self.session.setFocus()
        self._narrow_to(Search())

    def _narrow_to(self, given: Search) -> None:
        self._given, parts = given, [spots_label(given.spots)] if given.spots else []
        if given.hands is not None:
            parts.append(plural("{count} chosen hand", "{count} chosen hands", len(given.hands)))
        words = " · ".join(parts)
        self.only.setText(f"{words}  ×")
        self.only.setAccessibleName(_("Only {hands}").format(hands=words))
        self.only.setVisible(bool(words))
        self.changed.emit()

    def _offer(self, stored: choices.Stored) -> None:
        self._stored, search = stored, self.search
        grown = (each.key for each in stored.sessions if _same(each.key, search.session))
        self._offer_stored(replace(search, session=next(grown, search.session)))
        if self.search != search:
            self.changed.emit()

    def _offer_stored(self, now: Search) -> None:
        stored, stakes = self._stored, now.big_blind and (now.money, now.big_blind)
        named = {each.key: choices.session_choice(each) for each in stored.sessions}
        _fill(self.source, stored.sources, now.source, lambda source: source.label)
        _fill(self.game, stored.games, now.game, game_name)
        _fill(self.stakes, stored.stakes, stakes, choices.stakes_choice)
        _fill(self.session, named, now.session, lambda key: named.get(key, _("One session")))

    def _field(self, name: str, tip: str, kind: str = "") -> QLineEdit:
        field = line_edit(hint=name, most=200, kind=kind, name=name, tip=tip)
        field.textEdited.connect(lambda: self._typing.start())
        field.returnPressed.connect(self.entered)
        return field

    def _menu(self, name: str, offered: Mapping[Any, str]) -> ComboBox:
        return filter_menu(name, offered, lambda _value: self.changed.emit())


def _fill(menu: ComboBox, values: Iterable[Any], now: object, name: Callable[[Any], str]) -> None:
    """The chosen one stays on offer even when its last hand has gone."""
    named = {each: name(each) for each in (*values, now) if each}
    menu.offer({None: menu.itemText(0), **named}, now)


def _worded(names: Mapping[Any, str]) -> dict[Any, str]:
    return {value: _(name) for value, name in names.items()}


def _same(one: SessionKey, other: SessionKey | None) -> bool:
    """Though it may have grown since."""
    if not other or (one.source, one.series) != (other.source, other.series):
        return False
    return one.began <= other.ended and other.began <= one.ended

"""The fields that narrow the list of hands."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from feltwise.base.language import _
from feltwise.control.timers import timer
from feltwise.records.database.search import Search
from feltwise.records.database.sources import Source, game_name
from feltwise.rules.positions import Position
from feltwise.ui.widgets.controls import button
from feltwise.ui.widgets.forms import ComboBox, filter_menu, line_edit
from feltwise.ui.widgets.layouts import row
from feltwise.words.hand_parts import position_label

_TYPING_MS = 200
_RESULTS = {
    (None, None): "Any result",
    (True, None): "Won",
    (False, None): "Lost",
    (None, True): "Showdowns",
    (True, True): "Won at showdown",
    (False, True): "Lost at showdown",
}


class Filters(QWidget):
    changed = Signal()
    entered = Signal()  # the person has done typing

    def __init__(self) -> None:
        super().__init__()
        self._typing = timer(self, _TYPING_MS, self.changed.emit)
        self.text = self._field("Name or note", "Part of a player's name, or of your note")
        self.cards = self._field("Cards", "Your hole cards, such as AK, AKs, QQ or Ah 10h", "chips")
        self.game = self._menu("Game", {None: "All games"})
        positions = {position: position_label(position) for position in Position}
        self.position = self._menu(_("Position"), {None: _("Any position"), **positions})
        self.result = self._menu("Result", _RESULTS)
        self.source = self._menu("Source", {None: "All sources"})
        only = _("Bookmarks only")
        self.bookmarked = button("★", self.changed.emit, "segment", checkable=True, name=only)
        self.bookmarked.setToolTip(only)
        self._menus = self.game, self.position, self.result, self.source
        self.setLayout(row(self.bookmarked, self.text, self.cards, *self._menus, gap=6))

    @property
    def search(self) -> Search:
        won, showdown = self.result.value
        return Search(
            game=self.game.value,
            position=self.position.value,
            source=self.source.value,
            won=won,
            showdown=showdown,
            bookmarked=self.bookmarked.isChecked(),
            cards=self.cards.text(),
            text=self.text.text(),
        )

    def offer(self, sources: Sequence[Source], games: Sequence[str]) -> None:
        """A chosen one stays on offer even when its last hand has gone."""
        source, game = self.source.value, self.game.value
        self._offer(self.source, {each: each.label for each in (*sources, source) if each})
        self._offer(self.game, {each: game_name(each) for each in (*games, game) if each})

    def clear(self) -> None:
        for menu in self._menus:
            menu.setCurrentIndex(0)
        self.text.clear()
        self.cards.clear()
        self.bookmarked.setChecked(False)
        self.changed.emit()

    def _offer(self, menu: ComboBox, choices: Mapping[Any, str]) -> None:
        menu.offer({None: menu.itemText(0), **choices}, menu.value)
        menu.view().setMinimumWidth(menu.view().sizeHintForColumn(0) + 20)

    def _field(self, name: str, tip: str, kind: str = "") -> QLineEdit:
        field = line_edit(hint=name, most=200, kind=kind, name=name, tip=tip)
        field.textEdited.connect(lambda: self._typing.start())
        field.returnPressed.connect(self.entered)
        return field

    def _menu(self, name: str, choices: Mapping[Any, str]) -> ComboBox:
        return filter_menu(name, choices, lambda _value: self.changed.emit())

"""What the host knows of the evening: the players, the hours, the money and the chips."""

from collections.abc import Mapping
from decimal import Decimal
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from feltwise.base.language import _
from feltwise.game.home.chip_box import MOST_KINDS, USUAL_BOX, Chips
from feltwise.game.home.game import CENTS, PLAYERS, Breaks
from feltwise.rules.chips import LONGEST
from feltwise.rules.errors import Refused
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.forms import ComboBox, form, line_edit
from feltwise.ui.widgets.layouts import STRETCH, column, grid, row
from feltwise.ui.widgets.wrong_field import marking, read_field
from feltwise.words.numbers import numeral
from feltwise.words.structures import duration_text
from feltwise.words.typed import typed_amount

_HOUR = 3_600
_HOURS = (1, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 8)
_BREAKS = ((1, 5), (1, 10), (1, 15), (1.5, 10), (1.5, 15), (2, 15), (2, 30))  # hours, minutes
_LARGEST = 10**6  # buy-in, chip or count


class Evening(NamedTuple):
    players: int
    seconds: int
    buy_in: Decimal
    rebuy_seconds: int
    breaks: Breaks
    box: Chips


class EveningForm(QWidget):
    changed = Signal()

    def __init__(self, structure: QWidget, remembered: Mapping[str, str]) -> None:
        super().__init__()
        self.players = line_edit("8", name="", most=LONGEST)
        self.buy_in = line_edit("20", name="", hint=_("None"), most=LONGEST)
        lengths = {round(hours * _HOUR): duration_text(hours * _HOUR) for hours in _HOURS}
        self.hours = ComboBox(lengths, 3 * _HOUR, self._chosen)
        first = _("For about {length}")
        rebuys = {n: first.format(length=duration_text(n)) for n in range(1_800, 7_201, 1_800)}
        self.rebuys = ComboBox({0: _("None")} | rebuys, 0, self._chosen)
        breaks = {Breaks(): _("None")} | {
            Breaks(round(hours * _HOUR), 60 * minutes): _("{length}, every {time}").format(
                length=duration_text(60 * minutes), time=duration_text(hours * _HOUR)
            )
            for hours, minutes in _BREAKS
        }
        self.breaks = ComboBox(breaks, Breaks(_HOUR, 600), self._chosen)
        fields = form(
            (_("Players"), self.players),
            (_("Time available"), self.hours),
            (_("Buy-in"), self.buy_in),
            (_("Rebuys"), self.rebuys),
            (_("Breaks"), self.breaks),
            (_("Structure"), structure),
        )
        self.kinds = [
            (
                _chip_field(value, _("Value of chip {number}").format(number=number)),
                _chip_field(
                    USUAL_BOX.get(value), _("Count of chip {number}").format(number=number)
                ),
            )
            for number, value in zip_longest(range(1, MOST_KINDS + 1), USUAL_BOX, fillvalue=0)
        ]
        heads = label(_("Chip"), "caption"), label(_("How many"), "caption")
        box = grid([heads, *self.kinds], gap=4, shares=(1, 1))
        chips = column(label(_("In the box"), "strong"), box, STRETCH, gap=6)
        self.setLayout(row(fields, chips, gap=24, grow=fields))
        self._typed = {"players": self.players, "buy_in": self.buy_in}
        for number, (value, count) in enumerate(self.kinds, 1):
            self._typed |= {f"value_{number}": value, f"count_{number}": count}
        self._menus = {"hours": self.hours, "rebuys": self.rebuys, "breaks": self.breaks}
        for name, field in self._typed.items():
            field.setText(remembered.get(name, field.text()))
            field.textEdited.connect(self.changed)
        for name, menu in self._menus.items():
            places = {str(place): place for place in range(menu.count())}
            menu.setCurrentIndex(places.get(remembered.get(name, ""), menu.currentIndex()))

    @property
    def fields(self) -> dict[str, str]:
        """To be remembered."""
        chosen = {name: str(menu.currentIndex()) for name, menu in self._menus.items()}
        return chosen | {name: field.text() for name, field in self._typed.items()}

    def evening(self) -> Evening:
        """Raises `Refused`, and marks the field."""
        with marking(self._typed.values()):
            players = _whole(self.players, PLAYERS)
            buy_in = read_field(self.buy_in, _money)
            box: dict[int, int] = {}
            for value, count in self.kinds:
                if many := _whole(count, range(_LARGEST + 1)):
                    chip = _whole(value, range(1, _LARGEST + 1))
                    box[chip] = box.get(chip, 0) + many
        return Evening(players, self.hours.value, buy_in, self.rebuys.value, self.breaks.value, box)

    def _chosen(self, _value: object) -> None:
        self.changed.emit()


def _chip_field(figure: int | None, name: str) -> QLineEdit:
    return line_edit(str(figure or ""), name=name, most=LONGEST, kind="chips")


def _figure(typed: str) -> Decimal:
    """An empty field is 0."""
    return typed_amount(typed) if typed.strip() else Decimal(0)


def _money(typed: str) -> Decimal:
    if (amount := _figure(typed)) > _LARGEST or amount * CENTS % 1:
        text = _("Write an amount up to {most}, with at most two decimal places.")
        raise Refused(text.format(most=numeral(_LARGEST)))
    return amount


def _whole(field: QLineEdit, within: range) -> int:
    def whole(typed: str) -> int:
        figure = _figure(typed)
        if figure % 1 or int(figure) not in within:
            text = _("Write a whole number from {least} to {most}.")
            raise Refused(text.format(least=within[0], most=numeral(within[-1])))
        return int(figure)

    return read_field(field, whole)

"""The choices that shape a game."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from feltwise.base.language import N_, _
from feltwise.game import options as opt
from feltwise.game.clock import ANTES_FROM_BLIND_LEVEL
from feltwise.game.options import CHOICES, Options, seat_choices
from feltwise.rules.pots import OddChip
from feltwise.rules.variants import SHORT_DECK
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.forms import ComboBox, form
from feltwise.ui.widgets.layouts import column, frame
from feltwise.words.bots import style_label
from feltwise.words.numbers import numeral
from feltwise.words.stakes import stakes_label

_FORCED_BETS = {
    opt.BUTTON_BLIND: "Antes and a button blind",
    opt.ANTES_ONLY: "Antes only",
    opt.TWO_BLINDS: "Antes and two blinds",
}
_ODD_CHIPS = {
    OddChip.FIRST_WINNER.value: "All to the first winner",
    OddChip.ONE_EACH.value: "One each, clockwise",
}
_SCHEDULES = {
    "regular": N_("Regular: up every {time}"),
    "turbo": N_("Turbo: up every {time}"),
    "hyper": N_("Hyper: up every {time}"),
}
_FIELDS = {
    "match": "Format",
    "seats": "Seats",
    "forced_bets": "Forced bets",
    "stake": "Stakes",
    "depth": "Stack",
    "entry": "Buy-in",
    "schedule": "Blinds",
    "ante": "Ante",
    "opponents": "Bots' styles",
    "odd_chip": "Odd chips",
}


class OptionsDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, options: Options) -> None:
        self.options = options
        self._menus = {
            field: ComboBox({0: ""}, 0, partial(self._change, field)) for field in _FIELDS
        }
        self._form = form(*((_FIELDS[field], menu) for field, menu in self._menus.items()))
        self._cost = label(kind="muted")
        super().__init__(
            parent, title, frame("dialog", column(self._form, self._cost, gap=14)), "Save"
        )
        self._refresh()

    def _change(self, field: str, value: Any) -> None:
        self.options = replace(self.options, **{field: value})
        self._refresh()

    def _refresh(self) -> None:
        options = self.options
        shown = set(_fields_of(options))
        for field, menu in self._menus.items():
            self._form.setRowVisible(menu, field in shown)
            if field not in shown:
                continue
            values: tuple[Any, ...] = (
                seat_choices(options.game) if field == "seats" else CHOICES[field]
            )
            names = {v: _NAMERS[field](replace(options, **{field: v})) for v in values}
            menu.offer(names, getattr(options, field))
        cost = _("Sitting down takes {amount} from your bankroll.")
        self._cost.setText(cost.format(amount=numeral(options.buy_in)))


def _fields_of(options: Options) -> Iterator[str]:
    yield "match" if options.game == opt.HEADS_UP else "seats"
    yield from ("entry", "schedule") if options.tournament else ("stake", "depth")
    yield "forced_bets" if options.variant is SHORT_DECK else "ante"
    yield from ("opponents", "odd_chip")


def _stack(options: Options) -> str:
    blinds, antes = _("{stack} ({depth} big blinds)"), _("{stack} ({depth} antes)")
    text = blinds if options.stakes.big_blind else antes
    return text.format(stack=numeral(options.stack), depth=options.depth)


def _schedule(options: Options) -> str:
    minutes, seconds = divmod(options.blind_level_seconds, 60)
    return _(_SCHEDULES[options.schedule]).format(time=f"{minutes}:{seconds:02}")


def _ante(options: Options) -> str:
    if not options.ante:
        return "None"
    return (
        f"From level {ANTES_FROM_BLIND_LEVEL}"
        if options.tournament
        else numeral(options.stakes.ante)
    )


_NAMERS: dict[str, Callable[[Options], str]] = {
    "match": lambda options: "Match, with rising blinds" if options.match else "Cash game",
    "seats": lambda options: str(options.seats),
    "forced_bets": lambda options: _FORCED_BETS[options.forced_bets],
    "stake": lambda options: stakes_label(replace(options, ante=False).stakes),
    "depth": _stack,
    "entry": lambda options: numeral(options.entry),
    "schedule": _schedule,
    "ante": _ante,
    "opponents": lambda options: style_label(options.opponents),
    "odd_chip": lambda options: _ODD_CHIPS[options.odd_chip],
}

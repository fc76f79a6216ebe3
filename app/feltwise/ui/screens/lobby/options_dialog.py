"""The choices that shape a game."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from feltwise.base.language import N_, _
from feltwise.game import options as opt
from feltwise.game.options import CHOICES, Options, seat_choices
from feltwise.game.structure import ANTES_FROM_BLIND_LEVEL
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


class OptionsDialog(Dialog):
    def __init__(
        self, parent: QWidget, title: str, options: Options, then: Callable[[Options], None]
    ) -> None:
        self.options = options
        self._menus = {
            field: ComboBox({0: ""}, 0, partial(self._change, field)) for field in _FIELDS
        }
        self._form = form(*((_(_FIELDS[field][0]), menu) for field, menu in self._menus.items()))
        self._cost = label(kind="muted")
        body = frame("dialog", column(self._form, self._cost, gap=14))
        super().__init__(parent, title, body, _("Save"), lambda: then(self.options))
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
            names = {v: _FIELDS[field][1](replace(options, **{field: v})) for v in values}
            menu.offer(names, getattr(options, field))
        cost = _("Sitting down takes {amount} from your bankroll.")
        self._cost.setText(cost.format(amount=numeral(options.buy_in)))


def _fields_of(options: Options) -> Iterator[str]:
    yield "match" if options.game == opt.HEADS_UP else "seats"
    yield from ("entry", "schedule") if options.tournament else ("stake", "depth")
    yield "forced_bets" if options.variant is SHORT_DECK else "ante"
    if not options.tournament:
        yield "fast_fold"
    yield from ("opponents", "odd_chip")


def _match(options: Options) -> str:
    return _("Match, with rising blinds") if options.match else _("Cash game")


def _fast_fold(options: Options) -> str:
    return _("On: fold, and meet a new table") if options.fast_fold else _("Off")


def _stack(options: Options) -> str:
    blinds, antes = _("{stack} ({depth} big blinds)"), _("{stack} ({depth} antes)")
    text = blinds if options.stakes.big_blind else antes
    return text.format(stack=numeral(options.stack), depth=options.depth)


def _schedule(options: Options) -> str:
    minutes, seconds = divmod(options.structure.seconds, 60)
    return _(_SCHEDULES[options.schedule]).format(time=f"{minutes}:{seconds:02}")


def _ante(options: Options) -> str:
    if not options.ante:
        return "None"
    later = _("From level {level}").format(level=ANTES_FROM_BLIND_LEVEL)
    return later if options.tournament else numeral(options.stakes.ante)


# The label of each, and how it names the choice that some options have made.
_FIELDS: dict[str, tuple[str, Callable[[Options], str]]] = {
    "match": (N_("Format"), _match),
    "seats": (N_("Seats"), lambda options: str(options.seats)),
    "forced_bets": (N_("Forced bets"), lambda options: _FORCED_BETS[options.forced_bets]),
    "stake": (N_("Stakes"), lambda options: stakes_label(replace(options, ante=False).stakes)),
    "depth": (N_("Stack"), _stack),
    "entry": (N_("Buy-in"), lambda options: numeral(options.entry)),
    "schedule": (N_("Blinds"), _schedule),
    "ante": (N_("Ante"), _ante),
    "fast_fold": (N_("Fast fold"), _fast_fold),
    "opponents": (N_("Bots' styles"), lambda options: style_label(options.opponents)),
    "odd_chip": (N_("Odd chips"), lambda options: _ODD_CHIPS[options.odd_chip]),
}

"""Building a topic by positions, depth and street."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from feltwise.base.language import _, capitalised
from feltwise.records.grades import PotType
from feltwise.rules.errors import Refused
from feltwise.rules.events import Street
from feltwise.rules.variants import PLAYED
from feltwise.teach.training.built import DEPTHS, SEATS, Built
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import forbid, label, restyle
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.forms import ComboBox, form
from feltwise.ui.widgets.layouts import column, frame
from feltwise.words.grades import pot_type_label
from feltwise.words.hand_parts import position_name, street_label
from feltwise.words.numbers import big_blinds, numeral


class Builder(Dialog):
    def __init__(self, parent: QWidget, built: Built, start: Callable[[Built], object]) -> None:
        depths = sorted({*DEPTHS, built.depth})
        self.built = built = built.seated()
        rows: dict[str, tuple[str, Mapping[Any, str]]] = {
            "game": (_("Game"), {each: each.name for each in PLAYED.values()}),
            "seats": (_("Seats"), {each: numeral(each) for each in SEATS}),
            "depth": (_("Stacks"), {each: big_blinds(each) for each in depths}),
            "you": (_("Your seat"), self._seats()),
            "against": (_("Against"), self._seats()),
            "street": (_("Street"), {None: _("Any")} | {s: street_label(s) for s in Street}),
            "pot": (_("Pot"), {None: _("Any")} | {pot: pot_type_label(pot) for pot in PotType}),
        }
        self.fields = {
            name: ComboBox(choices, getattr(built, name), partial(self._change, name))
            for name, (_title, choices) in rows.items()
        }
        self.note = label(kind="muted", wrap=True)
        fields = form(*((rows[name][0], field) for name, field in self.fields.items()))
        body = frame("dialog", column(fields, frame("two-lines", column(self.note)), gap=12))
        super().__init__(parent, _("Build a spot"), body, _("Start"), lambda: start(self.built))
        self._check()

    def _seats(self) -> dict[Any, str]:
        return {None: _("Any")} | {
            at: capitalised(position_name(at)) for at in self.built.positions
        }

    def _change(self, name: str, value: Any) -> None:
        self.built = replace(self.built, **{name: value}).seated()
        if name in ("game", "seats"):
            for seat in ("you", "against"):
                self.fields[seat].offer(self._seats(), getattr(self.built, seat))
        self._check()

    def _check(self) -> None:
        try:
            self.built.topic()
        except Refused as refusal:
            why = str(refusal)
            announce(self, why, urgent=True)
        else:
            why = ""
        self.note.setText(why or _("Two players contest the pot, and the others fold."))
        restyle(self.note, kind="error" if why else "muted")
        forbid(self.yes, why)

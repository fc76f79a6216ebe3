"""The field in which the presets of the bet's size are typed."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from feltwise.base.language import _, current
from feltwise.game.sizes import parse_sizes, sizes_shown, sizes_stored
from feltwise.rules.errors import InvalidAmount
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import label, restyle, show_text
from feltwise.ui.widgets.forms import line_edit
from feltwise.ui.widgets.layouts import column


def how_to_type() -> str:
    how = _("Type up to four, like 2.5x (the bet), 3bb, 33% or 1/2 (of the pot), or pot.")
    return current().notation.examples(how)


class SizesBox(QWidget):
    """What cannot be read is explained, and the sizes from before that edit stay in use.
    Emptied, it goes back to the `usual` ones."""

    def __init__(self, name: str, now: str, usual: str, on: Callable[[str], object]) -> None:
        super().__init__()
        self._usual, self._on = usual, on
        self._before = now
        tip = how_to_type()
        self.box = line_edit(sizes_shown(now), name=name, hint=sizes_shown(usual), most=60, tip=tip)
        self.fault = label(kind="error", wrap=True)
        self.setLayout(column(self.box, self.fault, gap=3))
        self.fault.hide()
        self.box.textEdited.connect(self._typed)
        self.box.editingFinished.connect(self._finished)

    def show_value(self, sizes: str) -> None:
        if not (self.box.hasFocus() or self.fault.text()):
            self.box.setText(sizes_shown(sizes))
            self._before = sizes

    def _typed(self, text: str) -> None:
        sizes, fault = sizes_stored(text).strip() or self._usual, ""
        try:
            parse_sizes(sizes)
        except InvalidAmount as error:
            fault = str(error)
        show_text(self.fault, fault)
        restyle(self.box, wrong=bool(fault))
        self._on(self._before if fault else sizes)

    def _finished(self) -> None:
        if fault := self.fault.text():
            announce(self, fault, urgent=True)
        else:
            self._before = sizes_stored(self.box.text()).strip() or self._usual

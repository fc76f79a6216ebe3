"""The house rules among a game's options."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from feltwise.base.language import N_, _, lowered
from feltwise.game.options import Options
from feltwise.ui.widgets.forms import tick_box
from feltwise.ui.widgets.layouts import row
from feltwise.ui.widgets.reflow import Reflow

# The name of each, and what it does.
_RULES = {
    "straddle": (
        N_("Straddle"),
        N_("The player left of the big blind posts twice the big blind, and acts last."),
    ),
    "big_blind_ante": (
        N_("Big-blind ante"),
        N_("The big blind pays one big blind as the ante for the whole table."),
    ),
    "run_twice": (
        N_("Run it twice"),
        N_("After an all-in the rest of the board is dealt twice, each time for half the pot."),
    ),
}


def rules_in_play(options: Options) -> list[str]:
    return [lowered(_(name)) for rule, (name, _what) in _RULES.items() if options.plays(rule)]


class HouseRules(QWidget):
    def __init__(self, options: Options, change: Callable[[str, bool], None]) -> None:
        super().__init__()
        self.boxes = {
            rule: tick_box(_(name), getattr(options, rule), partial(change, rule))
            for rule, (name, _what) in _RULES.items()
        }
        self.meanings: dict[QWidget, str] = {
            box: _(_RULES[rule][1]) for rule, box in self.boxes.items()
        }
        self.setLayout(row(Reflow(self.boxes.values(), len(self.boxes), gap=6)))

    def offer(self, options: Options) -> None:
        for rule, box in self.boxes.items():
            box.setVisible(rule in options.house_rules)

"""The lobby's choice of how well the bots play, in every game."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup

from feltwise.base.language import N_, _
from feltwise.control.settings import Settings
from feltwise.game.roster import MIXED
from feltwise.ui.panels.cast import Portrait, meet_the_cast
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.layouts import STRETCH, Frame, column, frame, row
from feltwise.ui.widgets.reflow import Reflow
from feltwise.words.bots import level_label

_LINES = {
    "novice": N_("They make a beginner's mistakes."),
    "regular": N_("Sound players who read your bets."),
    "expert": N_("They think hard, and adapt to you."),
    MIXED: N_("Some of each. Spot the weak ones."),
}
_FACES = ("Lola", "Hank", "Ziggy")


class LevelCard(Frame):
    def __init__(self, settings: Settings) -> None:
        super().__init__("card")
        self._settings, self._line = settings, label(kind="beside-buttons", wrap=True)
        self.buttons = {
            level: button(
                level_label(level), partial(settings.change, level=level), "level", checkable=True
            )
            for level in _LINES
        }
        group = QButtonGroup(self)
        for level, choice in self.buttons.items():
            choice.setToolTip(_(_LINES[level]))
            choice.setAccessibleName(_("{level} opponents").format(level=choice.text()))
            group.addButton(choice)
        words = column(label(_("Your opponents"), "strong"), self._line, gap=1)
        faces = row(*(Portrait(name, "small-portrait") for name in _FACES), gap=2)
        self.cast = button(
            _("Meet the cast ›"), lambda: meet_the_cast(self, settings.now.level), "link"
        )
        levels = frame("", row(words, *self.buttons.values(), gap=4, grow=words))
        parts = levels, frame("", row(faces, self.cast, STRETCH, gap=6))
        self.setLayout(row(Reflow(parts, most=2, gap=10, even=False), margins=(14, 8)))
        settings.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        level = self._settings.now.level
        self.buttons[level].setChecked(True)
        self._line.setText(_(_LINES[level]))

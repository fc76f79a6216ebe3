"""The button with which the person chooses how deep the coach goes."""

from functools import partial

from PySide6.QtCore import Slot
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from feltwise.base.language import _
from feltwise.control.settings import Settings
from feltwise.teach.coach.learner import depth_labels
from feltwise.ui.widgets.controls import PushButton


class DepthMenu(PushButton):
    def __init__(self, settings: Settings) -> None:
        super().__init__(_("Detail"), "depth")
        self._settings = settings
        self.setToolTip(_("How much the coach tells you"))
        self.setMenu(menu := QMenu(self))
        group = QActionGroup(self)
        self.choices = {key: group.addAction(words) for key, words in depth_labels().items()}
        for key, action in self.choices.items():
            action.setCheckable(True)
            action.triggered.connect(partial(self._choose, key))
        menu.addActions(group.actions())
        settings.changed.connect(self._catch_up)
        self._catch_up()

    def _choose(self, depth: str, *_checked: object) -> None:
        self._settings.change(coach_depth=depth)

    @Slot()
    def _catch_up(self) -> None:
        chosen = self.choices[self._settings.now.coach_depth]
        chosen.setChecked(True)
        self.setAccessibleName(_("The coach's detail: {depth}").format(depth=chosen.text()))

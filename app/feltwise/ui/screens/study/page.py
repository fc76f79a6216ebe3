"""Study's own page, which opens where it was left."""

from PySide6.QtGui import QHideEvent

from feltwise.control.context import Context
from feltwise.control.timers import timer
from feltwise.teach.study.saved import SavedSpots
from feltwise.teach.study.study import Study
from feltwise.ui.screens.study.keys import StudyKeys
from feltwise.ui.screens.study.view import StudyView
from feltwise.ui.widgets.layouts import column
from feltwise.ui.widgets.screen import Screen

_SETTLING_MS = 5_000


class StudyPage(Screen):
    keys = StudyKeys

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.view = StudyView(context, SavedSpots(context.profile).last or Study.at_a_table())
        self.setLayout(column(self.view))
        self.setFocusProxy(self.view)
        self._remembered = self.view.study
        self._settling = timer(self, _SETTLING_MS, self._remember)
        self.view.desk.moved.connect(self._settling.start)

    def hideEvent(self, event: QHideEvent) -> None:
        self._remember()

    def _remember(self) -> None:
        self._settling.stop()
        if self.view.study != self._remembered:
            self._remembered = self.view.study
            self.view.spots.remember(self._remembered)

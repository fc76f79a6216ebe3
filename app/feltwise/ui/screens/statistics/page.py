"""The Statistics page of the lobby."""

from contextlib import suppress
from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QStackedWidget, QTabWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.jobs import Job
from feltwise.records.database.connection import StoreError
from feltwise.records.database.library import Library
from feltwise.ui.panels.empty_state import EmptyState
from feltwise.ui.screens.statistics.hands_tab import HandsTab
from feltwise.ui.screens.statistics.keys import StatisticsKeys
from feltwise.ui.screens.statistics.tournaments_tab import TournamentsTab
from feltwise.ui.widgets.controls import label, progress_bar
from feltwise.ui.widgets.layouts import column, frame, row
from feltwise.ui.widgets.screen import Screen

_QUICKLY_COUNTED = 10  # hands, which need no progress bar
_INVITATION = (
    "Every hand that you play or import is counted here: what you win, how much of that was "
    "luck, and the habits that lie behind it."
)


class StatisticsPage(Screen):
    keys = StatisticsKeys

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._library = Library(context.profile.folder)
        self.hands = HandsTab(self._library.folder, context.room, context.settings.now.big_blinds)
        self.tournaments = TournamentsTab(context)
        self.notice = EmptyState(context)
        self._hands_or_none = QStackedWidget()
        self._hands_or_none.addWidget(self.notice)
        self._hands_or_none.addWidget(self.hands)

        self.tabs = QTabWidget()
        self.tabs.tabBar().setProperty("kind", "page-tabs")
        self.tabs.tabBar().setAccessibleName("Statistics")
        self.tabs.addTab(self._hands_or_none, "Winnings and habits")
        self.tabs.addTab(self.tournaments, "Tournaments")
        self.progress = progress_bar(_("Earlier hands counted"))
        self._catching_up = frame(
            "", row(label("Counting earlier hands", "muted"), self.progress, margins=(0, 4))
        )
        self._catching_up.hide()
        self.setLayout(column(self.tabs, self._catching_up, gap=0, margins=(16, 4)))

        self.hands.answered.connect(self._show_hands)
        self.hands.refused.connect(partial(self._say, "Your hands cannot be read"))
        self._job = Job(self)
        self._job.progressed.connect(self._show_progress)
        self._job.done.connect(self._caught_up)
        self._job.failed.connect(partial(self._say, "Your hands cannot be counted"))
        context.room.hands_changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._job.cancel()

    def _refresh(self) -> None:
        if self.isVisible():
            with suppress(StoreError):  # which the tabs will report
                waiting = self._library.waiting()
                self._catching_up.setVisible(waiting > _QUICKLY_COUNTED)
                if waiting:
                    self._job.start(self._library.catch_up)
            self.hands.refresh()
            self.tournaments.refresh()

    def _show_progress(self, done: float) -> None:
        self.progress.setValue(round(done * self.progress.maximum()))

    def _caught_up(self) -> None:
        self._catching_up.hide()
        self.hands.refresh()

    def _show_hands(self, any_hands: bool) -> None:
        if any_hands:
            self._hands_or_none.setCurrentWidget(self.hands)
        elif self._catching_up.isHidden():
            self._say("No hands yet", _INVITATION, *self.notice.first_steps)

    def _say(self, title: str, why: str, *offered: QPushButton) -> None:
        self._hands_or_none.setCurrentWidget(self.notice)
        self.notice.say(title, why, *offered)

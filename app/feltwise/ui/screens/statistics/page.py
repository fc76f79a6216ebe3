"""The Statistics page of the lobby."""

from contextlib import suppress
from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QProgressBar, QPushButton, QStackedWidget, QTabWidget

from feltwise.control.jobs import Background
from feltwise.control.saving.room import Room
from feltwise.control.settings import Settings
from feltwise.folders import data_folder
from feltwise.records.database.connection import StoreError
from feltwise.records.database.library import Library
from feltwise.ui.panels.empty_state import EmptyState
from feltwise.ui.screens.statistics.hands_tab import HandsTab
from feltwise.ui.screens.statistics.tournaments_tab import TournamentsTab
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.layouts import column, frame, row
from feltwise.ui.widgets.links import Links, Screen

_QUICKLY_COUNTED = 10  # hands, which need no progress bar
_INVITATION = (
    "Every hand that you play or import is counted here: what you win, how much of that was "
    "luck, and the habits that lie behind it."
)


class StatisticsPage(Screen):
    def __init__(self, settings: Settings, room: Room, links: Links) -> None:
        super().__init__()
        self._library, self._links = Library(data_folder()), links
        self.hands = HandsTab(self._library.folder, room, settings.now.big_blinds)
        self.tournaments = TournamentsTab(self._library.folder, links)
        self.notice = EmptyState(links)
        self._hands_or_none = QStackedWidget()
        self._hands_or_none.addWidget(self.notice)
        self._hands_or_none.addWidget(self.hands)

        self.tabs = QTabWidget()
        self.tabs.tabBar().setProperty("kind", "page-tabs")
        self.tabs.tabBar().setAccessibleName("Statistics")
        self.tabs.addTab(self._hands_or_none, "Winnings and habits")
        self.tabs.addTab(self.tournaments, "Tournaments")
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName("Earlier hands counted")
        self._catching_up = frame(
            "", row(label("Counting earlier hands", "muted"), self.progress, margins=(0, 4))
        )
        self._catching_up.hide()
        self.setLayout(column(self.tabs, self._catching_up, gap=0, margins=(16, 4)))

        self.hands.answered.connect(self._show_hands)
        self.hands.refused.connect(partial(self._say, "Your hands cannot be read"))
        self._background = Background(self)
        self._background.progressed.connect(self._show_progress)
        self._background.finished.connect(self._caught_up)
        self._background.refused.connect(partial(self._say, "Your hands cannot be counted"))
        links.hands_changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._background.cancel()

    def shut(self) -> None:
        self._links.hands_changed.disconnect(self._refresh)
        self._background.stop()
        self.hands.stop()
        self.tournaments.stop()

    def _refresh(self) -> None:
        if self.isVisible():
            with suppress(StoreError):  # which the tabs will report
                waiting = self._library.waiting()
                self._catching_up.setVisible(waiting > _QUICKLY_COUNTED)
                if waiting:
                    self._background.start(self._library.catch_up)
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

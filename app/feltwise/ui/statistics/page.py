"""The Statistics page of the lobby."""

from contextlib import suppress
from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QProgressBar, QStackedWidget, QTabWidget

from feltwise.control.background import Background
from feltwise.control.room import Room
from feltwise.control.settings import Settings
from feltwise.folders import data_folder
from feltwise.records.database import StoreError
from feltwise.records.library import Library
from feltwise.ui.art.canvas import CENTRE
from feltwise.ui.links import Links, Screen
from feltwise.ui.statistics.hands_tab import HandsTab
from feltwise.ui.statistics.tournaments_tab import TournamentsTab
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row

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
        self.tournaments = TournamentsTab(self._library.folder)
        self.heading, self.words = label(kind="heading"), label(kind="muted", wrap=True)
        for line in (self.heading, self.words):
            line.setAlignment(CENTRE)
        play = button("Play a hand", partial(links.page.emit, "Play"), "primary")
        add = button("Import hands…", self._import)
        self._ways_on = frame("", row(STRETCH, play, add, STRETCH))
        self._ways_on.hide()
        message = frame("dialog", column(self.heading, self.words, self._ways_on, gap=12))
        self.empty = frame("", column(STRETCH, row(STRETCH, message, STRETCH), STRETCH))
        self._hands_or_none = QStackedWidget()
        self._hands_or_none.addWidget(self.empty)
        self._hands_or_none.addWidget(self.hands)

        self.tabs = QTabWidget()
        self.tabs.tabBar().setProperty("kind", "page-tabs")
        self.tabs.addTab(self._hands_or_none, "Winnings and habits")
        self.tabs.addTab(self.tournaments, "Tournaments")
        self.progress = QProgressBar(textVisible=False)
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

    def _import(self) -> None:
        from feltwise.ui.history.transfers import ask_to_import

        ask_to_import(self, self._links)

    def _show_progress(self, done: float) -> None:
        self.progress.setValue(round(done * self.progress.maximum()))

    def _caught_up(self) -> None:
        self._catching_up.hide()
        self.hands.refresh()

    def _show_hands(self, any_hands: bool) -> None:
        if any_hands:
            self._hands_or_none.setCurrentWidget(self.hands)
        elif self._catching_up.isHidden():
            self._say("No hands yet", _INVITATION)
            self._ways_on.show()

    def _say(self, heading: str, words: str) -> None:
        self.heading.setText(heading)
        self.words.setText(words)
        self._ways_on.hide()
        self._hands_or_none.setCurrentWidget(self.empty)

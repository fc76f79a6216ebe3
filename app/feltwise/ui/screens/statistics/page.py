"""The Statistics page of the lobby."""

from contextlib import suppress
from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent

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
from feltwise.ui.widgets.screen import Screen, page_tabs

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
        self.notice = EmptyState(context, self.hands)
        tabs = {_("Winnings and habits"): self.notice.stack, _("Tournaments"): self.tournaments}
        self.tabs = page_tabs(_("Statistics"), tabs)
        self.progress = progress_bar(_("Earlier hands counted"))
        counting = label(_("Counting earlier hands"), "muted")
        self._catching_up = frame("", row(counting, self.progress, margins=(0, 4)))
        self._catching_up.hide()
        self.setLayout(column(self.tabs, self._catching_up, gap=0, margins=(16, 4)))

        self.hands.answered.connect(self._show_hands)
        self.hands.refused.connect(partial(self.notice.say, "Your hands cannot be read"))
        failed = partial(self.notice.say, _("Your hands cannot be counted"))
        self._job = Job(self, progressed=self._show_progress, done=self._caught_up, failed=failed)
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
            self.notice.give_way()
        elif self._catching_up.isHidden():
            self.notice.say("No hands yet", _INVITATION, *self.notice.first_steps)

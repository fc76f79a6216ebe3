"""The Statistics page of the lobby."""

from contextlib import suppress
from functools import partial
from threading import Event

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QPushButton

from feltwise.base.language import N_, _
from feltwise.base.work import Progress
from feltwise.control.context import Context
from feltwise.control.jobs import Job
from feltwise.records.database.errors import StoreError
from feltwise.records.database.library import Library
from feltwise.ui.panels.empty_state import EmptyState
from feltwise.ui.screens.statistics.asking import Asker
from feltwise.ui.screens.statistics.grid_tab import GridTab
from feltwise.ui.screens.statistics.habits_tab import HabitsTab, flagged
from feltwise.ui.screens.statistics.keys import StatisticsKeys
from feltwise.ui.screens.statistics.tournaments_tab import TournamentsTab
from feltwise.ui.screens.statistics.winnings_tab import WinningsTab
from feltwise.ui.widgets.controls import label, progress_bar
from feltwise.ui.widgets.layouts import column, frame, row
from feltwise.ui.widgets.screen import LateTab, Screen, page_tabs
from feltwise.words.numbers import plural

_QUICKLY_COUNTED = 10  # hands, which need no progress bar
_INVITATION = N_(
    "Every hand that you play or import is counted here: what you win, how much of that "
    "was luck, and the habits that lie behind it."
)


class StatisticsPage(Screen):
    keys = StatisticsKeys

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._library = Library(context.profile.folder)
        self.asker = Asker(self, self._library.folder, context.room)
        self._asked_ahead = not self._uncounted()
        if self._asked_ahead:  # the database adds up the figures while the tabs are built
            self.asker.refresh()
        self.hands = WinningsTab(self.asker, context.settings.now.big_blinds)
        self.notice = EmptyState(context, self.hands)
        self.habits = LateTab(partial(HabitsTab, self.asker))
        self.starting_hands = LateTab(partial(GridTab, self.asker))
        self.tournaments = TournamentsTab(context)
        tabs = {
            _("Winnings"): self.notice.stack,
            _("Habits"): self.habits,
            _("Starting hands"): self.starting_hands,
            _("Tournaments"): self.tournaments,
        }
        self.tabs = page_tabs(_("Statistics"), tabs)
        self.progress = progress_bar(_("Earlier hands counted"))
        counting = label(_("Counting earlier hands"), "muted")
        self._catching_up = frame("", row(counting, self.progress, margins=(0, 4)))
        self._catching_up.hide()
        self.setLayout(column(self.tabs, self._catching_up, gap=0, margins=(16, 4)))

        self._offer_tabs(False)
        self.asker.answered.connect(self._show_hands)
        self.asker.refused.connect(partial(self._say, _("Your hands cannot be read")))
        failed = partial(self._say, _("Your hands cannot be counted"))
        self._job = Job(self, progressed=self._show_progress, done=self._caught_up, failed=failed)
        context.room.hands_changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh(ask=not self._asked_ahead)
        self._asked_ahead = False

    def hideEvent(self, event: QHideEvent) -> None:
        self._job.cancel()

    def _uncounted(self) -> int:
        with suppress(StoreError):  # which the tabs will report
            return self._library.waiting() + self._library.outdated()
        return 0

    def _refresh(self, *, ask: bool = True) -> None:
        if self.isVisible():
            waiting = self._uncounted()
            self._catching_up.setVisible(waiting > _QUICKLY_COUNTED)
            if waiting:
                self._job.start(partial(_count, self._library))
            if ask:
                self.asker.refresh()
            self.tournaments.refresh()

    def _show_progress(self, done: float) -> None:
        self.progress.setValue(round(done * self.progress.maximum()))

    def _caught_up(self) -> None:
        self._catching_up.hide()
        self.asker.refresh()

    def _show_hands(self) -> None:
        if found := self.asker.answer:
            self.notice.give_way()
            self._offer_tabs(True)
            count = len(flagged(found.chosen))
            title = plural("Habits · {count} flagged", "Habits · {count} flagged", count)
            self.tabs.setTabText(self.tabs.indexOf(self.habits), title if count else _("Habits"))
        elif self._catching_up.isHidden():
            self._say(_("No hands yet"), _(_INVITATION), *self.notice.first_steps)

    def _say(self, title: str, why: str, *offered: QPushButton) -> None:
        self._offer_tabs(False)
        self.notice.say(title, why, *offered)

    def _offer_tabs(self, any_hands: bool) -> None:
        for tab in (self.habits, self.starting_hands):
            if not any_hands and self.tabs.currentWidget() is tab:
                self.tabs.setCurrentWidget(self.notice.stack)
            self.tabs.setTabVisible(self.tabs.indexOf(tab), any_hands)


def _count(library: Library, cancel: Event, progress: Progress) -> None:
    library.catch_up(cancel, progress)
    library.renew(cancel, progress)

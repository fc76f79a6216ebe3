"""The button that pauses a game, and the sheets that cover its felt while it waits."""

from feltwise.base.language import _
from feltwise.control.play.controller import Controller, Pause
from feltwise.ui.table.overlay import Overlay
from feltwise.ui.table.view import TableView
from feltwise.ui.widgets.controls import PushButton, button, forbid

_COVERED = {Pause.USER, Pause.RESULT, Pause.FINAL_TABLE}


class PauseButton(PushButton):
    def __init__(self, table: TableView, controller: Controller) -> None:
        super().__init__(_("Pause"), "quiet")
        self._table, self._controller = table, controller
        self.clicked.connect(self._switch)
        controller.paused_changed.connect(self._follow)

    def hold(self, reason: Pause, overlay: Overlay) -> None:
        """The game waits under it, until `release`."""
        self._table.cover(overlay)
        forbid(self, _("The table is already waiting for you."))
        self._controller.set_paused(reason, True)

    def release(self, reason: Pause) -> None:
        forbid(self, "")
        self._controller.set_paused(reason, False)

    def _switch(self) -> None:
        self._controller.set_paused(Pause.USER, Pause.USER not in self._controller.pauses)

    def _follow(self) -> None:
        pauses = self._controller.pauses
        self.setText(_("Resume") if Pause.USER in pauses else _("Pause"))
        if Pause.USER in pauses and not self._table.overlay:
            resume = button(_("Resume"), self.click, "primary")
            away = _("Are you there?"), _("You ran out of time twice, so the table is waiting.")
            paused = _("Paused"), _("The table will wait for you.")
            self._table.cover(Overlay(*(away if self._controller.away else paused), [resume]))
            resume.setFocus()
        elif self._table.overlay and not pauses & _COVERED:
            self._table.cover(None)
        self._table.set_paused(bool(pauses))

"""While play or progress cannot be saved, every screen says so, and leaving asks first."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialogButtonBox, QMainWindow, QStatusBar

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.timers import timer
from feltwise.records.progress import unsaved_progress
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import ElidedLabel, button
from feltwise.ui.widgets.dialogs import ask

RETRY_MS = 1_000


class NotSaving(QStatusBar):
    _retry_due = Signal()

    def __init__(self, window: QMainWindow, context: Context) -> None:
        super().__init__(window, sizeGripEnabled=False)
        self._window, self._context = window, context
        self._may_close, self._said = False, ""
        self.setObjectName("not_saving")
        self.warning = ElidedLabel()
        self.addPermanentWidget(self.warning, 1)  # or a menu's empty tip would hide it
        self.addPermanentWidget(button(_("Save elsewhere…"), self._save_elsewhere))
        window.setStatusBar(self)
        context.room.stoppage_changed.connect(self._refresh)
        context.room.hands_changed.connect(self._refresh)  # as when the folder has been replaced
        self._retry_due.connect(timer(self, RETRY_MS, self._refresh).start)
        listeners, listener = context.profile.on_unsaved, self._retry_due.emit
        listeners.append(listener)
        self.destroyed.connect(lambda: listeners.remove(listener))
        self._refresh()

    def allows_closing(self) -> bool:
        """If not, it asks, and closes the window itself once the person has chosen."""
        if self._may_close or not self._anything_unsaved():
            return True
        self._ask(_("Quit without saving?"), _("Quit anyway"), self.close_without_asking)
        return False

    def before_switching(self, switch: Callable[[], None]) -> None:
        if self._anything_unsaved():
            self._ask(_("Switch without saving?"), _("Switch anyway"), switch)
        else:
            switch()

    def close_without_asking(self) -> None:
        self._may_close = True
        self._window.close()

    def _anything_unsaved(self) -> bool:
        return self._refresh() or bool(self._context.room.unsaved)

    def _ask(self, title: str, regardless: str, leave: Callable[[], None]) -> None:
        advice = _(
            "Some of your play is not saved. You can save everything as a backup in another "
            "place, such as another disk, and restore it later."
        )
        text, elsewhere = f"{self._said}\n\n{advice}", partial(self._save_elsewhere, leave)
        dialog = ask(self._window, title, text, _("Save elsewhere…"), elsewhere)
        anyway = button(regardless, leave)
        anyway.clicked.connect(dialog.reject)
        for buttons in dialog.findChildren(QDialogButtonBox):
            buttons.addButton(anyway, QDialogButtonBox.ButtonRole.DestructiveRole)

    def _refresh(self) -> bool:
        """Returns whether any progress is unsaved."""
        stoppage, files = self._context.room.stoppage, unsaved_progress(self._context.profile)
        warning = stoppage.warning if stoppage else files[0].trouble if files else ""
        if warning and warning != self._said:
            self.warning.setText(warning)
            announce(self._window, warning)
        self._said = warning
        self.setVisible(bool(warning))
        return bool(files)

    def _save_elsewhere(self, then: Callable[[], None] | None = None) -> None:
        from feltwise.ui.shell.backups import ask_to_back_up

        ask_to_back_up(self._window, self._context, then)

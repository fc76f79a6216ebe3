"""The watched folder: choosing it, what has come in from it, and stopping."""

from pathlib import Path

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.watcher import Vigil
from feltwise.ui.panels.own_names import ask_about_names
from feltwise.ui.panels.saved_by import ask_who_saved
from feltwise.ui.panels.skips import report
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import ElidedLabel, button, label, restyle
from feltwise.ui.widgets.dialogs import ask
from feltwise.ui.widgets.file_dialogs import choose_folder
from feltwise.ui.widgets.layouts import Frame, column, row
from feltwise.words.numbers import plural


def ask_to_watch(parent: QWidget, context: Context) -> None:
    text = _(
        "Choose the folder where your poker client saves its hand histories. Its hands are "
        "imported now, and new ones whenever Feltwise is open.\n\nOnly finished hands come in: "
        "Feltwise gives no advice on a hand in progress elsewhere. It changes nothing in the "
        "folder. Some sites forbid study programs while you play, so check your site's rules."
    )
    ask(parent, _("Watch a folder"), text, _("Choose…"), lambda: _choose(parent, context))


def _choose(parent: QWidget, context: Context) -> None:
    def watch(name: str) -> None:
        context.settings.change(watched_folder=name)

    choose_folder(parent, _("Watch a folder"), watch, context.settings.now.watched_folder)


class WatchedFolder(Frame):
    def __init__(self, context: Context, *, brief: bool = False) -> None:
        """A `brief` one is a strip, which is hidden while no folder is watched."""
        super().__init__("card")
        self._context, self._brief = context, brief
        self.title, self.status = ElidedLabel(kind="strong"), label(kind="muted", wrap=True)
        self.skipped = button("", self._list_skipped, "link")
        self.saver = button(_("Who saved this log?"), self._ask_who_saved, "link")
        self.choose = button("", lambda: ask_to_watch(self, context))
        self.stop = button(_("Stop watching"), self._stop)
        words = column(self.title, self.status, gap=2)
        words.addWidget(self.saver, alignment=Qt.AlignmentFlag.AlignLeft)
        parts = row(words, self.skipped, self.choose, self.stop, margins=(16, 6 if brief else 14))
        parts.setStretch(0, 1)
        self.setLayout(parts)
        context.watcher.changed.connect(self._show)
        self._show()

    @Slot()
    def _show(self) -> None:
        vigil, was = self._context.watcher.vigil, self.status.text()
        if self._brief and (not vigil or self.parentWidget()):  # or it would be a window
            self.setVisible(bool(vigil))
        self.title.setText(_title(vigil.watched) if vigil else _("Watched folder"))
        self.status.setText(_status(vigil))
        restyle(self.status, kind="notice" if vigil and vigil.trouble else "muted")
        count = vigil.skipped if vigil else 0
        self.skipped.setText(plural("{count} skipped", "{count} skipped", count))
        self.skipped.setVisible(bool(count))
        self.saver.setVisible(bool(vigil and vigil.unclaimed))
        self.choose.setText(_("Change…") if vigil else _("Watch a folder…"))
        self.stop.setVisible(bool(vigil))
        if self.isVisible() and was != self.status.text():
            announce(self, self.status.text())

    def _stop(self) -> None:
        self._context.settings.change(watched_folder="")

    def _ask_who_saved(self) -> None:
        """It waits to be pressed, as a log may come in while the person is playing."""
        window, context = self.window(), self._context

        def ask_if_own(savers: list[str]) -> None:
            if savers:
                ask_about_names(window, context)

        ask_who_saved(window, context, context.watcher.take_unclaimed(), ask_if_own)

    def _list_skipped(self) -> None:
        if vigil := self._context.watcher.vigil:
            text = _("These are in the watched folder, and were not imported.")
            report(self, _("Hands that were skipped"), text, vigil.skips)


def _title(folder: Path) -> str:
    return _("Watching “{name}”, in {place}").format(
        name=folder.name or folder, place=folder.parent
    )


def _status(vigil: Vigil | None) -> str:
    if not vigil:
        return _("Have the hands that you finish in a poker client come in by themselves.")
    if vigil.trouble:
        return vigil.trouble
    if vigil.reading:
        return _("Reading the folder…")
    if not vigil.added:
        return _("No new hands yet. Each comes in once it is over.")
    return plural("{count} new hand has come in.", "{count} new hands have come in.", vigil.added)

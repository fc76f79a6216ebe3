"""What can be done to the selected hands, by button, by key and from the context menu."""

import threading
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QPushButton

from feltwise.base.work import Progress
from feltwise.control.context import Context
from feltwise.records.database.library import HandRow, Library
from feltwise.records.formats.phh.writer import phh_text
from feltwise.records.formats.pokerstars.writer import pokerstars_text
from feltwise.rules.errors import Refused
from feltwise.ui.panels.note_editor import edit_note
from feltwise.ui.panels.transfers import FORMATS
from feltwise.ui.screens.history.table import HandsTable
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import button, forbid, menu_button, restyle
from feltwise.ui.widgets.dialogs import ask, tell
from feltwise.ui.widgets.job_dialog import JobDialog
from feltwise.words.plurals import counted

_AT_ONCE = 1_000  # hands; a change to more is a task, which can be cancelled between lots
_BREATH_SECONDS = 0.025  # between lots, so that a game being saved gets its turn
_NOT_DONE = "The hands could not be changed"
_WRITERS = {"phh": phh_text, "pokerstars": pokerstars_text}
_FOR_GOOD = (
    "This cannot be undone. Bookmarks and notes go too, and the statistics will no longer count "
    "what is deleted. Your bankroll does not change."
)


class Commands(QObject):
    replay_asked = Signal()
    review_asked = Signal()
    said = Signal(str)

    def __init__(self, table: HandsTable, library: Library, context: Context) -> None:
        super().__init__(table)
        self._table, self._library, self._context = table, library, context
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        replay = self._command("Replay", self.replay_asked.emit, "Return", "Enter")
        review = self._command("Review", self.review_asked.emit, "R")
        self._bookmark = self._command("Bookmark", self.toggle_bookmark, "B")
        note = self._command("Note…", self.edit_note, "N", "E")
        self._copies = [
            self._action(f"Copy as {FORMATS[format]}", partial(self.copy, format), keys)
            for format, keys in (("phh", "Ctrl+C"), ("pokerstars", "Ctrl+Shift+C"))
        ]
        copy = menu_button("Copy", self._copies)
        delete = self._command("Delete…", self.ask_to_delete, "Del", "Ctrl+Backspace")
        restyle(replay, kind="primary")
        restyle(self._bookmark, kind="steady")
        self.buttons = [delete, copy, note, self._bookmark, review, replay]
        self._single = (copy, note)

    @property
    def row(self) -> HandRow | None:
        """The first of the selected hands."""
        runs = self._table.chosen_rows
        return self._table.hands.row(runs[0].start) if runs else None

    def offer(self) -> None:
        count, row = sum(map(len, self._table.chosen_rows)), self.row
        for each in self.buttons:
            one = each in self._single
            why_not = (
                "Select one hand." if one and count != 1 else "" if count else "Select a hand."
            )
            forbid(each, why_not, each.property("keys") or "")
        for action in self._table.actions():
            one = action in self._copies or action.text() == "Note…"
            action.setEnabled(count == 1 if one else count > 0)
        self._bookmark.setText("Unmark" if row and row.bookmarked else "Bookmark")

    def toggle_bookmark(self, place: int | None = None) -> None:
        """Of the selected hands, or of the one in this place."""
        row = self.row if place is None else self._table.hands.row(place)
        if row:
            ids = self._table.chosen if place is None else [row.id]
            self._change(
                "Marking hands", partial(self._library.bookmark, on=not row.bookmarked), ids
            )
            announce(self._table, "Unmarked." if row.bookmarked else "Bookmarked.", urgent=True)

    def edit_note(self) -> None:
        if row := self.row:
            edit_note(self._table, self._library, row.id, row.note, self._table.hands.read_again)

    def copy(self, format: str) -> None:
        try:
            text = _WRITERS[format](self._library.record(self._table.chosen[0]))
        except Refused as refusal:
            tell(self._table, "The hand was not copied", str(refusal))
        else:
            QGuiApplication.clipboard().setText(text)
            self.said.emit(done := f"Copied as {FORMATS[format]}.")
            announce(self._table, done, urgent=True)

    def ask_to_delete(self) -> None:
        ids = self._table.chosen

        def delete() -> None:
            self._change("Deleting hands", self._library.delete, ids)
            self._context.room.hands_changed.emit()

        title = "Delete this hand?" if len(ids) == 1 else f"Delete {counted(len(ids), 'hand')}?"
        dialog = ask(self._table, title, _FOR_GOOD, "Delete", delete)
        restyle(dialog.yes, kind="danger")

    def _change(
        self, title: str, change: Callable[[Sequence[int]], None], ids: Sequence[int]
    ) -> None:
        def in_lots(cancel: threading.Event, progress: Progress) -> None:
            for start in range(0, len(ids), _AT_ONCE):
                if cancel.wait(_BREATH_SECONDS):
                    break
                change(ids[start : start + _AT_ONCE])
                progress(start / len(ids))

        if len(ids) > _AT_ONCE:
            JobDialog(self._table, self._context, (title, _NOT_DONE), in_lots, lambda _: None)
            return
        try:
            change(ids)
        except Refused as refusal:
            tell(self._table, _NOT_DONE, str(refusal))
        self._table.hands.read_again()

    def _command(self, name: str, act: Callable[[], object], *keys: str) -> QPushButton:
        action, made = self._action(name, act, *keys), button(name, act)
        made.setProperty("keys", action.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
        return made

    def _action(self, name: str, act: Callable[[], object], *keys: str) -> QAction:
        action = QAction(name, self._table, autoRepeat=False)
        action.setShortcuts([QKeySequence(each) for each in keys])
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.triggered.connect(lambda: act())
        self._table.addAction(action)
        return action

"""What can be done to the selected hands, by button, by key and from the context menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QGuiApplication

from feltwise.base.language import N_, _
from feltwise.control.context import Context
from feltwise.records.database.library import HandRow, Library
from feltwise.records.formats.registry import FORMATS, WRITERS
from feltwise.rules.errors import Refused
from feltwise.ui.panels.note_editor import edit_note
from feltwise.ui.screens.history.keys import HistoryKeys
from feltwise.ui.screens.history.table import HandsTable
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.commands import Command
from feltwise.ui.widgets.controls import button, forbid, menu_button, restyle
from feltwise.ui.widgets.dialogs import ask, tell
from feltwise.ui.widgets.job_dialog import JobDialog
from feltwise.words.numbers import plural

_AT_ONCE = 1_000  # hands; a change to more is a task, which can be cancelled between lots
_NOT_DONE = N_("The hands could not be changed")
_COPIES = {HistoryKeys.COPY_PHH: "phh", HistoryKeys.COPY_POKERSTARS: "pokerstars"}
_BUTTONS = {  # and their kinds
    HistoryKeys.DELETE: "",
    HistoryKeys.COPY_PHH: "menu",
    HistoryKeys.NOTE: "",
    HistoryKeys.BOOKMARK: "steady",
    HistoryKeys.REVIEW: "",
    HistoryKeys.REPLAY: "primary",
}
_FOR_GOOD = N_(
    "This cannot be undone. Bookmarks and notes go too, and the statistics will no longer "
    "count what is deleted. Your bankroll does not change."
)


class Selection(QObject):
    replay_asked = Signal()
    review_asked = Signal()
    said = Signal(str)

    def __init__(self, table: HandsTable, library: Library, context: Context) -> None:
        super().__init__(table)
        self._table, self._library, self._context = table, library, context
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        acts: dict[Command, Callable[[], object]] = {
            HistoryKeys.REPLAY: self.replay_asked.emit,
            HistoryKeys.REVIEW: self.review_asked.emit,
            HistoryKeys.BOOKMARK: self.toggle_bookmark,
            HistoryKeys.NOTE: self.edit_note,
            **{command: partial(self.copy, format) for command, format in _COPIES.items()},
            HistoryKeys.DELETE: self.ask_to_delete,
            HistoryKeys.SELECT_ALL: table.selectAll,
        }
        self._actions = {command: command.bind(table, act) for command, act in acts.items()}
        self._copies = [self._copy_action(format) for format in WRITERS]
        copy = menu_button(_("Copy"), {})
        copy.menu().addActions(self._copies)
        self.buttons = {
            command: copy if command in _COPIES else button(_(command.label), acts[command], kind)
            for command, kind in _BUTTONS.items()
        }

    @property
    def row(self) -> HandRow | None:
        """The first of the selected hands."""
        runs = self._table.chosen_rows
        return self._table.hands.row(runs[0].start) if runs else None

    def offer(self) -> None:
        count, row = self._table.count_chosen, self.row
        for command, control in self.buttons.items():
            forbid(control, _why_not(command, count), command.cap)
        for command, action in self._actions.items():
            action.setEnabled(not _why_not(command, count))
        for action in self._copies:
            action.setEnabled(count == 1)
        marked = row and row.bookmarked
        self.buttons[HistoryKeys.BOOKMARK].setText(_("Unmark") if marked else _("Bookmark"))

    def toggle_bookmark(self, place: int | None = None) -> None:
        """Of the selected hands, or of the one in this place."""
        row = self.row if place is None else self._table.hands.row(place)
        if row:
            ids = self._table.chosen if place is None else [row.id]
            self._change(
                _("Marking hands"),
                len(ids),
                partial(self._library.bookmark, ids, not row.bookmarked),
            )
            announce(
                self._table, _("Unmarked.") if row.bookmarked else _("Bookmarked."), urgent=True
            )

    def edit_note(self) -> None:
        if row := self.row:
            edit_note(self._table, self._library, row.id, row.note, self._table.hands.read_again)

    def copy(self, format: str) -> None:
        try:
            text = WRITERS[format](self._library.record(self._table.chosen[0]), None)
        except Refused as refusal:
            tell(self._table, _("The hand was not copied"), str(refusal))
        else:
            QGuiApplication.clipboard().setText(text)
            self.said.emit(done := _("Copied as {format}.").format(format=_(FORMATS[format].name)))
            announce(self._table, done, urgent=True)

    def ask_to_delete(self) -> None:
        ids = self._table.chosen

        def delete() -> None:
            self._change(_("Deleting hands"), len(ids), partial(self._library.delete, ids))
            self._context.room.hands_changed.emit()

        title = plural("Delete this hand?", "Delete {count} hands?", len(ids))
        dialog = ask(self._table, title, _(_FOR_GOOD), _("Delete"), delete)
        restyle(dialog.yes, kind="danger")

    def _copy_action(self, format: str) -> QAction:
        """A format needs no key of its own."""
        for command in _COPIES:
            if _COPIES[command] == format:
                return self._actions[command]
        text = _("Copy as {format}").format(format=_(FORMATS[format].name))
        return self._table.addAction(text, partial(self.copy, format))

    def _change(self, title: str, count: int, change: Callable[..., None]) -> None:
        if count > _AT_ONCE:
            JobDialog(self._table, self._context, (title, _(_NOT_DONE)), change)
            return
        try:
            change()
        except Refused as refusal:
            tell(self._table, _(_NOT_DONE), str(refusal))
        self._table.hands.read_again()


def _why_not(command: Command, selected: int) -> str:
    if command in (HistoryKeys.NOTE, *_COPIES) and selected != 1:
        return _("Select one hand.")
    return "" if selected or command is HistoryKeys.SELECT_ALL else _("Select a hand.")

"""The bookmark and the note of the hand being replayed, if it is a stored one."""

from contextlib import suppress

from PySide6.QtWidgets import QWidget

from feltwise.base.language import N_, _
from feltwise.records.database.library import HandMarks, Library
from feltwise.records.record import Record
from feltwise.rules.errors import Refused
from feltwise.ui.panels.note_editor import edit_note
from feltwise.ui.screens.replay.keys import ReplayKeys
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import ElidedLabel, button, forbid
from feltwise.ui.widgets.dialogs import tell
from feltwise.ui.widgets.layouts import frame, row

_NOT_STORED = N_("Only a hand in your History can be marked. Import its file first.")
_LONGEST_LINE = 400


class MarkButtons(QWidget):
    """`strip` shows the note, wherever the screen puts it."""

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self._record: Record | None = None
        self._marks: HandMarks | None = None
        self.star = button("★", self.toggle_bookmark, "segment", checkable=True, name=_("Bookmark"))
        self.edit = button(_("Note…"), self.edit_note, "segment")
        self.note = ElidedLabel(kind="gold")
        self.strip = frame("header", row(self.note, margins=(14, 5)))
        self.setLayout(row(self.star, self.edit, gap=3))

    def show_record(self, record: Record | None) -> None:
        self._record = record
        self.read_again()

    def read_again(self) -> None:
        self._marks = None
        with suppress(Refused):  # a hand can be replayed whatever state the store is in
            self._marks = self._library.marks(self._record) if self._record else None
        marks, why_not = self._marks, "" if self._marks else _(_NOT_STORED)
        forbid(self.star, why_not, ReplayKeys.BOOKMARK.tip(_("Bookmark this hand")))
        forbid(self.edit, why_not, ReplayKeys.NOTE.tip(_("Write a note on this hand")))
        self.star.setChecked(bool(marks and marks.bookmarked))
        self.note.setText(marks.note[:_LONGEST_LINE] if marks else "")
        self.strip.setVisible(bool(self.note.text()))

    def toggle_bookmark(self) -> None:
        if marks := self._stored():
            try:
                self._library.bookmark([marks.id], on=not marks.bookmarked)
            except Refused as refusal:
                tell(self, _("The hand could not be marked"), str(refusal))
            else:
                announce(
                    self, _("Unmarked.") if marks.bookmarked else _("Bookmarked."), urgent=True
                )
            self.read_again()

    def edit_note(self) -> None:
        if marks := self._stored():
            edit_note(self, self._library, marks.id, marks.note, self.read_again)

    def _stored(self) -> HandMarks | None:
        """As they are now: the hand may have been imported since it was opened."""
        self.read_again()
        if self._record and not self._marks:
            tell(self, _("This hand is not stored"), _(_NOT_STORED))
        return self._marks

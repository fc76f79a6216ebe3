"""The keys of History."""

from feltwise.base.language import N_
from feltwise.ui.panels import note_editor
from feltwise.ui.widgets.commands import Command, KeyList


class HistoryKeys(KeyList):
    title = N_("History")
    REPLAY = Command("Enter", N_("Replay the hand"), N_("Replay"))
    REVIEW = Command("R", N_("Review the selected hands"), N_("Review"))
    BOOKMARK = Command("B", N_("Set or clear the bookmark"), N_("Bookmark"))
    NOTE = Command("N E", N_("Edit the note"), N_("Note…"))
    SAVE_NOTE = note_editor.SAVE
    FIND = Command("Ctrl+F", N_("Find a name or a note"), anywhere=True)
    SELECT_ALL = Command("Ctrl+A", N_("Select every hand"), N_("Select all"))
    COPY_PHH = Command("Ctrl+C", N_("Copy the hand as PHH"), N_("Copy as PHH"))
    COPY_POKERSTARS = Command(
        "Ctrl+Shift+C", N_("Copy the hand as PokerStars text"), N_("Copy as PokerStars text")
    )
    DELETE = Command("Del Ctrl+Backspace", N_("Delete the selected hands"), N_("Delete…"))

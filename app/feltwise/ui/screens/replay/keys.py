"""The keys of the replayer, and of playing on from it."""

from feltwise.base.language import N_
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.widgets import keys
from feltwise.ui.widgets.commands import Command, KeyList


class ReplayKeys(KeyList):
    title = N_("Replayer")
    BACK = Command("Left", N_("A step back"), repeats=True)
    FORWARD = Command("Right", N_("A step forward"), repeats=True)
    PLAY = Command("Space", N_("Play or pause"))
    STREET = Command("1–5", N_("Go to a street, or the end"))
    START = Command("Home", N_("Go to the deal"))
    END = Command("End", N_("Go to the end"))
    NEXT = Command("N PgDown", N_("The next hand"), repeats=True)
    PREVIOUS = Command("P PgUp", N_("The previous hand"), repeats=True)
    REVEAL = Command("U", N_("Reveal or hide the other players' cards"))
    PLAY_ON = Command("T", N_("Play on from here; then again, with the same cards"))
    NEW_CARDS = Command("N", N_("When playing on: again, with new cards"))
    REVIEW = Command("R", N_("Review the hand: go to its costliest decision"))
    NEXT_GRADE = Command("Down", N_("The next graded decision"))
    PREVIOUS_GRADE = Command("Up", N_("The previous graded decision"))
    STUDY = keys.STUDY
    BOOKMARK = Command("B", N_("Set or clear its bookmark"))
    NOTE = Command("E", N_("Edit its note"))
    RANKINGS = TableKeys.RANKINGS
    CLOSE = Command("Esc", N_("Close the replayer"))

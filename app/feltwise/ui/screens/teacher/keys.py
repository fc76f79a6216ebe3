"""The keys of Teacher's mode. A presenter's remote sends Page Up and Page Down."""

from feltwise.base.language import N_
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.widgets import keys
from feltwise.ui.widgets.commands import Command, KeyList


class TeacherKeys(KeyList):
    title = N_("Teacher")
    DEAL = Command("Ctrl+Enter", N_("Deal the situation that is set up"), anywhere=True)
    FOLD, CALL, RAISE = TableKeys.FOLD, TableKeys.CALL, TableKeys.RAISE
    BACK = Command("B PgUp", N_("Step back"), repeats=True)
    FORWARD = Command("N PgDown", N_("Step forward"), repeats=True)
    START = Command("Home", N_("Go to the deal"))
    END = Command("End", N_("Go to the end of the line"))
    TURN_CARDS = Command("U", N_("Turn the cards up or down"))
    HINT = TableKeys.HINT
    RANGE = Command("G", N_("Show or hide the range of the seat to act"))
    STUDY = keys.STUDY
    NEXT_HAND = Command("D", N_("Deal the next hand, with the stacks as they stand"))
    LIBRARY = Command("L", N_("Library"))
    PROJECTOR, REVEAL = keys.PROJECTOR, keys.REVEAL
    NEXT_TAB = Command("T", N_("The next tab of the side panel"))
    READ_OUT = Command(
        "Ctrl+R", N_("Say what has just happened, and who plays for each pot"), anywhere=True
    )
    CLOSE = Command("Esc", N_("Leave the projector view, and then the table"))
    SAVE = Command("Ctrl+S", N_("Save"), anywhere=True)

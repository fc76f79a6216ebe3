"""The keys of a lesson."""

from feltwise.base.language import N_
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.widgets.commands import ARROWS, DIGITS, Command, KeyList


class LessonKeys(KeyList):
    title = N_("Lessons")
    MOVE = Command(ARROWS, N_("Move among the lessons, the answers or the cards"), repeats=True)
    CHOOSE = Command("Space", N_("Choose one, or hurry the cards"))
    TYPE = Command(DIGITS, N_("Type an amount"))
    ANSWER = Command("Enter", N_("Give the answer, or continue"))
    FOLD, CALL, RAISE = TableKeys.FOLD, TableKeys.CALL, TableKeys.RAISE
    HINT = Command("H", N_("A hint; the last one gives the answer"))
    REPEAT = Command("Ctrl+R", N_("Say the question again"), anywhere=True)
    RANKINGS = TableKeys.RANKINGS
    CLOSE = Command("Esc", N_("Leave the lesson"))

"""The keys of the path, a lesson and a test."""

from feltwise.base.language import N_
from feltwise.ui.panels.answers.keys import AnswerKeys
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.widgets import keys
from feltwise.ui.widgets.commands import Command, KeyList


class LessonKeys(KeyList):
    title = N_("Lessons")
    CHOOSE, MOVE, ANSWER = AnswerKeys.CHOOSE, AnswerKeys.MOVE, AnswerKeys.ANSWER
    CONTINUE = Command("Enter", N_("Continue, once it is answered"))
    SKIP = TableKeys.SKIP
    FOLD, CALL, RAISE = TableKeys.FOLD, TableKeys.CALL, TableKeys.RAISE
    HINT = Command("H", N_("A hint; the last one gives the answer"))
    BACK = Command("P PgUp", N_("The previous step"))
    FORWARD = Command("N PgDown", N_("The next step, if you have been there"))
    SWAP = Command("G", N_("The grid or the table, where a step has both"))
    REPEAT = AnswerKeys.REPEAT
    RANKINGS = TableKeys.RANKINGS
    PROJECTOR, REVEAL = keys.PROJECTOR, keys.REVEAL
    CLOSE = Command("Esc", N_("Leave the projector view, and then the lesson or the test"))
    FIND = Command("Ctrl+F", N_("On the Learn page, find a lesson"), anywhere=True)

"""The keys of a lesson."""

from feltwise.base.language import N_
from feltwise.ui.panels.answers.keys import AnswerKeys
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.widgets.commands import Command, KeyList


class LessonKeys(KeyList):
    title = N_("Lessons")
    CHOOSE, MOVE, ANSWER = AnswerKeys.CHOOSE, AnswerKeys.MOVE, AnswerKeys.ANSWER
    CONTINUE = Command("Enter", N_("Continue, once it is answered"))
    SKIP = TableKeys.SKIP
    FOLD, CALL, RAISE = TableKeys.FOLD, TableKeys.CALL, TableKeys.RAISE
    HINT = Command("H", N_("A hint; the last one gives the answer"))
    REPEAT = AnswerKeys.REPEAT
    RANKINGS = TableKeys.RANKINGS
    CLOSE = Command("Esc", N_("Leave the lesson"))

"""The keys of a drill."""

from feltwise.base.language import N_
from feltwise.ui.panels.answers.keys import AnswerKeys
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.widgets.commands import Command, KeyList


class DrillKeys(KeyList):
    title = N_("Drills")
    CHOOSE, MOVE, ANSWER = AnswerKeys.CHOOSE, AnswerKeys.MOVE, AnswerKeys.ANSWER
    NEXT = Command("Enter N Space", N_("The next question"))
    REPEAT = AnswerKeys.REPEAT
    RANKINGS = TableKeys.RANKINGS
    CLOSE = Command("Esc", N_("Back to the topics"))

"""The keys of a round, of decisions or of drills."""

from feltwise.base.language import N_, NC_
from feltwise.ui.panels.answers.keys import AnswerKeys
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.widgets import keys
from feltwise.ui.widgets.commands import Command, KeyList


class TrainKeys(KeyList):
    title = NC_("section", "Train")
    FOLD, CALL, RAISE = AnswerKeys.FOLD, AnswerKeys.CALL, AnswerKeys.RAISE
    ALL_IN, CHOOSE = AnswerKeys.ALL_IN, AnswerKeys.CHOOSE
    MOVE, ANSWER = AnswerKeys.MOVE, AnswerKeys.ANSWER
    NEXT = Command("N Enter Space PgDown", N_("The next question, or another round"))
    AGAIN = Command("T", N_("Try it again; at the end, all that you missed"))
    STUDY = Command("S", N_("Study this spot"))
    REPEAT = AnswerKeys.REPEAT
    RANKINGS = TableKeys.RANKINGS
    PROJECTOR, REVEAL = keys.PROJECTOR, keys.REVEAL
    CLOSE = Command("Esc", N_("Leave the projector view, and then the round"))

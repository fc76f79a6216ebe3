"""The keys of a drill."""

from feltwise.base.language import N_
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.widgets.commands import Command, KeyList


class DrillKeys(KeyList):
    title = N_("Drills")
    CHOOSE = Command("1–9", N_("Choose an answer, or pick a card"))
    ANSWER = Command("Enter", N_("Give the answer"))
    NEXT = Command("Enter N Space", N_("The next question"))
    REPEAT = Command("Ctrl+R", N_("Say the question again"), anywhere=True)
    RANKINGS = TableKeys.RANKINGS
    CLOSE = Command("Esc", N_("Back to the topics"))

"""The keys with which any question is answered. Lessons and drills each list them."""

from feltwise.base.language import N_
from feltwise.ui.widgets.commands import ARROWS, DIGITS, Command


class AnswerKeys:
    CHOOSE = Command(DIGITS, N_("Choose an answer, pick a card, or type a number"))
    MOVE = Command(ARROWS, N_("Move among the answers or the cards"), repeats=True)
    ANSWER = Command("Enter", N_("Give the answer"))
    REPEAT = Command("Ctrl+R", N_("Say the question again"), anywhere=True)

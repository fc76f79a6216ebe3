"""The keys with which any question is answered. Lessons and Train each list them."""

from feltwise.base.language import N_
from feltwise.ui.widgets.commands import ARROWS, DIGITS, Command


class AnswerKeys:
    FOLD = Command("F", N_("Fold"))
    CALL = Command("C", N_("Check or call"))
    RAISE = Command("R", N_("Bet or raise, where there is one size"))
    ALL_IN = Command("A", N_("Go all-in"))
    CHOOSE = Command(DIGITS, N_("Choose an answer or a size, pick a card, or type a number"))
    MOVE = Command(ARROWS, N_("Move among the answers or the cards"), repeats=True)
    ANSWER = Command("Enter", N_("Give the answer"))
    REPEAT = Command("Ctrl+R", N_("Say the question again"), anywhere=True)

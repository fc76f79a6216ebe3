"""The keys that read the felt out, and move about it."""

from feltwise.base.language import N_
from feltwise.ui.widgets.commands import ARROWS, Command, KeyList


class FeltKeys(KeyList):
    title = N_("Reading out")
    CARDS = Command("Ctrl+1", N_("Your cards, and what they make"), N_("My &Cards"), anywhere=True)
    BOARD = Command("Ctrl+2", N_("The board"), N_("The &Board"), anywhere=True)
    POT = Command("Ctrl+3", N_("The pot, and the price of a call"), N_("The &Pot"), anywhere=True)
    STACKS = Command(
        "Ctrl+4", N_("The stacks, and who is still in"), N_("The &Stacks"), anywhere=True
    )
    ACTION = Command(
        "Ctrl+5", N_("The latest betting, and whose turn it is"), N_("The &Action"), anywhere=True
    )
    TAB = Command("Tab", N_("Go to the felt, the buttons or the side panel"))
    VISIT = Command(ARROWS, N_("On the felt: visit each card, the pot and each seat"), repeats=True)
    CHOOSE = Command("Space", N_("On the felt: choose the card or the seat"))

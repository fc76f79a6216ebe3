"""The keys of Who wins?"""

from feltwise.base.language import N_
from feltwise.ui.widgets import keys
from feltwise.ui.widgets.commands import Command, KeyList


class WhoWinsKeys(KeyList):
    title = N_("Who wins?")
    MOVE, PICK, TAKE_BACK = keys.MOVE_IN_GRID, keys.PICK, keys.TAKE_BACK
    AMOUNT = Command("Enter", N_("From the cards or an amount, go to the next amount"))
    CLEAR = Command("Ctrl+N", N_("Clear the cards and the amounts, for the next hand"))
    CLOCK = Command("Esc", N_("Show the clock"))

"""The keys of the blind clock."""

from feltwise.base.language import N_
from feltwise.ui.widgets import keys
from feltwise.ui.widgets.commands import Command, KeyList


class ClockKeys(KeyList):
    title = N_("Blind clock")
    RUN = Command("Space", N_("Start or pause the clock"))
    NEXT = Command("Right", N_("The next level or break"))
    BACK = Command("Left", N_("The level or break before"))
    LONGER = Command("Up", N_("A minute more"), repeats=True)
    SHORTER = Command("Down", N_("A minute less"), repeats=True)
    OUT = Command("O", N_("A player is out"))
    BACK_IN = Command("I", N_("A player is back in"))
    REBUY = Command("R", N_("Count a rebuy"))
    UNDO = Command("Ctrl+Z", N_("Undo the last count, or change of level"))
    LATE = Command("L", N_("A player joins late"))
    DEAL = Command("D", N_("Work out a deal"))
    READ_OUT = Command("T", N_("Read the clock out"))
    FULL_SCREEN = keys.PROJECTOR
    CLOSE = Command("Esc", N_("Leave the full screen, and then the clock"))

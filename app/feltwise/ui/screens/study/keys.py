"""The keys of Study."""

from feltwise.base.language import N_, NC_
from feltwise.ui.panels.strategy.keys import ChartKeys
from feltwise.ui.widgets.commands import Command, KeyList


class StudyKeys(KeyList):
    title = NC_("section", "Study")
    BACK = Command("Left Backspace", N_("A step back along the line"), repeats=True)
    FORWARD = Command("Right N", N_("A step forward"), repeats=True)
    START = Command("Home", N_("The start of the line"))
    END = Command("End", N_("The end of the line"))
    MOVE = Command("1–9", N_("Make that move, counting from the left"))
    FOLD = Command("F", N_("Fold"))
    CALL = Command("C", N_("Check, call or limp"))
    OWN_SIZE = Command("B", N_("Bet or raise a size of your own"))
    PICK = Command("P", N_("Pick the next cards, or change the last"))
    DEAL = Command("D", N_("Deal them at random"))
    PLAYER = Command("O", N_("Look at another player's range"))
    SOLVE = Command("S", N_("Stop solving, or refine the answer"))
    ASSUMES = Command("A", N_("What the answer assumes"))
    TABLE = Command("T", N_("Set the table: game, seats, stacks and prizes"))
    EDIT = Command("E", N_("Edit the ranges, pot, stack and sizes"))
    LOCK = Command("L", N_("Lock the strategy of the player to act"))
    UNLOCK = Command("U", N_("Unlock it, or else every lock"))
    TRAIN = Command("R", N_("Train this spot"))
    SAVE = Command("Ctrl+S", N_("Save this spot"), N_("Save…"))
    OPEN = Command("Ctrl+Shift+O", N_("Open a saved spot"), N_("Open…"))
    IN_GRID, LIGHT, SHOW, COPY = ChartKeys.MOVE, ChartKeys.LIGHT, ChartKeys.SHOW, ChartKeys.COPY
    FULL = ChartKeys.FULL
    LEAVE = Command("Esc", N_("Go back to the hand"))

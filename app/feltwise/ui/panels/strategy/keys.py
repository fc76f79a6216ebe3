"""The keys of a chart, for the screens that show one to list."""

from feltwise.base.language import N_
from feltwise.ui.widgets.commands import ARROWS, Command


class ChartKeys:
    MOVE = Command(ARROWS, N_("Move among the hands of the grid, or along a list"), repeats=True)
    LIGHT = Command("Enter", N_("Light a kind of hand in the grid, or put it out"))
    SHOW = Command("V", N_("Show strategy, value or equity"))
    FULL = Command("H", N_("Draw every hand at full height, or by its weight"))
    COPY = Command("Ctrl+C", N_("Copy the range as text"), N_("The whole range"))

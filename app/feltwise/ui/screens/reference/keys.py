"""The keys of the rule book."""

from feltwise.base.language import N_
from feltwise.ui.panels.rankings import chart
from feltwise.ui.widgets.commands import Command, KeyList


class ReferenceKeys(KeyList):
    title = N_("Rule book")
    SEARCH = Command("Ctrl+F", N_("Search"), anywhere=True)
    SCROLL = Command("Up Down", N_("Scroll"), repeats=True)
    PAGE = Command("PgUp PgDown", N_("Scroll by a page"), repeats=True)
    CLOSE = Command("Esc", N_("Clear the search, or go back"))
    CLOSE_RANKINGS = chart.CLOSE

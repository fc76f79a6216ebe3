"""The keys of the Odds page."""

from feltwise.base.language import N_
from feltwise.ui.widgets import keys
from feltwise.ui.widgets.commands import KeyList


class OddsKeys(KeyList):
    title = N_("Odds")
    MOVE, PICK, TAKE_BACK = keys.MOVE_IN_GRID, keys.PICK, keys.TAKE_BACK

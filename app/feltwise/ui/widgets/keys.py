"""The keys of the shared widgets, for the screens that hold them to list."""

from feltwise.base.language import N_
from feltwise.ui.widgets.commands import ARROWS, Command

TAB = Command("Tab Shift+Tab", N_("The next or previous control"))
PRESS = Command("Space Enter", N_("Press it"))
SCROLL_DIALOG = Command("PgUp PgDown", N_("Scroll a long dialog"), repeats=True)
MOVE_IN_GRID = Command(ARROWS, N_("Move among the cards, or the hands of a range"), repeats=True)
PICK = Command("Space Enter", N_("Pick the card, or paint the hand"))
STUDY = Command("S", N_("Study this spot"))
TAKE_BACK = Command("Backspace Del", N_("Take back the last card"), repeats=True)
PROJECTOR = Command("F5", N_("Enter or leave the projector view"))
REVEAL = Command("V PgDown", N_("Reveal the answer to a class"))

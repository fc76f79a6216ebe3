"""The keys of any table, and of the game and the panels around it."""

from feltwise.base.language import N_
from feltwise.ui.widgets.commands import ARROWS, DIGITS, Command, KeyList


class TableKeys(KeyList):
    title = N_("At the table")
    FOLD = Command("F", N_("Fold, or muck"))
    CALL = Command("C", N_("Check or call, or show"))
    RAISE = Command("R", N_("Bet or raise"))
    ALL_IN = Command("A", N_("Set the amount to all-in"))
    PRESET = Command("Alt+1–6", N_("Set the amount to a preset, counted from the left"))
    SIZE = Command(ARROWS, N_("Size the bet; finely with Shift"), repeats=True)
    TYPE = Command(DIGITS, N_("Type an amount"))
    DISCARD = Command("1–3", N_("Choose a discard"))
    CONFIRM = Command("Enter", N_("Bet the amount typed, or confirm the discard"))
    ESCAPE = Command("Esc", N_("Leave the amount box, or the felt"))
    SKIP = Command("Space", N_("Skip ahead"))
    NEXT = Command("N", N_("Next hand, or rebuy"))
    SHOW = Command("S", N_("Show a hand that won unseen"))
    LOOK = Command("V", N_("With several people: see your cards, or hide them again"))
    UNDEALT = Command("U", N_("See the cards that would have come"))
    REPLAY = Command("P", N_("Replay the last hand"), N_("&Replay the Last Hand"))
    HINT = Command("H", N_("A hint from the coach"))
    ASK_BOT = Command("W", N_("Ask a bot about the last hand"))
    TRY_AGAIN = Command("T", N_("Try the decision in the coach's tip again"))
    OPPONENTS = Command("O", N_("Read out the opponents' statistics, if they are shown"))
    RANKINGS = Command("K", N_("Hand rankings"), N_("Hand &Rankings"))

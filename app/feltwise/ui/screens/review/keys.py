"""The keys of the sessions, their reports and the leaks."""

from feltwise.base.language import N_
from feltwise.ui.panels.winnings import keys
from feltwise.ui.widgets.commands import Command, KeyList
from feltwise.ui.widgets.keys import STUDY


class ReviewKeys(KeyList):
    title = N_("Reports and leaks")
    OPEN = Command("Enter", N_("Open the session or the leak, or replay the decision"))
    BEST = Command("B", N_("In a report: replay your best decision"))
    EVERY = Command("A", N_("In a report: list every decision, or only the costliest"))
    STUDY = STUDY
    PRACTISE = Command("P", N_("Practise the leak, or the costliest decisions of a report"))
    READ, START, END = keys.READ, keys.START, keys.END
    CLOSE = Command("Esc", N_("Close the report"))

"""The keys of a review."""

from feltwise.base.language import N_
from feltwise.ui.widgets.commands import Command, KeyList


class ReviewKeys(KeyList):
    title = N_("Review")
    REPLAY = Command("Enter", N_("Replay the decision"))
    CLOSE = Command("Esc", N_("Close the review"))

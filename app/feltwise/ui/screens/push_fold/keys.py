"""The keys of the push-or-fold charts."""

from feltwise.base.language import N_
from feltwise.ui.panels.strategy.keys import ChartKeys
from feltwise.ui.widgets.commands import Command, KeyList


class PushFoldKeys(KeyList):
    title = N_("Push or fold")
    FOLD = Command("F", N_("This seat folds: go on to the next"))
    PUSH = Command("A", N_("This seat goes all-in, or calls: go on to the next"))
    BACK = Command("B", N_("Back to the seat before"))
    MOVE, LIGHT, SHOW, COPY = ChartKeys.MOVE, ChartKeys.LIGHT, ChartKeys.SHOW, ChartKeys.COPY
    FULL = ChartKeys.FULL

"""The settings as a page of the lobby, with the watched folder and the bankroll under them."""

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.saving.room import STARTING_BANKROLL
from feltwise.ui.panels.watched_folder import WatchedFolder
from feltwise.ui.screens.settings.form import SettingsForm
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.dialogs import ask
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.ui.widgets.screen import Screen
from feltwise.words.numbers import numeral


class SettingsPage(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        again = _("It is play money. Start again from {amount}.")
        about = label(again.format(amount=numeral(STARTING_BANKROLL)), "muted")
        words = column(label(_("Bankroll"), "strong"), about, gap=2)
        reset = button(_("Reset bankroll"), self._ask_to_reset)
        bankroll = frame("card", row(words, STRETCH, reset, margins=(16, 14)))
        parts = (
            label(_("Preferences"), "title"),
            SettingsForm(context.settings),
            WatchedFolder(context),
            bankroll,
            STRETCH,
        )
        self.setLayout(column(*parts, gap=14, margins=20))

    def _ask_to_reset(self) -> None:
        room = self.context.room
        becomes = _("Your bankroll of {now} becomes {then}.")
        if room.at_the_table:
            becomes = _(
                "Your bankroll of {now} becomes {then}, as you have {held} in your saved game."
            )
        amounts = room.bankroll, room.bankroll_after_reset, room.at_the_table
        now, then, held = map(numeral, amounts)
        kept = _("Your hands and results are kept.")
        text = f"{becomes.format(now=now, then=then, held=held)} {kept}"
        ask(self, _("Reset the bankroll?"), text, _("Reset"), room.reset_bankroll)

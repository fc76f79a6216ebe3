"""The button that adds chips before the next hand."""

from feltwise.base.language import _
from feltwise.control.play.controller import Controller
from feltwise.game.protocol import Game
from feltwise.ui.widgets.controls import PushButton, forbid
from feltwise.words.numbers import numeral


class TopUpButton(PushButton):
    def __init__(self, controller: Controller) -> None:
        super().__init__(_("Top up"), "quiet")
        self._controller = controller
        self.setEnabled(False)  # until there is a game to follow
        self.clicked.connect(self._toggle)

    def follow(self, game: Game) -> None:
        self._game = game
        wanted, chips = self._controller.topping_up, self._controller.top_up_to_full(game)
        self.setText(_("Cancel top-up") if wanted else _("Top up"))
        stack = numeral(game.options.stack)
        full = _("You already have a full stack of {stack}.").format(stack=stack)
        short = game.room_to_top_up
        why_not = _("Your bankroll is empty.") if short else full
        tip = _("Add chips before the next hand, up to a full stack of {stack}").format(stack=stack)
        forbid(self, "" if wanted or chips else why_not, tip)

    def _toggle(self) -> None:
        self._controller.topping_up = not self._controller.topping_up
        self.follow(self._game)

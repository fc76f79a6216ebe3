"""The question before a seat is given up, at the table or from the lobby."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.game.protocol import Game
from feltwise.ui.widgets.dialogs import Dialog, ask, warn
from feltwise.words.party import cost_of_ending


def confirm_leaving(
    parent: QWidget, title: str, game: Game, leave: Callable[[], None], aside: str = ""
) -> Dialog:
    """A tournament's seat cannot be had again, nor a shared game, so a stray Enter keeps it."""
    text = "\n\n".join(filter(None, [_cost(game), aside]))
    question = warn if game.options.tournament or game.options.party else ask
    return question(parent, title, text, _("End game") if game.options.party else _("Leave"), leave)


def _cost(game: Game) -> str:
    if game.options.party:
        return cost_of_ending(game)
    hand = _("Any hand that you are in is folded, or played out if you are all-in.")
    then = _("Then your stack goes back to your bankroll.")
    if game.options.tournament:
        then = _("Then you take the lowest place still open, and its prize if it has one.")
    return f"{hand} {then}"

"""What comes before a buy-in: leaving any saved game, and having the money."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.control.play.controller import Controller
from feltwise.control.play.opponents import BotFactory
from feltwise.control.saving.room import STARTING_BANKROLL, Room
from feltwise.game.options import Options
from feltwise.game.sitting import Sitting
from feltwise.ui.screens.game.leaving import confirm_leaving
from feltwise.ui.widgets.dialogs import ask, tell
from feltwise.words.numbers import numeral


class Cashier:
    def __init__(
        self,
        window: QWidget,
        room: Room,
        make_bot: BotFactory,
        report: Callable[[Controller], None],
        resume: Callable[[], None],
    ) -> None:
        """`report` is for a saved game that is left, and not for the sake of another."""
        self._window, self._room, self._make_bot = window, room, make_bot
        self._settling: Controller | None = None  # plays out the hand of an abandoned game
        self._report, self._resume = report, resume
        self._then: Callable[[], None] | None = None

    @property
    def waiting(self) -> Sitting | None:
        """The saved game, unless it is being left."""
        return None if self._settling else self._room.saved

    def admit(self, options: Options, seat: Callable[[Options], None]) -> None:
        if self._settling:  # it takes a moment, and the last choice made in it stands
            self._then = partial(self.admit, options, seat)
        elif self._room.saved:
            self.ask_to_abandon(then=partial(self.admit, options, seat))
        elif self._room.can_afford(options.buy_in):
            seat(options)
        else:
            self._explain_short_bankroll(options)

    def ask_to_abandon(self, then: Callable[[], None] | None = None) -> None:
        if saved := self.waiting:
            options = saved.game.options
            title = _("End your {game} game?") if options.party else _("Leave your {game} game?")
            title = title.format(game=options.title)
            leave = partial(self._abandon, saved, then)
            why = _("You can sit at only one table at a time.") if then else ""
            dialog = confirm_leaving(self._window, title, saved.game, leave, why)
            if then:  # Play may have been meant as the way back to that very game
                dialog.offer_instead(_("Resume"), self._resume)

    def close(self) -> None:
        if controller := self._settling:
            self._settling = None
            controller.close()

    def _abandon(self, saved: Sitting, then: Callable[[], None] | None) -> None:
        controller = self._settling = Controller(self._room, saved, self._make_bot)
        self._then = then
        controller.left.connect(self._settled)
        controller.start(resumed=True)
        controller.leave()

    def _settled(self) -> None:
        if controller := self._settling:  # else the window has closed meanwhile
            self.close()
            self._then() if self._then else self._report(controller)

    def _explain_short_bankroll(self, options: Options) -> None:
        title = _("Not enough play money")
        text = _("This game takes {cost}, and you have {bankroll}.").format(
            cost=numeral(options.buy_in), bankroll=numeral(self._room.bankroll)
        )
        if options.buy_in <= STARTING_BANKROLL:
            again = _("Choose lower stakes, or start again from {amount}.")
            text += " " + again.format(amount=numeral(STARTING_BANKROLL))
            ask(self._window, title, text, _("Reset bankroll"), self._room.reset_bankroll)
        else:
            tell(self._window, title, " ".join([text, _("Choose lower stakes.")]))

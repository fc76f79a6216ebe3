"""A party's comings and goings: buying chips, leaving and coming back."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.control.play.controller import Controller
from feltwise.control.play.cues import Break
from feltwise.game.party import Party, SeatChanges
from feltwise.game.protocol import Game
from feltwise.game.sitting import breaks_up, out_of_chips
from feltwise.rules.actions import Show
from feltwise.rules.button import Chair
from feltwise.ui.table.choice_button import Offer
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.table.view import TableView
from feltwise.ui.widgets.controls import menu_button
from feltwise.ui.widgets.dialogs import warn
from feltwise.words.numbers import numeral
from feltwise.words.party import knocked_out

Item = tuple[str, Callable[[], object], bool | None]  # words, what it does, and any tick


class PartySeats(QObject):
    changed = Signal()

    def __init__(
        self, parent: QWidget, table: TableView, controller: Controller, party: Party
    ) -> None:
        super().__init__(parent)
        self._table, self._controller, self._names = table, controller, party.names
        self._game: Game | None = None
        self._break: Break | None = None
        self.button = menu_button(_("People"), {})
        self.button.setToolTip(_("Top up, leave, come back, or show a hand that won unseen"))
        self.button.menu().aboutToShow.connect(self._list)

    def follow(self, game: Game, pause: Break | None) -> None:
        """As far as the table has shown, so that no result is given away."""
        self._game, self._break = game, pause

    def hold_up(self) -> bool:
        """In a break, ask whatever must be settled before another hand. Returns whether any is."""
        assert self._break is not None
        bar, game = self._table.bar, self._break.game.with_changes(self._controller.sitting.changes)
        if news := knocked_out(self._controller.sitting.game, self._break.game):
            bar.say_too(news, aloud=False)  # the log has said it
        if breaks_up(game):
            end = Offer(_("See the result"), TableKeys.NEXT, "primary", self._controller.leave)
            bar.offer([end])
            return True
        if broke := out_of_chips(game):
            chair = broke[0]
            news = _("{name} is out of chips.").format(name=self._names[chair])
            bar.say_too(news)
            words = _("Rebuy {chips}").format(chips=numeral(game.options.stack))
            rebuy = Offer(words, TableKeys.NEXT, "primary", partial(self._buy, chair))
            bar.offer([Offer(_("Sit out"), choose=partial(self._leave, chair)), None, rebuy])
            return True
        return False

    def _list(self) -> None:
        menu = self.button.menu()
        menu.clear()
        for words, act, ticked in self._items():
            action = menu.addAction(words.replace("&", "&&"), act)
            action.setCheckable(ticked is not None)
            action.setChecked(bool(ticked))

    def _items(self) -> Iterator[Item]:
        game, changes = self._game, self._controller.sitting.changes
        if not game:
            return
        yield from self._showing()
        for chair, name in enumerate(() if game.options.tournament else self._names):
            buy, buying = partial(self._buy, chair), chair in changes.buying
            if chair not in game.people:
                yield _("{name} comes back").format(name=name), buy, buying
            elif buying or game.table.players[chair].stack < game.options.stack:
                yield _("{name} tops up").format(name=name), buy, buying
        for chair in game.people:
            words = _("{name} leaves").format(name=self._names[chair])
            yield words, partial(self._ask_to_leave, chair), chair in changes.leaving

    def _showing(self) -> Iterator[Item]:
        """Here, and not among the buttons, where the last person's second click would find it."""
        if (pause := self._break) and self._table.step:
            hand, seated = pause.view.hand, self._table.step.table.seated
            for seat in hand.claimants:
                if seat not in hand.shown and not seated[seat].style:
                    words = _("{name} shows the winning cards").format(name=seated[seat].name)
                    yield words, partial(self._controller.act, pause.token, Show(seat)), None

    def _ask_to_leave(self, chair: Chair) -> None:
        assert self._game is not None
        if chair in self._controller.sitting.changes.leaving:
            self._leave(chair)
            return
        text = _("Any hand that they are in is folded. Their seat is kept, and they can come back.")
        if self._game.options.tournament:
            text = _("Any hand that they are in is folded, and they take the lowest open place.")
        title = _("Is {name} leaving?").format(name=self._names[chair])
        warn(self._table, title, text, _("Leave"), partial(self._leave, chair))

    def _buy(self, chair: Chair) -> None:
        self._change(self._controller.sitting.changes.toggling_a_buy(chair), chair)

    def _leave(self, chair: Chair) -> None:
        self._change(self._controller.sitting.changes.toggling_a_leave(chair), chair)

    def _change(self, changes: SeatChanges, chair: Chair) -> None:
        news = _("{name} has thought better of it")
        if chair in changes.buying:
            news = _("{name} gets a full stack for the next hand")
        elif chair in changes.leaving:
            news = _("{name} is not playing the next hand")
        self._table.log.announce(news.format(name=self._names[chair]))
        self._controller.change_seats(changes)
        self.changed.emit()

"""The fields of a set-up, read as a situation after every change."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QLineEdit

from feltwise.base.language import N_, _, pgettext
from feltwise.game.options import ANTES_ONLY, BUTTON_BLIND, TWO_BLINDS
from feltwise.game.stakes import Stakes
from feltwise.game.table import Player, Table
from feltwise.odds.checks import RIVER
from feltwise.rules.button import Button
from feltwise.rules.cards import UNKNOWN, Cards
from feltwise.rules.errors import InvalidSetup, Refused
from feltwise.rules.pots import OddChip
from feltwise.rules.setup import MAX_SEATS
from feltwise.rules.variants import HOLDEM, PLAYED, SHORT_DECK, Variant
from feltwise.teach.stepping.situation import Situation
from feltwise.ui.screens.teacher.seat_row import SeatRow
from feltwise.ui.widgets.card_picker import CardSlots
from feltwise.ui.widgets.forms import ComboBox, tick_box
from feltwise.ui.widgets.wrong_field import WrongField, read_field
from feltwise.words.numbers import numeral
from feltwise.words.typed import typed_chips

_NAMES = ("Ines", "Kofi", "Yuna", "Hugo", "Priya", "Mateo", "Leila", "Otto", "Vera", "Nadia")
_FORCED = {
    TWO_BLINDS: N_("Two blinds"),
    BUTTON_BLIND: N_("Button blind"),
    ANTES_ONLY: N_("Antes only"),
}


class SetupForm(QObject):
    """Rows are by chair. The page lays the fields out."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.variant, self.button = HOLDEM, 0
        self.game = ComboBox({v: v.name for v in PLAYED.values()}, HOLDEM, self._choose_game)
        self.count = ComboBox({n: str(n) for n in range(2, MAX_SEATS + 1)}, 3, self._choose_count)
        forced = {bets: _(words) for bets, words in _FORCED.items()}
        self.blinds = ComboBox(forced, TWO_BLINDS, lambda _forced: self.changed.emit())
        self.small, self.big, self.ante = QLineEdit("5"), QLineEdit("10"), QLineEdit("0")
        self.straddles = QLineEdit(placeholderText=pgettext("straddles", "None"))
        self.one_each = tick_box(_("Odd chips go one each"), False, lambda _: self.changed.emit())
        self.tournament = tick_box(_("Tournament"), False, lambda _on: self.changed.emit())
        self.tournament.setToolTip(_("If anyone is all-in, every hand is turned up at the end."))
        self.every_row = [SeatRow(chair, name) for chair, name in enumerate(_NAMES)]
        self.board = CardSlots(_("The board"), RIVER)
        for chair, seat in enumerate(self.every_row):
            seat.edited.connect(self.changed)
            seat.given_button.connect(partial(self._move_button, chair))
        self._small_follows = True  # until the teacher gives it a value of its own
        self.small.textEdited.connect(self._small_edited)
        self.big.textEdited.connect(self._big_edited)
        self.ante.textEdited.connect(self.changed)
        self.straddles.textEdited.connect(self.changed)

    @property
    def rows(self) -> list[SeatRow]:
        return self.every_row[: self.count.value]

    def read(self) -> Situation:
        """Raises `Refused`: a `WrongField` where one field is to blame."""
        stakes = self._stakes().at(self.variant)
        players: list[Player] = []
        for chair, seat in enumerate(self.rows, 1):
            name = " ".join(seat.name.text().split())
            if not name:
                unnamed = _("The player in seat {seat} needs a name.")
                raise WrongField(seat.name, unnamed.format(seat=chair))
            if any(name.casefold() == other.name.casefold() for other in players):
                raise WrongField(seat.name, _("Two players are called {name}.").format(name=name))
            whose = _("{name}'s stack").format(name=name)
            if not (stack := _chips(seat.stack, whose)):
                why = _(
                    "{name}'s stack must be at least 1: a player with no chips is not dealt in."
                )
                raise WrongField(seat.stack, why.format(name=name))
            players.append(Player(name, stack, seat.played_by.value))
        table = Table(tuple(players), Button.placed(self.button, range(len(players))), stakes)
        odd_chip = OddChip.ONE_EACH if self.one_each.isChecked() else OddChip.FIRST_WINNER
        try:
            setup = table.setup(self.variant, odd_chip, self.tournament.isChecked())
        except InvalidSetup as error:
            raise WrongField(self.straddles, str(error)) from None
        return Situation(
            setup=setup,
            table=table,
            holes=tuple(self.rows[chair].slots.cards for chair in table.seating),
            board=self.board.cards,
        )

    def fill(self, situation: Situation) -> None:
        """One that the fields cannot express leaves them as they are."""
        if not situation.plain:
            return
        table, stakes = situation.table, situation.table.stakes
        self.variant, self.button = situation.setup.variant, table.button.chair
        on_button = BUTTON_BLIND if stakes.button_blind else ANTES_ONLY
        self.blinds.show_value(TWO_BLINDS if stakes.big_blind else on_button)
        self.game.show_value(self.variant)
        self.count.show_value(len(table.chairs))
        half = Stakes.blinds(stakes.min_bet).small_blind
        small = stakes.small_blind if stakes.big_blind else half
        self._small_follows = small == half
        self.small.setText(numeral(small))
        self.big.setText(numeral(stakes.min_bet))
        self.ante.setText(numeral(stakes.ante))
        self.straddles.setText(" / ".join(map(numeral, stakes.straddles)))
        self.clear_cards()
        for chair, player, hole in zip(table.seating, table.seated, situation.holes, strict=True):
            seat = self.every_row[chair]
            seat.name.setText(player.name)
            seat.name.setCursorPosition(0)
            seat.stack.setText(numeral(player.stack))
            seat.played_by.show_value(player.style)
            seat.slots.cards = tuple(card for card in hole if card != UNKNOWN)
        self.board.cards = _trimmed(situation.board)
        self.one_each.setChecked(situation.setup.odd_chip is OddChip.ONE_EACH)
        self.tournament.setChecked(situation.setup.face_up_for_all_ins)
        self.changed.emit()

    def clear_cards(self) -> None:
        for slots in (self.board, *(seat.slots for seat in self.every_row)):
            slots.cards = ()

    def _stakes(self) -> Stakes:
        ante = _chips(self.ante, _("The ante"))
        if self.blinds.value == ANTES_ONLY:
            if not ante:
                why = _("The ante must be at least 1: there would be no pot to win.")
                raise WrongField(self.ante, why)
            return Stakes(ante=ante)
        if self.blinds.value == BUTTON_BLIND:
            if not (blind := _chips(self.big, _("The button blind"))):
                why = _("The button blind must be at least 1: it sets the smallest bet.")
                raise WrongField(self.big, why)
            return Stakes(ante=ante, button_blind=blind)
        small = _chips(self.small, _("The small blind"))
        if not (big := _chips(self.big, _("The big blind"))):
            why = _("The big blind must be at least 1: it sets the smallest bet.")
            raise WrongField(self.big, why)
        typed = self.straddles.text().split("/")
        straddles = (_chips(self.straddles, _("The straddle"), part=each) for each in typed)
        posted = tuple(filter(None, straddles))
        if small > big:
            raise WrongField(self.small, _("The small blind cannot be more than the big blind."))
        return Stakes(small_blind=small, big_blind=big, straddles=posted, ante=ante)

    def _choose_game(self, variant: Variant) -> None:
        """Short Deck brings its usual antes and button blind, and takes them away again."""
        was, self.variant = self.variant, variant
        if (was is SHORT_DECK) != (short := self.variant is SHORT_DECK):
            self.blinds.show_value(BUTTON_BLIND if short else TWO_BLINDS)
            self.ante.setText(self.big.text() if short else "0")
        self.changed.emit()

    def _choose_count(self, seats: int) -> None:
        self._move_button(min(self.button, seats - 1))

    def _move_button(self, chair: int) -> None:
        self.button = chair
        self.changed.emit()

    def _small_edited(self) -> None:
        self._small_follows = False
        self.changed.emit()

    def _big_edited(self) -> None:
        if self._small_follows:
            with suppress(Refused):
                self.small.setText(numeral(Stakes.blinds(typed_chips(self.big.text())).small_blind))
        self.changed.emit()


def _trimmed(board: Cards) -> Cards:
    while board and board[-1] == UNKNOWN:
        board = board[:-1]
    return board


def _chips(field: QLineEdit, what: str, part: str | None = None) -> int:
    """`part` is for a field that holds several amounts."""

    def chips(text: str) -> int:
        return typed_chips((text if part is None else part).strip() or "0")

    return read_field(field, chips, what)

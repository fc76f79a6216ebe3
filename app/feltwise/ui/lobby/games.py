"""The six games, under the offer to resume a saved one."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from feltwise.control.room import Room
from feltwise.control.settings import Settings
from feltwise.game.cash import CashGame
from feltwise.game.sitting import Sitting
from feltwise.ui.lobby.game_card import POSTERS, GameCard
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.layouts import column, frame, row, spaced

_COLUMNS = 3


class GamesPage(QWidget):
    chosen = Signal(object)  # the Options
    resumed = Signal()
    abandoned = Signal()

    def __init__(self, settings: Settings, room: Room) -> None:
        super().__init__()
        self._room = room
        self._headline, self._detail = label(kind="heading"), label(kind="muted")
        self.resume = button("Resume", self.resumed.emit, "primary")
        self.leave = button("Leave", self.abandoned.emit)
        words = column(self._headline, self._detail, gap=2)
        banner = frame("card", row(words, self.leave, self.resume, margins=(16, 12), grow=words))
        self.cards = {game: GameCard(game, settings) for game in POSTERS}
        grid = spaced(QGridLayout(), gap=14)
        for index, card in enumerate(self.cards.values()):
            grid.addWidget(card, *divmod(index, _COLUMNS))
            grid.setColumnStretch(index % _COLUMNS, 1)
            card.chosen.connect(self.chosen)
        self.setLayout(column(banner, grid, gap=14, margins=20, grow=grid))
        self.refresh()

    def refresh(self) -> None:
        saved = self._room.saved
        self.resume.setVisible(saved is not None)
        self.leave.setVisible(saved is not None)
        if saved:
            self._headline.setText(f"Your {saved.game.options.title} game is waiting")
            self._detail.setText(_where_it_stands(saved))
        else:
            self._headline.setText("Pick a table")
            self._detail.setText("Every game is for play money, and is saved as you go.")


def _where_it_stands(sitting: Sitting) -> str:
    game, seat = sitting.game, sitting.seat
    chips = f"you have {0 if seat is None else sitting.hand.stacks[seat]:,} chips"
    if isinstance(game, CashGame):
        return f"Hand {game.table.hand_number:,} · {game.table.stakes} · {chips}"
    bubble = "on the bubble, " if game.on_the_bubble else ""
    return f"Level {game.level} · {game.left} of {game.options.seats} left · {bubble}{chips}"

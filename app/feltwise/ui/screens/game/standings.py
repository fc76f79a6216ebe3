"""Who has what: stacks in chips and big blinds, and in a tournament what they are worth."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtWidgets import QHeaderView, QWidget

from feltwise.game.sitting import Game
from feltwise.game.table import PLAYER_CHAIR
from feltwise.game.tournament import Tournament
from feltwise.odds.icm import icm
from feltwise.ui.art.canvas import LEFT, RIGHT
from feltwise.ui.felt.seats_model import NO_PARENT, Index
from feltwise.ui.table.side_table import SideTable
from feltwise.ui.theme import colour
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.layouts import column
from feltwise.words.amounts import shortened
from feltwise.words.numbers import ordinal


class StandingsModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self._headings: tuple[str, ...] = ()
        self._rows: list[tuple[str, tuple[str, ...]]] = []  # an ink, and the cells

    def show(self, game: Game) -> None:
        table = game.table
        players = table.players
        chairs = sorted(table.dealt_in, key=lambda chair: -players[chair].stack)
        stacks = [players[chair].stack for chair in chairs]
        columns = {
            "Player": [players[chair].name for chair in chairs],
            "Chips": [shortened(f"{stack:,}") for stack in stacks],
            "BB" if table.stakes.big_blind else "Antes": [
                _depth(stack / table.stakes.min_bet) for stack in stacks
            ],
        }
        out = []
        if isinstance(game, Tournament):
            columns["Value"] = [f"{value:,.0f}" for value in icm(stacks, game.prizes)]
            out = [
                (
                    "muted",
                    (
                        finish.name,
                        ordinal(finish.place),
                        "",
                        f"{finish.prize:,}" if finish.prize else "–",
                    ),
                )
                for finish in game.finishes
                if finish.chair not in chairs
            ]
        inks = ["gold" if chair == PLAYER_CHAIR else "text" for chair in chairs]
        self.beginResetModel()
        self._headings = tuple(columns)
        self._rows = [*zip(inks, zip(*columns.values(), strict=True), strict=True), *out]
        self.endResetModel()

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        ink, cells = self._rows[index.row()]
        if role == Qt.ItemDataRole.ForegroundRole:
            return colour(ink)
        return _cell(cells, index.column(), role)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        across = orientation is Qt.Orientation.Horizontal
        return _cell(self._headings, section, role) if across else None


def _depth(blinds: float) -> str:
    return shortened(f"{blinds:,.0f}") if blinds >= 10 else f"{blinds:.1f}"


def _cell(cells: tuple[str, ...], column: int, role: int) -> Any:
    if role == Qt.ItemDataRole.TextAlignmentRole:
        return RIGHT if column else LEFT
    return cells[column] if role == Qt.ItemDataRole.DisplayRole else None


class Standings(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.model = StandingsModel()
        self._view = view = SideTable("Standings", self.model)
        view.setWordWrap(False)
        view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        view.horizontalHeader().setSectionsClickable(False)
        self.note = label(kind="muted", wrap=True)
        self.setLayout(column(view, self.note, margins=(10, 10), grow=view))

    def show_game(self, game: Game) -> None:
        self.model.show(game)
        self._view.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        if isinstance(game, Tournament):
            prizes = (f"{ordinal(n)}\u00a0{prize:,}" for n, prize in enumerate(game.prizes, 1))
            self.note.setText(
                f"Prizes: {' · '.join(prizes)}\n\n"
                "Value is a stack's fair share of them, by the Independent Chip Model (ICM)."
            )
        else:
            net = game.stack - game.bought_in
            state = f"{'up' if net > 0 else 'down'} {abs(net):,}" if net else "even"
            self.note.setText(f"You have bought in for {game.bought_in:,}, and are {state}.")

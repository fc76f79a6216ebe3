"""Who has what: stacks in chips and big blinds, and in a tournament what they are worth."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtWidgets import QHeaderView, QWidget

from feltwise.base.language import _
from feltwise.game.protocol import Game
from feltwise.game.table import PLAYER_CHAIR
from feltwise.odds.icm import icm
from feltwise.ui.art.canvas import LEFT, RIGHT
from feltwise.ui.felt.seats_model import NO_PARENT, Index
from feltwise.ui.table.overlay import prize_text
from feltwise.ui.table.side_table import SideTable
from feltwise.ui.theme import colour
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.layouts import column
from feltwise.words.numbers import numeral, ordinal, shortened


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
        headings = [_("Player"), _("Chips"), _("BB") if table.stakes.big_blind else _("Antes")]
        columns = [
            [players[chair].name for chair in chairs],
            [shortened(numeral(stack)) for stack in stacks],
            [_depth(stack / table.stakes.min_bet) for stack in stacks],
        ]
        if game.prizes:
            headings.append(_("Value"))
            columns.append(list(map(numeral, icm(stacks, game.prizes))))
        out: list[tuple[str, tuple[str, ...]]] = [
            ("muted", (finish.name, ordinal(finish.place), "", prize_text(finish.prize)))
            for finish in game.finishes
            if finish.chair not in chairs
        ]
        out += [
            ("muted", (player.name, shortened(numeral(player.stack)), _("Waiting")))
            for player in map(players.__getitem__, table.waiting)
        ]
        inks = ["gold" if chair == PLAYER_CHAIR else "text" for chair in chairs]
        self.beginResetModel()
        self._headings = tuple(headings)
        self._rows = [*zip(inks, zip(*columns, strict=True), strict=True), *out]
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
    return shortened(numeral(blinds)) if blinds >= 10 else numeral(blinds, 1)


def _cell(cells: tuple[str, ...], column: int, role: int) -> Any:
    if role == Qt.ItemDataRole.TextAlignmentRole:
        return RIGHT if column else LEFT
    return cells[column] if role == Qt.ItemDataRole.DisplayRole else None


class Standings(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.model = StandingsModel()
        self._view = view = SideTable(_("Standings"), self.model)
        view.setWordWrap(False)
        view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        view.horizontalHeader().setSectionsClickable(False)
        self.note = label(kind="muted", wrap=True)
        self.setLayout(column(view, self.note, margins=(10, 10), grow=view))

    def show_game(self, game: Game) -> None:
        self.model.show(game)
        self._view.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.note.setText(_prizes(game.prizes) if game.prizes else _up_or_down(game))


def _prizes(prizes: tuple[int, ...]) -> str:
    each = (f"{ordinal(place)}\u00a0{numeral(prize)}" for place, prize in enumerate(prizes, 1))
    return _(
        "Prizes: {prizes}\n\n"
        "Value is a stack's fair share of them, by the Independent Chip Model (ICM)."
    ).format(prizes=" · ".join(each))


def _up_or_down(game: Game) -> str:
    if (net := game.at_stake - game.bought_in) > 0:
        text = _("You have bought in for {chips}, and are up {net}.")
    elif net:
        text = _("You have bought in for {chips}, and are down {net}.")
    else:
        text = _("You have bought in for {chips}, and are even.")
    return text.format(chips=numeral(game.bought_in), net=numeral(abs(net)))

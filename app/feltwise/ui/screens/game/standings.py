"""Who has what: stacks in chips and big blinds, and in a tournament what they are worth."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QWidget

from feltwise.base.language import _
from feltwise.game.protocol import Game
from feltwise.game.table import PLAYER_CHAIR
from feltwise.odds.icm import icm
from feltwise.rules.prizes import Prizes
from feltwise.teach.coach.learner import FLUENT, Learner
from feltwise.ui.art.canvas import LEFT, RIGHT
from feltwise.ui.table.overlay import prize_text
from feltwise.ui.table.side_table import SideTable
from feltwise.ui.theme import colour
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.layouts import column
from feltwise.words.numbers import numeral, ordinal, shortened


class Standings(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._game: Game | None = None
        self._learner = FLUENT
        self.model = QStandardItemModel(self)
        self._view = view = SideTable(_("Standings"), self.model)
        view.setWordWrap(False)
        view.setEditTriggers(SideTable.EditTrigger.NoEditTriggers)
        view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        view.horizontalHeader().setSectionsClickable(False)
        self.note = label(kind="muted", wrap=True)
        self.setLayout(column(view, self.note, margins=(10, 10), grow=view))

    def speak_to(self, learner: Learner) -> None:
        self._learner = learner
        if self._game:
            self.show_game(self._game)

    def show_game(self, game: Game) -> None:
        self._game, learner = game, self._learner
        valued = bool(game.prizes) and (learner.reads_ranges or learner.knows("ICM"))
        depth = _("BB") if game.table.stakes.big_blind else _("Antes")
        headings = [_("Player"), _("Chips"), "" if learner.beginner else depth]
        headings += [_("Value") if valued else ""] * bool(game.prizes)
        self.model.setRowCount(0)
        for place, heading in enumerate(_cells(headings, "muted")):
            self.model.setHorizontalHeaderItem(place, heading)
        for ink, *texts in _rows(game, not learner.beginner, valued):
            self.model.appendRow(_cells(texts, ink))
        self._view.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.note.setText(_prizes(game.prizes, valued) if game.prizes else _up_or_down(game))

    def changeEvent(self, event: QEvent) -> None:
        if self._game and event.type() is QEvent.Type.StyleChange:  # the inks may have changed
            self.show_game(self._game)


def _rows(game: Game, in_blinds: bool, valued: bool) -> Iterator[tuple[str, ...]]:
    """Each is an ink, and then the cells."""
    table, players = game.table, game.table.players
    chairs = sorted(table.dealt_in, key=lambda chair: -players[chair].stack)
    stacks = [players[chair].stack for chair in chairs]
    field = [*stacks, *Prizes.of(game.prizes).elsewhere]
    values = [numeral(value) for value in icm(field, game.prizes)] if valued else []
    for place, (chair, stack) in enumerate(zip(chairs, stacks, strict=True)):
        ink, blinds = "gold" if chair == PLAYER_CHAIR else "text", stack / table.stakes.min_bet
        depth = shortened(numeral(blinds)) if blinds >= 10 else numeral(blinds, 1)
        depth = depth if in_blinds else ""
        yield ink, players[chair].name, shortened(numeral(stack)), depth, *values[place : place + 1]
    for chair in table.waiting:
        yield "muted", players[chair].name, shortened(numeral(players[chair].stack)), _("Waiting")
    for finish in game.finishes:
        if finish.chair not in chairs:
            yield "muted", finish.name, ordinal(finish.place), "", prize_text(finish.prize)


def _cells(texts: list[str], ink: str) -> list[QStandardItem]:
    cells = list(map(QStandardItem, texts))
    for place, cell in enumerate(cells):
        cell.setForeground(colour(ink))
        cell.setTextAlignment(RIGHT if place else LEFT)
    return cells


def _prizes(prizes: tuple[int, ...], valued: bool) -> str:
    each = (f"{ordinal(place)}\u00a0{numeral(prize)}" for place, prize in enumerate(prizes, 1))
    told = _("Prizes: {prizes}").format(prizes=" · ".join(each))
    value = _("Value is a stack's fair share of them, by the Independent Chip Model (ICM).")
    return f"{told}\n\n{value}" if valued else told


def _up_or_down(game: Game) -> str:
    if (net := game.at_stake - game.bought_in) > 0:
        text = _("You have bought in for {chips}, and are up {net}.")
    elif net:
        text = _("You have bought in for {chips}, and are down {net}.")
    else:
        text = _("You have bought in for {chips}, and are even.")
    return text.format(chips=numeral(game.bought_in), net=numeral(abs(net)))

"""Who has what: stacks in chips and big blinds, and in a tournament what they are worth."""

from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtCore import QEvent
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QWidget

from feltwise.base.language import _
from feltwise.game.protocol import Game
from feltwise.game.table import Player
from feltwise.odds.icm import icm
from feltwise.teach.coach.learner import FLUENT, Learner
from feltwise.ui.art.canvas import LEFT, RIGHT
from feltwise.ui.table.side_table import SideTable
from feltwise.ui.theme import colour
from feltwise.ui.widgets.controls import label, show_text
from feltwise.ui.widgets.layouts import column
from feltwise.words.numbers import numeral, ordinal, shortened
from feltwise.words.party import accounts
from feltwise.words.structures import prize_text, prizes_text
from feltwise.words.voice import shown_name

Row = tuple[str, ...]  # an ink, and then the cells


class Standings(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._game: Game | None = None
        self._learner, self._in_big_blinds = FLUENT, False
        self._shown: list[Row] = []
        self.model = QStandardItemModel(self)
        self._view = view = SideTable(_("Standings"), self.model)
        view.setWordWrap(False)
        view.setEditTriggers(SideTable.EditTrigger.NoEditTriggers)
        view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        view.horizontalHeader().setSectionsClickable(False)
        self.note = label(kind="muted", wrap=True)
        self.setLayout(column(view, self.note, margins=(10, 10), grow=view))

    def speak_to(self, learner: Learner) -> None:
        self._learner = learner
        self._show_again()

    def count_in(self, big_blinds: bool) -> None:
        """For a figure that has no room for both."""
        self._in_big_blinds = big_blinds
        self._show_again()

    def show_game(self, game: Game) -> None:
        """Only the rows that differ are made again, so a long list keeps its place."""
        self._game, model, view = game, self.model, self._view
        headings, rows = self._headings(game), list(self._rows(game))
        was = self._shown if len(headings) == model.columnCount() else []
        model.setColumnCount(len(headings))
        model.setRowCount(len(rows))
        for across, heading in enumerate(_cells(headings, "muted")):
            model.setHorizontalHeaderItem(across, heading)
        for down, row in enumerate(rows):
            if was[down : down + 1] != [row]:
                texts = [*row[1:], *[""] * len(headings)][: len(headings)]
                for across, cell in enumerate(_cells(texts, row[0])):
                    model.setItem(down, across, cell)
        self._shown = rows
        view.verticalHeader().setDefaultSectionSize(view.sizeHintForRow(0))
        view.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        show_text(self.note, self._note(game))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange:
            self._shown = []  # the inks may have changed
            self._show_again()

    def _show_again(self) -> None:
        if self._game:
            self.show_game(self._game)

    def _valued(self, game: Game) -> bool:
        return bool(game.prizes) and (self._learner.reads_ranges or self._learner.knows("ICM"))

    def _headings(self, game: Game) -> list[str]:
        depth = _("BB") if game.table.stakes.big_blind else _("Antes")
        headings = [_("Player"), _("Chips"), "" if self._learner.beginner else depth]
        return headings + [_("Value") if self._valued(game) else ""] * bool(game.prizes)

    def _rows(self, game: Game) -> Iterator[Row]:
        table = game.table
        yield from self._at_the_table(game)
        for player in map(table.players.__getitem__, table.waiting):
            yield "muted", shown_name(player.name), shortened(numeral(player.stack)), _("Waiting")
        for finish in game.finishes:
            if finish.chair not in table.dealt_in:
                yield (
                    "muted",
                    shown_name(finish.name),
                    ordinal(finish.place),
                    "",
                    prize_text(finish.prize),
                )

    def _at_the_table(self, game: Game, elsewhere: Sequence[int] = ()) -> Iterator[Row]:
        table = game.table
        players = by_chips(table.players[chair] for chair in table.dealt_in)
        stacks = [*(player.stack for player in players), *elsewhere]
        values = (
            list(map(numeral, icm(stacks, game.prizes)[: len(players)]))
            if self._valued(game)
            else []
        )
        for place, player in enumerate(players):
            yield *self._row(game, player), *values[place : place + 1]

    def _row(self, game: Game, player: Player) -> Row:
        blinds = player.stack / game.table.stakes.min_bet
        depth = shortened(numeral(blinds)) if blinds >= 10 else numeral(blinds, 1)
        ink, chips = "text" if player.style else "gold", shortened(numeral(player.stack))
        return ink, shown_name(player.name), chips, "" if self._learner.beginner else depth

    def _note(self, game: Game) -> str:
        if game.prizes:
            return _prizes(game.prizes, self._valued(game))
        return "\n".join(accounts(game)) if game.options.party else _up_or_down(game)


def by_chips(players: Iterable[Player]) -> list[Player]:
    return sorted(players, key=lambda player: -player.stack)


def _cells(texts: list[str], ink: str) -> list[QStandardItem]:
    cells = list(map(QStandardItem, texts))
    for place, cell in enumerate(cells):
        cell.setForeground(colour(ink))
        cell.setTextAlignment(RIGHT if place else LEFT)
    return cells


def _prizes(prizes: tuple[int, ...], valued: bool) -> str:
    told = _("Prizes: {prizes}").format(prizes=prizes_text(prizes))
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

"""The standings of a tournament at several tables, under where the person stands in it."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from itertools import groupby

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QBoxLayout

from feltwise.base.language import N_, _
from feltwise.game.protocol import Game
from feltwise.game.table import Player
from feltwise.game.tournament import Tournament
from feltwise.ui.art.canvas import RIGHT
from feltwise.ui.screens.game.standings import Row, Standings, by_chips
from feltwise.ui.widgets.commands import leave_letters
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.figure_card import FigureCard
from feltwise.ui.widgets.forms import ComboBox
from feltwise.ui.widgets.layouts import grid
from feltwise.words.narration import labelled
from feltwise.words.numbers import NOTHING, big_blinds, numeral, ordinal, shortened
from feltwise.words.stakes import stakes_text
from feltwise.words.tournament import next_pay_jump
from feltwise.words.voice import shown_name


class Listing(Enum):
    THIS_TABLE = auto()
    EVERY_TABLE = auto()
    RANKING = auto()
    PRIZES = auto()


_LISTINGS = {
    Listing.THIS_TABLE: N_("This table"),
    Listing.EVERY_TABLE: N_("Every table"),
    Listing.RANKING: N_("Everyone, by rank"),
    Listing.PRIZES: N_("Prizes"),
}


class TournamentPanel(Standings):
    def __init__(self) -> None:
        super().__init__()
        self.figures = {name: label(kind="strong", align=RIGHT) for name in _FIGURES}
        self.overview = FigureCard(_("Tournament"))
        lines = (
            (label(_(name), "muted", wrap=True), figure) for name, figure in self.figures.items()
        )
        self.overview.setLayout(grid(lines, gap=3, margins=(8, 7), shares=(1, 0)))
        choices = {listing: _(name) for listing, name in _LISTINGS.items()}
        self.listing = ComboBox(choices, Listing.THIS_TABLE, self._list, name=_("What to list"))
        leave_letters(self.listing)
        layout = self.layout()
        assert isinstance(layout, QBoxLayout)
        layout.insertWidget(0, self.overview)
        layout.insertWidget(1, self.listing)
        self.setTabOrder(self.overview, self.listing)
        self.setTabOrder(self.listing, self._view)

    def show_game(self, game: Game) -> None:
        """A hidden panel waits, as valuing a big field would cost the table a frame."""
        assert isinstance(game, Tournament)
        self._game = game
        if self.isVisible():
            figures = _FIGURES | ({_AVERAGE: _average_depth} if self._in_big_blinds else {})
            for name, figure in self.figures.items():
                figure.setText(figures[name](game))
            told = (labelled(_(name), figure.text()) for name, figure in self.figures.items())
            self.overview.read_as(*told)
            super().show_game(game)

    def showEvent(self, event: QShowEvent) -> None:
        self._show_again()

    def _list(self, listing: Listing) -> None:
        self._show_again()
        self._view.scrollToTop()

    def _headings(self, game: Game) -> list[str]:
        if self.listing.value is Listing.PRIZES:
            return [_("Place"), _("Prize")]
        return super()._headings(game)[: 4 if self.listing.value is Listing.THIS_TABLE else 3]

    def _rows(self, game: Game) -> Iterator[Row]:
        assert isinstance(game, Tournament)
        match self.listing.value:
            case Listing.THIS_TABLE:
                elsewhere = [each.stack for table in game.others for each in table.seated]
                yield from self._at_the_table(game, elsewhere)
            case Listing.EVERY_TABLE:
                for table in sorted(game.tables, key=lambda table: table.number):
                    name = _("Table {number}").format(number=table.number)
                    yield "link", _("Final table") if game.at_the_final_table else name
                    yield from (self._row(game, each) for each in by_chips(table.seated))
            case Listing.RANKING:
                players = _everyone(game)
                for player in players:
                    ink, name, *cells = self._row(game, player)
                    yield ink, f"{_rank(player, players)}. {name}", *cells
                for finish in game.finishes[game.over :]:
                    won = _("Won {prize}").format(prize=numeral(finish.prize))
                    ink = "gold" if finish is game.finish else "muted"
                    yield (
                        ink,
                        f"{finish.place}. {shown_name(finish.name)}",
                        won if finish.prize else _("Out"),
                    )
            case _:
                yield from _prize_rows(game)

    def _note(self, game: Game) -> str:
        if self.listing.value is Listing.PRIZES:
            told = _("{paid} of {entrants} are paid, from a pool of {pool}.")
            pool, entrants = numeral(sum(game.prizes)), game.options.entrants
            return told.format(paid=len(game.prizes), entrants=entrants, pool=pool)
        valued = self.listing.value is Listing.THIS_TABLE and self._valued(game)
        return _("Value is a stack's fair share of the prizes, by ICM.") if valued else ""


def _everyone(game: Tournament) -> list[Player]:
    return by_chips([player for table in game.tables for player in table.seated])


def _rank(player: Player, players: list[Player]) -> int:
    return 1 + sum(other.stack > player.stack for other in players)


def _prize_rows(game: Tournament) -> Iterator[Row]:
    """Places that pay alike share a row."""
    for prize, alike in groupby(enumerate(game.prizes, 1), key=lambda each: each[1]):
        first, *rest = (ordinal(place) for place, _prize in alike)
        span = _("{first} to {last}").format(first=first, last=rest[-1]) if rest else first
        yield "text", span, numeral(prize)


def _own_rank(game: Tournament) -> str:
    if game.finish:
        return _("Finished {place}").format(place=ordinal(game.finish.place))
    players = _everyone(game)
    own = next(each for each in players if not each.style)
    rank, level = ordinal(_rank(own, players)), sum(each.stack == own.stack for each in players)
    return _("Joint {rank}").format(rank=rank) if level > 1 else rank


def _left(game: Tournament) -> str:
    return _("{left} of {entrants}").format(left=game.left, entrants=game.options.entrants)


def _average(game: Tournament) -> float:
    return game.options.entrants * game.options.stack / game.left


def _average_depth(game: Tournament) -> str:
    return shortened(big_blinds(round(_average(game) / game.table.stakes.min_bet, 1)))


def _next_level(game: Tournament) -> str:
    return NOTHING if game.over else stakes_text(game.options.stakes_at(game.blind_level + 1).main)


def _next_prize(game: Tournament) -> str:
    prize = sum(game.prizes[game.left - 1 : game.left])
    return NOTHING if game.over else numeral(prize) if prize else _("Nothing")


def _pay_jump(game: Tournament) -> str:
    if not (jump := next_pay_jump(game)):
        return NOTHING
    return _("{prize} for {place}").format(prize=numeral(jump[1]), place=ordinal(jump[0]))


_AVERAGE = N_("Average stack")
_FIGURES: dict[str, Callable[[Tournament], str]] = {
    N_("Your rank"): _own_rank,
    N_("Players left"): _left,
    _AVERAGE: lambda game: shortened(numeral(_average(game))),
    N_("Next level"): _next_level,
    N_("Next out wins"): _next_prize,
    N_("Pay jump"): _pay_jump,
}

"""One player's winnings, by game and by position."""

from feltwise.base.language import _
from feltwise.records.database.sources import Source, game_name
from feltwise.records.statistics.totals import Totals
from feltwise.ui.panels.winnings.card import Winnings
from feltwise.ui.screens.statistics.asking import Asker, FilteredTab, HandsReport
from feltwise.ui.screens.statistics.tiles import (
    Breakdown,
    Tile,
    position_heading,
    scrolling,
    tile_grid,
)
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.layouts import row
from feltwise.words import statistics as wording
from feltwise.words.numbers import numeral
from feltwise.words.statistics import Statistic, money, win_rate

_WIDTHS = (12, 7, 10, 12, 11, 12)


class WinningsTab(FilteredTab):
    def __init__(self, asker: Asker, in_big_blinds: bool) -> None:
        super().__init__(asker)
        self.hands, self.won = Tile(_("Hands")), Tile(_("Net"))
        self.rate, self.adjusted_rate = Tile(_("Win rate")), Tile(_("All-in adjusted"))
        self.verdict = label(kind="muted", wrap=True)
        self.winnings = Winnings(in_big_blinds)
        shown, other = _("At showdown"), _("Without showdown")
        self.at_showdown = Tile(shown, _("Won and lost in the hands that were played to the end."))
        self.without = Tile(other, _("Pots taken by a bet, less the blinds and bets given up."))
        columns = _("Hands"), _("Net"), _("bb/100"), shown, other
        self.by_position = Breakdown(_("By position"), (_("Position"), *columns), _WIDTHS)
        self.by_game = Breakdown(_("By game"), (_("Game"), *columns), _WIDTHS)
        self.body = scrolling(
            tile_grid([self.hands, self.won, self.rate, self.adjusted_rate], 4),
            row(self.verdict, margins=(12, 0)),
            self.winnings,
            tile_grid([self.at_showdown, self.without], 2),
            self.by_position,
            self.by_game,
        )
        self.lay_out(self.body)

    def tell(self, found: HandsReport) -> str:
        asked, played = found.question, found.figures
        source, total = asked.source, found.chosen.total()
        self.winnings.tell(found.seats.results(asked.game, asked.position), source)
        self.hands.tell(numeral(total.hands), source.label)
        adjusted = _("{amount} adjusted").format(amount=money(total.adjusted, source))
        self.won.tell(money(total.net, source), adjusted, total.net)
        rates = {self.rate: total.big_blinds, self.adjusted_rate: total.adjusted_big_blinds}
        for tile, sample in rates.items():
            rate = win_rate(sample)
            tile.tell(rate.text, _("bb/100"), spoken=rate.spoken)
        self.verdict.setText(f"{_(wording.WIN_RATE)} {wording.verdict(total)}")
        # Sound play breaks even only over a whole round of the table.
        sound = None if asked.position else found.chosen.dead_money
        for tile, net, sample, expected in (
            (self.at_showdown, total.at_showdown, total.showdown_big_blinds, sound),
            (self.without, total.net - total.at_showdown, total.other_big_blinds, sound and -sound),
        ):
            tile.tell(money(net, source), wording.beside_sound_play(sample, expected), net)
        by_position = {position_heading(p): played.total(asked.game, p) for p in played.positions}
        by_game = {
            Statistic(game_name(game)): played.total(game, asked.position) for game in played.games
        }
        self.by_position.tell(_rows(by_position, source))
        self.by_game.tell(_rows(by_game, source))
        return ". ".join(tile.accessibleName() for tile in (self.hands, self.won, self.rate))


def _rows(totals: dict[Statistic, Totals], source: Source) -> list[tuple[Statistic, ...]]:
    def amount(net: int) -> Statistic:
        return Statistic(money(net, source), net)

    return [
        (
            name,
            Statistic(numeral(total.hands)),
            amount(total.net),
            win_rate(total.big_blinds),
            amount(total.at_showdown),
            amount(total.net - total.at_showdown),
        )
        for name, total in totals.items()
        if total.hands
    ]

"""Where hands were played and for what, which decides whose amounts may be added together."""

from decimal import Decimal
from typing import NamedTuple, Self

from feltwise.game.options import GAMES, Options
from feltwise.records.record import Record

OWN_SITE = "feltwise"
PLAY, TOURNAMENT = "play", "tournament"
GAME_NAMES = {game: Options.usual(game).title for game in GAMES} | {
    "holdem-tournament": "Hold'em tournament",
    "omaha-tournament": "Omaha tournament",
    "short-deck-tournament": "Short Deck tournament",
    "pineapple-tournament": "Pineapple tournament",
}
_CHIPS = {PLAY: "play chips", TOURNAMENT: "tournament chips"}


class Source(NamedTuple):
    site: str  # empty where the file names none
    money: str  # PLAY, TOURNAMENT, or a currency's code

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls(record.site, TOURNAMENT if record.tournament else record.units.currency or PLAY)

    @property
    def currency(self) -> str | None:
        return None if self.money in _CHIPS else self.money

    @property
    def site_name(self) -> str:
        return "Feltwise" if self.site == OWN_SITE else self.site or "Imported"

    @property
    def label(self) -> str:
        return f"{self.site_name} · {_CHIPS.get(self.money, self.money)}"


def hundredths(amount: Decimal) -> int:
    return round(amount * 100)

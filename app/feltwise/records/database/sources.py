"""Where hands were played and for what, which decides whose amounts may be added together."""

from decimal import Decimal
from hashlib import blake2b
from typing import NamedTuple, Self

from feltwise.base.language import N_, _
from feltwise.game.options import CHOICES, GAMES, SIT_AND_GO, Options
from feltwise.records.record import Record
from feltwise.rules.variants import HOLDEM, PLAYED, Variant

OWN_SITE = "feltwise"
PLAY, TOURNAMENT = "play", "tournament"
CASH_SERIES = 0  # all imported cash hands, whose sessions only the gaps between them tell
OWN_TABLES = {
    "holdem": "No-Limit Hold'em",
    "omaha": "Pot-Limit Omaha",
    "short-deck": "Short Deck",
    "pineapple": "Crazy Pineapple",
    "limit-holdem": "Fixed-Limit Hold'em",
    "heads-up": "Heads-Up",
    "sit-and-go": "Sit & Go",
    "multi-table": "Multi-table tournament",
    "omaha-sit-and-go": "Omaha Sit & Go",
    "short-deck-sit-and-go": "Short Deck Sit & Go",
    "pineapple-sit-and-go": "Pineapple Sit & Go",
}
"""What an export calls each game's table. Files hold these, so no language changes them."""
_OWN_GAMES = {table: game for game, table in OWN_TABLES.items()}
_TOURNAMENTS = {
    "holdem-tournament": N_("Hold'em tournament"),
    "omaha-tournament": N_("Omaha tournament"),
    "short-deck-tournament": N_("Short Deck tournament"),
    "pineapple-tournament": N_("Pineapple tournament"),
    "limit-holdem-tournament": N_("Limit Hold'em tournament"),
}
_SIT_AND_GOS = (Options(game=SIT_AND_GO, cards=str(cards)) for cards in CHOICES["cards"])
_FIELD = Options(game=SIT_AND_GO, seats=9, field_size=18)
_OWN_OPTIONS = {each.key: each for each in (*map(Options.usual, GAMES), _FIELD, *_SIT_AND_GOS)}
GAME_KEYS = (*_OWN_OPTIONS, *_TOURNAMENTS)
_CHIPS = {PLAY: N_("play chips"), TOURNAMENT: N_("tournament chips")}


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
        return "Feltwise" if self.site == OWN_SITE else self.site or _("Imported")

    @property
    def key(self) -> str:
        """The English `label`, for programs."""
        site = "Feltwise" if self.site == OWN_SITE else self.site or "Imported"
        return f"{site} · {self.currency or _CHIPS[self.money]}"

    @property
    def label(self) -> str:
        return f"{self.site_name} · {self.currency or _(_CHIPS[self.money])}"


def own_game(record: Record) -> str | None:
    """The key of the game at which a hand was dealt here."""
    return _OWN_GAMES.get(record.table) if record.site == OWN_SITE else None


def series_of(*names: str) -> int:
    """What the hands of a sitting share, by its id; or of a tournament, by its site and its id."""
    return int.from_bytes(blake2b(ascii(names).encode(), digest_size=7).digest()) + 1


def variant_of(game: str) -> Variant:
    return PLAYED.get(game.removesuffix(f"-{TOURNAMENT}").removesuffix(f"-{SIT_AND_GO}"), HOLDEM)


def game_name(key: str) -> str:
    return _OWN_OPTIONS[key].title if key in _OWN_OPTIONS else _(_TOURNAMENTS.get(key, key))


def hundredths(amount: Decimal) -> int:
    return round(amount * 100)

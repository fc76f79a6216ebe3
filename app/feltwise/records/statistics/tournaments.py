"""The hero's finishes and returns: in tournaments played here, and in imported ones."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from feltwise.base.language import _
from feltwise.game.intervals import FEWEST_TOURNAMENTS, rate
from feltwise.game.options import MULTI_TABLE
from feltwise.records.database.connection import reading
from feltwise.records.database.forms.hand import tournament_id
from feltwise.records.database.sources import OWN_SITE, PLAY, TOURNAMENT, Source, game_name
from feltwise.records.database.statements import select

_OWN = f"""json_array(sitting, game, json_extract(options, CASE game
    WHEN '{MULTI_TABLE}' THEN '$.field_size' ELSE '$.seats' END), paid_in, paid_out, place)"""
_IMPORTED = """json_array(prizes.site, prizes.currency, game, table_size,
    tournament, finished, buy_in, won, place)"""


class TournamentKind(NamedTuple):
    source: Source  # its money is that of the buy-ins and prizes
    game: str = TOURNAMENT
    seats: int = 0  # at all its tables; known only of our own, as a site's table may be one of many

    @property
    def label(self) -> str:
        if self.game == TOURNAMENT:
            return self.source.label
        text = _("{site} · {game}, {seats} seats") if self.seats > 2 else "{site} · {game}"
        if self.game == MULTI_TABLE and self.seats:
            text = _("{site} · {game}, {seats} players")
        return text.format(site=self.source.site_name, game=game_name(self.game), seats=self.seats)


class Entered(NamedTuple):
    paid: int | None  # in hundredths, as is the next; None where the text names no buy-in
    won: int
    place: int | None


@dataclass
class Career:
    entries: list[Entered] = field(default_factory=list)

    @property
    def priced(self) -> list[tuple[int, int]]:
        """What was paid and won, where both are known."""
        return [(paid, won) for paid, won, _place in self.entries if paid is not None]

    @property
    def paid(self) -> int:
        return sum(paid for paid, _won in self.priced)

    @property
    def won(self) -> int:
        return sum(won for _paid, won in self.priced)

    @property
    def prizes(self) -> int:
        """All that was won, whether or not the buy-in is known."""
        return sum(entry.won for entry in self.entries)

    @property
    def roi(self) -> float | None:
        return self.won / self.paid - 1 if self.paid else None

    @property
    def roi_margin(self) -> float | None:
        if len(priced := self.priced) < FEWEST_TOURNAMENTS or not self.paid:
            return None
        paid, won = zip(*priced, strict=True)
        return rate(won, paid, scale=1).ci95

    @property
    def cashes(self) -> int:
        return sum(entry.won > 0 for entry in self.entries)

    @property
    def places(self) -> Counter[int]:
        return Counter(entry.place for entry in self.entries if entry.place)


def careers(folder: Path) -> dict[TournamentKind, Career]:
    """The kind most played comes first. A tournament counts once its finish is known."""
    with reading(folder) as stored:
        own = select(stored, _OWN, "results WHERE place IS NOT NULL")
        imported = select(stored, _IMPORTED, "prizes JOIN hands ON id = hand")
    found: dict[TournamentKind, Career] = defaultdict(Career)
    for _sitting, game, seats, paid, won, place in own:
        kind = TournamentKind(Source(OWN_SITE, PLAY), game, seats)
        found[kind].entries.append(Entered(paid * 100, won * 100, place))

    counted = {(OWN_SITE, tournament_id(sitting)) for sitting, *_rest in own}
    bounties: Counter[tuple[str, str]] = Counter()  # from the hands before the last
    for site, *_kind, tournament, finished, _paid, won, _place in imported:
        bounties[site, tournament] += 0 if finished else won
    for site, currency, game, seats, tournament, finished, paid, won, place in imported:
        if finished and (site, tournament) not in counted:
            one_of_many = game in (TOURNAMENT, MULTI_TABLE)
            kind = TournamentKind(Source(site, currency or PLAY), game, 0 if one_of_many else seats)
            won += bounties.pop((site, tournament), 0)
            found[kind].entries.append(Entered(paid, won, place))
    return dict(sorted(found.items(), key=lambda item: -len(item[1].entries)))

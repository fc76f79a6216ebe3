"""One player's hands by the cell of the grid that they were dealt."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from feltwise.odds.grid import HandClass
from feltwise.records.database.connection import reading
from feltwise.records.database.sources import variant_of
from feltwise.records.database.statements import select
from feltwise.records.database.summaries import HOLDINGS
from feltwise.records.statistics.comparison import Comparison
from feltwise.records.statistics.hands import TABLE_KIND, Scope, seats_of, sound_at
from feltwise.rules.variants import Variant

# A solver plays a close hand always or never by a hair, so a cell needs far more room than a range.
_ROOM = 0.35
_CLASSES = {number: each for each, number in HOLDINGS.items()}


@dataclass
class CellCounts:
    hands: int = 0
    choices: int = 0
    entries: int = 0
    raises: int = 0
    big_blinds: float = 0  # won
    # These three are of the hands that can be compared.
    compared_choices: int = 0
    compared_entries: int = 0
    sound_entries: float = 0


@dataclass(frozen=True)
class StartingHands:
    variant: Variant
    holdings: dict[HandClass, CellCounts]
    unknown: int  # hands whose cards were never seen

    @cached_property
    def known(self) -> int:
        return sum(each.hands for each in self.holdings.values())

    @property
    def partial(self) -> bool:
        """The cards that another player shows are those that were played, so prove nothing."""
        return self.unknown > self.known / 20

    def compared(self, each: HandClass) -> Comparison | None:
        holding = self.holdings.get(each)
        if not (holding and holding.compared_choices) or self.partial:
            return None
        sound = holding.sound_entries / holding.compared_choices
        band = max(0, sound - _ROOM), min(1, sound + _ROOM)
        return Comparison(holding.compared_entries, holding.compared_choices, sound, band)


def starting_hands(folder: Path, scope: Scope, variant: Variant, games: list[str]) -> StartingHands:
    """Over those of the `games` that are of this variant."""
    holdings: dict[HandClass, CellCounts] = defaultdict(CellCounts)
    unknown, kind = 0, ", ".join(TABLE_KIND)
    for game in (game for game in games if variant_of(game) is variant):
        seats, values = seats_of(replace(scope, game=game))
        sums = f"""(SELECT json_array(holding, position, {kind}, count(*), sum(choices),
            sum(entries), sum(preflop_raises), total(1.0 * net / big_blind)) AS sums
            FROM {seats} GROUP BY holding, position, {kind})"""
        with reading(folder) as stored:
            rows = select(stored, "json(sums)", sums, *values)
        for number, *seat, hands, choices, entries, raises, won in rows:
            if number is None:
                unknown += hands
                continue
            each = holdings[_CLASSES[number]]
            each.hands += hands
            each.choices += choices
            each.entries += entries
            each.raises += raises
            each.big_blinds += won
            if sound := sound_at(game, *seat):
                each.compared_choices += choices
                each.compared_entries += entries
                each.sound_entries += choices * sound.played[_CLASSES[number]]
    return StartingHands(variant, dict(holdings), unknown)

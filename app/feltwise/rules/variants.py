"""The four card games, and Hold'em at a fixed limit, as data."""

from dataclasses import dataclass

from feltwise.base.frozen import kept
from feltwise.rules.cards import Cards
from feltwise.rules.limits import FIXED_LIMIT, NO_LIMIT, POT_LIMIT, FixedLimit, Limit, PotLimit
from feltwise.rules.ranking import SHORT_DECK_RANKING, STANDARD_RANKING, Ranking


@dataclass(frozen=True)
class Variant:
    key: str
    name: str
    hole_cards: int
    ranking: Ranking = STANDARD_RANKING
    limit: Limit = NO_LIMIT
    must_use: int | None = None  # exactly this many hole cards play; None for any number
    discards: bool = False  # one card, when the flop betting ends

    @property
    def deck(self) -> Cards:
        return self.ranking.deck

    @kept
    def ranks(self) -> tuple[int, ...]:
        """Those in its deck, the lowest first."""
        return tuple(sorted({card.rank for card in self.deck}))

    @property
    def cards_kept(self) -> int:
        """The hole cards that are left for the showdown."""
        return self.hole_cards - self.discards

    @kept
    def pot_limit(self) -> bool:
        return isinstance(self.limit, PotLimit)

    @kept
    def fixed_limit(self) -> bool:
        return isinstance(self.limit, FixedLimit)

    @property
    def card_game(self) -> "Variant":
        """The one of `VARIANTS` that has the same cards, and so the same odds."""
        return HOLDEM if self.fixed_limit else self


HOLDEM = Variant("holdem", "No-Limit Hold'em", hole_cards=2)
OMAHA = Variant("omaha", "Pot-Limit Omaha", hole_cards=4, limit=POT_LIMIT, must_use=2)
SHORT_DECK = Variant("short-deck", "Short Deck", hole_cards=2, ranking=SHORT_DECK_RANKING)
PINEAPPLE = Variant("pineapple", "Crazy Pineapple", hole_cards=3, discards=True)
LIMIT_HOLDEM = Variant("limit-holdem", "Fixed-Limit Hold'em", hole_cards=2, limit=FIXED_LIMIT)

VARIANTS = {variant.key: variant for variant in (HOLDEM, OMAHA, SHORT_DECK, PINEAPPLE)}
"""The card games."""
PLAYED = VARIANTS | {LIMIT_HOLDEM.key: LIMIT_HOLDEM}
"""All that a hand may be."""

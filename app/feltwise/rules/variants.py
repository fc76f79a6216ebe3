"""The four card games, as data."""

from dataclasses import dataclass

from feltwise.rules.cards import Cards
from feltwise.rules.ranking import SHORT_DECK_RANKING, STANDARD_RANKING, Ranking


@dataclass(frozen=True)
class Variant:
    key: str
    name: str
    hole_cards: int
    ranking: Ranking = STANDARD_RANKING
    pot_limit: bool = False
    must_use: int | None = None  # exactly this many hole cards play; None for any number
    discards: bool = False  # one card, when the flop betting ends

    @property
    def deck(self) -> Cards:
        return self.ranking.deck


HOLDEM = Variant("holdem", "No-Limit Hold'em", hole_cards=2)
OMAHA = Variant("omaha", "Pot-Limit Omaha", hole_cards=4, pot_limit=True, must_use=2)
SHORT_DECK = Variant("short-deck", "Short Deck", hole_cards=2, ranking=SHORT_DECK_RANKING)
PINEAPPLE = Variant("pineapple", "Crazy Pineapple", hole_cards=3, discards=True)

VARIANTS = {variant.key: variant for variant in (HOLDEM, OMAHA, SHORT_DECK, PINEAPPLE)}

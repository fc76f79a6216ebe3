"""The facts about a step's picture or grid."""

from dataclasses import dataclass
from itertools import combinations

from feltwise.odds.range_text import parse_range
from feltwise.rules.best_hand import best_hand
from feltwise.rules.cards import RANK_LETTERS, SUITS, Cards
from feltwise.rules.ranking import Strength
from feltwise.rules.variants import Variant
from feltwise.teach.lessons.scene import InvalidLesson, Scene
from feltwise.teach.lessons.showing import Grid, Showing, cell_named
from feltwise.words.hands import category_label

SPLIT = "They tie"
_SUITS = {"": SUITS, "red": "dh", "black": "cs"} | {suit: suit for suit in SUITS}


@dataclass(frozen=True)
class ShownFacts:
    now: Scene  # as the question is asked
    later: Scene  # once all that follows the right answer has been played
    showing: Showing

    def highest(self) -> Cards:
        return self.matching(RANK_LETTERS[max(self.matching()).rank])

    def lowest(self) -> Cards:
        return self.matching(RANK_LETTERS[min(self.matching()).rank])

    def matching(self, kind: str = "") -> Cards:
        """A suit's letter, a colour or a rank. With no picture, of your own cards and the board."""
        hand = self.now.hand
        if not (shown := self.showing.cards or hand.holes[self.now.you] + hand.board):
            raise InvalidLesson("This step has no picture.")
        if kind in RANK_LETTERS.values():
            return tuple(card for card in shown if RANK_LETTERS[card.rank] == kind)
        return tuple(card for card in shown if card.suit in _SUITS[kind])

    def count(self, kind: str = "") -> int:
        return len(self.matching(kind))

    def row_category(self, row: str) -> str:
        return category_label(self._variant.ranking.category(self._strength(self._row(row))))

    def row_best(self, row: str) -> str:
        cards = self._row(row)
        return best_hand(self._variant, cards[:2], cards[2:]).phrase

    def row_flush(self, row: str) -> str:
        suits = [card.suit for card in self._row(row)]
        return "Yes" if max(map(suits.count, SUITS)) >= 5 else "No"

    def row_winner(self) -> str:
        strengths = [*map(self._strength, self.showing.rows)]
        if not self.showing.captions:
            raise InvalidLesson("The rows need captions, to name the winner by.")
        best = max(strengths)
        return SPLIT if strengths.count(best) > 1 else self.showing.captions[strengths.index(best)]

    def combos(self, hands: str) -> int:
        return round(parse_range(hands, self._variant).combos)

    def in_grid(self, cell: str) -> str:
        return "Yes" if self._grid.holds(cell_named(cell, self._variant)) else "No"

    def grid_share(self) -> int:
        return round(100 * sum(hands.fraction for hands in self._grid.ranges.values()))

    @property
    def _variant(self) -> Variant:
        return self.now.hand.setup.variant

    @property
    def _grid(self) -> Grid:
        grid = self.showing.grid or self.showing.grid_after
        if not (grid and grid.ranges):
            raise InvalidLesson("This step has no typed grid.")
        return grid

    def _row(self, number: str) -> Cards:
        return {str(place): row for place, row in enumerate(self.showing.rows, 1)}[number]

    def _strength(self, cards: Cards) -> Strength:
        return max(map(self._variant.ranking.strength, combinations(cards, min(5, len(cards)))))

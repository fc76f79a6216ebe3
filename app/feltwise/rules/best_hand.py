"""A player's best five cards, and what they are called."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from feltwise.rules.cards import TWO, Cards
from feltwise.rules.ranking import Category, Strength
from feltwise.rules.variants import Variant

_WORDS = "two three four five six seven eight nine ten jack queen king ace"
RANK_NAMES = dict(enumerate(_WORDS.split(), start=TWO))
RANK_PLURALS = {rank: "sixes" if name == "six" else name + "s" for rank, name in RANK_NAMES.items()}

# The full name, the short name, and where the first kicker stands among the five cards.
_NAMES = {
    Category.HIGH_CARD: ("High card, {high}", "{high} high", 1),
    Category.PAIR: ("Pair of {highs}", "Pair of {highs}", 2),
    Category.TWO_PAIR: ("Two pair, {highs} and {lows}", "{highs} and {lows}", 4),
    Category.THREE_OF_A_KIND: ("Three of a kind, {highs}", "Three {highs}", 3),
    Category.STRAIGHT: ("Straight, {high} high", "Straight, {high} high", 5),
    Category.FLUSH: ("Flush, {high} high", "Flush, {high} high", 5),
    Category.FULL_HOUSE: ("Full house, {highs} full of {lows}", "{highs} full", 5),
    Category.FOUR_OF_A_KIND: ("Four of a kind, {highs}", "Four {highs}", 4),
    Category.STRAIGHT_FLUSH: ("Straight flush, {high} high", "Straight flush", 5),
    Category.ROYAL_FLUSH: ("Royal flush", "Royal flush", 5),
}


@dataclass(frozen=True)
class BestHand:
    cards: Cards  # in the order in which they are compared
    category: Category
    strength: Strength

    @property
    def name(self) -> str:
        """`Two pair, kings and nines, ace kicker`."""
        full, _, kicker = _NAMES[self.category]
        name = self._fill(full)
        if kicker < len(self.cards):
            name += f", {RANK_NAMES[self.cards[kicker].rank]} kicker"
        return name

    @property
    def short_name(self) -> str:
        """`Kings and nines`."""
        return self._fill(_NAMES[self.category][1])

    @property
    def kickers(self) -> Cards:
        return self.cards[_NAMES[self.category][2] :]

    def deciding_place(self, other: "BestHand") -> int | None:
        """Where two hands of one category first differ. None for a tie, or for two categories."""
        if self.category is not other.category:
            return None
        pairs = zip(self.strength.ranks, other.strength.ranks, strict=True)
        return next((place for place, (own, its) in enumerate(pairs) if own != its), None)

    def _fill(self, template: str) -> str:
        ranks = self.strength.ranks
        high, low = ranks[0], ranks[:4][-1]  # the fourth card is always in the lower pair
        words = {"high": RANK_NAMES[high], "highs": RANK_PLURALS[high], "lows": RANK_PLURALS[low]}
        return template.format(**words).capitalize()


def best_hand(variant: Variant, hole: Cards, board: Cards) -> BestHand:
    """The best hand so far: five cards from the flop on, and two before it."""
    ranking = variant.ranking
    five = max(_playable(variant, hole, board), key=ranking.strength)
    strength = ranking.strength(five)
    ordered = sorted(five, key=lambda card: strength.ranks.index(card.rank))
    return BestHand(tuple(ordered), ranking.category(strength), strength)


def _playable(variant: Variant, hole: Cards, board: Cards) -> Iterable[Cards]:
    if not board:
        return combinations(hole, 2)
    # At most two hole cards ever play. Fewest first, so a tie with the board plays the board.
    counts = range(3) if variant.must_use is None else [variant.must_use]
    return (
        shared + own
        for count in counts
        for own in combinations(hole, count)
        for shared in combinations(board, 5 - count)
    )

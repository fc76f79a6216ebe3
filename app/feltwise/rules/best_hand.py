"""A player's best five cards, and what they are called."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from feltwise.base.language import N_, _, capitalised
from feltwise.rules.cards import TWO, Cards
from feltwise.rules.ranking import Category, Strength
from feltwise.rules.variants import Variant

# Translators: a card's rank, as a noun.
_RANK_WORDS = (
    (N_("two"), N_("twos"), N_("a two")),
    (N_("three"), N_("threes"), N_("a three")),
    (N_("four"), N_("fours"), N_("a four")),
    (N_("five"), N_("fives"), N_("a five")),
    (N_("six"), N_("sixes"), N_("a six")),
    (N_("seven"), N_("sevens"), N_("a seven")),
    (N_("eight"), N_("eights"), N_("an eight")),
    (N_("nine"), N_("nines"), N_("a nine")),
    (N_("ten"), N_("tens"), N_("a ten")),
    (N_("jack"), N_("jacks"), N_("a jack")),
    (N_("queen"), N_("queens"), N_("a queen")),
    (N_("king"), N_("kings"), N_("a king")),
    (N_("ace"), N_("aces"), N_("an ace")),
)
RANK_NAMES, RANK_PLURALS, _A_RANK = (
    dict(enumerate(form, TWO)) for form in zip(*_RANK_WORDS, strict=True)
)

# The name, and where the first kicker stands among the five cards.
# Translators: {high} is a rank (king), and {highs} and {lows} are its plural (kings).
_NAMES = {
    Category.HIGH_CARD: (N_("{high} high"), 1),
    Category.PAIR: (N_("pair of {highs}"), 2),
    Category.TWO_PAIR: (N_("two pair, {highs} and {lows}"), 4),
    Category.THREE_OF_A_KIND: (N_("three of a kind, {highs}"), 3),
    Category.STRAIGHT: (N_("straight, {high} high"), 5),
    Category.FLUSH: (N_("flush, {high} high"), 5),
    Category.FULL_HOUSE: (N_("full house, {highs} full of {lows}"), 5),
    Category.FOUR_OF_A_KIND: (N_("four of a kind, {highs}"), 4),
    Category.STRAIGHT_FLUSH: (N_("straight flush, {high} high"), 5),
    Category.ROYAL_FLUSH: (N_("royal flush"), 5),
}


@dataclass(frozen=True)
class BestHand:
    cards: Cards  # in the order in which they are compared
    category: Category
    strength: Strength

    @property
    def name(self) -> str:
        """`Two pair, kings and nines, ace kicker`."""
        return capitalised(self.phrase)

    @property
    def phrase(self) -> str:
        """The name, inside a sentence."""
        return self.with_kicker(self.worded(_(_NAMES[self.category][0])))

    @property
    def kickers(self) -> Cards:
        return self.cards[_NAMES[self.category][1] :]

    def deciding_place(self, other: "BestHand") -> int | None:
        """Where two hands of one category first differ. None for a tie, or for two categories."""
        if self.category is not other.category:
            return None
        pairs = zip(self.strength.ranks, other.strength.ranks, strict=True)
        return next((place for place, (own, its) in enumerate(pairs) if own != its), None)

    def worded(self, pattern: str) -> str:
        """With its ranks in the slots `high`, `a_high`, `highs` and `lows`."""
        ranks = self.strength.ranks
        high, low = ranks[0], ranks[:4][-1]  # the fourth card is always in the lower pair
        return pattern.format(
            high=_(RANK_NAMES[high]),
            a_high=_(_A_RANK[high]),
            highs=_(RANK_PLURALS[high]),
            lows=_(RANK_PLURALS[low]),
        )

    def with_kicker(self, hand: str) -> str:
        if not self.kickers:
            return hand
        return _("{hand}, {rank} kicker").format(
            hand=hand, rank=_(RANK_NAMES[self.kickers[0].rank])
        )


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

"""The ranks of hand in a game's order, each with an example and a few words."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement, cycle
from math import comb, prod

from feltwise.base.language import N_, _
from feltwise.rules.cards import ACE, SUITS, Card, Cards, parse_cards
from feltwise.rules.ranking import Category, Ranking

# An example that every deck holds, how many of its cards make the rank, and the gist.
_RANKS = {
    Category.ROYAL_FLUSH: ("AsKsQsJsTs", 5, N_("Ten to ace, all of one suit")),
    Category.STRAIGHT_FLUSH: ("Th9h8h7h6h", 5, N_("Five in a row, all of one suit")),
    Category.FOUR_OF_A_KIND: ("QsQhQcQd7c", 4, N_("Four of one rank")),
    Category.FULL_HOUSE: ("KhKsKd9c9h", 5, N_("Three of a kind and a pair")),
    Category.FLUSH: ("AdJd9d8d6d", 5, N_("Any five of one suit")),
    Category.STRAIGHT: ("JcTd9s8h7c", 5, N_("Five in a row, in any suits")),
    Category.THREE_OF_A_KIND: ("8s8h8cKd6s", 3, N_("Three of one rank")),
    Category.TWO_PAIR: ("AhAcTsTd7h", 4, N_("Two different pairs")),
    Category.PAIR: ("JhJsAc9d6c", 2, N_("Two of one rank")),
    Category.HIGH_CARD: ("AsQdTc8h6d", 1, N_("None of the above")),
}
_TIE_BREAKS = {
    Category.ROYAL_FLUSH: N_("Nothing beats it"),
    Category.STRAIGHT_FLUSH: N_("Compare the top cards"),
    Category.FOUR_OF_A_KIND: N_("Compare the four, then the kicker"),
    Category.FULL_HOUSE: N_("Compare the three, then the pair"),
    Category.FLUSH: N_("Compare from the top card down"),
    Category.STRAIGHT: N_("Compare the top cards"),
    Category.THREE_OF_A_KIND: N_("Compare the three, then the kickers"),
    Category.TWO_PAIR: N_("Compare the higher pair, the lower, then the kicker"),
    Category.PAIR: N_("Compare the pair, then the kickers"),
    Category.HIGH_CARD: N_("Compare from the top card down"),
}


@dataclass(frozen=True)
class Rung:
    category: Category
    cards: Cards
    kickers: Cards
    gist: str
    tie_break: str


def rungs(ranking: Ranking) -> tuple[Rung, ...]:
    """The best first."""
    return tuple(map(_rung, reversed(ranking.order)))


def _rung(category: Category) -> Rung:
    text, making, gist = _RANKS[category]
    cards = parse_cards(text)
    return Rung(category, cards, cards[making:], _(gist), _(_TIE_BREAKS[category]))


def lowest_straight(ranking: Ranking) -> Cards:
    ranks = (ACE, *range(ranking.lowest_rank, ranking.lowest_rank + 4))
    return tuple(map(Card, ranks, cycle("shcd")))


@cache
def ways_to_make(ranking: Ranking) -> Counter[Category]:
    """How many of the deck's five-card hands fall in each rank."""
    ways: Counter[Category] = Counter()
    for ranks in combinations_with_replacement(range(ranking.lowest_rank, ACE + 1), 5):
        suitings = prod(comb(len(SUITS), ranks.count(rank)) for rank in set(ranks))
        flushes = len(SUITS) if len(set(ranks)) == 5 else 0
        for suits, count in ((SUITS, suitings - flushes), (SUITS[0], flushes)):
            if count:
                five = tuple(map(Card, ranks, cycle(suits)))
                ways[ranking.category(ranking.strength(five))] += count
    return ways

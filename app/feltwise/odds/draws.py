"""Draws by name, and outs, on the flop and the turn."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from feltwise.odds.checks import FLOP, RIVER, check_cards, check_players, check_street
from feltwise.odds.discard import playing_cards
from feltwise.odds.tables import BITS, bits, evaluator, strength_of
from feltwise.rules.cards import ACE, SUITS, Card, Cards
from feltwise.rules.ranking import Category
from feltwise.rules.variants import Variant


class DrawKind(Enum):
    STRAIGHT_FLUSH = auto()
    NUT_FLUSH = auto()
    FLUSH = auto()
    WRAP = auto()
    OPEN_ENDED = auto()
    DOUBLE_GUTSHOT = auto()
    GUTSHOT = auto()
    OVERCARDS = auto()
    BACKDOOR_FLUSH = auto()


FLUSH_DRAWS = {DrawKind.NUT_FLUSH, DrawKind.FLUSH}
STRAIGHT_DRAWS = {DrawKind.WRAP, DrawKind.OPEN_ENDED, DrawKind.DOUBLE_GUTSHOT, DrawKind.GUTSHOT}
GOOD_DRAW = 8  # outs


@dataclass(frozen=True)
class Draw:
    kind: DrawKind
    outs: Cards  # none for a backdoor draw, which needs two cards


class Outs(NamedTuple):
    win: Cards  # next cards that put the hand ahead of all the others
    tie: Cards  # and that bring it level with the best


def draws(variant: Variant, hole: Cards, board: Cards) -> tuple[Draw, ...]:
    """What the hole cards are drawing to, in the order of `DrawKind`.

    Before a Pineapple discard, these are the draws of the two cards with the most outs.
    """
    choices = [tuple(each.draws()) for each in _prospects(variant, hole, board)]
    return max(choices, key=lambda found: (len(_all_outs(found)), len(found)), default=())


def outs(variant: Variant, hole: Cards, board: Cards) -> Cards:
    """Next cards that lift the hand to a better category, other than by the board alone.

    Before a Pineapple discard, these are the outs of the two cards that `best_discard` keeps.
    """
    if not _prospects(variant, hole, board):
        return ()
    kept = _Prospects(variant, playing_cards(variant, hole, board), board, hole)
    return _high_first(kept.improving())


def outs_against(
    variant: Variant, holes: Sequence[Cards], board: Cards, dead: Cards = ()
) -> tuple[Outs, ...]:
    """Each hand's outs against the others. A hand that leads alone needs none."""
    check_players(len(holes))
    check_cards(variant, holes, board, dead)
    check_street(board)
    if not FLOP <= len(board) < RIVER:
        return (Outs((), ()),) * len(holes)
    hands = [bits(playing_cards(variant, hole, board)) for hole in holes]
    value = evaluator(variant).value

    def leaders(shared: int) -> list[int]:
        values = [value(hand, shared) for hand in hands]
        return [player for player, each in enumerate(values) if each == max(values)]

    now = leaders(bits(board))
    unseen = _high_first(variant.ranking.cards.difference(board, dead, *holes))
    after = {card: leaders(bits(board) + BITS[card]) for card in unseen}
    return tuple(
        Outs(
            tuple(card for card, then in after.items() if then == [player] != now),
            tuple(
                card
                for card, then in after.items()
                if player in then and len(then) > 1 and player not in now
            ),
        )
        for player in range(len(holes))
    )


def nut_card(variant: Variant, suit: str, board: Cards) -> Card:
    """The highest of the suit that a player could hold."""
    return max(card for card in variant.deck if card.suit == suit and card not in board)


def _prospects(variant: Variant, hole: Cards, board: Cards) -> list["_Prospects"]:
    check_cards(variant, [hole], board)
    check_street(board)
    if not FLOP <= len(board) < RIVER:
        return []
    choices = combinations(hole, 2) if variant.discards else [hole]
    return [_Prospects(variant, each, board, hole) for each in choices]


def _all_outs(found: Iterable[Draw]) -> set[Card]:
    return {card for draw in found for card in draw.outs}


def _high_first(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, reverse=True))


class _Prospects:
    """What each next card would make of the hole cards that play."""

    def __init__(self, variant: Variant, hole: Cards, board: Cards, dealt: Cards) -> None:
        self.variant, self.hole, self.board = variant, hole, board
        self.evaluator = evaluator(variant)
        self.unseen = _high_first(variant.ranking.cards.difference(dealt, board))
        self.now = strength_of(variant, self.evaluator.value(bits(hole), bits(board))).tier

    def draws(self) -> Iterator[Draw]:
        cards = self.hole + self.board
        long = [suit for suit in SUITS if sum(card.suit == suit for card in cards) >= 4]
        of_those = [card for card in self.unseen if card.suit in long]
        straight_flushes = self._making(of_those, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)
        if straight_flushes:
            yield Draw(DrawKind.STRAIGHT_FLUSH, straight_flushes)
        flushes = self._flush_suits(missing=1)
        for suit in sorted(flushes, key=self._holds_nut, reverse=True):
            kind = DrawKind.NUT_FLUSH if self._holds_nut(suit) else DrawKind.FLUSH
            yield Draw(kind, tuple(card for card in self.unseen if card.suit == suit))
        of_each_rank = {card.rank: card for card in self.unseen}.values()
        if ends := {c.rank for c in self._making(of_each_rank, Category.STRAIGHT, flushes=False)}:
            yield Draw(self._straight_kind(ends), tuple(c for c in self.unseen if c.rank in ends))
        ranks = {card.rank for card in self.hole}
        unpaired = self._below(Category.PAIR) and not self.variant.must_use
        if unpaired and min(ranks) > max(self.board).rank:
            yield Draw(DrawKind.OVERCARDS, tuple(c for c in self.unseen if c.rank in ranks))
        if len(self.board) == FLOP and not flushes and self._flush_suits(missing=2):
            yield Draw(DrawKind.BACKDOOR_FLUSH, ())

    def improving(self) -> Iterator[Card]:
        ranks = {card.rank for card in self.hole}
        straight = self.variant.ranking.order.index(Category.STRAIGHT)
        for card in self.unseen:
            tier = self._tier_with(card, flushes=True)
            if tier > self.now and (tier >= straight or card.rank in ranks):
                yield card

    def _below(self, category: Category) -> bool:
        return self.now < self.variant.ranking.order.index(category)

    def _tier_with(self, card: Card, flushes: bool) -> int:
        """-1 where the board alone would be as good."""
        judge = self.evaluator.value if flushes else self.evaluator.value_without_flush
        board = (*self.board, card)
        strength = strength_of(self.variant, judge(bits(self.hole), bits(board)))
        if len(board) == RIVER and not self.variant.must_use:
            shared = strength_of(self.variant, judge(0, bits(board)))
            # Only a kicker's worth better, as with four of a kind on the board, is no better.
            if shared == strength or (shared.tier == strength.tier and len(set(shared.ranks)) < 5):
                return -1
        return strength.tier

    def _making(self, cards: Iterable[Card], *categories: Category, flushes: bool = True) -> Cards:
        if not self._below(categories[0]):
            return ()
        tiers = [self.variant.ranking.order.index(each) for each in categories]
        return tuple(card for card in cards if self._tier_with(card, flushes) in tiers)

    def _flush_suits(self, missing: int) -> list[str]:
        """One hole card can draw to a flush, but a backdoor draw is worth naming only with two."""
        if not self._below(Category.FLUSH):
            return []
        least = self.variant.must_use or missing
        own = {suit: min(2, sum(card.suit == suit for card in self.hole)) for suit in SUITS}
        shared = [card.suit for card in self.board]
        return [s for s in SUITS if own[s] >= least and own[s] + shared.count(s) + missing == 5]

    def _holds_nut(self, suit: str) -> bool:
        return nut_card(self.variant, suit, self.board) in self.hole

    def _straight_kind(self, ranks: set[int]) -> DrawKind:
        if len(ranks) != 2:
            return DrawKind.GUTSHOT if len(ranks) == 1 else DrawKind.WRAP
        held = {card.rank for card in self.hole + self.board}
        low, high = sorted(ranks)
        low_ace = self.variant.ranking.lowest_rank - 1
        if high == ACE and low == low_ace + 5:
            low, high = low_ace, low
        in_a_row = high - low == 5 and held.issuperset(range(low + 1, high))
        return DrawKind.OPEN_ENDED if in_a_row else DrawKind.DOUBLE_GUTSHOT

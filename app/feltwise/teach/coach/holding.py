"""A hand by the name on its seat, with what a player would add: `a pair of kings (top pair)`."""

from collections.abc import Iterable
from dataclasses import dataclass

from feltwise.base.language import N_, _
from feltwise.odds.discard import playing_cards
from feltwise.odds.grid import HandClass
from feltwise.odds.kinds import Made, made_kind, own_cards
from feltwise.rules.best_hand import BestHand, best_hand
from feltwise.rules.cards import Card, Cards
from feltwise.rules.ranking import Category
from feltwise.rules.variants import Variant
from feltwise.words.cards import cards_symbols, rank_name, rank_plural
from feltwise.words.draws import draws_in_words, strong_draws
from feltwise.words.hands import a_hand
from feltwise.words.numbers import plural

_DETAILS = {
    Made.NUT_FLUSH: N_("the nut flush"),
    Made.LOWER_FLUSH: N_("holding the {rank}"),
    **dict.fromkeys((Made.SET, Made.TOP_SET, Made.LOWER_SET), N_("a set")),
    Made.TRIPS: N_("trips"),
    Made.OVERPAIR: N_("an overpair"),
    Made.TOP_PAIR: N_("top pair"),
    Made.SECOND_PAIR: N_("second pair"),
    Made.THIRD_PAIR: N_("third pair"),
    Made.FOURTH_PAIR: N_("fourth pair"),
    Made.BOTTOM_PAIR: N_("bottom pair"),
    Made.UNDER_TOP_CARD: N_("under the {top}"),
    Made.LOW_POCKET_PAIR: N_("under the {top}"),
    Made.BOARD: N_("all on the board"),
}


@dataclass(frozen=True)
class Holding:
    name: str  # singular, for the middle of a sentence
    outs: int = 0  # to a straight or better


def holding(
    variant: Variant, hole: Cards, board: Cards, seen: Iterable[Card] = (), *, brief: bool = False
) -> Holding:
    """Before a Pineapple discard, it tells of the best two to keep. No card `seen` is an out.
    A `brief` name lacks what is in brackets, and tells several draws as their outs."""
    if not board:
        return Holding(_starting(tuple(sorted(hole, reverse=True))))
    kept = playing_cards(variant, hole, board)
    made = _name(best_hand(variant, kept, board)) if brief else _made(variant, kept, board)
    drawing = strong_draws(variant, kept, board)
    outs = len({card for draw in drawing for card in draw.outs}.difference(hole, seen))
    if drawing:
        counted = brief and len(drawing) > 1
        draws = plural("{count} out", "{count} outs", outs) if counted else draws_in_words(drawing)
        made = _("{hand} with {draws}").format(hand=made, draws=draws)
    if (now := _name(best_hand(variant, hole, board))) != _name(best_hand(variant, kept, board)):
        cards = cards_symbols(sorted(kept, reverse=True))
        made = _("{hand} (or, keeping {cards}, {kept})").format(hand=now, cards=cards, kept=made)
    return Holding(made, outs)


def sort_of(variant: Variant, hole: Cards, board: Cards) -> tuple[Made, int]:
    """What hands that play alike have in common: their kind, and about as many outs."""
    kept = playing_cards(variant, hole, board)
    kind = made_kind(variant, best_hand(variant, kept, board), kept, board)
    return kind, holding(variant, hole, board).outs // 4


def unpaired(variant: Variant, hole: Cards, board: Cards) -> bool:
    """Whether the hole cards add only a high card to the board."""
    best = best_hand(variant, playing_cards(variant, hole, board), board)
    return best.category is Category.HIGH_CARD or not own_cards(best, hole)


def _starting(hole: Cards) -> str:
    return cards_symbols(hole) if len(hole) > 2 else class_name(HandClass.of(hole))


def class_name(hands: HandClass) -> str:
    if hands.pair:
        return _("a pair of {ranks}").format(ranks=rank_plural(hands.high))
    name = _("{high}-{low} suited") if hands.suited else _("{high}-{low} offsuit")
    return name.format(high=rank_name(hands.high), low=rank_name(hands.low))


def _name(best: BestHand) -> str:
    """Singular, as `kings and nines` is not."""
    if best.category is Category.TWO_PAIR:
        return _("two pair, {ranks}").format(ranks=a_hand(best))
    return a_hand(best)


def _made(variant: Variant, hole: Cards, board: Cards) -> str:
    best = best_hand(variant, hole, board)
    if detail := _detail(variant, best, hole, board):
        return _("{hand} ({detail})").format(hand=_name(best), detail=detail)
    return _name(best)


def _detail(variant: Variant, best: BestHand, hole: Cards, board: Cards) -> str:
    """What the hole cards add, which is its kind in the charts."""
    kind, own = made_kind(variant, best, hole, board), own_cards(best, hole)
    if not own and kind is not Made.BOARD:
        kickers = [card for card in best.kickers if card in hole]
        if not kickers:
            return _("all on the board")
        # The seat names the highest kicker, which may be the board's.
        lower = kickers[0] != best.kickers[0] and best.category is not Category.HIGH_CARD
        told = _("on the board, holding the {rank}") if lower else _("on the board, {rank} kicker")
        return told.format(rank=rank_name(kickers[0].rank))
    if kind not in _DETAILS:
        return ""
    rank = max(own or hole).rank
    detail = _(_DETAILS[kind]).format(rank=rank_name(rank), top=rank_name(max(board).rank))
    paired = best.category is Category.TWO_PAIR
    return _("{pair}, on a paired board").format(pair=detail) if paired else detail

"""A hand as a player would describe it: `top pair with the nut flush draw`."""

from collections.abc import Iterable
from dataclasses import dataclass

from feltwise.base.language import N_, _
from feltwise.odds.discard import playing_cards
from feltwise.odds.grid import HandClass
from feltwise.odds.kinds import Made, made_kind, own_cards
from feltwise.rules.best_hand import best_hand
from feltwise.rules.cards import Card, Cards
from feltwise.rules.ranking import Category
from feltwise.rules.variants import Variant
from feltwise.words.cards import cards_symbols, rank_name, rank_plural
from feltwise.words.draws import draws_in_words, strong_draws
from feltwise.words.hands import a_category, category_name

_NAMES = {
    **dict.fromkeys((Made.NUT_FLUSH, Made.LOWER_FLUSH), N_("a flush holding the {rank}")),
    **dict.fromkeys((Made.SET, Made.TOP_SET, Made.LOWER_SET), N_("a set of {ranks}")),
    Made.TRIPS: N_("trip {ranks}"),
    Made.OVERPAIR: N_("an overpair"),
    Made.TOP_PAIR: N_("top pair"),
    Made.SECOND_PAIR: N_("second pair"),
    Made.THIRD_PAIR: N_("third pair"),
    Made.FOURTH_PAIR: N_("fourth pair"),
    Made.BOTTOM_PAIR: N_("bottom pair"),
    Made.UNDER_TOP_CARD: N_("a pair of {ranks} under the {top}"),
    Made.LOW_POCKET_PAIR: N_("a pair of {ranks} under the {top}"),
}


@dataclass(frozen=True)
class Holding:
    name: str  # singular, for the middle of a sentence
    outs: int = 0  # to a straight or better


def holding(variant: Variant, hole: Cards, board: Cards, seen: Iterable[Card] = ()) -> Holding:
    """Before a Pineapple discard, what the best two cards make. No card `seen` is an out."""
    if not board:
        return Holding(_starting(tuple(sorted(hole, reverse=True))))
    kept = playing_cards(variant, hole, board)
    made = _made(variant, kept, board)
    drawing = strong_draws(variant, kept, board)
    if drawing:
        made = _("{hand} with {draws}").format(hand=made, draws=draws_in_words(drawing))
    return Holding(
        made, len({card for draw in drawing for card in draw.outs}.difference(hole, seen))
    )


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


def _made(variant: Variant, hole: Cards, board: Cards) -> str:
    """Its kind in the charts, with more detail."""
    best = best_hand(variant, hole, board)
    kind, own = made_kind(variant, best, hole, board), own_cards(best, hole)
    high, low = rank_name(max(hole).rank), rank_name(min(hole).rank)
    match best.category:
        case Category.HIGH_CARD if own:
            return _("{high} high").format(high=high)
        case Category.HIGH_CARD if len(hole) == 2:
            return _("an unpaired {high}-{low}").format(high=high, low=low)
        case Category.HIGH_CARD:
            return _("an unpaired hand")
        case _ if kind is Made.BOARD:
            return _("the board's own {hand}").format(hand=category_name(best.category))
        case _ if not own:
            return _("{high} high on a paired board").format(high=high)
        case _ if kind not in _NAMES:
            return a_category(best.category)
    rank = max(own).rank
    name = _(_NAMES[kind]).format(
        rank=rank_name(rank), ranks=rank_plural(rank), top=rank_name(max(board).rank)
    )
    paired = best.category is Category.TWO_PAIR
    return _("{pair} on a paired board").format(pair=name) if paired else name

"""A hand as a player would describe it: `top pair with the nut flush draw`."""

from dataclasses import dataclass

from feltwise.odds.discard import playing_cards
from feltwise.odds.draws import DrawKind, draws
from feltwise.odds.grid import HandClass
from feltwise.rules.best_hand import RANK_NAMES, RANK_PLURALS, BestHand, best_hand
from feltwise.rules.cards import Cards
from feltwise.rules.ranking import Category
from feltwise.rules.variants import Variant
from feltwise.words.cards import cards_symbols
from feltwise.words.draws import a_draw
from feltwise.words.hands import category_name
from feltwise.words.numbers import listed

_FAINT_DRAWS = (DrawKind.OVERCARDS, DrawKind.BACKDOOR_FLUSH)


@dataclass(frozen=True)
class Holding:
    name: str  # singular, for the middle of a sentence
    outs: int = 0  # to a straight or better


def holding(variant: Variant, hole: Cards, board: Cards) -> Holding:
    """Before a Pineapple discard, this is what the best two cards make."""
    if not board:
        return Holding(_starting(tuple(sorted(hole, reverse=True))))
    kept = playing_cards(variant, hole, board)
    made = _made(best_hand(variant, kept, board), kept, board)
    drawing = [draw for draw in draws(variant, kept, board) if draw.kind not in _FAINT_DRAWS]
    outs = {card for draw in drawing for card in draw.outs}.difference(hole)
    if drawing and drawing[0].kind is DrawKind.STRAIGHT_FLUSH:
        drawing = drawing[:1]  # it is the other two as well
    names = list(dict.fromkeys(map(a_draw, drawing)))
    return Holding(f"{made} with {listed(names)}" if names else made, len(outs))


def _starting(hole: Cards) -> str:
    return cards_symbols(hole) if len(hole) > 2 else class_name(HandClass.of(hole))


def class_name(hands: HandClass) -> str:
    if hands.pair:
        return f"a pair of {RANK_PLURALS[hands.high]}"
    suits = "suited" if hands.suited else "offsuit"
    return f"{RANK_NAMES[hands.high]}-{RANK_NAMES[hands.low]} {suits}"


def _made(best: BestHand, hole: Cards, board: Cards) -> str:
    """Only what the hole cards add counts: a pair on the board is everyone's."""
    core = best.cards[: len(best.cards) - len(best.kickers)]
    own = [card for card in core if card in hole]
    top, category = best.cards[0].rank, category_name(best.category)
    if best.category is Category.HIGH_CARD:
        ranks = "-".join(RANK_NAMES[card.rank] for card in sorted(hole, reverse=True))
        unpaired = f"an unpaired {ranks if len(hole) == 2 else 'hand'}"
        return f"{RANK_NAMES[top]} high" if own else unpaired
    if not own and best.kickers:
        return f"{RANK_NAMES[max(hole).rank]} high on a paired board"
    if not own:
        return f"the board's own {category}"
    match best.category:
        case Category.PAIR:
            return _pair(top, len(own), board)
        case Category.TWO_PAIR if len({card.rank for card in own}) == 1:
            return f"{_pair(own[0].rank, len(own), board)} on a paired board"
        case Category.THREE_OF_A_KIND if len(own) == 2:
            return f"a set of {RANK_PLURALS[top]}"
        case Category.FLUSH:
            return f"a flush holding the {RANK_NAMES[max(own).rank]}"
        case Category.TWO_PAIR | Category.THREE_OF_A_KIND | Category.FOUR_OF_A_KIND:
            return category
        case _:
            return f"a {category}"


def _pair(rank: int, in_hand: int, board: Cards) -> str:
    ranks = sorted({card.rank for card in board}, reverse=True)
    if in_hand == 2 and rank > ranks[0]:
        return "an overpair"
    if in_hand == 2:
        return f"a pair of {RANK_PLURALS[rank]} under the {RANK_NAMES[ranks[0]]}"
    places = {ranks[-1]: "bottom pair", ranks[:2][-1]: "second pair", ranks[0]: "top pair"}
    return places.get(rank, f"a pair of {RANK_PLURALS[rank]}")

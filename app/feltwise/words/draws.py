"""What draws are called. Apart from `hands`, as the odds kernels are not loaded at launch."""

from feltwise.base.language import N_, _
from feltwise.odds.discard import playing_cards
from feltwise.odds.draws import Draw, DrawKind, draws
from feltwise.rules.cards import Cards
from feltwise.rules.variants import Variant
from feltwise.words.numbers import listed

# Translators: a draw is a hand that lacks a card, and never a tie.
_NAMES = {
    DrawKind.STRAIGHT_FLUSH: (N_("straight flush draw"), N_("a straight flush draw")),
    DrawKind.NUT_FLUSH: (N_("nut flush draw"), N_("the nut flush draw")),
    DrawKind.FLUSH: (N_("flush draw"), N_("a flush draw")),
    DrawKind.WRAP: (N_("wrap"), N_("a wrap")),
    DrawKind.OPEN_ENDED: (N_("open-ended straight draw"), N_("an open-ended straight draw")),
    DrawKind.DOUBLE_GUTSHOT: (N_("double gutshot"), N_("a double gutshot")),
    DrawKind.GUTSHOT: (N_("gutshot"), N_("a gutshot")),
    DrawKind.OVERCARDS: (N_("two overcards"), N_("two overcards")),
    DrawKind.BACKDOOR_FLUSH: (N_("backdoor flush draw"), N_("a backdoor flush draw")),
}
_FAINT = (DrawKind.OVERCARDS, DrawKind.BACKDOOR_FLUSH)


def draw_name(draw: Draw) -> str:
    return _(_NAMES[draw.kind][0])


def a_draw(draw: Draw) -> str:
    return _(_NAMES[draw.kind][1])


def is_strong(draw: Draw) -> bool:
    """Whether one card would make a straight or better of it."""
    return draw.kind not in _FAINT


def strong_draws(variant: Variant, hole: Cards, board: Cards) -> list[Draw]:
    """Those worth a mention. Before a Pineapple discard, they are the best two cards'."""
    kept = playing_cards(variant, hole, board)
    return [draw for draw in draws(variant, kept, board) if is_strong(draw)]


def draws_in_words(drawing: list[Draw]) -> str:
    """`a flush draw and a gutshot`."""
    if drawing and drawing[0].kind is DrawKind.STRAIGHT_FLUSH:
        drawing = drawing[:1]  # it is the other two as well
    return listed(map(a_draw, {draw.kind: draw for draw in drawing}.values()))

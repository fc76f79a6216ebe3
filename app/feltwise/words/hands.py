"""What hands are called: a label stands alone, and the rest go inside a sentence.

The full name is in `rules.best_hand`, as the interface gives it.
"""

from typing import NamedTuple

from feltwise.base.language import N_, _, capitalised
from feltwise.rules.best_hand import BestHand
from feltwise.rules.ranking import Category


class _Names(NamedTuple):
    """A form that is left out is the same as the one before it."""

    category: str
    short: str  # for a tag
    plain: str = ""  # with no comma to trip a sentence
    a_hand: str = ""


# Translators: a hand's name. {high} is a rank, {highs} its plural; write {high} for {a_high}.
_NAMES = {
    Category.HIGH_CARD: _Names(N_("high card"), N_("{high} high")),
    Category.PAIR: _Names(N_("pair"), N_("pair of {highs}"), a_hand=N_("a pair of {highs}")),
    Category.TWO_PAIR: _Names(N_("two pair"), N_("{highs} and {lows}")),
    Category.THREE_OF_A_KIND: _Names(N_("three of a kind"), N_("three {highs}")),
    Category.STRAIGHT: _Names(
        N_("straight"),
        N_("straight, {high} high"),
        N_("{high}-high straight"),
        N_("{a_high}-high straight"),
    ),
    Category.FLUSH: _Names(
        N_("flush"), N_("flush, {high} high"), N_("{high}-high flush"), N_("{a_high}-high flush")
    ),
    Category.FULL_HOUSE: _Names(N_("full house"), N_("{highs} full"), N_("{highs} full of {lows}")),
    Category.FOUR_OF_A_KIND: _Names(N_("four of a kind"), N_("four {highs}")),
    Category.STRAIGHT_FLUSH: _Names(
        N_("straight flush"),
        N_("straight flush"),
        N_("{high}-high straight flush"),
        N_("{a_high}-high straight flush"),
    ),
    Category.ROYAL_FLUSH: _Names(N_("royal flush"), N_("royal flush"), a_hand=N_("a royal flush")),
}
_WITH_ARTICLES = {
    Category.PAIR: N_("a pair"),
    Category.STRAIGHT: N_("a straight"),
    Category.FLUSH: N_("a flush"),
    Category.FULL_HOUSE: N_("a full house"),
    Category.STRAIGHT_FLUSH: N_("a straight flush"),
    Category.ROYAL_FLUSH: N_("a royal flush"),
}


def category_name(category: Category) -> str:
    return _(_NAMES[category].category)


def category_label(category: Category) -> str:
    return capitalised(category_name(category))


def a_category(category: Category) -> str:
    """`a flush`, but `two pair`."""
    return _(_WITH_ARTICLES.get(category, _NAMES[category].category))


def short_name(best: BestHand) -> str:
    """`kings full`, `straight, nine high`."""
    return best.worded(_(_NAMES[best.category].short))


def short_label(best: BestHand) -> str:
    return capitalised(short_name(best))


def hand_words(best: BestHand) -> str:
    """`kings full of nines`, `nine-high straight`."""
    names = _NAMES[best.category]
    return best.worded(_(names.plain or names.short))


def a_hand(best: BestHand) -> str:
    """`an eight-high straight`."""
    names = _NAMES[best.category]
    return best.worded(_(names.a_hand or names.plain or names.short))

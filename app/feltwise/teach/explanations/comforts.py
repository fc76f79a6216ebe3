"""What the table did for the person's comfort, and why it changes nothing."""

from feltwise.base.language import _
from feltwise.game.shot_clock import EARNED_A_HAND, FULL_BANK
from feltwise.rules.cards import Cards
from feltwise.teach.explanations.explanation import Explanation, Subject
from feltwise.words.cards import cards_symbols
from feltwise.words.numbers import numeral

_LESSON = "table-comforts"


def not_in_play(cards: Cards) -> Explanation:
    text = _(
        "{cards} would have come, had the hand gone on. Nobody could have known that, "
        "so it makes no fold right or wrong."
    )
    told = text.format(cards=cards_symbols(cards))
    return Explanation(Subject.COMFORT, _("Not in play"), told, _LESSON)


def out_of_time() -> Explanation:
    text = _(
        "The clock and your time bank ran out, so the app acted for you, and put in no chip. "
        "That is not graded. The bank gains {earned} seconds a hand, up to {full}."
    )
    told = text.format(earned=numeral(EARNED_A_HAND), full=numeral(FULL_BANK))
    return Explanation(Subject.COMFORT, _("Out of time"), told, _LESSON)


def fast_fold() -> Explanation:
    text = _(
        "Fold, even before your turn, and you are dealt in at a new table. You begin by posting "
        "a blind, and then move round one seat each hand, as at any table."
    )
    return Explanation(Subject.COMFORT, _("Fast fold"), text, _LESSON)

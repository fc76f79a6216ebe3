"""The price of a call."""

from feltwise.base.language import _
from feltwise.rules.hand import Hand
from feltwise.teach.explanations.explanation import Explanation, Price, Subject
from feltwise.words.narration import price_of_a_call
from feltwise.words.voice import Voice


def price(hand: Hand, voice: Voice) -> Explanation | None:
    """For the seat to act, if it has something to call."""
    seat, legal = hand.betting.to_act, hand.legal
    if seat is None or legal is None or not legal.call:
        return None
    figure = Price(voice.chips(hand.to_win(seat)), hand.break_even(seat))
    text = price_of_a_call(hand, voice)
    return Explanation(Subject.PRICE, _("The price"), text, "outs-and-odds", figure)

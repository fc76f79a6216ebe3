"""The price of a call."""

from feltwise.rules.hand import Hand
from feltwise.teach.explanations.explanation import Explanation, Price, Subject
from feltwise.teach.explanations.voice import Voice


def price(hand: Hand, voice: Voice) -> Explanation | None:
    """For the seat to act, if it has something to call."""
    seat, legal = hand.betting.to_act, hand.legal
    if seat is None or legal is None or not legal.call:
        return None
    to_win = hand.to_win(seat)
    times, left_over = divmod(legal.call + to_win, legal.call)
    figure = Price(voice.chips(legal.call), voice.chips(to_win), legal.call / (legal.call + to_win))
    often = f"{percent(figure.need)} of the time" if left_over else f"1 time in {times:,}"
    text = f"Calling {figure.call} to win {figure.to_win} pays off if "
    text += f"{voice.does(seat, 'win', opening=False)} more than {often}."
    if to_win < hand.pot:
        text += f" The other {voice.chips(hand.pot - to_win)} is beyond {voice.whose(seat)} stack."
    return Explanation(Subject.PRICE, "The price", text, "outs-and-odds", figure)


def percent(share: float) -> str:
    return f"{share:.0%}" if share >= 0.01 else f"{share * 100:.1g}%"

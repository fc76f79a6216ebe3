"""A whole hand told in the terminal, with the coach's reasons."""

from collections.abc import Iterator
from itertools import pairwise

from feltwise.base.language import _
from feltwise.rules import events as ev
from feltwise.rules.errors import IllegalAction, Refused
from feltwise.rules.hand import Hand
from feltwise.rules.positions import positions
from feltwise.rules.retelling import steps
from feltwise.teach.explanations.explanation import Explanation
from feltwise.teach.explanations.limits import minimum, no_raise, not_reopened, pot_limit, refusal
from feltwise.teach.explanations.price import price
from feltwise.teach.explanations.showdown import result, went_to_showdown
from feltwise.teach.explanations.turn import whose_turn
from feltwise.words.hand_parts import position_label
from feltwise.words.narration import Narrator, figures, labelled


def story(hand: Hand, narrator: Narrator, *, reasons: bool = False) -> Iterator[str]:
    """The whole hand, and where it stands if it stops early."""
    places = zip(narrator.names, positions(hand.setup), hand.setup.stacks, strict=True)
    yield figures(
        (f"{name} ({position_label(at)})", narrator.chips(stack)) for name, at, stack in places
    )
    stops = pairwise(steps(hand.setup, hand.events))
    for event, (before, after) in zip(hand.events, stops, strict=True):
        if reasons and isinstance(event, ev.Acted) and not_reopened(before):
            yield from _aside(no_raise(before, narrator))
        yield from narrator.lines(event, after)
    if reasons and went_to_showdown(hand):
        yield from _aside(*result(hand, narrator))
    elif reasons and hand.to_act is not None:
        each = (whose_turn, no_raise, price, minimum, pot_limit)
        yield from _aside(*(explain(hand, narrator) for explain in each))
    yield narrator.standing(hand)


def refused(error: Refused, hand: Hand, narrator: Narrator) -> str:
    """Why the next action in a record of `hand` was refused."""
    cause = refusal(error, hand, narrator)[0].text if isinstance(error, IllegalAction) else error
    return _("Refused: {cause}").format(cause=cause)


def _aside(*explanations: Explanation | None) -> Iterator[str]:
    for each in filter(None, explanations):
        text, *figure = each.lines()
        yield from (f"  {line}" for line in (labelled(each.title, text), *figure))

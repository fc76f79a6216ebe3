"""What is said at each stop: in few enough words to be read from the back of a room."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from feltwise.base.language import N_, _
from feltwise.records.record import Record
from feltwise.rules import events as ev
from feltwise.rules.events import Street
from feltwise.rules.hand import Hand
from feltwise.rules.seat_view import SeatView
from feltwise.teach.explanations.pots import paid_in, plays_for
from feltwise.teach.explanations.showdown import pot_title, result_so_far
from feltwise.teach.stepping.stops import ON_THE_WAY, Stop
from feltwise.words.cards import cards_symbols
from feltwise.words.hand_parts import the_pot
from feltwise.words.narration import Narrator

_DEAL = {
    Street.FLOP: N_("Deal the flop"),
    Street.TURN: N_("Deal the turn"),
    Street.RIVER: N_("Deal the river"),
}
_RECEIVED_OUTSIDE = (
    N_("You received {chips} outside the pot, from a cash-out or a side bet."),
    N_("{name} received {chips} outside the pot, from a cash-out or a side bet."),
)
_PAID_OUTSIDE = (
    N_("You gave up {chips} outside the pot, for a cash-out or a side bet."),
    N_("{name} gave up {chips} outside the pot, for a cash-out or a side bet."),
)
# Each is level, up and down.
_ENDS = (
    N_("You end the hand level."),
    N_("You end the hand {chips} up."),
    N_("You end the hand {chips} down."),
)
_ENDS_THIS_TIME = (
    N_("This time you end level."),
    N_("This time you end {chips} up."),
    N_("This time you end {chips} down."),
)
_REALLY_ENDED = (
    N_("The real hand ended level."),
    N_("The real hand ended {chips} up."),
    N_("The real hand ended {chips} down."),
)
_REALLY_ENDED_RAKED = (
    N_("The real hand ended level, after the rake."),
    N_("The real hand ended {chips} up, after the rake."),
    N_("The real hand ended {chips} down, after the rake."),
)


class Paragraph(NamedTuple):
    heading: str
    text: str = ""


def headline(stop: Stop, narrator: Narrator) -> str:
    """What led to a stop."""
    if not stop.before:
        return _("The deal")
    hand = SeatView.of(_main_step(stop), narrator.you).hand
    if stop.hand.over and isinstance(hand.events[-1], ev.Awarded | ev.Ended):
        return narrator.outcome(stop.hand)
    return "; ".join(narrator.lines(hand.events[-1], hand)) or _("The bets are gathered")


def way_to(stop: Stop, narrator: Narrator) -> str:
    """The same for a stop that may be still to come: it gives away no card and no winner."""
    match _main_step(stop).events[-1] if stop.before else None:
        case ev.BoardDealt(street):
            return _(_DEAL[street])
        case ev.Awarded(pot):
            return _("Award {pot}").format(pot=the_pot(pot))
        case ev.Shown(seat):
            return _("{name} shows").format(name=narrator.names[seat])
        case _:
            return headline(stop, narrator)


def caption(stop: Stop, narrator: Narrator) -> list[Paragraph]:
    """What has just happened, and then the pots still to be won, if they need telling apart."""
    hand = SeatView.of(stop.hand, narrator.you).hand
    if isinstance(stop.move, ev.Awarded):
        award = result_so_far(hand, narrator)[0]
        told = [Paragraph(award.title, award.text)]
    else:
        told = [Paragraph(headline(stop, narrator), "\n".join(_details(stop, hand, narrator)))]
    for pot in hand.pots if len(hand.all_pots) > 1 else ():
        told.append(Paragraph(pot_title(pot, narrator), plays_for(pot, narrator)))
    if hand.over and isinstance(stop.move, ev.Awarded):
        told.append(Paragraph(_("In all"), narrator.outcome(hand)))
    if hand.to_act is not None:
        told.append(Paragraph(to_act(narrator.names[hand.to_act])))
    return told


def to_act(name: str) -> str:
    return _("{name} to act").format(name=name)


def what_next(stop: Stop, record: Record, narrator: Narrator) -> str:
    """In a record: whose turn it is, or how the hand ended."""
    hand = SeatView.of(stop.hand, narrator.you).hand
    if stop.followed:
        return "" if hand.to_act is None else narrator.standing(hand)
    if not hand.over:
        return _("The record stops here.") + " " + narrator.standing(hand)
    told = [] if record.hero is None else [_ending(_ENDS, record.net(record.hero), narrator)]
    if record.rake > 0:
        told.append(_("The rake was {chips}.").format(chips=narrator.chips(record.rake)))
    return " ".join([*told, *beyond_the_play(record, narrator)])


def beyond_the_play(record: Record, narrator: Narrator) -> Iterator[str]:
    """What bore on a record's result, and no event tells."""
    if drop := record.hand.setup.cash_drop:
        yield _("The house added {chips} to the pot.").format(chips=narrator.chips(drop))
    if record.third_board:
        told = _("A third board was dealt, {cards}, and each board decided a third of the pot.")
        yield told.format(cards=cards_symbols(record.third_board))
    for seat, chips in enumerate(record.outside_pot):
        if chips:
            yours, theirs = _RECEIVED_OUTSIDE if chips > 0 else _PAID_OUTSIDE
            told = _(yours if seat == narrator.you else theirs)
            yield told.format(name=narrator.name(seat), chips=narrator.chips(abs(chips)))


def compared(hand: Hand, record: Record, narrator: Narrator) -> str:
    """How a try ended for the person, beside how the hand really did."""
    seat = narrator.you
    assert seat is not None
    told = [_ending(_ENDS_THIS_TIME, hand.stacks[seat] - hand.setup.stacks[seat], narrator)]
    if record.hand.over:
        really = _REALLY_ENDED_RAKED if record.rake and record.collected[seat] else _REALLY_ENDED
        told.append(_ending(really, record.net(seat), narrator))
    return " ".join(told)


def _ending(sentences: Sequence[str], net: int, narrator: Narrator) -> str:
    level, up, down = sentences
    return _(up if net > 0 else down if net else level).format(chips=narrator.chips(abs(net)))


def _main_step(stop: Stop) -> Hand:
    """Of any stop but the deal."""
    return next((h for h in stop.steps if not isinstance(h.events[-1], ON_THE_WAY)), stop.hand)


def _details(stop: Stop, hand: Hand, narrator: Narrator) -> list[str]:
    """What came after the headline."""
    news = hand.events[len(_main_step(stop).events) if stop.before else 0 :]
    worth_telling = (event for event in news if _worth_telling(event))
    lines = [f"{line}." for event in worth_telling for line in narrator.lines(event, hand)]
    gathered = any(isinstance(event, ev.Gathered) for event in news)
    if gathered and len(hand.pots) > 1 and (why := paid_in(hand, narrator)):
        lines.append(why.text)
    return lines


def _worth_telling(event: ev.Event) -> bool:
    if isinstance(event, ev.Posted):
        return event.kind.live  # ten antes would fill the screen
    return isinstance(event, ev.Returned | ev.BoardDealt | ev.Awarded)

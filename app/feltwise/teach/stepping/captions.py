"""What a class is told at each stop: few enough words to be read from the back of a room."""

from typing import NamedTuple

from feltwise.rules import events as ev
from feltwise.rules.seat_view import SeatView
from feltwise.teach.explanations.pots import paid_in, plays_for, the_pot
from feltwise.teach.explanations.showdown import result_so_far
from feltwise.teach.narration import Narrator
from feltwise.teach.stepping.situation_lines import Stop


class Paragraph(NamedTuple):
    heading: str
    text: str = ""


def way_to(stop: Stop, narrator: Narrator) -> str:
    """What happens on the way to a stop, in words that give away no card and no winner."""
    match stop.move:
        case None:
            return "The deal"
        case ev.Burned():
            return f"Deal the {stop.steps[1].street.name.lower()}"
        case ev.Awarded(pot):
            return f"Award {the_pot(pot)}"
        case ev.Shown(seat):
            return narrator.does(seat, "show")
        case _:
            seen = SeatView.of(stop.steps[0], None).hand
            return narrator.lines(seen.events[-1], seen)[0]


def caption(stop: Stop, narrator: Narrator) -> list[Paragraph]:
    """What has just happened, and then the pots still to be won, if they need telling apart."""
    hand = SeatView.of(stop.hand, None).hand
    news = hand.events[len(stop.before.hand.events) if stop.before else 0 :]
    if isinstance(stop.move, ev.Awarded):
        award = result_so_far(hand, narrator)[0]
        told = [Paragraph(award.title, award.text)]
    else:
        heading = way_to(stop, narrator)
        if isinstance(stop.move, ev.Burned):
            heading = f"The {hand.street.name.lower()}"
        worth_telling = (event for event in news if _worth_telling(event))
        lines = [f"{line}." for event in worth_telling for line in narrator.lines(event, hand)]
        gathered = any(isinstance(event, ev.Gathered) for event in news)
        if gathered and len(hand.pots) > 1 and (why := paid_in(hand, narrator)):
            lines.append(why.text)
        told = [Paragraph(heading, "\n".join(lines))]
    for pot in hand.pots if len(hand.all_pots) > 1 else ():
        title = f"{pot.name.capitalize()} · {narrator.chips(pot.chips)}"
        told.append(Paragraph(title, plays_for(pot, narrator)))
    if hand.over and isinstance(stop.move, ev.Awarded):
        told.append(Paragraph("In all", narrator.outcome(hand)))
    if hand.to_act is not None:
        told.append(Paragraph(f"{narrator.names[hand.to_act]} to act"))
    return told


def _worth_telling(event: ev.Event) -> bool:
    if isinstance(event, ev.Posted):
        return event.kind.live  # ten antes would fill the screen
    return isinstance(event, ev.Returned | ev.BoardDealt | ev.Awarded)

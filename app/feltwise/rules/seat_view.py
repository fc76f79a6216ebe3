"""All that one seat may know."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from feltwise.base.frozen import changed
from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.cards import UNKNOWN, Cards
from feltwise.rules.events import Event
from feltwise.rules.hand import Hand

_PUT_ASIDE = (ev.Burned, ev.Discarded)


@dataclass(frozen=True)
class SeatView:
    """A hand with its secrets removed, not merely hidden: no deck, and UNKNOWN for every card
    that the seat has not seen. It answers the same questions as the real hand."""

    seat: Seat | None  # None for someone watching
    hand: Hand

    @classmethod
    def of(cls, hand: Hand, seat: Seat | None, *, face_up: Iterable[Seat] = ()) -> Self:
        """`face_up` are seats whose cards lie open on the table, as in a lesson or a replay.
        That gives away the cards that they hold, and neither their discards nor any other."""
        events = tuple([_as_seen(event, seat) for event in hand.events])
        out_of_play = tuple([e.card for e in events if isinstance(e, _PUT_ASIDE)])
        holes = _face_down(hand.holes, but=(seat, *hand.shown, *face_up))
        return cls(
            seat, changed(hand, deck=None, holes=holes, out_of_play=out_of_play, events=events)
        )

    @property
    def hole(self) -> Cards:
        return () if self.seat is None else self.hand.holes[self.seat]


def _face_down(holes: tuple[Cards, ...], but: tuple[Seat | None, ...]) -> tuple[Cards, ...]:
    return tuple(hole if seat in but else (UNKNOWN,) * len(hole) for seat, hole in enumerate(holes))


def _as_seen(event: Event, seat: Seat | None) -> Event:
    match event:
        case ev.HoleDealt(holes):
            return ev.HoleDealt(_face_down(holes, but=(seat,)))
        case ev.Burned():
            return ev.Burned(UNKNOWN)
        case ev.Discarded(owner, _) if owner != seat:
            return ev.Discarded(owner, UNKNOWN)
        case _:
            return event

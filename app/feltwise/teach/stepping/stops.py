"""A recorded hand as the stops that a replayer moves between."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace

from feltwise.records.record import Record
from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.cards import UNKNOWN, Cards
from feltwise.rules.events import Event, Street
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.retelling import awards_of, holes_dealt, steps
from feltwise.rules.seat_view import SeatView

_ON_THE_WAY = (ev.Posted, ev.Returned, ev.Gathered, ev.Burned)


class Stops:
    """The deal, and then each move, street and pot. A stop is known by its place, from 0."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.holes = holes_dealt(record.hand)
        events = list(_as_paid(record, _with_one_deal(record.hand, self.holes)))
        self.steps = list(steps(record.hand.setup, events))
        self.ends = [n for n in range(len(self.steps)) if _rests(events, n)]  # each one's last step

    @property
    def last(self) -> int:
        return len(self.ends) - 1

    def hand(self, stop: int) -> Hand:
        """With every card that the record ever gives."""
        return self.steps[self.ends[stop]]

    def view(self, step: int, revealed: bool) -> SeatView:
        hand = self.steps[step]
        return SeatView.of(hand, self.record.hero, face_up=hand.setup.seats if revealed else ())

    @property
    def has_more_to_reveal(self) -> bool:
        others = (hole for seat, hole in enumerate(self.holes) if seat != self.record.hero)
        return any(card != UNKNOWN for hole in others for card in hole)

    @property
    def streets(self) -> dict[Street, int]:
        """The stop at which each street that was reached begins."""
        return {self.hand(stop).street: stop for stop in reversed(range(len(self.ends)))}

    def after_events(self, count: int) -> int:
        """The stop at which the record's own hand had had so many events."""
        deals = sum(isinstance(event, ev.HoleDealt) for event in self.record.hand.events[:count])
        return max(0, bisect_right(self.ends, count - max(0, deals - 1)) - 1)

    def decision_near(self, stop: int) -> tuple[int, Seat] | None:
        """Where to play on from, and in whose seat: the decision at this stop, or else the next,
        or else the last. The hero keeps their seat for as long as they have a say."""
        every = {
            each: seat
            for each in range(len(self.ends))
            if (hand := self.hand(each)).phase in (Phase.BET, Phase.DISCARD)
            and (seat := hand.to_act) is not None
        }
        if not every:
            return None
        hero, last = self.record.hero, max(every)
        if stop > last:
            last = max((each for each, seat in every.items() if seat == hero), default=last)
            return last, every[last]
        stop = min(each for each in every if each >= stop)
        has_a_say = hero is not None and hero in self.hand(stop).betting.with_chips
        return stop, hero if hero is not None and has_a_say else every[stop]


def _with_one_deal(hand: Hand, holes: tuple[Cards, ...]) -> Iterator[Event]:
    """A record deals to one seat at a time, and may name a card only when it is shown."""
    dealt = False
    for event in hand.events:
        if not isinstance(event, ev.HoleDealt):
            yield event
        elif not dealt:
            dealt = True
            yield ev.HoleDealt(holes)


def _as_paid(record: Record, events: Iterator[Event]) -> Iterator[Event]:
    """Each share less its part of the rake, which then stays in the middle."""
    awarded, paid = list(awards_of(record.hand)), list(record.collected)
    for event in events:
        if isinstance(event, ev.Awarded) and record.payouts:
            shares = []
            for share in event.shares:
                chips = paid[share.seat] * share.chips // max(1, awarded[share.seat])
                awarded[share.seat] -= share.chips
                paid[share.seat] -= chips
                shares.append(replace(share, chips=chips))
            event = ev.Awarded(event.pot, tuple(shares))
        yield event


def _rests(events: list[Event], done: int) -> bool:
    if done == len(events):
        return True
    coming = events[done]
    if isinstance(coming, ev.Acted | ev.Discarded):
        return True
    return bool(done) and not (
        isinstance(events[done - 1], _ON_THE_WAY) or isinstance(coming, ev.Ended)
    )

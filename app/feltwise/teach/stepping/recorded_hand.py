"""A recorded hand as a tree with one line, and the way to its streets and decisions."""

from collections.abc import Iterator
from dataclasses import replace

from feltwise.records.record import Record
from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.events import Event, Street
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.retelling import awards_of, holes_dealt, steps
from feltwise.teach.stepping.stops import Stop, StopTree, after_everything


class RecordedHand(StopTree):
    """Its hands hold, from the deal on, every card that the record ever gives."""

    def __init__(self, record: Record) -> None:
        self.record = record
        events = _as_paid(record, _with_one_deal(record.hand))
        hands = list(steps(record.hand.setup, events))
        if record.outside_pot:  # no event moves those chips
            last = hands.pop()
            hands.append(replace(last, betting=replace(last.betting, stacks=record.stacks)))
        super().__init__(hands, after_everything)

    @property
    def has_more_to_reveal(self) -> bool:
        holes = enumerate(holes_dealt(self.record.hand))
        return any(set(hole) - {UNKNOWN} for seat, hole in holes if seat != self.record.hero)

    @property
    def streets(self) -> dict[Street, Stop]:
        """The stop at which each street that was reached begins."""
        return {stop.hand.street: stop for stop in reversed(self.line)}

    def after_events(self, count: int) -> Stop:
        """The stop at which the record's own hand had had so many events."""
        deals = sum(isinstance(event, ev.HoleDealt) for event in self.record.hand.events[:count])
        told = count - max(0, deals - 1)
        return next((s for s in reversed(self.line) if len(s.hand.events) <= told), self.start)

    def decision_near(self) -> tuple[Stop, Seat] | None:
        """Where to play on from, and in whose seat: the decision at this stop, or else the next,
        or else the last. The hero keeps their seat for as long as they have a say."""
        hero = self.record.hero
        decisions = [
            (each, seat)
            for each in self.line
            if each.hand.phase in (Phase.BET, Phase.DISCARD)
            and (seat := each.hand.to_act) is not None
        ]
        for each, seat in decisions:
            if each.number >= self.at.number:
                has_a_say = hero is not None and hero in each.hand.betting.with_chips
                return each, hero if hero is not None and has_a_say else seat
        own = [(each, seat) for each, seat in decisions if seat == hero]
        return (own or decisions)[-1] if decisions else None


def _with_one_deal(hand: Hand) -> Iterator[Event]:
    """A record deals to one seat at a time, and may name a card only when it is shown."""
    dealt = False
    for event in hand.events:
        if not isinstance(event, ev.HoleDealt):
            yield event
        elif not dealt:
            dealt = True
            yield ev.HoleDealt(holes_dealt(hand))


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
            for seat in event.pot.eligible:
                if paid[seat] and not awarded[seat]:  # won with cards that the referee never saw
                    shares.append(ev.Share(seat, paid[seat], None))
                    paid[seat] = 0
            event = ev.Awarded(event.pot, tuple(shares))
        yield event

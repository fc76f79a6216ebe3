"""What a hand's events tell of it."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, count

from feltwise.rules import actions as act
from feltwise.rules import events as ev
from feltwise.rules.actions import Action, Seat, Wager
from feltwise.rules.cards import Cards
from feltwise.rules.events import Event, Move
from feltwise.rules.hand import Hand
from feltwise.rules.setup import Setup

UNSIZED: dict[Move, Callable[[int], Wager]] = {
    Move.FOLD: cache(act.Fold),
    Move.CHECK: cache(act.Check),
    Move.CALL: cache(act.Call),
}
"""Given the seat. To make a frozen value costs more than to look it up."""
_deal_hole = lru_cache(maxsize=64)(act.DealHole)  # in a site's file, most are face down
_DEALERS_OWN = frozenset((ev.Posted, ev.Returned, ev.Gathered, ev.Burned, ev.Awarded, ev.Ended))

SeatTurn = tuple[Seat, int]
"""A seat, and how often it had bet, checked or called before. Every copy of a hand agrees."""
DISCARD = -1  # in place of that count, for a seat's discard


def steps(setup: Setup, events: Iterable[Event], deck: Cards | None = None) -> Iterator[Hand]:
    """The hand before anything has happened, and then after each event."""
    return accumulate(events, Hand.after, initial=Hand.before_the_blinds(setup, deck))


def before_each(hand: Hand) -> Iterator[tuple[Hand, Event]]:
    """The hand as it stood before each of its events, with that event."""
    return zip(steps(hand.setup, hand.events), hand.events, strict=False)


def this_street(hand: Hand) -> list[ev.Acted]:
    """The moves that have been made on it so far."""
    dealt = [at for at, event in enumerate(hand.events) if isinstance(event, ev.BoardDealt)]
    return [each for each in hand.events[max(dealt, default=0) :] if isinstance(each, ev.Acted)]


def seat_turns(hand: Hand) -> dict[int, SeatTurn]:
    """Each bet, check, call, fold and discard, by how many events came before it."""
    counts = [count() for _seat in hand.setup.seats]
    return {
        at: (each.seat, next(counts[each.seat]) if isinstance(each, ev.Acted) else DISCARD)
        for at, each in enumerate(hand.events)
        if isinstance(each, ev.Acted | ev.Discarded)
    }


def automatic_events(hand: Hand, automatic: frozenset[SeatTurn]) -> set[int]:
    """How many events came before each of those turns."""
    turns = seat_turns(hand) if automatic else {}
    return {at for at, turn in turns.items() if turn in automatic}


def actions_of(hand: Hand) -> tuple[Action, ...]:
    """The actions, deals included, that play the hand again with no deck."""
    actions: list[Action] = []
    for event in hand.events:
        if type(event) in _DEALERS_OWN:
            continue
        match event:
            case ev.Acted():
                actions.append(wager_of(event))
            case ev.HoleDealt(holes):
                actions += [_deal_hole(seat, hole) for seat, hole in enumerate(holes) if hole]
            case ev.BoardDealt(_, cards):
                actions.append(act.DealBoard(cards))
            case ev.Discarded(seat, card):
                actions.append(act.Discard(seat, card))
            case ev.Shown(seat, cards):
                actions.append(act.Show(seat, cards))
            case ev.Mucked(seat):
                actions.append(act.Muck(seat))
    return tuple(actions)


def holes_dealt(hand: Hand) -> tuple[Cards, ...]:
    """Each seat's cards, as far as they ever became known. A discard goes last in its hand."""
    discards = {e.seat: (e.card,) for e in hand.events_of(ev.Discarded)}
    return tuple(hole + discards.get(seat, ()) for seat, hole in enumerate(hand.holes))


def awards_of(hand: Hand) -> tuple[int, ...]:
    """The chips that each seat has been awarded."""
    won = [0] * len(hand.holes)
    for event in reversed(hand.events):
        if type(event) is ev.Awarded:
            for share in event.shares:
                won[share.seat] += share.chips
        elif type(event) is ev.Gathered:  # nothing is awarded before the last of these
            break
    return tuple(won)


def wager_of(acted: ev.Acted) -> Wager:
    if unsized := UNSIZED.get(acted.move):
        return unsized(acted.seat)
    return (act.Bet if acted.move is Move.BET else act.Raise)(acted.seat, acted.to)

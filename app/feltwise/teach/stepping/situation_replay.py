"""A recorded hand played again with a real deck, so that it can be taken further."""

from collections import Counter
from dataclasses import replace
from random import Random

from feltwise.records.units import ENDLESS, MAX_AMOUNT
from feltwise.rules import events as ev
from feltwise.rules.actions import Discard, Fold, Muck, PlayerAction, Seat, Show
from feltwise.rules.cards import UNKNOWN, Cards
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.setup import Setup
from feltwise.rules.stacking import dealt_from, shuffled_in
from feltwise.teach.stepping.situation_lines import Lines, Stop

_DEALS_TRIED = 300
_EVENTS_TRIED = 30_000  # in all of them, so that a very long hand still opens soon


def replayed(hand: Hand, setup: Setup, known: Cards, luck: Random) -> tuple[Lines, Stop, bool]:
    """Its line, the stop that the record got to, and whether the recorded result stands."""
    guessed = any(UNKNOWN in hole for hole in dealt_from(setup, known)[0])
    tries = min(_DEALS_TRIED, _EVENTS_TRIED // (len(hand.events) + 1) + 1)
    for _ in range(tries if guessed else 1):  # an unknown hand must not turn out to win
        lines = Lines(setup, shuffled_in(setup, known, luck))
        reached = follow(lines, hand)
        if not hand.over or _winnings(lines.at.hand) == _winnings(hand):
            return lines, reached, True
    return lines, reached, False


def with_finite_stacks(hand: Hand) -> Setup:
    setup = hand.setup
    paid: Counter[Seat] = Counter()
    for event in hand.events:
        if isinstance(event, ev.Acted | ev.Posted):
            paid[event.seat] += event.chips
    known = (stack for stack in setup.stacks if stack != ENDLESS)
    plenty = min(MAX_AMOUNT, 2 * max(100 * setup.min_bet, *paid.values(), *known, 0))
    return replace(setup, stacks=tuple(plenty if s == ENDLESS else s for s in setup.stacks))


def follow(lines: Lines, record: Hand) -> Stop:
    """Play the record's moves in the table's strict order, and return the stop that it got to."""
    wagers = [event for event in reversed(record.events) if isinstance(event, ev.Acted)]
    while True:
        reached = lines.at
        while len(reached.hand.board) < len(record.board) and reached.followed:
            reached = reached.followed
        lines.run_to_decision()
        if not (action := _decision(lines.at.hand, record, wagers)):
            return reached
        lines.play(action)


def _decision(hand: Hand, record: Hand, wagers: list[ev.Acted]) -> PlayerAction | None:
    seat = hand.to_act
    if seat is None:
        return None
    while wagers and not hand.stacks[wagers[-1].seat]:
        wagers.pop()  # a site folded an absent player who was all-in, which our table never does
    if hand.phase is Phase.BET and wagers:
        wager = wagers.pop()
        if wager.move.aggressive:
            return hand.bet_or_raise(seat, wager.to)
        return Fold(seat) if wager.move is ev.Move.FOLD else hand.check_or_call(seat)
    if hand.phase is Phase.DISCARD and 0 < len(record.holes[seat]) < len(hand.holes[seat]):
        return Discard(seat, hand.holes[seat][-1])
    if hand.phase is Phase.SHOW and seat in record.mucked:
        return Muck(seat)
    if hand.phase is Phase.SHOW and (seat in record.shown or record.over):
        return Show(seat)
    return None


def _winnings(hand: Hand) -> list[int]:
    return [now - before for now, before in zip(hand.stacks, hand.setup.stacks, strict=True)]

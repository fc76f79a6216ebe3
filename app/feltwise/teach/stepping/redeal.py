"""A recorded hand dealt again from a real deck, so that it can go otherwise."""

from collections import Counter
from dataclasses import replace
from random import Random

from feltwise.odds.checks import RIVER
from feltwise.records.record import Record
from feltwise.records.units import ENDLESS, MAX_AMOUNT
from feltwise.rules import events as ev
from feltwise.rules.actions import Discard, Fold, Muck, PlayerAction, Seat, Show
from feltwise.rules.cards import UNKNOWN, Cards
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.retelling import holes_dealt
from feltwise.rules.setup import Setup
from feltwise.rules.stacking import dealt_from, shuffled_in, stacked, with_second_run
from feltwise.teach.stepping.stops import Stop, StopTree

_DEALS_TRIED = 300
_EVENTS_TRIED = 30_000  # in all of them, so that a very long hand still opens soon


def dealt_as_far_as(decision: Hand, record: Record, luck: Random, *, same_cards: bool) -> StopTree:
    """Every hand that the record gives stays, as the betting so far was made with it. With
    `same_cards`, so does the board to come. Cards left open are drawn from those unseen."""
    setup = with_finite_stacks(record.hand)
    if record.tournament:  # what is played now is played by today's rules
        setup = replace(setup, face_up_for_all_ins=True)
    board = _whole_board(record) if same_cards else decision.board
    known = stacked(setup, holes_dealt(record.hand), board)
    if same_cards:
        known = with_second_run(setup, known, record.hand.second_run, record.hand.shared)
    stops = StopTree.dealt(setup, shuffled_in(setup, known, luck))
    _follow(stops, decision)
    return stops


def leaves_cards_open(decision: Hand, record: Record) -> bool:
    """Whether the record lacks a card that may yet matter."""
    holes = holes_dealt(record.hand)
    return len(_whole_board(record)) < RIVER or any(UNKNOWN in holes[s] for s in decision.claimants)


def dealt_to_the_end(
    hand: Hand, setup: Setup, known: Cards, luck: Random
) -> tuple[StopTree, Stop, bool]:
    """Its line, the stop that the record got to, and whether the recorded result stands."""
    guessed = any(UNKNOWN in hole for hole in dealt_from(setup, known)[0])
    tries = min(_DEALS_TRIED, _EVENTS_TRIED // (len(hand.events) + 1) + 1)
    for _ in range(tries if guessed else 1):  # an unknown hand must not turn out to win
        stops = StopTree.dealt(setup, shuffled_in(setup, known, luck))
        reached = _follow(stops, hand)
        if not hand.over or _winnings(stops.at.hand) == _winnings(hand):
            return stops, reached, True
    return stops, reached, False


def with_finite_stacks(hand: Hand) -> Setup:
    setup = hand.setup
    paid: Counter[Seat] = Counter()
    for event in hand.events:
        if isinstance(event, ev.Acted | ev.Posted):
            paid[event.seat] += event.chips
    known = (stack for stack in setup.stacks if stack != ENDLESS)
    plenty = min(MAX_AMOUNT, 2 * max(100 * setup.min_bet, *paid.values(), *known, 0))
    return replace(setup, stacks=tuple(plenty if s == ENDLESS else s for s in setup.stacks))


def _whole_board(record: Record) -> Cards:
    """Our own hands keep the cards that would have come."""
    return dealt_from(record.hand.setup, record.deck)[1] if record.deck else record.hand.boards[0]


def _follow(stops: StopTree, record: Hand) -> Stop:
    """Play the record's moves in the table's strict order, and return the stop that it got to."""
    wagers = [event for event in reversed(record.events) if isinstance(event, ev.Acted)]
    while True:
        reached = stops.at
        while len(reached.hand.board) < len(record.board) and reached.followed:
            reached = reached.followed
        stops.run_to_decision()
        if not (action := _decision(stops.at.hand, record, wagers)):
            return reached
        stops.play(action)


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

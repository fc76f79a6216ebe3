"""How a player plays, counted from finished hands as trackers count it."""

from operator import add
from typing import NamedTuple

from feltwise.rules import events as ev
from feltwise.rules.betting import Betting
from feltwise.rules.events import Move
from feltwise.rules.hand import Hand
from feltwise.rules.setup import Setup

_AGGRESSIVE = tuple(move for move in Move if move.aggressive)


class Habits(NamedTuple):
    """Counts, which add: `sum(many, Habits())`. A rate is None until it has had a chance."""

    hands: int = 0
    choices: int = 0  # hands with a decision before the flop, which a walk is not
    entries: int = 0  # of those, with chips put in by choice
    preflop_raises: int = 0  # of those, with a raise
    three_bet_chances: int = 0  # hands facing just one raise, and free to raise it
    three_bets: int = 0
    bets: int = 0  # and raises, after the flop
    calls: int = 0  # after the flop
    flops: int = 0
    showdowns: int = 0
    showdowns_won: int = 0  # with any share of any pot

    def __add__(self, other: "Habits") -> "Habits":  # type: ignore[override]
        return Habits._make(map(add, self, other))

    @property
    def vpip(self) -> float | None:
        return _rate(self.entries, self.choices)

    @property
    def pfr(self) -> float | None:
        return _rate(self.preflop_raises, self.choices)

    @property
    def three_bet(self) -> float | None:
        return _rate(self.three_bets, self.three_bet_chances)

    @property
    def aggression(self) -> float | None:
        """The aggression factor: bets and raises for each call. With no call it has no value."""
        return _rate(self.bets, self.calls)


def habits(hand: Hand) -> tuple[Habits, ...]:
    """Each seat's counts for one finished hand. No card need be known."""
    seats = hand.setup.seats
    chose, entered, raised, could_three_bet, three_bet, bets, calls, won = (
        [0] * len(seats) for _ in range(8)
    )
    opening, opening_raises, flopped = _after_the_blinds(hand.setup), 0, False
    for event in hand.events:
        if type(event) is ev.Acted:
            seat, raises = event.seat, event.move in _AGGRESSIVE
            if flopped:
                bets[seat] += raises
                calls[seat] += event.move is Move.CALL
            elif event.move is not Move.CHECK or len(opening.with_chips) > 1:  # else no decision
                chose[seat] = 1
                entered[seat] |= event.chips > 0
                raised[seat] |= raises
                if opening_raises == 1 and not opening.bar_to_raising(seat):
                    could_three_bet[seat] = 1
                    three_bet[seat] |= raises
                opening, opening_raises = opening.after(event), opening_raises + raises
        elif type(event) is ev.BoardDealt:
            flopped = True
        elif type(event) is ev.Awarded:
            for share in event.shares:
                won[share.seat] = 1
    at_flop = opening.live if flopped else ()
    at_showdown = hand.betting.live if len(hand.betting.live) > 1 else ()
    flops = [int(seat in at_flop) for seat in seats]
    showdowns = [int(seat in at_showdown) for seat in seats]
    preflop = chose, entered, raised, could_three_bet, three_bet
    postflop = bets, calls, flops, showdowns, map(min, showdowns, won)
    return tuple(map(Habits._make, zip([1] * len(seats), *preflop, *postflop, strict=True)))


def _after_the_blinds(setup: Setup) -> Betting:
    """The counts need only the betting, and a replay of the whole hand costs far more."""
    betting = Betting.unopened(setup.stacks, tuple(setup.seats), setup.min_bet, setup.price)
    for posted in setup.forced_bets:
        betting = betting.moved(posted.seat, -posted.chips, posted.chips * posted.kind.live)
    return betting


def _rate(times: int, chances: int) -> float | None:
    return times / chances if chances else None

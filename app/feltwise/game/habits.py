"""How a player plays, counted from finished hands as trackers count it."""

from operator import add
from typing import NamedTuple

from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.betting import Betting
from feltwise.rules.events import Move
from feltwise.rules.hand import Hand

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

    @property
    def went_to_showdown(self) -> float | None:
        return _rate(self.showdowns, self.flops)

    @property
    def won_at_showdown(self) -> float | None:
        return _rate(self.showdowns_won, self.showdowns)


def habits(hand: Hand) -> tuple[Habits, ...]:
    """Each seat's counts for one finished hand. No card need be known."""
    seats = hand.setup.seats
    chose, entered, raised, could_three_bet, three_bet, bets, calls, won = (
        [0] * len(seats) for _ in range(8)
    )
    opening = _Opening(hand)
    flopped = False
    for event in hand.events:
        if type(event) is ev.Acted:
            seat, raises = event.seat, event.move in _AGGRESSIVE
            if flopped:
                bets[seat] += raises
                calls[seat] += event.move is Move.CALL
            elif not opening.is_idle(event):
                chose[seat] = 1
                entered[seat] |= event.chips > 0
                raised[seat] |= raises
                if opening.raises == 1 and opening.may_raise(seat):
                    could_three_bet[seat] = 1
                    three_bet[seat] |= raises
                opening.note(event)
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


class _Opening:
    """As much of the betting before the flop as the counts need: a replay costs far more."""

    def __init__(self, hand: Hand) -> None:
        setup = hand.setup
        self.live, self.raises = list(setup.seats), 0
        self._bet, self._full_raise = setup.price, setup.min_bet
        self._faced: list[int | None] = [None] * len(self.live)
        self._reach = list(setup.stacks)
        self._all_in = {posted.seat for posted in setup.forced_bets if posted.all_in}
        for posted in setup.forced_bets:
            if not posted.kind.live:
                self._reach[posted.seat] -= posted.chips

    def note(self, acted: ev.Acted) -> None:
        if acted.move is Move.FOLD:
            self.live.remove(acted.seat)
        elif acted.to > self._bet:
            self.raises += 1
            self._bet, self._full_raise = acted.to, max(self._full_raise, acted.to - self._bet)
        if acted.all_in:
            self._all_in.add(acted.seat)
        self._faced[acted.seat] = self._bet

    def is_idle(self, acted: ev.Acted) -> bool:
        """Some records have the last player with chips check, which was no decision."""
        return acted.move is Move.CHECK and len(self.live) - len(self._all_in) == 1

    def may_raise(self, seat: Seat) -> bool:
        reach, live, faced = tuple(self._reach), tuple(self.live), tuple(self._faced)
        betting = Betting(reach, (0,) * len(reach), live, self._bet, self._full_raise, faced)
        return betting.bar_to_raising(seat) is None


def _rate(times: int, chances: int) -> float | None:
    return times / chances if chances else None

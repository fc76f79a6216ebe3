"""How a player plays, counted from finished hands as trackers count it."""

from enum import Enum
from operator import add
from typing import NamedTuple

from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.betting import Betting
from feltwise.rules.events import Move
from feltwise.rules.hand import Hand
from feltwise.rules.setup import Setup

_FOLD, _CHECK, _CALL = Move.FOLD, Move.CHECK, Move.CALL  # quicker than asking the enum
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
    open_chances: int = 0  # first in: nobody has called or raised
    opens: int = 0
    steal_chances: int = 0  # first in from the cut-off, the button or the small blind
    steals: int = 0
    steals_faced: int = 0  # in a blind, with no call or raise in between
    folds_to_steals: int = 0
    three_bets_faced: int = 0  # by the first raiser, with no 4-bet in between
    folds_to_three_bets: int = 0
    four_bet_chances: int = 0  # facing just two raises, and free to raise; cold too
    four_bets: int = 0
    continuation_chances: int = 0  # on the flop, as the last raiser, with no bet before
    continuation_bets: int = 0
    continuations_faced: int = 0  # with no raise in between
    folds_to_continuations: int = 0
    check_raise_chances: int = 0  # streets checked, then facing a bet and free to raise it
    check_raises: int = 0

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


class Stat(Enum):
    """A share. The value names two counts of `Habits`: how often, and out of what."""

    VPIP = "entries", "choices"
    PFR = "preflop_raises", "choices"
    OPEN = "opens", "open_chances"
    STEAL = "steals", "steal_chances"
    FOLD_TO_STEAL = "folds_to_steals", "steals_faced"
    THREE_BET = "three_bets", "three_bet_chances"
    FOLD_TO_THREE_BET = "folds_to_three_bets", "three_bets_faced"
    FOUR_BET = "four_bets", "four_bet_chances"
    CONTINUATION_BET = "continuation_bets", "continuation_chances"
    FOLD_TO_CONTINUATION = "folds_to_continuations", "continuations_faced"
    CHECK_RAISE = "check_raises", "check_raise_chances"
    AGGRESSION = "bets", "calls"  # out of both
    WENT_TO_SHOWDOWN = "showdowns", "flops"
    WON_AT_SHOWDOWN = "showdowns_won", "showdowns"

    def counts(self, habits: Habits) -> tuple[int, int]:
        times, chances = (getattr(habits, name) for name in self.value)
        return times, chances + times * (self is Stat.AGGRESSION)


PREFLOP, POSTFLOP = tuple(Stat)[:8], tuple(Stat)[8:]
_DEALT_IN = Habits(hands=1)
_AT = {name: place for place, name in enumerate(Habits._fields)}


def habits(hand: Hand) -> tuple[Habits, ...]:
    """Each seat's counts for one finished hand. No card need be known."""
    tally = _Tally(hand.setup)
    for event in hand.events:
        if type(event) is ev.Acted:
            tally.take(event)
        elif type(event) is ev.BoardDealt:
            tally.next_street()
        elif type(event) is ev.Awarded and len(hand.betting.live) > 1:
            for share in event.shares:
                tally.mark(share.seat, "showdowns_won")
    if len(hand.betting.live) > 1:
        for seat in hand.betting.live:
            tally.mark(seat, "showdowns")
    return tuple(map(Habits._make, tally.counts))


class _Tally:
    """Follows the betting of one hand. A replay of the whole hand would cost far more."""

    def __init__(self, setup: Setup) -> None:
        self.counts = [[*_DEALT_IN] for _ in setup.seats]
        self._setup = setup
        self._betting = Betting.before_the_blinds(setup).after_posts(setup.forced_bets)
        self._streets = 0  # dealt since the hole cards
        self._raisers: list[Seat] = []  # on this street, with whoever bet
        self._checked: set[Seat] = set()
        self._unopened, self._stealing = True, False
        self._continuer: Seat | None = None  # on the flop: the last raiser before it

    def mark(self, seat: Seat, count: str) -> None:
        self.counts[seat][_AT[count]] = 1

    def next_street(self) -> None:
        self._continuer = None
        if not self._streets:
            self._continuer = self._betting.aggressor
            for seat in self._betting.live:
                self.mark(seat, "flops")
        self._betting = self._betting.next_street(self._setup.min_bet)
        self._streets, self._raisers, self._checked = self._streets + 1, [], set()

    def take(self, acted: ev.Acted) -> None:
        if acted.move is _CHECK and len(self._betting.with_chips) < 2:
            return  # a record's idle check, which is no decision
        raises = acted.move in _AGGRESSIVE
        (self._postflop if self._streets else self._preflop)(acted, raises)
        if raises:
            self._raisers.append(acted.seat)
        self._betting = self._betting.after(acted)

    def _preflop(self, acted: ev.Acted, raises: bool) -> None:
        seat, folds, raisers = acted.seat, acted.move is _FOLD, self._raisers
        self.mark(seat, "choices")
        if self._stealing and seat in self._setup.blind_seats:
            self._chance(seat, "steals_faced", "folds_to_steals", folds)
        if acted.chips:
            self.mark(seat, "entries")
            self._stealing = False
        if raises:
            self.mark(seat, "preflop_raises")
        if len(raisers) == 2 and seat == raisers[0]:
            self._chance(seat, "three_bets_faced", "folds_to_three_bets", folds)
        if raises or not self._betting.bar_to_raising(seat):
            if self._unopened:
                self._chance(seat, "open_chances", "opens", raises)
                if self._may_steal(seat):
                    self._chance(seat, "steal_chances", "steals", raises)
                    self._stealing = raises
            elif len(raisers) == 1:
                self._chance(seat, "three_bet_chances", "three_bets", raises)
            elif len(raisers) == 2:
                self._chance(seat, "four_bet_chances", "four_bets", raises)
        self._unopened &= not acted.chips

    def _may_steal(self, seat: Seat) -> bool:
        """Behind it are blinds, and at most one other player. That fits a button blind too."""
        blinds, betting = self._setup.blind_seats, self._betting
        if len(betting.live) > len(blinds) + 2:
            return False
        behind = [other in blinds for other in betting.live if other != seat]
        return any(behind) and behind.count(False) < 2

    def _postflop(self, acted: ev.Acted, raises: bool) -> None:
        seat, move, raisers = acted.seat, acted.move, self._raisers
        if raises or move is _CALL:
            self.counts[seat][_AT["bets" if raises else "calls"]] += 1
        if seat == self._continuer and not raisers:
            self._chance(seat, "continuation_chances", "continuation_bets", raises)
        elif raisers == [self._continuer]:
            self._chance(seat, "continuations_faced", "folds_to_continuations", move is _FOLD)
        if move is _CHECK:
            self._checked.add(seat)
        elif seat in self._checked:
            self._checked.remove(seat)
            if not self._betting.bar_to_raising(seat):
                self._chance(seat, "check_raise_chances", "check_raises", raises)

    def _chance(self, seat: Seat, chances: str, times: str, taken: bool) -> None:
        counts = self.counts[seat]
        counts[_AT[chances]] += 1
        counts[_AT[times]] += taken


def _rate(times: int, chances: int) -> float | None:
    return times / chances if chances else None

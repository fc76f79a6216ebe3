"""One street of betting: whose turn it is, and what they may put in."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Self, TypeVar

from feltwise.base.frozen import Changes, copy_with
from feltwise.rules.actions import AllIn, Bet, Call, Check, Fold, Raise, Seat, Wager
from feltwise.rules.errors import IllegalAction, Rule
from feltwise.rules.events import Acted, Move, Returned
from feltwise.rules.limits import NO_LIMIT, Limit

T = TypeVar("T")


def with_seat(values: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    copy = list(values)
    copy[seat] = value
    return tuple(copy)


def clockwise(seats: Sequence[Seat], after: Seat) -> list[Seat]:
    """`seats`, which are in rising order, starting with the first to the left of `after`."""
    first = bisect(seats, after)
    return [*seats[first:], *seats[:first]]


# Most events are one of these few, and to make a frozen value costs more than to look it up.
@lru_cache(maxsize=1024, typed=True)
def _folded(seat: Seat, bet: int) -> Acted:
    return Acted(seat, Move.FOLD, 0, bet)


@lru_cache(maxsize=1024, typed=True)
def _checked(seat: Seat, bet: int) -> Acted:
    return Acted(seat, Move.CHECK, 0, bet)


@dataclass(frozen=True)
class Legal:
    """The choice before a player, who may always fold."""

    call: int  # chips to add; 0 is a check
    raise_to: tuple[int, int] | None  # the least and the most, for a bet too


@dataclass(frozen=True)
class Betting:
    """Methods that take `pot` want the pot as a pot limit counts it, or None to apply none."""

    stacks: tuple[int, ...]  # chips behind
    bets: tuple[int, ...]  # chips in front, on this street
    live: tuple[Seat, ...]
    bet: int  # the total to match
    full_raise: int
    bet_last_faced: tuple[int | None, ...]  # None until the seat acts on this street
    to_act: Seat | None = None
    aggressor: Seat | None = None
    limit: Limit = NO_LIMIT

    @classmethod
    def unopened(
        cls,
        stacks: tuple[int, ...],
        live: tuple[Seat, ...],
        min_bet: int,
        bet: int = 0,
        limit: Limit = NO_LIMIT,
    ) -> Self:
        seats, full = len(stacks), limit.full_bet(min_bet)
        return cls(stacks, (0,) * seats, live, bet, full, (None,) * seats, limit=limit)

    @property
    def with_chips(self) -> list[Seat]:
        if all(self.stacks):
            return list(self.live)
        return [seat for seat in self.live if self.stacks[seat]]

    def reach(self, seat: Seat) -> int:
        """The seat's total for the street if it went all-in."""
        return self.bets[seat] + self.stacks[seat]

    def effective_stack(self, seat: Seat) -> int:
        """The seat's total for the street, if it put in all that anyone can match."""
        others = max(self.reach(other) for other in self.live if other != seat)
        return min(self.reach(seat), others)

    def to_call(self, seat: Seat) -> int:
        """The last player with chips need only match the largest bet really made."""
        if self.bets[seat] >= self.bet:
            return 0
        price = self.bet if len(self.with_chips) > 1 else max(self.bets)
        return max(0, min(price - self.bets[seat], self.stacks[seat]))

    def pot_after_call(self, seat: Seat, pot: int) -> int:
        return pot + self.bet - self.bets[seat]

    @property
    def least_full_raise(self) -> int:
        """The total to which a bet or raise must come, unless it is all-in."""
        return self.limit.least(self)

    def legal(self, seat: Seat, pot: int | None) -> Legal:
        if self.bar_to_raising(seat):
            return Legal(self.to_call(seat), None)
        most = self._most(seat, pot)
        return Legal(self.to_call(seat), (min(self.least_full_raise, most), most))

    def bar_to_raising(self, seat: Seat) -> IllegalAction | None:
        """Why the seat may not bet or raise at all, if it may not."""
        if self.reach(seat) <= self.bet:
            return IllegalAction(Rule.CANNOT_COVER, bet=self.bet, most=self.reach(seat))
        if not any(self.reach(other) > self.bet for other in self.live if other != seat):
            return IllegalAction(Rule.NOBODY_TO_RAISE, bet=self.bet)
        return self.limit.bar(self, self.bet_last_faced[seat])

    def judge(self, wager: Wager, pot: int | None) -> Acted:
        """What the wager amounts to. Raises `IllegalAction` with the rule that it breaks."""
        seat = wager.seat
        if isinstance(wager, Fold):
            return _folded(seat, self.bets[seat])
        call = self.to_call(seat)
        match wager:
            case Check() if call:
                raise IllegalAction(Rule.CHECK_FACING_BET, call=call)
            case Check():
                return _checked(seat, self.bets[seat])
            case Call() if not call:
                raise IllegalAction(Rule.NOTHING_TO_CALL)
            case Call() | AllIn() if call == self.stacks[seat]:
                return Acted(seat, Move.CALL, call, self.reach(seat), all_in=True)
            case Call():
                return Acted(seat, Move.CALL, call, self.bets[seat] + call)
            case AllIn():
                return self._judge_size(seat, self.reach(seat), pot)
            case Bet() if self.bet:
                raise IllegalAction(Rule.BET_FACING_BET, bet=self.bet)
            case Raise() if not self.bet:
                raise IllegalAction(Rule.NOTHING_TO_RAISE)
            case Bet(to=to) | Raise(to=to):
                return self._judge_size(seat, to, pot)

    def _judge_size(self, seat: Seat, to: int, pot: int | None) -> Acted:
        if bar := self.bar_to_raising(seat):
            raise bar
        if type(to) is not int:
            raise IllegalAction(Rule.WHOLE_CHIPS)
        bet, least, reach = self.bet, self.least_full_raise, self.reach(seat)
        most = self._most(seat, pot)
        if to > most and most < reach:
            raise self.limit.too_much(self, seat, pot or 0, most)
        if to > most:
            raise IllegalAction(Rule.TABLE_STAKES, most=most)
        if to < reach < least:
            raise IllegalAction(Rule.ALL_IN_ONLY, least=least, most=reach)
        if to < least <= reach:
            raise self.limit.too_little(self)
        return Acted(seat, Move.RAISE if bet else Move.BET, to - self.bets[seat], to, to == reach)

    def _most(self, seat: Seat, pot: int | None) -> int:
        most, reach = self.limit.most(self, seat, pot), self.reach(seat)
        return reach if most is None else min(reach, most)

    def after(self, acted: Acted) -> Self:
        seat, to, bet = acted.seat, acted.to, self.bet
        changes: Changes = {}
        if acted.chips:
            changes["stacks"] = with_seat(self.stacks, seat, self.stacks[seat] - acted.chips)
            changes["bets"] = with_seat(self.bets, seat, to)
        elif acted.move is Move.FOLD:
            place = self.live.index(seat)
            changes["live"] = self.live[:place] + self.live[place + 1 :]
        if to > bet:
            changes.update(bet=to, full_raise=max(self.full_raise, to - bet), aggressor=seat)
            changes["limit"], bet = self.limit.raised(to), to
        changes["bet_last_faced"] = with_seat(self.bet_last_faced, seat, bet)
        later = copy_with(self, changes)
        vars(later)["to_act"] = later._next_to_act(seat)  # nobody has seen this copy yet
        return later

    def next_street(self, min_bet: int) -> Self:
        """Once the bets are gathered. The first seat left of the button speaks first."""
        seats, limit = len(self.stacks), self.limit.on_next_street()
        fresh: Changes = {"bets": (0,) * seats, "bet": 0, "bet_last_faced": (None,) * seats}
        fresh.update(full_raise=limit.full_bet(min_bet), aggressor=None, limit=limit)
        later = copy_with(self, fresh)
        vars(later)["to_act"] = later._next_to_act(seats - 1)  # nobody has seen this copy yet
        return later

    def passed_on(self, after: Seat) -> Self:
        """Give the turn to the next seat that has a decision, or to nobody."""
        return copy_with(self, {"to_act": self._next_to_act(after)})

    def _next_to_act(self, after: Seat) -> Seat | None:
        able = self.with_chips
        if len(able) == 1:
            return able[0] if len(self.live) > 1 and self.to_call(able[0]) else None
        for seat in clockwise(able, after):
            if self.bet_last_faced[seat] != self.bet:
                return seat
        return None

    def moved(self, seat: Seat, behind: int, in_front: int = 0) -> Self:
        """Add to, or take from, the seat's stack and bet."""
        stacks = with_seat(self.stacks, seat, self.stacks[seat] + behind)
        bets = with_seat(self.bets, seat, self.bets[seat] + in_front)
        return copy_with(self, {"stacks": stacks, "bets": bets})

    @property
    def uncalled(self) -> Returned | None:
        *_, second, top = sorted(self.bets)
        return Returned(self.bets.index(top), top - second) if top > second else None

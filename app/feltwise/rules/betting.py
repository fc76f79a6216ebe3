"""One street of betting: whose turn it is, and what they may put in."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Self, TypeVar

from feltwise.base.frozen import changed, draft
from feltwise.rules.actions import AllIn, Bet, Call, Check, Fold, Raise, Seat, Wager
from feltwise.rules.errors import IllegalAction, Rule
from feltwise.rules.events import Acted, Move, Posted, Returned
from feltwise.rules.limits import NO_LIMIT, Limit
from feltwise.rules.setup import Setup

T = TypeVar("T")
_FOLD, _CHECK, _CALL, _BET, _RAISE = Move  # to ask the enum costs as much as a call


def with_seat(values: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    copy = list(values)
    copy[seat] = value
    return tuple(copy)


def clockwise(seats: Sequence[Seat], after: Seat) -> list[Seat]:
    """`seats`, which are in rising order, starting with the first to the left of `after`."""
    first = bisect(seats, after)
    return [*seats[first:], *seats[:first]]


# The same few come in hand after hand, and to make a frozen value costs more than to look it up.
_acted = lru_cache(maxsize=4096, typed=True)(Acted)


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

    @classmethod
    def before_the_blinds(cls, setup: Setup) -> Self:
        seats = tuple(setup.seats)
        return cls.unopened(setup.stacks, seats, setup.opening_bet, setup.price, setup.limit)

    @property
    def aggressor_all_in(self) -> bool:
        return self.aggressor is not None and not self.stacks[self.aggressor]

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
        bets, stacks, price = self.bets, self.stacks, self.bet
        if bets[seat] >= price:
            return 0
        if len(self.live if all(stacks) else self.with_chips) < 2:
            price = max(bets)
        owed = price - bets[seat]
        return owed if owed < stacks[seat] else stacks[seat]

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
        bets, stacks, bet = self.bets, self.stacks, self.bet
        if bets[seat] + stacks[seat] <= bet:
            return IllegalAction(Rule.CANNOT_COVER, bet=bet, most=self.reach(seat))
        for other in self.live:
            if other != seat and bets[other] + stacks[other] > bet:
                return self.limit.bar(self, self.bet_last_faced[seat])
        return IllegalAction(Rule.NOBODY_TO_RAISE, bet=bet)

    def judge(self, wager: Wager, pot: int | None) -> Acted:
        """What the wager amounts to. Raises `IllegalAction` with the rule that it breaks."""
        seat = wager.seat
        if isinstance(wager, Fold):
            return _acted(seat, _FOLD, 0, self.bets[seat])
        call = self.to_call(seat)
        match wager:
            case Check():
                if call:
                    raise IllegalAction(Rule.CHECK_FACING_BET, call=call)
                return _acted(seat, _CHECK, 0, self.bets[seat])
            case Call():
                if not call:
                    raise IllegalAction(Rule.NOTHING_TO_CALL)
                return _acted(seat, _CALL, call, self.bets[seat] + call, call == self.stacks[seat])
            case Raise():
                if not self.bet:
                    raise IllegalAction(Rule.NOTHING_TO_RAISE)
                return self._judge_size(seat, wager.to, pot)
            case Bet():
                if self.bet:
                    raise IllegalAction(Rule.BET_FACING_BET, bet=self.bet)
                return self._judge_size(seat, wager.to, pot)
            case AllIn():
                if call == self.stacks[seat]:
                    return Acted(seat, _CALL, call, self.reach(seat), all_in=True)
                return self._judge_size(seat, self.reach(seat), pot)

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
        return _acted(seat, _RAISE if bet else _BET, to - self.bets[seat], to, to == reach)

    def _most(self, seat: Seat, pot: int | None) -> int:
        most, reach = self.limit.most(self, seat, pot), self.reach(seat)
        return reach if most is None else min(reach, most)

    def after(self, acted: Acted) -> Self:
        seat, to, bet = acted.seat, acted.to, self.bet
        later, fields = draft(self)
        if acted.chips:
            fields["stacks"] = with_seat(self.stacks, seat, self.stacks[seat] - acted.chips)
            fields["bets"] = with_seat(self.bets, seat, to)
        elif acted.move is _FOLD:
            live = list(self.live)
            live.remove(seat)
            fields["live"] = tuple(live)
        if to > bet:
            fields["full_raise"] = max(self.full_raise, to - bet)
            fields["aggressor"], fields["limit"] = seat, self.limit.raised(to)
            fields["bet"] = bet = to
        fields["bet_last_faced"] = with_seat(self.bet_last_faced, seat, bet)
        fields["to_act"] = later._next_to_act(seat)
        return later

    def after_posts(self, posts: Iterable[Posted]) -> Self:
        stacks, bets = list(self.stacks), list(self.bets)
        for posted in posts:
            stacks[posted.seat] -= posted.chips
            if posted.kind.live:
                bets[posted.seat] += posted.chips
        return changed(self, stacks=tuple(stacks), bets=tuple(bets))

    def next_street(self, min_bet: int) -> Self:
        """Once the bets are gathered. The first seat left of the button speaks first."""
        seats, limit = len(self.stacks), self.limit.on_next_street()
        later, fields = draft(self)
        fields["bets"], fields["bet_last_faced"] = (0,) * seats, (None,) * seats
        fields["bet"], fields["aggressor"] = 0, None
        fields["limit"], fields["full_raise"] = limit, limit.full_bet(min_bet)
        fields["to_act"] = later._next_to_act(seats - 1)
        return later

    def passed_on(self, after: Seat) -> Self:
        """Give the turn to the next seat that has a decision, or to nobody."""
        return changed(self, to_act=self._next_to_act(after))

    def _next_to_act(self, after: Seat) -> Seat | None:
        able: Sequence[Seat] = self.live if all(self.stacks) else self.with_chips
        if len(able) == 1:
            return able[0] if len(self.live) > 1 and self.to_call(able[0]) else None
        first = bisect(able, after)
        for place in range(first - len(able), first):  # clockwise, with no list to make
            if self.bet_last_faced[able[place]] != self.bet:
                return able[place]
        return None

    def moved(self, seat: Seat, behind: int, in_front: int = 0) -> Self:
        """Add to, or take from, the seat's stack and bet."""
        later, fields = draft(self)
        fields["stacks"] = with_seat(self.stacks, seat, self.stacks[seat] + behind)
        if in_front:
            fields["bets"] = with_seat(self.bets, seat, self.bets[seat] + in_front)
        return later

    @property
    def uncalled(self) -> Returned | None:
        second, top = sorted(self.bets)[-2:]
        return Returned(self.bets.index(top), top - second) if top > second else None

"""No limit, pot limit and fixed limit: the least and the most that a bet may be, and the cap."""

from dataclasses import dataclass, replace
from typing import Protocol, Self

from feltwise.rules.actions import Seat
from feltwise.rules.errors import IllegalAction, Rule

CAP = 4  # in fixed limit: a bet and three raises


class StreetBetting(Protocol):
    """What a limit needs to know of a street's betting."""

    @property
    def bet(self) -> int: ...
    @property
    def full_raise(self) -> int: ...
    def pot_after_call(self, seat: Seat, pot: int) -> int: ...
    @property
    def with_chips(self) -> list[Seat]: ...


@dataclass(frozen=True)
class Limit:
    """By itself, no limit. Totals are for the street, whatever the player's stack."""

    def opening(self, small_bet: int, big_bet: int, price: int, uncapped: bool = False) -> Self:
        """For a new hand, whose blinds have made a bet of `price`."""
        return self

    def on_next_street(self) -> Self:
        return self

    def raised(self, to: int) -> Self:
        return self

    def full_bet(self, min_bet: int) -> int:
        return min_bet

    def least(self, betting: StreetBetting) -> int:
        return betting.bet + betting.full_raise

    def most(self, betting: StreetBetting, seat: Seat, pot: int | None) -> int | None:
        return None

    def bar(self, betting: StreetBetting, faced: int | None) -> IllegalAction | None:
        """Why a player may not raise, who last acted when the bet was `faced`."""
        if faced is None or (growth := betting.bet - faced) >= betting.full_raise:
            return None
        return IllegalAction(Rule.NOT_REOPENED, growth=growth, full_raise=betting.full_raise)

    def too_little(self, betting: StreetBetting) -> IllegalAction:
        rule, least = Rule.MIN_RAISE if betting.bet else Rule.MIN_BET, self.least(betting)
        return IllegalAction(rule, least=least, bet=betting.bet, full_raise=betting.full_raise)

    def too_much(self, betting: StreetBetting, seat: Seat, pot: int, most: int) -> IllegalAction:
        return IllegalAction(Rule.TABLE_STAKES, most=most)


@dataclass(frozen=True)
class PotLimit(Limit):
    def most(self, betting: StreetBetting, seat: Seat, pot: int | None) -> int | None:
        return None if pot is None else pot_limit(betting, seat, pot)

    def too_much(self, betting: StreetBetting, seat: Seat, pot: int, most: int) -> IllegalAction:
        rule = Rule.POT_LIMIT_RAISE if betting.bet else Rule.POT_LIMIT_BET
        after = betting.pot_after_call(seat, pot)
        return IllegalAction(rule, most=most, bet=betting.bet, pot=after)


def pot_limit(betting: StreetBetting, seat: Seat, pot: int) -> int:
    return betting.bet + max(betting.full_raise, betting.pot_after_call(seat, pot))


@dataclass(frozen=True)
class FixedLimit(Limit):
    """An all-in of half a bet or more counts as a full one. A smaller one may be completed."""

    sizes: tuple[int, ...] = ()  # of a bet: on this street, and on each to come
    level: int = 0  # the total of the last bet or raise that counted
    bets: int = 0  # how many have counted
    uncapped: bool = False  # once only two can bet

    @property
    def size(self) -> int:
        return self.sizes[0]

    @property
    def half(self) -> int:
        return (self.size + 1) // 2

    def opening(self, small_bet: int, big_bet: int, price: int, uncapped: bool = False) -> Self:
        return type(self)((small_bet, small_bet, big_bet, big_bet), price, min(price, 1), uncapped)

    def on_next_street(self) -> Self:
        return replace(self, sizes=self.sizes[1:] or self.sizes, level=0, bets=0)

    def raised(self, to: int) -> Self:
        if to - self.level < self.half:
            return self
        return type(self)(self.sizes, to, self.bets + 1, self.uncapped)

    def full_bet(self, min_bet: int) -> int:
        return self.size

    def least(self, betting: StreetBetting) -> int:
        return self.level + self.size

    def most(self, betting: StreetBetting, seat: Seat, pot: int | None) -> int:
        return self.least(betting)

    def completes(self, betting: StreetBetting) -> bool:
        """Whether the next raise only makes a short all-in up to a full bet."""
        return betting.bet > self.level

    def bar(self, betting: StreetBetting, faced: int | None) -> IllegalAction | None:
        if self.bets >= CAP and not (self.uncapped and len(betting.with_chips) == 2):
            return IllegalAction(Rule.CAPPED, bet=betting.bet)
        if faced is None or (growth := betting.bet - faced) >= self.half:
            return None
        return IllegalAction(Rule.UNDER_HALF_A_BET, growth=growth, half=self.half)

    def too_little(self, betting: StreetBetting) -> IllegalAction:
        rule = Rule.FIXED_RAISE if betting.bet else Rule.FIXED_BET
        rule = Rule.COMPLETE if self.completes(betting) else rule
        return IllegalAction(rule, to=self.least(betting), bet=betting.bet, size=self.size)

    def too_much(self, betting: StreetBetting, seat: Seat, pot: int, most: int) -> IllegalAction:
        return self.too_little(betting)


NO_LIMIT, POT_LIMIT, FIXED_LIMIT = Limit(), PotLimit(), FixedLimit()

"""The forced bets of a table."""

from dataclasses import dataclass, replace
from typing import Self

from feltwise.rules.events import Forced
from feltwise.rules.setup import Setup
from feltwise.rules.variants import Variant


@dataclass(frozen=True, kw_only=True)
class Stakes:
    """In chips, and 0 for what is not posted."""

    small_blind: int = 0
    big_blind: int = 0
    straddles: tuple[int, ...] = ()  # from the big blind's left
    house_straddle: bool = False  # the one straddle acts as the big blind; two players skip it
    button_blind: int = 0
    ante: int = 0  # from every player
    big_blind_ante: int = 0  # from the big blind, for the table
    fixed_bets: tuple[int, int] | None = None  # at a fixed limit: the small bet and the big

    @classmethod
    def blinds(cls, big_blind: int, ante: int = 0, button_blind: int = 0) -> Self:
        """With the usual small blind, of half the big."""
        small = big_blind // 2
        return cls(small_blind=small, big_blind=big_blind, button_blind=button_blind, ante=ante)

    @classmethod
    def of(cls, setup: Setup) -> Self:
        """All but posts and unequal antes, which only a file can give."""
        due = [(kind, setup.blinds[seat]) for seat, kind in setup.blind_seats.items()]
        blinds = dict(due)
        small, big = sorted(blinds.get(kind, 0) for kind in (Forced.SMALL_BLIND, Forced.BIG_BLIND))
        return cls(
            small_blind=small,
            big_blind=big,
            straddles=tuple(chips for kind, chips in due if kind is Forced.STRADDLE),
            button_blind=blinds.get(Forced.BUTTON_BLIND, 0),
            house_straddle=setup.house_straddle,
            ante=0 if setup.big_blind_ante else max(setup.antes, default=0),
            big_blind_ante=setup.big_blind_ante,
            fixed_bets=setup.fixed_bets if setup.variant.fixed_limit else None,
        )

    def at(self, variant: Variant) -> Self:
        """With the usual bets, if the game has a fixed limit."""
        bets = (self.min_bet, 2 * self.min_bet) if variant.fixed_limit else None
        return replace(self, fixed_bets=bets)

    @property
    def main(self) -> "Stakes":
        """The blinds, or else the ante, where there is no room for both."""
        main = Stakes.blinds(self.big_blind) if self.big_blind else Stakes(ante=self.ante)
        return replace(main, fixed_bets=self.fixed_bets)

    @property
    def straddled(self) -> Self:
        """As at our tables: twice the big blind, from the seat on its left."""
        return replace(self, straddles=(2 * self.big_blind,), house_straddle=True)

    @property
    def min_bet(self) -> int:
        return self.big_blind or self.button_blind or self.ante


def usual_ante(big_blind: int) -> int:
    """From every player."""
    return max(1, big_blind // 10)

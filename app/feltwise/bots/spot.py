"""One betting decision, with the figures that every street's play starts from."""

from dataclasses import dataclass
from random import Random

from feltwise.bots.reads import likely_ranges
from feltwise.bots.styles import Style
from feltwise.odds.estimates import equity_against_top
from feltwise.rules.actions import Check, Fold, Seat, Wager
from feltwise.rules.betting import Legal
from feltwise.rules.hand import Hand

_COMMITTED = 0.45  # a bet of this much of a stack might as well be all of it


@dataclass(frozen=True)
class Spot:
    hand: Hand  # from the seat's view
    seat: Seat
    legal: Legal
    style: Style
    luck: Random

    @property
    def opponents(self) -> list[Seat]:
        return [seat for seat in self.hand.claimants if seat != self.seat]

    @property
    def in_position(self) -> bool:
        return all(seat <= self.seat for seat in self.hand.betting.with_chips)

    @property
    def effective_stack(self) -> int:
        reach = self.hand.betting.reach
        return min(reach(self.seat), max(map(reach, self.opponents)))

    @property
    def price(self) -> float:
        """The share of the pot that a call must win. Chips beyond its reach do not count."""
        return self.legal.call / (self.hand.to_win(self.seat) + self.legal.call)

    def equity(self, entrants_only: bool = False) -> float:
        hand = self.hand
        ranges = likely_ranges(hand, self.seat)
        if entrants_only:  # those yet to act will mostly fold
            ranges = [share for share in ranges if share < 1] or [1.0]
        hole, seed = hand.holes[self.seat], self.luck.getrandbits(64)
        return equity_against_top(hand.setup.variant, hole, hand.board, ranges, seed=seed)

    def happens(self, chance: float) -> bool:
        return self.luck.random() < chance

    def give_up(self) -> Wager:
        return Fold(self.seat) if self.legal.call else Check(self.seat)

    def stay(self) -> Wager:
        return self.hand.check_or_call(self.seat)

    def put_in(self, wanted: float) -> Wager:
        """Bet or raise to about `wanted`, as far as the rules allow; else stay in."""
        if not self.legal.raise_to:
            return self.stay()
        least, most = self.legal.raise_to
        step = max(1, self.hand.setup.min_bet // 2)
        to = max(least, round(wanted / step) * step)
        if to >= _COMMITTED * self.hand.betting.reach(self.seat):
            to = most
        return self.hand.bet_or_raise(self.seat, min(to, most))

    def put_in_pots(self, share: float) -> Wager:
        betting = self.hand.betting
        return self.put_in(betting.bet + share * betting.pot_after_call(self.seat, self.hand.pot))

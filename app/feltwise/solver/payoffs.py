"""What each seat stands to get where a street's betting ends, in chips or in prizes."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from feltwise.odds.kernels.placing import prize_values
from feltwise.rules.actions import Seat
from feltwise.rules.betting import Betting
from feltwise.rules.events import Acted, Street
from feltwise.rules.hand import Hand
from feltwise.rules.pots import build_pots
from feltwise.solver.weights import Floats


class Later(NamedTuple):
    """The worth of the streets to come, with deep stacks."""

    betting: float  # in units of `Buckets.gain`
    position: float  # the share of the pot that acting last adds to an even hand
    initiative: float  # and likewise for having raised last
    half_at: float  # the stack, in pots, at which half of each is left


LATER = {
    Street.PREFLOP: Later(1.0, 0.053, 0.014, 4.4),
    Street.FLOP: Later(1.75, 0.03, 0.0, 2.5),
    Street.TURN: Later(0.7, 0.02, 0.0, 0.5),
    Street.RIVER: Later(0.0, 0.0, 0.0, 1.0),
}
_LIMPED = 0.6  # a crowd of limpers holds little, and pays a good hand less
_SURE_DRAW = 0.6  # the swing of a flush draw


def least_kept(street: Street, swing: Floats, players: int) -> Floats:
    """The share of its equity that a hand keeps, however it is outplayed later. A draw knows when
    it has missed, so it keeps more; and in a crowd most hands win only by improving."""
    if street is Street.PREFLOP:
        return np.full_like(swing, 0.4)
    kept = 1 + 3 * (swing.astype(np.float64) - _SURE_DRAW)
    return kept.clip(0.55 if players == 2 else 0.8, 1).astype(np.float32)


class Claim(NamedTuple):
    seat: Seat
    rivals: int  # a bit for each seat
    prize: float
    later: float
    edge: float


@dataclass(frozen=True)
class Terms:
    """What the betting on a street does not tell."""

    street: Street
    paid: tuple[int, ...]
    dead: tuple[int, ...]
    prizes: tuple[int, ...] = ()

    @classmethod
    def of(cls, hand: Hand, prizes: tuple[int, ...]) -> "Terms":
        """Between two players, or for one prize, chips are worth what they seem."""
        bends = len(hand.stacks) > 2 and len(prizes) > 1
        return cls(hand.street, hand.paid, hand.dead, prizes if bends else ())

    def pots(self, betting: Betting, pot: int) -> list[tuple[int, tuple[Seat, ...]]]:
        """The chips of each pot, and who may win them."""
        all_in = [seat for seat in betting.live if not betting.stacks[seat]]
        if not all_in:
            return [(pot, betting.live)]
        paid = [sum(chips) for chips in zip(self.paid, betting.bets, strict=True)]
        pots = build_pots(paid, self.dead, betting.live, all_in)
        return [(each.chips, each.eligible) for each in pots]


class ChipPayoffs:
    """Amounts are chips gained since the root."""

    def __init__(self, terms: Terms, root: Betting) -> None:
        self.terms, self.root = terms, root

    def of_folding(self, seat: Seat, betting: Betting, pot: int) -> float:
        return betting.stacks[seat] - self.root.stacks[seat]

    def at_the_end(self, betting: Betting, pot: int) -> tuple[dict[Seat, float], list[Claim]]:
        """What each live seat is sure of, and what it plays for."""
        sure = {seat: float(betting.stacks[seat] - self.root.stacks[seat]) for seat in betting.live}
        claims: list[Claim] = []
        for chips, eligible in self.terms.pots(betting, pot):
            if len(eligible) == 1:
                sure[eligible[0]] += chips
            else:
                claims += self._claims(betting, pot, dict.fromkeys(eligible, chips))
        return sure, claims

    def _claims(self, betting: Betting, pot: int, prizes: dict[Seat, float]) -> Iterator[Claim]:
        later, everyone = LATER[self.terms.street], sum(1 << seat for seat in prizes)
        stacks, rivals = sorted(betting.stacks[seat] for seat in prizes), len(prizes) - 1
        if self.terms.street is Street.PREFLOP and betting.aggressor is None and rivals > 1:
            later = later._replace(betting=later.betting * _LIMPED)
        for order, (seat, prize) in enumerate(prizes.items()):
            behind = min(betting.stacks[seat], stacks[-2]) if stacks[0] else 0
            depth = behind / (behind + later.half_at * pot)
            edge = later.position * (2 * order / rivals - 1)
            if betting.aggressor in prizes:
                edge += later.initiative * (1 if seat == betting.aggressor else -1 / rivals)
            yield Claim(seat, everyone ^ 1 << seat, prize, later.betting * depth, edge * depth)


class PrizePayoffs(ChipPayoffs):
    """Amounts are prize money by ICM, told in what each seat's chips are worth at the root."""

    def __init__(self, terms: Terms, root: Betting, pot: int) -> None:
        super().__init__(terms, root)
        self._worth: dict[tuple[int, ...], tuple[float, ...]] = {}
        won = {seat: self._if_won(seat, root, [(pot, root.live)]) for seat in root.live}
        self._base, self._rate = {}, {}
        for seat in root.live:
            self._base[seat] = min(won[other][seat] for other in root.live)
            self._rate[seat] = pot / max(won[seat][seat] - self._base[seat], 1e-9)

    def of_folding(self, seat: Seat, betting: Betting, pot: int) -> float:
        return self._in_chips(seat, self._if_lost(seat, betting, pot))

    def at_the_end(self, betting: Betting, pot: int) -> tuple[dict[Seat, float], list[Claim]]:
        pots, live = self.terms.pots(betting, pot), betting.live
        won = {seat: self._if_won(seat, betting, pots) for seat in live}
        best = {seat: self._in_chips(seat, won[seat][seat]) for seat in live}
        if len(live) == 1:
            return best, []
        sure = {
            seat: self._in_chips(
                seat, sum(won[o][seat] for o in live if o != seat) / (len(live) - 1)
            )
            for seat in live
        }
        return sure, [*self._claims(betting, pot, {seat: best[seat] - sure[seat] for seat in live})]

    def price(self, call: Acted, betting: Betting, pot: int) -> float:
        """The equity that the call needs, if no more were bet."""
        seat, called, larger = call.seat, betting.after(call), pot + call.chips
        won = self._if_won(seat, called, self.terms.pots(called, larger))[seat]
        lost = self._if_lost(seat, called, larger)
        return (self._if_lost(seat, betting, pot) - lost) / (won - lost)

    def _if_lost(self, seat: Seat, betting: Betting, pot: int) -> float:
        """To any one of those who have bet most or are all-in."""
        others = [other for other in betting.live if other != seat]
        top = max(betting.bets[other] for other in others)
        leaders = [o for o in others if betting.bets[o] == top or not betting.stacks[o]]
        pots = self.terms.pots(betting, pot)
        return sum(self._if_won(leader, betting, pots)[seat] for leader in leaders) / len(leaders)

    def _in_chips(self, seat: Seat, worth: float) -> float:
        return (worth - self._base[seat]) * self._rate[seat]

    def _if_won(
        self, winner: Seat, betting: Betting, pots: list[tuple[int, tuple[Seat, ...]]]
    ) -> tuple[float, ...]:
        """A pot beyond the winner's reach goes to whoever has bet most."""
        after = list(betting.stacks)
        for chips, eligible in pots:
            after[winner if winner in eligible else max(eligible, key=betting.reach)] += chips
        stacks = tuple(after)
        if stacks not in self._worth:
            self._worth[stacks] = prize_values(stacks, self.terms.prizes)
        return self._worth[stacks]


def payoffs(terms: Terms, root: Betting, pot: int) -> ChipPayoffs:
    return PrizePayoffs(terms, root, pot) if terms.prizes else ChipPayoffs(terms, root)

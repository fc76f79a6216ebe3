"""What each seat stands to get where a street's betting ends, in chips or in prizes."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from feltwise.odds.icm import valuer
from feltwise.rules.actions import Seat
from feltwise.rules.betting import Betting
from feltwise.rules.events import Acted, Street
from feltwise.rules.hand import Hand
from feltwise.rules.pots import build_pots
from feltwise.rules.prizes import Prizes

_SHORT = 0.3  # of the stacks that cover it: a seat with less is as good as all-in
_A_TRACE = 1e-4  # of a chip
# Of the table's usual worth of a chip. A seat that is sure of an equal prize gains nothing from
# more chips, and what it risks would be told as billions of them.
_LEAST_WORTH = 0.01

_Pots = list[tuple[int, tuple[Seat, ...]]]


class Claim(NamedTuple):
    seat: Seat
    rivals: int  # a bit for each seat
    prize: float
    stack: float = 0  # what each may yet bet; 0 if the pot will only be shown down
    won: float = 1  # the worth of each chip, if a whole stack more is won
    lost: float = 1  # and if it is lost
    outcomes: tuple[tuple[Seat, float], ...] = ()  # with prizes: what each has, if this seat wins

    @property
    def risk(self) -> float:
        """How much less a stack won is worth than a stack lost. 0 where chips are money."""
        return max(0.0, 1 - self.won / self.lost) if self.lost else 0.0


@dataclass(frozen=True)
class Terms:
    """What the betting on a street does not tell."""

    street: Street
    paid: tuple[int, ...]
    dead: tuple[int, ...]
    prizes: tuple[int, ...] = ()
    cash_drop: int = 0

    @classmethod
    def of(cls, hand: Hand, prizes: tuple[int, ...]) -> "Terms":
        """Between two players, or where only the winner gets more than the last who is left,
        chips are worth what they seem."""
        left = Prizes.of(prizes).left(len(hand.stacks))
        bends = sum(prizes[1:2]) > sum(prizes[left - 1 : left])
        return cls(hand.street, hand.paid, hand.dead, prizes if bends else (), hand.setup.cash_drop)

    @classmethod
    def of_a_pot(cls, street: Street, seats: int, pot: int) -> "Terms":
        """In chips, where any seat may win all that is already in the middle."""
        return cls(street, (0,) * seats, (pot, *[0] * (seats - 1)))

    def pots(self, betting: Betting, pot: int) -> _Pots:
        """The chips of each pot, and who may win them."""
        all_in = [seat for seat in betting.live if not betting.stacks[seat]]
        if not all_in:
            return [(pot, betting.live)]
        paid = [sum(chips) for chips in zip(self.paid, betting.bets, strict=True)]
        pots = build_pots(paid, self.dead, betting.live, all_in, self.cash_drop)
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
        stack = self._stack(betting, pot)
        for chips, eligible in self.terms.pots(betting, pot):
            if len(eligible) == 1:
                sure[eligible[0]] += chips
            else:
                claims += (Claim(seat, _rivals(seat, eligible), chips, stack) for seat in eligible)
        return sure, claims

    def _stack(self, betting: Betting, pot: int) -> float:
        """Later streets are played with equal stacks, and checked down beside an all-in."""
        if self.terms.street is Street.RIVER or len(betting.live) < 2:
            return 0
        *shorter, _ = sorted(betting.stacks[seat] for seat in betting.live)
        return 0 if shorter[0] < min(pot, _SHORT * shorter[-1]) else sum(shorter) / len(shorter)


def _rivals(seat: Seat, among: tuple[Seat, ...]) -> int:
    return sum(1 << other for other in among if other != seat)


class PrizePayoffs(ChipPayoffs):
    """Amounts are prize money by ICM, told in what each seat's chips are worth at the root."""

    def __init__(self, terms: Terms, root: Betting, pot: int) -> None:
        super().__init__(terms, root)
        chips = sum(root.stacks) + pot
        self._value = valuer(Prizes.of(terms.prizes), len(root.stacks), chips)
        self._worth: dict[tuple[float, ...], tuple[float, ...]] = {}
        won = {seat: self._if_won(seat, root, [(pot, root.live)]) for seat in root.live}
        self._base, self._rate = {}, {}
        for seat in root.live:
            self._base[seat] = min(won[other][seat] for other in root.live)
            usual = pot * sum(won[seat]) / chips
            gain = max(won[seat][seat] - self._base[seat], _LEAST_WORTH * usual, 1e-9)
            self._rate[seat] = pot / gain

    def of_folding(self, seat: Seat, betting: Betting, pot: int) -> float:
        return self._in_chips(seat, self._if_lost(seat, betting, pot))

    def at_the_end(self, betting: Betting, pot: int) -> tuple[dict[Seat, float], list[Claim]]:
        pots, live = self.terms.pots(betting, pot), betting.live
        won = {}
        for winner in live:
            worth = self._if_won(winner, betting, pots)
            won[winner] = {seat: self._in_chips(seat, worth[seat]) for seat in self.root.live}
        if len(live) == 1:
            return won[live[0]], []
        sure = {s: sum(won[o][s] for o in live if o != s) / (len(live) - 1) for s in live}
        if len(live) == 3 and len(betting.with_chips) < 3:
            return self._three_ways(betting, pots, won)
        stack = self._stack(betting, pot)
        claims = [
            Claim(s, _rivals(s, live), won[s][s] - sure[s], stack, outcomes=(*won[s].items(),))
            for s in live
        ]
        if stack:
            claims = [self._at_risk(claim, betting, pot) for claim in claims]
        return sure, claims

    def _three_ways(
        self, betting: Betting, pots: _Pots, won: Mapping[Seat, Mapping[Seat, float]]
    ) -> tuple[dict[Seat, float], list[Claim]]:
        """Coming second may take a side pot, so a seat also has a claim against each rival."""

        def worth(seat: Seat, first: Seat, second: Seat) -> float:
            return self._in_chips(seat, self._if_won(first, betting, pots, second)[seat])

        sure, claims = {}, []
        for seat in betting.live:
            one, other = (each for each in betting.live if each != seat)
            last = sure[seat] = (worth(seat, one, other) + worth(seat, other, one)) / 2
            beats = {one: worth(seat, other, seat) - last, other: worth(seat, one, seat) - last}
            first = (worth(seat, seat, one) + worth(seat, seat, other)) / 2 - last
            both = _rivals(seat, betting.live), first - sum(beats.values())
            claims.append(Claim(seat, *both, outcomes=(*won[seat].items(),)))
            claims += (Claim(seat, 1 << rival, prize) for rival, prize in beats.items())
        return sure, claims

    def _at_risk(self, claim: Claim, betting: Betting, pot: int) -> Claim:
        """As if the seat played for a whole stack more with its largest rival."""
        seat, stacks = claim.seat, betting.stacks
        rival = max((other for other in betting.live if other != seat), key=stacks.__getitem__)
        chips = min(stacks[seat], stacks[rival])
        staked = betting.moved(seat, -chips).moved(rival, -chips)

        def per_chip(winner: Seat) -> float:
            then = self._if_won(winner, staked, [(pot + 2 * chips, betting.live)])[seat]
            now = self._if_won(winner, betting, [(pot, betting.live)])[seat]
            return abs(then - now) * self._rate[seat] / chips

        return claim._replace(won=per_chip(seat), lost=per_chip(rival))

    def price(self, call: Acted, betting: Betting, pot: int) -> float:
        """The equity that the call needs, if no more were bet."""
        seat, called, larger = call.seat, betting.after(call), pot + call.chips
        won = self._if_won(seat, called, self.terms.pots(called, larger))[seat]
        lost = self._if_lost(seat, called, larger)
        return (self._if_lost(seat, betting, pot) - lost) / (won - lost) if won > lost else 0.0

    def if_shared(self, share: float, betting: Betting, pot: int) -> list[float]:
        """What the root's two seats have, if the first takes this share of the pot."""
        first, second = seats = self.root.live
        shown = betting.to_act is None and len(betting.live) == 2
        ahead = betting.bets[first] - betting.bets[second] if shown else 0
        taken = share * (pot - abs(ahead)) + max(ahead, 0)
        stacks: list[float] = list(betting.stacks)
        stacks[first] += taken
        stacks[second] += pot - taken
        worth = self._valued(tuple(stacks))
        return [self._in_chips(seat, worth[seat]) for seat in seats]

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
        self, winner: Seat, betting: Betting, pots: _Pots, second: Seat | None = None
    ) -> tuple[float, ...]:
        """A pot beyond the reach of both goes to whoever has bet most."""
        after: list[float] = list(betting.stacks)
        for chips, eligible in pots:
            taker = winner if winner in eligible else second
            after[taker if taker in eligible else max(eligible, key=betting.reach)] += chips
        if after.count(0) > 1:  # of those who go out together, the larger stack places higher
            began = {s: betting.reach(s) + self.terms.paid[s] for s in betting.live if not after[s]}
            for seat, chips in began.items():
                after[seat] = _A_TRACE ** (1 + sum(other > chips for other in began.values()))
        return self._valued(tuple(after))

    def _valued(self, stacks: tuple[float, ...]) -> tuple[float, ...]:
        if stacks not in self._worth:
            self._worth[stacks] = self._value(stacks)
        return self._worth[stacks]


def payoffs(terms: Terms, root: Betting, pot: int) -> ChipPayoffs:
    return PrizePayoffs(terms, root, pot) if terms.prizes else ChipPayoffs(terms, root)

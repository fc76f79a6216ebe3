"""Sizes that a person has chosen. They are solved as they are, and no other is added."""

from dataclasses import dataclass
from math import inf

from feltwise.base.language import _
from feltwise.odds.errors import InvalidSpot
from feltwise.rules.actions import Bet, Call, Check, Fold, Raise, Seat, Wager
from feltwise.rules.betting import Betting
from feltwise.rules.events import Acted
from feltwise.solver.moves import past_the_cap
from feltwise.solver.tree import Line

ALL_IN = inf  # as a size


@dataclass(frozen=True)
class Menu:
    """Shares of the pot; for a raise, of the pot after calling. A size that the rules do not
    allow becomes the nearest that they do."""

    bets: tuple[float, ...]
    raises: tuple[float, ...] = ()
    most_raises: int | None = None  # on the street
    committed: float = 1  # a bet of this much of a stack becomes all of it

    def __post_init__(self) -> None:
        if not all(share > 0 for share in (*self.bets, *self.raises)):
            raise InvalidSpot(_("A size must be above 0."))

    def __call__(self, betting: Betting, pot: int, line: Line = ()) -> list[Acted]:
        seat = betting.to_act
        assert seat is not None
        legal = betting.legal(seat, pot)
        wagers: list[Wager] = [Fold(seat), Call(seat)] if legal.call else [Check(seat)]
        if legal.raise_to and not (line and past_the_cap(betting)):
            (least, most), wager = legal.raise_to, Raise if betting.bet else Bet
            totals = {min(max(to, least), most) for to in self._totals(betting, seat, pot, line)}
            wagers += [wager(seat, to) for to in sorted(totals)]
        return [betting.judge(each, pot) for each in wagers]

    def _totals(self, betting: Betting, seat: Seat, pot: int, line: Line) -> list[int]:
        everything, pot = betting.effective_stack(seat), betting.pot_after_call(seat, pot)
        shares = self.raises if betting.bet else self.bets
        if self.most_raises is not None and sum(m.move.aggressive for m in line) > self.most_raises:
            shares = ()
        wanted = [betting.bet + share * pot for share in shares]
        return [round(to) if to < self.committed * everything else everything for to in wanted]

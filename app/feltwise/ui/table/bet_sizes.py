"""The amounts that the presets, the slider and the arrow keys choose."""

from dataclasses import dataclass
from fractions import Fraction
from math import log

from feltwise.rules.actions import Seat
from feltwise.rules.hand import Hand

_TIMES_THE_BET = {"2.5×": Fraction(5, 2), "3×": Fraction(3)}
_OF_THE_POT = {"⅓": Fraction(1, 3), "½": Fraction(1, 2), "¾": Fraction(3, 4)}
PRESET_WORDS = {
    "Min": "The least",
    "2.5×": "2.5 times the bet",
    "3×": "3 times the bet",
    "⅓": "A third of the pot",
    "½": "Half the pot",
    "¾": "Three quarters of the pot",
    "Pot": "The pot",
}


@dataclass(frozen=True)
class BetSizes:
    hand: Hand
    seat: Seat
    least: int
    most: int

    @property
    def presets(self) -> dict[str, int]:
        """Each at its true size, so some may be out of bounds."""
        betting = self.hand.betting
        pot = betting.pot_after_call(self.seat, self.hand.pot_for_limit or self.hand.pot)
        if self.hand.board or not betting.bet:
            sizes = {name: betting.bet + round(pot * share) for name, share in _OF_THE_POT.items()}
        else:
            sizes = {name: round(betting.bet * times) for name, times in _TIMES_THE_BET.items()}
        all_in = betting.reach(self.seat)
        return {"Min": self.least, **sizes, "Pot": betting.bet + pot, "All-in": all_in}

    def at(self, travel: float) -> int:
        """The amount at 0 to 1 along the slider. Equal travel multiplies the amount equally,
        which gives the low end most of the room."""
        if not 0 < travel < 1:
            return self.most if travel > 0 else self.least
        exact = self.least * (self.most / self.least) ** travel
        min_bet = self.hand.setup.min_bet
        step = self._fine_step if exact < 10 * min_bet else max(1, min_bet // 2)
        return self._bounded(round(exact / step) * step)

    def travel(self, to: int) -> float:
        if self.least == self.most:
            return 1
        return log(self._bounded(to) / self.least) / log(self.most / self.least)

    def nudged(self, to: int, steps: int, fine: bool) -> int:
        return self._bounded(to + steps * (self._fine_step if fine else self.hand.setup.min_bet))

    @property
    def _fine_step(self) -> int:
        return max(1, self.hand.setup.min_bet // 10)

    def _bounded(self, to: int) -> int:
        return min(max(to, self.least), self.most)

"""The amounts that the presets, the slider and the arrow keys choose."""

from dataclasses import dataclass
from fractions import Fraction
from math import log
from typing import NamedTuple

from feltwise.base.language import N_, _
from feltwise.rules.actions import Seat
from feltwise.rules.hand import Hand

# A factor, its button, and what that is in words.
_TIMES_THE_BET = (
    (Fraction(5, 2), N_("2.5×"), N_("2.5 times the bet")),
    (Fraction(3), N_("3×"), N_("3 times the bet")),
)
_OF_THE_POT = (
    (Fraction(1, 3), N_("⅓"), N_("A third of the pot")),
    (Fraction(1, 2), N_("½"), N_("Half the pot")),
    (Fraction(3, 4), N_("¾"), N_("Three quarters of the pot")),
)


class Preset(NamedTuple):
    to: int
    label: str
    words: str


@dataclass(frozen=True)
class BetSizes:
    hand: Hand
    seat: Seat
    least: int
    most: int

    @property
    def all_in(self) -> int:
        return self.hand.betting.reach(self.seat)

    @property
    def presets(self) -> list[Preset]:
        """Each at its true size, so some may be out of bounds."""
        betting = self.hand.betting
        pot = betting.pot_after_call(self.seat, self.hand.pot_for_limit or self.hand.pot)
        on_top, unit, factors = betting.bet, pot, list(_OF_THE_POT)
        if betting.bet and not self.hand.board:
            on_top, unit, factors = 0, betting.bet, list(_TIMES_THE_BET)
        return [
            Preset(self.least, _("Min"), _("The least")),
            *(
                Preset(on_top + round(unit * by), _(label), _(words))
                for by, label, words in factors
            ),
            Preset(betting.bet + pot, _("Pot"), _("The pot")),
            Preset(self.all_in, _("All-in"), _("All-in")),
        ]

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

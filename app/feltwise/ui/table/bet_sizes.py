"""The amounts that the presets, the slider and the arrow keys choose."""

from dataclasses import dataclass
from fractions import Fraction
from math import log
from typing import NamedTuple

from feltwise.base.language import N_, _
from feltwise.game.sizes import Size, Unit
from feltwise.game.usual_size import usual_size
from feltwise.rules.actions import Seat
from feltwise.rules.hand import Hand
from feltwise.words.numbers import big_blinds, numeral, percent

# Its button, and what that is in words.
_OF_THE_POT = {
    Fraction(1, 4): (N_("¼"), N_("A quarter of the pot")),
    Fraction(1, 3): (N_("⅓"), N_("A third of the pot")),
    Fraction(1, 2): (N_("½"), N_("Half the pot")),
    Fraction(2, 3): (N_("⅔"), N_("Two thirds of the pot")),
    Fraction(3, 4): (N_("¾"), N_("Three quarters of the pot")),
    Fraction(1): (N_("Pot"), N_("The pot")),
}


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
    chosen: tuple[Size, ...]  # by the person, for presets

    @property
    def usual(self) -> int:
        return self._bounded(usual_size(self.hand, self.seat))

    @property
    def all_in(self) -> int:
        return self.hand.betting.reach(self.seat)

    @property
    def presets(self) -> list[Preset]:
        """Each at its true size, so some may be out of bounds."""
        return [
            Preset(self.least, _("Min"), _("The least")),
            *(Preset(size.to(self.hand, self.seat), *self._named(size)) for size in self.chosen),
            Preset(self.all_in, _("All-in"), _("All-in")),
        ]

    def _named(self, size: Size) -> tuple[str, str]:
        times = float(size.times)
        if size.unit is Unit.BIG_BLIND:
            return big_blinds(times), big_blinds(times)
        if size.unit is Unit.BET:
            of_the_bet, of_the_pot = _("{times} times the bet"), _("{times} times the pot")
            words = of_the_bet if self.hand.betting.bet else of_the_pot
            figure = numeral(times, 2, trim=True)
            return _("{times}×").format(times=figure), words.format(times=figure)
        if size.times in _OF_THE_POT and not size.percent:
            label, words = _OF_THE_POT[size.times]
            return _(label), _(words)
        return percent(times), _("{share} of the pot").format(share=percent(times))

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

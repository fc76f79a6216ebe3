"""The one scale on which a poker decision is judged."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from feltwise.bots.advice import Advice, Choice
from feltwise.records.grades import Verdict
from feltwise.rules.events import Move
from feltwise.rules.hand import Hand


class _Loss(NamedTuple):
    """It takes both: a share of a small pot is little, and in a large one the values are rough."""

    big_blinds: float
    of_the_pot: float


_MISTAKE = _Loss(0.25, 0.05)
_BLUNDERS = _Loss(3, 0.2), _Loss(8, 0.1)
_WRONG_SIZE = 2  # times the loss of a mistake, for the right kind of bet
_WASTED = 0.8  # of a call: to lose so much of it is a mistake, however large the pot
_FREE_FAULT, _A_MISTAKE = 0.8, 0.5  # the accuracy of a fault that costs nothing, and of a mistake
_EVEN, _HOPELESS = 0.5, 0.75  # of equity; and of the equity that is needed
_GLARING = 0.35  # of the pot: nobody is tempted by an action that loses more


@dataclass(frozen=True)
class Scale:
    """For the choices at one decision."""

    hand: Hand
    advice: Advice

    @cached_property
    def top(self) -> Choice:
        """The sound choice that is worth most, from which a loss is measured."""
        return max(filter(self._sound, self.advice.choices), key=lambda choice: choice.value)

    def verdict(self, choice: Choice) -> Verdict:
        if choice is self.advice.best:
            return Verdict.BEST
        if self._sound(choice):
            return Verdict.GOOD
        lost = self._lost(choice)
        outdone = all(c.value > choice.value for c in self.advice.choices if self._sound(c))
        if lost < self._mistake(choice) or not outdone:
            return Verdict.INACCURACY
        best, acted = self.advice.best.acted, choice.acted
        only_too_small = acted.move is best.move and acted.to < best.to
        blunder = lost >= min(map(self._chips, _BLUNDERS)) and not only_too_small
        return Verdict.BLUNDER if blunder else Verdict.MISTAKE

    def cost(self, choice: Choice) -> float:
        """In big blinds, so that hands in any money can be compared. 0 but for a fault."""
        return 0.0 if self._sound(choice) else self._lost(choice) / self.hand.setup.min_bet

    def accuracy(self, choice: Choice) -> float:
        """1 but for a fault, and then the nearer to 0, the more mistakes it amounts to."""
        if self._sound(choice):
            return 1.0
        mistakes = self._lost(choice) / self._mistake(choice)
        return _FREE_FAULT / (1 + mistakes * (_FREE_FAULT / _A_MISTAKE - 1))

    def merit(self, choice: Choice) -> float:
        """The big blinds gained over the best action of another kind, if that is clearly worse
        and yet might tempt. Giving up with a hopeless hand earns none."""
        advice, move = self.advice, choice.acted.move
        others = (other for other in advice.choices if other.acted.move is not move)
        rival = max(others, key=lambda other: other.value, default=choice)
        gain = choice.value - rival.value
        hopeless = not choice.acted.chips and advice.equity < _HOPELESS * (advice.price or _EVEN)
        found = self._sound(choice) and choice.clearly_beats(rival) and not hopeless
        return gain / self.hand.setup.min_bet if found and gain <= _GLARING * self._pot else 0.0

    def _sound(self, choice: Choice) -> bool:
        best = self.advice.best
        return choice is best or (choice.share > 0 and not best.clearly_beats(choice))

    def _lost(self, choice: Choice) -> float:
        return max(0.0, self.top.value - choice.value)

    def _mistake(self, choice: Choice) -> float:
        """The least loss that makes this choice a mistake."""
        least, acted = self._chips(_MISTAKE), choice.acted
        if acted.move is Move.CALL:
            floor = _MISTAKE.big_blinds * self.hand.setup.min_bet
            return min(least, max(floor, _WASTED * acted.chips))
        right_kind = acted.move is self.advice.best.acted.move
        return _WRONG_SIZE * least if right_kind else least

    def _chips(self, loss: _Loss) -> float:
        return max(loss.big_blinds * self.hand.setup.min_bet, loss.of_the_pot * self._pot)

    @cached_property
    def _pot(self) -> int:
        """Without the part of a bet that the seat cannot match."""
        return self.hand.to_win(self.advice.best.acted.seat)

"""Finding a line that fits a recipe, by following moves that sound play really makes."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from threading import Event

from feltwise.base.work import stop_if
from feltwise.rules.actions import Fold
from feltwise.rules.events import Acted, Move
from feltwise.rules.hand import Phase
from feltwise.rules.positions import positions
from feltwise.teach.training.line import RangedLine
from feltwise.teach.training.recipe import Duel, Recipe

# The least share of a range that makes a kind of move worth following: before the flop, and after.
_BELIEVABLE = 0.02, 0.1
_USUAL_SIZE = 0.3  # beside the commonest one
_MOST_DUELS = 30
_MOST_STREETS = 24  # each of which takes a solve
_CARDS_TRIED = 2  # on one street, before going back to the last


class LineSearch:
    """It gives up after a count of tries, so that a spot that never comes cannot hang it."""

    def __init__(self, recipe: Recipe, luck: Random, cancel: Event) -> None:
        self._recipe, self._luck, self._cancel = recipe, luck, cancel
        self._streets_left = _MOST_STREETS

    def __iter__(self) -> Iterator[RangedLine]:
        """Each at the learner's decision, and from a deal of its own."""
        recipe, luck, duels = self._recipe, self._luck, self._recipe.duels()
        for duel in luck.choices(list(duels), list(duels.values()), k=_MOST_DUELS):
            begun = RangedLine.begin(recipe.setup(luck), duel.you, recipe.prizes)
            begun = replace(begun, style=recipe.style)
            if self._streets_left and (found := self._follow(begun, duel, "")):
                yield found

    def _follow(self, line: RangedLine, duel: Duel, told: str) -> RangedLine | None:
        stop_if(self._cancel)
        hand, luck = line.hand, self._luck
        if hand.phase is Phase.DEAL:
            return self._next_street(line, duel, told + "/")
        if (seat := hand.betting.to_act) is None:
            return None
        if positions(hand.setup)[seat] is self._recipe.along:
            stay = hand.betting.judge(hand.check_or_call(seat), None)
            believable = line.frequencies().get(stay, 0) >= _BELIEVABLE[bool(hand.board)]
            return self._follow(line.after(stay), duel, told) if believable else None
        if seat not in (duel.you, duel.rival):
            if not hand.betting.to_call(seat):  # nobody folds for nothing
                return None
            return self._follow(line.regardless(hand.betting.judge(Fold(seat), None)), duel, told)
        if self._recipe.limped and seat == duel.rival and not told:
            limp = hand.betting.judge(hand.check_or_call(seat), None)
            return self._follow(line.regardless(limp), duel, "c")
        arrived = line if seat == duel.you and told in duel.lines else None
        onward = {each[len(told)] for each in duel.lines if each.startswith(told) and each != told}
        if not onward or (arrived and luck.random() < 0.5):
            return arrived
        if not (moves := _likely_moves(line, duel, told, onward)):
            return arrived
        [move] = luck.choices(list(moves), list(moves.values()))
        return self._follow(line.after(move), duel, told + _letter(move, duel)) or arrived

    def _next_street(self, line: RangedLine, duel: Duel, told: str) -> RangedLine | None:
        for _try in range(_CARDS_TRIED):
            if self._streets_left:
                self._streets_left -= 1
                if found := self._follow(line.with_any_cards(self._luck), duel, told):
                    return found
        return None


def _likely_moves(line: RangedLine, duel: Duel, told: str, onward: set[str]) -> dict[Acted, float]:
    betting, found = line.hand.betting, dict[Acted, float]()
    every = {m: often for m, often in line.frequencies().items() if m.move is not Move.FOLD}
    for letter in sorted(onward):
        ends = told + letter in duel.lines
        alike = {
            move: often
            for move, often in every.items()
            if _letter(move, duel) == letter
            and (ends or move.to < betting.effective_stack(move.seat))
        }
        if sum(alike.values()) >= _BELIEVABLE[bool(line.hand.board)]:
            least = _USUAL_SIZE * max(alike.values())
            found |= {move: often for move, often in alike.items() if often >= least}
    return found


def _letter(move: Acted, duel: Duel) -> str:
    letter = "r" if move.move.aggressive else "c"
    return letter.upper() if move.seat == duel.you else letter

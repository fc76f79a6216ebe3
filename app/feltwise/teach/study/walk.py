"""Walking a line: each move narrows its maker's range, by the strategy that is shown for it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from threading import Event

import numpy as np

from feltwise.base.work import stop_if
from feltwise.bots.advice import Basis
from feltwise.bots.house.margins import error_of
from feltwise.bots.house.reading import Reader, Reading, menu_for, read, read_on
from feltwise.bots.house.skills import EXPERT
from feltwise.rules.events import Acted, Move
from feltwise.rules.hand import Hand
from feltwise.solver.analysis import StreetAnalysis
from feltwise.solver.combos import combos_of
from feltwise.solver.moves import near_to
from feltwise.solver.spot import Spot
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.strategy import Strategy
from feltwise.solver.tree import Line, MovesAt
from feltwise.solver.weights import Floats, dot, least_of_the_best, total
from feltwise.teach.study import menus, ranges
from feltwise.teach.study.line import Path, moves_of
from feltwise.teach.study.ranges import Ranges
from feltwise.teach.study.study import Lock, Study
from feltwise.teach.study.trees import Tree, Trees, fits

_NEVER, _SELDOM = 0.0005, 0.005  # of a range, making a move
_FEWEST = 0.03  # of a range, making a move in an estimate
_SURPRISES = 0.1  # of the likeliest hand: what a bot's reading allows for anything at all


class Caveat(Enum):
    UNSOUND_MOVE = auto()  # its range is what people make it with
    NEAR_SIZE = auto()  # made with the range of the chart's nearest
    RARE_LINE = auto()
    WIDENED = auto()  # the range of a move that an estimate seldom makes
    ESTIMATED_RANGES = auto()  # an earlier street was never solved
    TYPED_RANGES = auto()


@dataclass(frozen=True, eq=False)
class StudiedDecision:
    """Or with no strategy, the end of a street's betting."""

    hand: Hand
    ranges: Ranges  # how much of each hand is left, over the starting classes or else the combos
    opening: Ranges  # as the street began
    strategy: Strategy | None = None  # whose groups are the places of a range
    caveats: frozenset[Caveat] = frozenset()
    charted: bool = False  # by the blueprint
    analysis: StreetAnalysis | None = None
    tree: Tree | None = None  # the street's that can be solved hand by hand
    trees: tuple[Tree, ...] = ()  # all that led here
    earlier: tuple[tuple[Path, Strategy], ...] = ()  # the decisions of a street after the flop

    @property
    def weights(self) -> Ranges:
        """The ranges as a solver takes them: a starting class counts as often as it is dealt."""
        if self.hand.board:
            return self.ranges
        frequency = starting_classes(self.hand.setup.variant).frequency
        return {seat: each * frequency for seat, each in self.ranges.items()}

    @property
    def error(self) -> list[float]:
        """Of each move's value, in chips."""
        hand, moves = self.hand, self.strategy.moves if self.strategy else ()
        if self.analysis and self.analysis.exploitability is not None:
            return [self.analysis.exploitability * hand.pot] * len(moves)
        return [error_of(Basis.ESTIMATED, hand.street, hand.pot, move.chips) for move in moves]


def menu_at(study: Study, at: int) -> MovesAt:
    """For the decision after so many steps of the line, with the move that the line makes there."""
    hand = study.hands[at]
    if menus.is_heads_up(hand):
        return menus.street_menu(study, at)
    usual = menu_for(hand, EXPERT, menus.bets_made(study, at))
    own = [m for m in moves_of(study.line[at : at + 1]) if m not in usual(hand.betting, hand.pot)]
    return replace(usual, also=own[0], instead=True) if own else usual


def moves_at(study: Study, at: int) -> tuple[Acted, ...]:
    hand = study.hands[at]
    if hand.betting.to_act is None:
        return ()
    return tuple(menu_at(study, at)(hand.betting, hand.pot, ()))


class Walk:
    """It blocks for a moment on each street that has no answer yet, and sharpens none."""

    def __init__(self, trees: Trees, cancel: Event | None = None) -> None:
        self._trees, self._cancel = trees, cancel

    def to(self, study: Study) -> StudiedDecision:
        """Raises `Refused`, or `Cancelled`."""
        self._study = study = menus.keeping_own_sizes(study)
        self._caveats: set[Caveat] = set()
        self._passed: list[Tree] = []
        deals = [n for n, step in enumerate(study.path, 1) if not isinstance(step, Acted)]
        starts = [start for start in deals if start >= study.begins]
        ends = [*(start - 1 for start in starts), study.at]
        found = None if study.begins else self._before_the_flop(ends[0])
        for start, end in zip(starts, ends[1:], strict=True):
            if found and found.analysis and found.analysis.exploitability is None:
                self._caveats.add(Caveat.ESTIMATED_RANGES)
            if typed := study.typed_ranges(study.line[:start]):
                self._caveats.add(Caveat.TYPED_RANGES)
            before = found.ranges if found else None
            opening = ranges.opening(study, study.hands[start], before, typed)
            found = self._street(start, end, opening)
        assert found
        return replace(found, caveats=frozenset(self._caveats), trees=tuple(self._passed))

    def _before_the_flop(self, end: int) -> StudiedDecision:
        study, hands = self._study, self._study.hands
        frequency = starting_classes(study.setup.variant).frequency
        held = opening = dict.fromkeys(study.setup.seats, np.ones_like(frequency))
        reading = read(Reader(EXPERT, study.prizes), hands[0])
        for at, made in enumerate(moves_of(study.line[:end])):
            stop_if(self._cancel)
            later = read_on(reading, hands[at + 1].events[len(hands[at].events) :])
            if made.move is not Move.FOLD:
                strategy, locked = self._opening(reading, at), self._lock(at)
                narrowed = held[made.seat] * strategy.shares[strategy.moves.index(made)]
                unusual = made not in reading.moves and not made.move.aggressive and not locked
                if unusual or dot(narrowed, frequency) < _NEVER * dot(held[made.seat], frequency):
                    likely = later.ranges[made.seat] / frequency * (held[made.seat] > 0)
                    narrowed = likely * (likely >= _SURPRISES * likely.max()) / likely.max()
                    self._caveats.add(Caveat.UNSOUND_MOVE)
                elif locked:
                    known = {**later.ranges, made.seat: narrowed * frequency}
                    later = replace(later, ranges=known, page=None, solution=None)
                held = {**held, made.seat: narrowed}
            reading = later
        hand = hands[end]
        held = {seat: held[seat] for seat in hand.betting.live}
        if hand.betting.to_act is None:
            return StudiedDecision(hand, held, opening, charted=reading.page is not None)
        charted = reading.solved is None and moves_at(study, end) == reading.moves
        return StudiedDecision(hand, held, opening, self._opening(reading, end), charted=charted)

    def _opening(self, reading: Reading, at: int) -> Strategy:
        """As the bots and the grades have it, less the rare moves that they never make."""
        betting, moves, usual = reading.hand.betting, moves_at(self._study, at), reading.moves
        own = next((move for move in moves if move not in usual), None)
        if own and len(betting.live) > 2 and near_to(betting, usual, own) is not None:
            self._caveats.add(Caveat.NEAR_SIZE)
            own = None
        found = reading.strategy(own, instead=bool(own))

        def values() -> Floats:
            worth = found.values()
            return worth - worth[0] if moves[0].move is Move.FOLD else worth

        shares = ranges.locked(found.played, self._lock(at))
        return replace(found, moves=moves, shares=shares, values=values)

    def _street(self, start: int, end: int, opening: Ranges) -> StudiedDecision:
        study, held = self._study, opening
        analysis: StreetAnalysis | None = None
        main: Tree | None = None
        earlier: list[tuple[Path, Strategy]] = []
        unheeded = False  # whether the last move has another range than the answer gave it
        for at in range(start, end + 1):
            stop_if(self._cancel)
            hand, moves = study.hands[at], moves_at(study, at)
            held = {seat: held[seat] for seat in hand.betting.live}
            if not moves:
                return StudiedDecision(hand, held, opening, analysis=analysis, tree=main)
            if not (analysis and _foresaw(analysis, moves)) or unheeded:
                spot = self._spot(at, held, analysis, exact=main is None)
                tree = self._trees.of(spot, main is None, self._cancel)
                analysis, main = tree.best, main or (tree if tree.exact else None)
                self._passed.append(tree)
            lock = self._lock(at)
            strategy = _strategy(analysis, lock)
            if at == end:
                found = StudiedDecision(hand, held, opening, strategy, analysis=analysis, tree=main)
                return replace(found, earlier=tuple(earlier))
            earlier.append((study.line[:at], strategy))
            made = study.line[at]
            assert isinstance(made, Acted)
            before, move = held[made.seat], moves.index(made)
            narrowed = before * strategy.shares[move]
            if total(narrowed) < _SELDOM * total(before):
                self._caveats.add(Caveat.RARE_LINE)
            rare = made.move is not Move.FOLD and total(narrowed) < _FEWEST * total(before)
            if guessed := rare and not (main or lock):
                narrowed = np.maximum(narrowed, _tempted(before, strategy, move))
                self._caveats.add(Caveat.WIDENED)
            held = {**held, made.seat: ranges.in_sight(narrowed, before)}
            analysis = analysis.after(move)
            unheeded = guessed or (lock is not None and analysis.exploitability is None)
        raise AssertionError

    def _spot(self, at: int, held: Ranges, before: StreetAnalysis | None, exact: bool) -> Spot:
        study, hand = self._study, self._study.hands[at]
        menu, heads_up = menu_at(study, at), menus.is_heads_up(hand)
        spot = replace(
            Spot.at(hand, study.prizes, held, menu),
            rollout=before.spot.rollout if before else None,
            locks=self._locks_ahead(at, menu) if exact and heads_up else {},
        )
        if not heads_up or len(hand.board) == 5:
            return spot
        *fuller, leanest = (
            replace(spot, turn_menu=turn if len(hand.board) == 3 else None, river_menu=river)
            for turn, river in menus.later_menus(study, hand)
        )
        return next(filter(fits, fuller), leanest)

    def _lock(self, at: int) -> Lock | None:
        lock = self._study.lock_after(self._study.line[:at])
        return lock if lock and lock.moves == moves_at(self._study, at) else None

    def _locks_ahead(self, at: int, menu: MovesAt) -> Mapping[Line, Floats]:
        """All that a tree from here has a place for, on the line or off it."""
        study, found = self._study, {}
        for lock in (*(held for each in study.locks for held in each.earlier), *study.locks):
            line = moves_of(lock.after[at:])
            if lock.after == (*study.line[:at], *line) and _leads_to(
                study.hands[at], menu, line, lock.moves
            ):
                found[line] = ranges.shares_of(lock, len(combos_of(study.setup.variant).hands))
        return found


def _tempted(held: Floats, strategy: Strategy, move: int) -> Floats:
    """The hands that win most with a rare move, and those that give up least. Without them, an
    estimate may leave its maker nothing but the nuts, and everyone else folds a full house."""
    values, few = strategy.values().astype(np.float64), _FEWEST * total(held)
    strongest, nearest = (
        figures >= least_of_the_best(figures, held, few)
        for figures in (values[move], values[move] - values.max(axis=0))
    )
    tempted: Floats = held * (strongest | nearest)
    return tempted


def _leads_to(hand: Hand, menu: MovesAt, line: Line, moves: tuple[Acted, ...]) -> bool:
    betting, pot = hand.betting, hand.pot
    for taken, move in enumerate(line):
        if move not in menu(betting, pot, line[:taken]):
            return False
        betting, pot = betting.after(move), pot + move.chips
    return tuple(menu(betting, pot, line)) == moves


def _foresaw(analysis: StreetAnalysis, moves: tuple[Acted, ...]) -> bool:
    """A crowd's tree has only its likelier lines, and gives the rare ones little thought."""
    if analysis.node.moves != moves:
        return False
    if len(analysis.spot.betting.live) == 2:
        return True
    return len(analysis.node.betting.live) > 2 and not (
        analysis.solution.strategy_at(analysis.node).rough
    )


def _strategy(analysis: StreetAnalysis, lock: Lock | None) -> Strategy:
    combos = combos_of(analysis.spot.variant)
    found = Strategy(
        analysis.node.moves,
        combos.places,
        combos.place,
        analysis.shares,
        lambda: analysis.move_values,
        solved=analysis.exploitability is not None,
    )
    return replace(
        found, shares=ranges.locked(found.shares if found.solved else found.played, lock)
    )

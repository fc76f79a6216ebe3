"""All that the coach works out for one decision. It may take a second, so not on a GUI's thread."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate, chain
from math import fsum
from random import Random
from typing import TYPE_CHECKING

from feltwise.bots.advice import Advice, DiscardAdvice
from feltwise.bots.protocol import Turn
from feltwise.odds.discard import playing_cards
from feltwise.odds.grid import HandClass, grid
from feltwise.odds.ranges import Range
from feltwise.odds.tables import bits, evaluator
from feltwise.rules.actions import Seat
from feltwise.rules.cards import Card, Cards
from feltwise.rules.events import Acted, Move, Street
from feltwise.rules.seat_view import SeatView
from feltwise.teach.coach.facts import ANY_HAND

if TYPE_CHECKING:
    from feltwise.bots.house.bot import HouseBot

_LIKELIEST = 0.2  # of a range: these are drawn alike, so that one hand cannot dim the rest


@dataclass(frozen=True)
class OpponentRange:
    """What the betting says of one opponent."""

    seat: Seat
    width: float
    likelihoods: Mapping[HandClass, float]  # 1 for the likeliest; empty where there is no grid
    beaten: float | None  # the share of the range that the player's hand beats, as it stands
    tied: float = 0
    bluffing: float = 0  # the share of the range that has bet the river as a bluff
    bluffs: frozenset[HandClass] = frozenset()


@dataclass(frozen=True)
class Tendency:
    """How often an opponent has been seen to make a move."""

    seat: Seat
    street: Street
    answering: bool  # a bet or a raise
    move: Move
    times: int
    chances: int


@dataclass(frozen=True)
class Exploit:
    """What to do about a tendency, where that is clearly not what sound play does."""

    tendency: Tendency
    acted: Acted


@dataclass(frozen=True)
class TurnAnalysis:
    turn: Turn
    advice: Advice | None = None
    readings: tuple[OpponentRange, ...] = ()  # the last aggressor first, and then the narrowest
    discard: DiscardAdvice | None = None
    exploit: Exploit | None = None


def adviser() -> "HouseBot":
    """A new one each time, with no memory, so that a hint and a later review always agree."""
    from feltwise.bots.house.bot import HouseBot  # slow, so not at launch

    return HouseBot("expert")


def turn_for(view: SeatView, players: tuple[str, ...], prizes: tuple[int, ...]) -> Turn:
    return Turn(view, Random(0), players, prizes)


def analyse(turn: Turn) -> TurnAnalysis:
    if turn.view.hand.legal:
        return analysis_from(turn, adviser().advise(turn))
    return TurnAnalysis(turn, discard=adviser().advise_discard(turn))


def analysis_from(turn: Turn, advice: Advice) -> TurnAnalysis:
    told = [seat for seat, width in advice.widths.items() if width < ANY_HAND]
    raiser = turn.view.hand.betting.aggressor
    told.sort(key=lambda seat: (seat != raiser, advice.widths[seat]))
    return TurnAnalysis(turn, advice, tuple(_read(turn.view, advice, seat) for seat in told))


def _read(view: SeatView, advice: Advice, seat: Seat) -> OpponentRange:
    if seat not in advice.ranges:
        return OpponentRange(seat, advice.widths[seat], {}, None)
    seen = {*view.hole, *view.hand.board, *view.hand.out_of_play}
    hands = advice.ranges[seat]
    possible = {hole: weight for hole, weight in hands.weights.items() if seen.isdisjoint(hole)}
    bluffs = advice.bluffs if seat == view.hand.betting.aggressor else frozenset()
    bluffing = {hole: weight for hole, weight in possible.items() if hole in bluffs}
    likelihoods = _by_class(hands, seen)
    return OpponentRange(
        seat,
        _width(likelihoods, seen),
        likelihoods,
        *_beaten_and_tied(view, possible),
        fsum(bluffing.values()) / (fsum(possible.values()) or 1),
        frozenset(
            each
            for each in (likelihoods if bluffing else ())
            if 2 * _weight(each, bluffing) > _weight(each, possible)
        ),
    )


def _width(likelihoods: Mapping[HandClass, float], seen: set[Card]) -> float:
    """As much of the grid as is lit, counted in the hands that can still be dealt."""
    left = {each: sum(map(seen.isdisjoint, each.combos)) for each in likelihoods}
    return fsum(likelihoods[each] * left[each] for each in left) / sum(left.values())


def _weight(hands: HandClass, weights: Mapping[Cards, float]) -> float:
    return fsum(weights.get(hole, 0) for hole in hands.combos)


def _by_class(hands: Range, seen: set[Card]) -> dict[HandClass, float]:
    """Over the hands that can still be dealt, or a set would look rare for its few hands."""
    means, weights = {}, {}
    for each in chain(*grid(hands.variant)):
        left = [hands.weights.get(hole, 0) for hole in each.combos if seen.isdisjoint(hole)]
        means[each], weights[each] = fsum(left) / max(len(left), 1), fsum(left)
    order = sorted(means, key=means.__getitem__, reverse=True)
    passed = list(accumulate(weights[each] for each in order))
    most = means[order[bisect_left(passed, _LIKELIEST * passed[-1])]] or 1
    return {each: min(1, mean / most) for each, mean in means.items()}


def _beaten_and_tied(view: SeatView, weights: Mapping[Cards, float]) -> tuple[float | None, float]:
    variant, board = view.hand.setup.variant, view.hand.board
    if not (board and weights):
        return None, 0
    value, shared = evaluator(variant).value, bits(board)
    own, whole = (
        value(bits(playing_cards(variant, view.hole, board)), shared),
        fsum(weights.values()),
    )
    theirs = [(value(bits(hole), shared), weight / whole) for hole, weight in weights.items()]
    return fsum(w for each, w in theirs if each < own), fsum(w for each, w in theirs if each == own)

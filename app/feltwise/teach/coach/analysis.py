"""All that the coach works out for one decision. It may take a second, so not on a GUI's thread."""

from collections.abc import Mapping
from dataclasses import dataclass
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
from feltwise.rules.seat_view import SeatView
from feltwise.teach.coach.facts import ANY_HAND

if TYPE_CHECKING:
    from feltwise.bots.house.bot import HouseBot


@dataclass(frozen=True)
class OpponentRange:
    """What the betting says of one opponent."""

    seat: Seat
    width: float
    likelihoods: Mapping[HandClass, float]  # 1 for the likeliest; empty where there is no grid
    beaten: float | None  # the share of the range that the player's hand beats, as it stands


@dataclass(frozen=True)
class Analysis:
    turn: Turn
    advice: Advice | None = None
    readings: tuple[OpponentRange, ...] = ()  # the narrowest first
    discard: DiscardAdvice | None = None


def adviser() -> "HouseBot":
    """A new one each time, with no memory, so that a hint and a later review always agree."""
    from feltwise.bots.house.bot import HouseBot  # slow, so not at launch

    return HouseBot("expert")


def turn_for(view: SeatView, players: tuple[str, ...], prizes: tuple[int, ...]) -> Turn:
    return Turn(view, Random(0), players, prizes)


def analyse(turn: Turn) -> Analysis:
    if turn.view.hand.legal:
        return analysis_from(turn, adviser().advise(turn))
    return Analysis(turn, discard=adviser().advise_discard(turn))


def analysis_from(turn: Turn, advice: Advice) -> Analysis:
    told = [seat for seat, width in advice.widths.items() if width < ANY_HAND]
    told.sort(key=advice.widths.__getitem__)
    return Analysis(turn, advice, tuple(_read(turn.view, advice, seat) for seat in told))


def _read(view: SeatView, advice: Advice, seat: Seat) -> OpponentRange:
    if seat not in advice.ranges:
        return OpponentRange(seat, advice.widths[seat], {}, None)
    seen = {*view.hole, *view.hand.board, *view.hand.out_of_play}
    hands = advice.ranges[seat]
    possible = {hole: weight for hole, weight in hands.weights.items() if seen.isdisjoint(hole)}
    likelihoods = _by_class(hands, seen)
    return OpponentRange(seat, advice.widths[seat], likelihoods, _beaten(view, possible))


def _by_class(hands: Range, seen: set[Card]) -> dict[HandClass, float]:
    """Over the hands that can still be dealt, or a set would look rare for its few hands."""
    means = {}
    for row in grid(hands.variant):
        for each in row:
            left = [hands.weights.get(hole, 0) for hole in each.combos if seen.isdisjoint(hole)]
            means[each] = fsum(left) / len(left) if left else 0
    most = max(means.values()) or 1
    return {each: mean / most for each, mean in means.items()}


def _beaten(view: SeatView, weights: Mapping[Cards, float]) -> float | None:
    variant, board = view.hand.setup.variant, view.hand.board
    if not (board and weights):
        return None
    value, shared = evaluator(variant).value, bits(board)
    own = value(bits(playing_cards(variant, view.hole, board)), shared)
    worse = (weight for hole, weight in weights.items() if value(bits(hole), shared) < own)
    return fsum(worse) / fsum(weights.values())

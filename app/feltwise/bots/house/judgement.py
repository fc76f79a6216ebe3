"""The figures behind a decision: a strategy and a reading, narrowed to the hand that is held."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import combinations

import numpy as np

from feltwise.bots.advice import Advice, Choice, DiscardAdvice, Keep
from feltwise.bots.house.margins import basis_of, error_of
from feltwise.bots.house.reading import Reading
from feltwise.odds.discard import dominated
from feltwise.odds.ranges import Range
from feltwise.odds.tables import bits
from feltwise.rules.actions import Seat
from feltwise.rules.cards import UNKNOWN, Cards
from feltwise.rules.events import Acted, Move, Street
from feltwise.rules.hand import Hand
from feltwise.rules.seat_view import SeatView
from feltwise.solver.combos import Combos, combos_of
from feltwise.solver.payoffs import PrizePayoffs
from feltwise.solver.rollout import ANYONE, EVERY_RUNOUT, Rollout
from feltwise.solver.strategy import Strategy
from feltwise.solver.weights import Doubles, dot, least_of_the_best, total

_IN_A_CROWD = 1.4
_NOTICEABLE = 0.01
_TOP_SHARE = 0.02  # of the hands, by weight; likelier ones than these count alike
_NEARLY_ALL = 0.8
_VALUE = 0.7  # a hand that beats this much of a range is no bluff, whatever the size


def cards_to_bet_on(reading: Reading, seat: Seat, hole: Cards) -> Cards:
    """The cards to bet on: before a Pineapple discard, the two that look best so far."""
    if not (reading.rollout and reading.hand.setup.variant.discards and len(hole) > 2):
        return hole
    return _keeps(reading, reading.rollout, seat, hole)[0].cards


def discard_advice(reading: Reading, seat: Seat, hole: Cards) -> DiscardAdvice:
    """Every turn and river is counted: in a sample, a lower kicker may happen to pair more."""
    hand = reading.hand
    keeps = _keeps(reading, _every_runout(combos_of(hand.setup.variant), hand.board), seat, hole)
    likely = {other: _likelihoods(reading, other) for other in hand.betting.live if other != seat}
    return DiscardAdvice(tuple(keeps), _widths(reading, likely))


@lru_cache(maxsize=1)  # everyone in the hand discards on the same flop
def _every_runout(combos: Combos, flop: Cards) -> Rollout:
    return Rollout(combos, flop, EVERY_RUNOUT)


def _keeps(reading: Reading, rollout: Rollout, seat: Seat, hole: Cards) -> list[Keep]:
    """A range is too rough a guess to give up a better kicker for."""
    others = [reading.ranges[other] for other in reading.hand.betting.live if other != seat]
    keeps = (
        Keep(kept, discard, rollout.equity(kept, hole, others))
        for kept, discard in zip(
            combinations(sorted(hole, reverse=True), 2), sorted(hole), strict=True
        )
    )
    return sorted(keeps, key=lambda k: (dominated(k.cards, k.discard, rollout.board), -k.equity))


def advice_for(
    reading: Reading, strategy: Strategy, view: SeatView, shares: Sequence[float], charted: bool
) -> Advice:
    """The ranges hand by hand take longer than a regular's thinking, so only if `charted`."""
    hand, seat = reading.hand, strategy.moves[0].seat
    betting, playing = hand.betting, cards_to_bet_on(reading, seat, view.hole)
    seen = (*view.hole, *(card for card in view.hand.out_of_play if card != UNKNOWN))
    others = [other for other in betting.live if other != seat]
    # The price counts only the chips that are in, so the equity counts only those who put them in.
    matched = [other for other in others if not betting.to_call(other)]
    against = matched or [max(others, key=betting.bets.__getitem__)]
    equity = _equity(reading, playing, seen, against)
    price = hand.break_even(seat) or None
    prize_price = _prize_price(reading, strategy.moves)

    choices = choices_for(reading, strategy, playing, shares)
    if price and reading.rollout and not strategy.solved and _call_ends_it(hand, seat):
        # The hand's own equity tells its value, where its bucket's may be far off.
        need = prize_price or price
        worth = hand.to_win(seat) * (equity - need) / (1 - need)
        choices = tuple(
            replace(c, value=worth) if c.acted.move is Move.CALL else c for c in choices
        )

    likely = {other: _likelihoods(reading, other) for other in others}
    return Advice(
        choices,
        basis_of(strategy),
        equity,
        tuple(against),
        price,
        prize_price if price and prize_price and abs(prize_price - price) >= _NOTICEABLE else None,
        _ranges(reading, others, seen) if charted else {},
        _widths(reading, likely),
        _bluffs(reading, seat) if charted else frozenset(),
    )


def choices_for(
    reading: Reading, strategy: Strategy, playing: Cards, shares: Sequence[float]
) -> tuple[Choice, ...]:
    hand, seat = reading.hand, strategy.moves[0].seat
    betting = hand.betting
    come_in = sum(
        bool(hand.board) or betting.bet_last_faced[other] is not None or not betting.to_call(other)
        for other in betting.live
        if other != seat
    )
    crowd = _IN_A_CROWD if come_in > 1 else 1
    error = partial(error_of, basis_of(strategy), hand.street, hand.to_win(seat))
    values, doubts = _values(strategy, strategy.place(bits(playing)), shares)
    # With prizes even a fold is worth something, as the others may go on to knock each other out.
    # Where there is no fold, whoever checks or calls may still fold later, and lose only the call.
    first = strategy.moves[0]
    folded = values[0] if first.move is Move.FOLD else min(0.0, values[0] + first.chips)
    return tuple(
        Choice(move, share, value - folded, max(crowd * error(move.chips), doubt))
        for move, share, value, doubt in zip(strategy.moves, shares, values, doubts, strict=True)
    )


def _values(
    strategy: Strategy, place: int, shares: Sequence[float]
) -> tuple[list[float], list[float]]:
    """Against the same hands as the equity; and how much of each one's lead on the usual play
    rests on trusting that range. The likely reply to a bet that is never made is untested, so
    such a bet gains no more than in the strategy's own solve."""
    own = strategy.values()[:, place]
    likely = strategy.likely_values()[:, place] if strategy.likely_values else own
    safe = own + dot(np.array(shares), likely - own)
    untested = [m.move.aggressive and not s for m, s in zip(strategy.moves, shares, strict=True)]
    values = np.where(untested, np.minimum(likely, safe), likely)
    return values.tolist(), np.maximum(values - safe, 0).tolist()


def _call_ends_it(hand: Hand, seat: Seat) -> bool:
    """Whether a call leads straight to a showdown of two."""
    betting = hand.betting
    all_in = betting.effective_stack(seat) <= betting.bet
    return len(betting.live) == 2 and (all_in or hand.street is Street.RIVER)


def _equity(reading: Reading, playing: Cards, seen: Cards, against: Sequence[Seat]) -> float:
    ranges = [reading.ranges[other] for other in against]
    if reading.rollout:
        return reading.rollout.equity(playing, seen, ranges)
    return combos_of(reading.hand.setup.variant).starting_equity(playing, ranges)


def _prize_price(reading: Reading, moves: Sequence[Acted]) -> float | None:
    hand, terms = reading.hand, reading.terms
    call = next((move for move in moves if move.move is Move.CALL), None)
    if not (terms.prizes and call and hand.betting.aggressor is not None):
        return None
    return PrizePayoffs(terms, hand.betting, hand.pot).price(call, hand.betting, hand.pot)


def _likelihoods(reading: Reading, seat: Seat) -> Doubles:
    """How likely the seat was to play each hand as it has, where the likeliest have 1."""
    anyone = reading.ranges[ANYONE]
    odds = reading.ranges[seat] / np.where(anyone, anyone, np.inf).astype(np.float64)
    top = least_of_the_best(odds, anyone, _TOP_SHARE * total(anyone))
    return np.minimum(1, odds / (top or odds.max()))  # a range that was typed may be narrower


def _widths(reading: Reading, likely: dict[Seat, Doubles]) -> dict[Seat, float]:
    anyone = reading.ranges[ANYONE]
    return {seat: dot(each, anyone) / total(anyone) for seat, each in likely.items()}


def _ranges(reading: Reading, seats: Sequence[Seat], seen: Cards) -> dict[Seat, Range]:
    """The very weights that the equity is counted against."""
    variant = reading.hand.setup.variant
    if variant.must_use or (variant.discards and not reading.rollout):
        return {}
    combos, found = combos_of(variant), {}
    for seat in seats:
        held = reading.ranges[seat]
        weights = held if reading.rollout else held[combos.classes] * combos.shares
        weights = weights * combos.possible(seen)
        found[seat] = combos.range_of(weights / (weights.max() or 1))
    return found


def _bluffs(reading: Reading, seat: Seat) -> frozenset[Cards]:
    """The hands with which the river's bet would lose to nearly all that should call it."""
    hand, variant = reading.hand, reading.hand.setup.variant
    call = hand.betting.to_call(seat)
    if not (reading.rollout and call and hand.street is Street.RIVER) or variant.must_use:
        return frozenset()
    calls = 1 - call / hand.to_win(seat)  # of the seat's range, or any bluff would pay
    weak = reading.rollout.equities(reading.ranges[seat]) < min(_VALUE, 1 - _NEARLY_ALL * calls)
    return frozenset(combos_of(variant).range_of(weak.astype(np.float32)).weights)

"""Whether a call is worth its price. The bar, its colour and every sentence about a call read this
one weighing, which comes from the same values as the hint."""

from dataclasses import dataclass

from feltwise.base.language import N_, _
from feltwise.bots.advice import OFTEN, Basis, Choice
from feltwise.rules.events import Move
from feltwise.teach.coach.facts import DecisionFacts, rough
from feltwise.teach.explanations.explanation import Standing
from feltwise.words.numbers import percent

_CLOSE = 0.02  # of equity
_LOOKS_CLOSE, _FAR = 0.03, 0.09
_NOISE = 0.05  # a call that seems to gain more, where sound play folds, is not merely close


@dataclass(frozen=True)
class Weighing:
    standing: Standing
    # Where raw equity misleads: the share of the pot that a call really collects, and why.
    realised: float | None = None
    why: str = ""


def weigh(spot: DecisionFacts) -> Weighing:
    """For a seat that has something to call."""
    equity, need = spot.advice.equity, spot.price
    if not (calls := spot.advice.of_kind(Move.CALL)):
        return Weighing(Standing.RAISE_OR_FOLD, why=_("Sound play never just calls here."))
    [call] = calls
    # A call that won every time would gain the pot, and one that won `need` would gain nothing.
    realised = need + call.value * (1 - need) / spot.hand.to_win(spot.seat)
    folds, solved = spot.advice.best.acted.move is Move.FOLD, spot.advice.basis is Basis.SOLVED
    if folds and solved and min(realised, equity) - need > _NOISE:
        doubt = _("But sound play does not count on that range for so rare a bet.")
        return _in_doubt(spot, doubt)
    cause = _more(spot) if realised > equity else _less(spot)
    realised = min(max(realised, 0), 1) if cause else equity
    standing = _standing(spot, call, realised - need)
    if standing is Standing.CLOSE and abs(realised - need) > _FAR:
        return _in_doubt(spot, _("But the values here are too rough to settle it."))
    if not (cause and _misleads(standing, equity - need, realised - need)):
        return Weighing(standing)
    why = _(cause).format(
        equity=percent(equity), realised=rough(realised), behind=spot.those_behind
    )
    return Weighing(standing, realised, why)


def _in_doubt(spot: DecisionFacts, why: str) -> Weighing:
    plainly = _("But this betting is too hard to read to be sure.")
    return Weighing(Standing.IN_DOUBT, why=plainly if spot.plain else why)


def _standing(spot: DecisionFacts, call: Choice, edge: float) -> Standing:
    best, folds = spot.advice.best, spot.advice.of_kind(Move.FOLD)
    if abs(edge) < min(_CLOSE, max(spot.price / 4, 0.01)):
        return Standing.CLOSE
    if best.acted.move.aggressive:
        return Standing.ENOUGH if edge > 0 else Standing.RAISE_OR_FOLD
    mixed = any(min(call.share, f.share) >= OFTEN and call.about_equal(f) for f in folds)
    if mixed or (best is call) != (edge > 0):
        return Standing.CLOSE
    return Standing.ENOUGH if edge > 0 else Standing.SHORT


def _misleads(standing: Standing, raw_edge: float, edge: float) -> bool:
    if standing is Standing.CLOSE:
        return abs(raw_edge) > _LOOKS_CLOSE and abs(raw_edge) > abs(edge) + 0.01
    return (raw_edge if edge > 0 else -raw_edge) < 0.01  # so near, the two may print alike


def _less(spot: DecisionFacts) -> str:
    """Why a call collects less than its equity, if anything could make it."""
    if spot.behind and spot.betting_to_come:
        return N_("With {behind} to act and more bets to come, {equity} counts as {realised}.")
    if spot.behind:
        return N_("With {behind} still to act, {equity} counts as {realised}.")
    if not spot.betting_to_come:
        return ""
    if spot.in_position:
        return N_("With more bets to face before a showdown, {equity} counts as {realised}.")
    return N_("With more bets to face out of position, {equity} counts as {realised}.")


def _more(spot: DecisionFacts) -> str:
    if spot.side_pot:
        return N_("With fewer to beat for the side pot, {equity} counts as {realised}.")
    if spot.betting_to_come and spot.holding.outs:
        return N_("With more to win when the draw comes in, {equity} counts as {realised}.")
    if spot.betting_to_come:
        return N_("With more to win on later streets, {equity} counts as {realised}.")
    if spot.behind:
        return N_("As others may yet add to the pot, {equity} counts as {realised}.")
    return ""

"""Why an action that was played is worse than the coach's, in the terms of what was played: a bad
3-bet is explained as a 3-bet, and never by the odds of a call."""

from feltwise.base.language import N_, _
from feltwise.bots.advice import OFTEN
from feltwise.rules.events import Acted, Move
from feltwise.teach.coach.facts import DecisionFacts
from feltwise.teach.coach.reasons import worded


def why_worse(spot: DecisionFacts, played: Acted) -> str:
    """A sentence or two, for a row of a report. `played` is not the advice's best."""
    best, bets = spot.advice.best.acted, spot.advice.of_kind(Move.BET, Move.RAISE)
    if played.move.aggressive:
        usual = max(bets, key=lambda each: each.share, default=None)
        if usual and (best.move.aggressive or usual.share >= OFTEN):
            return worded(spot, played, _wrong_size(spot, played, usual.acted))
        if spot.unraised or _clearly_worse(spot, played):
            return worded(spot, played, _needless(spot, played))
        return worded(spot, played, _second_best(spot))
    if played.move is Move.FOLD and not spot.call:
        return worded(spot, played)
    if played.move is Move.FOLD and spot.unraised:
        return worded(spot, played, N_("{cards} is too good to fold {place}, {company}."))
    if best.move is Move.FOLD:
        return worded(spot, best)
    return f"{_too_meek(spot, played)} {worded(spot, best)}"


def _too_meek(spot: DecisionFacts, played: Acted) -> str:
    """What a fold, check or call misses, to go before the case for the better action."""
    if played.move is Move.CALL and spot.unraised:
        return _("A limp cannot win the pot at once.")
    calls = spot.advice.best.acted.move is Move.CALL
    if not _clearly_worse(spot, played):
        bets = _("Sound play raises.") if spot.hand.betting.bet else _("Sound play bets.")
        return _("Sound play calls.") if calls else bets
    if played.move is Move.FOLD:
        return _("The price is too good to fold.") if calls else _("A fold gives up too soon.")
    if spot.ahead or spot.all_in:
        return _("Just calling wins too little.") if spot.call else _("Checking wins too little.")
    return _("A call wins no folds.") if spot.call else _("A check wins no folds.")


def _wrong_size(spot: DecisionFacts, played: Acted, usual: Acted) -> str:
    if not _clearly_worse(spot, played):
        if played.to < usual.to:
            return N_("{cards} is right for a {kind}, but sound play prefers a larger size.")
        return N_("{cards} is right for a {kind}, but sound play prefers a smaller size.")
    if played.to < usual.to:
        if spot.ahead and not spot.unraised:
            return N_("{wins}, so a {move} this small misses value: worse hands would pay more.")
        return N_("{cards} is right for a {kind}, but one this small is too cheap to call.")
    if spot.ahead:
        return N_(
            "{wins}, but a {move} this large risks {risk} to win {pot}, "
            "and drives out the worse hands that would pay a smaller one."
        )
    return N_(
        "{cards} is right for a {kind}, but this one risks {risk} to win {pot}, "
        "and loses too much when it is called."
    )


def _needless(spot: DecisionFacts, played: Acted) -> str:
    """Of a bet or raise, where sound play checks, calls or folds."""
    folds = spot.advice.best.acted.move is Move.FOLD
    if spot.unraised and spot.shoves(played):
        return N_("{cards} is too weak to risk {depth} for {pot} {place}, {company}.")
    if spot.unraised and folds:
        return N_("{cards} is too weak to raise {place}, {company}.")
    if spot.unraised:
        return N_("{cards} does better to see a cheap flop than to raise {place}, {company}.")
    if spot.strong and spot.behind and not spot.call:
        return N_("{wins}, but a {move} lets worse hands go, where a check invites them to bet.")
    if spot.strong and spot.hand.setup.variant.fixed_limit:
        return N_("{wins}, but too few of the hands that it beats would pay a {move}.")
    if spot.strong:
        return N_("{wins}, but too few of the hands that it beats would pay a {move} of this size.")
    if spot.ahead or not (spot.weak or folds):
        return N_("{wins}: a {move} drives out the hands that it beats, and better ones stay in.")
    if spot.all_in:
        return N_("{wins}: too weak for a {move}, and no bet can drive out {all_in}, all-in.")
    if spot.holding.outs or not spot.hand.board:
        return N_(
            "{wins}: too weak for a {move}, which risks {risk} to win {pot}, "
            "gets too few folds, and is behind when called."
        )
    if _value(spot, played) < 0:
        return N_(
            "{wins}, so a {move} is a bluff. Risking {risk} to win {pot}, it needs a fold "
            "{folds} of the time, and does not get that many."
        )
    return N_("{wins}, so a {move} is a bluff, which drives out too few better hands.")


def _second_best(spot: DecisionFacts) -> str:
    """Of a bet or raise that the values cannot fault, and that sound play does not make."""
    if spot.strong:
        return N_("{wins}, but a {move} gains no more than keeping the worse hands in.")
    if spot.holding.outs and not spot.ahead:
        return N_("{wins}. Sound play keeps a {move} for better hands, and for other draws.")
    if spot.weak or spot.advice.best.acted.move is Move.FOLD:
        return N_("{wins}: too weak to {kind} for value, and sound play bluffs with other hands.")
    return N_("{wins}: too good to bluff with, and not good enough to {kind} for value.")


def _value(spot: DecisionFacts, played: Acted) -> float:
    own = spot.advice.nearest(played)
    return own.value if own else 0


def _clearly_worse(spot: DecisionFacts, played: Acted) -> bool:
    own = spot.advice.nearest(played)
    return own is None or spot.advice.best.clearly_beats(own)

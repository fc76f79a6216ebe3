"""Why an action suits a hand, in one sentence with no figure but chips. It reads the same facts as
`reasons`, and the same weighing of the price. The hand is the subject, so that a line serves alike
for advice, a review and a bot's own account."""

from feltwise.base.language import N_, _, capitalised
from feltwise.bots.advice import OFTEN, Choice
from feltwise.rules.events import Acted, Move
from feltwise.teach.coach.facts import DecisionFacts
from feltwise.teach.coach.learner import Learner
from feltwise.teach.coach.price import weigh
from feltwise.teach.explanations.explanation import Standing
from feltwise.teach.review.scale import Scale

_MOSTLY, _SELDOM = 0.55, 0.45  # equity


def bluffs(spot: DecisionFacts, choice: Choice) -> bool:
    return choice.acted.move.aggressive and not (spot.ahead or spot.unraised)


def advised(spot: DecisionFacts, learner: Learner) -> Choice:
    """The best. But a beginner is not told to bluff where a quieter action is graded good."""
    best, scale = spot.advice.best, Scale(spot.hand, spot.advice)
    if not (learner.beginner and bluffs(spot, best)):
        return best
    quiet = spot.advice.of_kind(Move.FOLD, Move.CHECK, Move.CALL)
    sound = (each for each in quiet if not scale.verdict(each).fault)
    return max(sound, key=lambda each: (each.share, each.value), default=best)


def plain_reason(spot: DecisionFacts, done: Acted, learner: Learner) -> str:
    return _("{sentence}.").format(sentence=capitalised(_worded(spot, _case(spot, done, learner))))


def plain_fault(spot: DecisionFacts, played: Acted, learner: Learner) -> str:
    """Why the `advised` action is better than what was `played`, to follow a colon."""
    best = advised(spot, learner).acted
    if played.move is Move.FOLD and not spot.call:
        return _("staying in would have cost nothing")
    if played.move.aggressive and best.move.aggressive:
        if played.to > best.to:
            return _("it does the same job, and risks fewer chips")
        return _("a smaller amount lets the others stay in too cheaply")
    return _worded(spot, _case(spot, best, learner))


def _worded(spot: DecisionFacts, clause: str) -> str:
    chips = spot.voice.chips
    return _(clause).format(cost=chips(spot.call), pot=chips(spot.hand.to_win(spot.seat)))


def _case(spot: DecisionFacts, done: Acted, learner: Learner) -> str:
    if spot.unraised and done.move is not Move.CHECK and spot.left_to_bet:
        return _entering(spot, done)
    if done.move.aggressive:
        return _betting(spot, learner)
    if done.move is Move.CHECK:
        return _checking(spot)
    if not spot.call:
        return N_("this hand could have stayed in for nothing")
    return _folding(spot) if done.move is Move.FOLD else _calling(spot)


def _entering(spot: DecisionFacts, done: Acted) -> str:
    folds = spot.fold_share
    if done.move is Move.FOLD and folds <= 1 - OFTEN:
        return N_("it is close, but these cards are not quite worth playing from this seat")
    if done.move is Move.FOLD:
        return N_("these cards are too weak to play here, so wait for better ones")
    if folds >= OFTEN:
        return N_("it is close, but these cards are just worth playing from this seat")
    if done.move is Move.CALL:
        return N_("{cost} is a small price to see how these cards turn out")
    if spot.shoves(done) and spot.short:
        return N_("with so few chips left to play for, these cards are worth the risk")
    if spot.all_in:
        return N_("these cards are good enough to play for more")
    if spot.weak:
        return N_("these cards are not the best, but a raise here may win the pot at once")
    return N_("these cards are good enough to play, and a raise may win the pot at once")


def _folding(spot: DecisionFacts) -> str:
    advice, standing = spot.advice, weigh(spot).standing
    if not advice.of_kind(Move.CALL):
        return N_("these cards are not strong enough to stay in against this betting")
    if standing is Standing.IN_DOUBT:
        return N_("this betting is hard to read, and it is safer not to pay {cost}")
    if standing is Standing.CLOSE:
        return N_("it is close, but this hand is not quite worth {cost}")
    if standing is Standing.ENOUGH:
        return N_("this hand could pay {cost}, and giving up is the careful way")
    if advice.equity < spot.price and advice.prize_price and (advice.price or 0) <= advice.equity:
        return N_("with prizes to play for, this hand is not worth risking {cost}")
    if advice.equity >= spot.price and spot.betting_to_come:
        return N_("{cost} is only the start, and this hand is too weak for the betting to come")
    if advice.equity >= spot.price:
        return N_("with others still to act, this hand is not worth {cost}")
    if spot.holding.outs:
        return N_("this hand could get better, but not often enough to be worth {cost}")
    return N_("this hand loses too often against such betting to be worth {cost}")


def _calling(spot: DecisionFacts) -> str:
    standing, equity = weigh(spot).standing, spot.advice.equity
    if standing is Standing.IN_DOUBT:
        return N_("this betting is hard to read, but the hand is too good to give up for {cost}")
    if standing is Standing.CLOSE:
        return N_("it is close, but this hand is just about worth {cost}")
    if standing is not Standing.ENOUGH:
        return N_("paying {cost} with this hand is hopeful")
    if equity >= _MOSTLY:
        return N_("this hand wins more often than not, so it is worth {cost}")
    if spot.holding.outs:
        return N_("the next card could make this hand strong, and that chance is worth {cost}")
    if equity <= _SELDOM:
        return N_("this hand will often lose, but {cost} is a fair price for a chance at {pot}")
    return N_("this hand wins about half the time, and {cost} is a fair price to play for {pot}")


def _checking(spot: DecisionFacts) -> str:
    if not spot.hand.board:
        return N_("it costs nothing, and these cards gain little by putting in more")
    if spot.strong and spot.behind:
        return N_("this hand is strong, and waiting may tempt someone with a worse one to bet")
    if spot.strong:
        return N_("this hand is strong, but few worse hands would pay a bet")
    if spot.holding.outs:
        return N_("it costs nothing, and the next card could make this hand stronger")
    if spot.weak:
        return N_("this hand is probably not the best, and staying in costs nothing")
    return N_("this hand may be the best, but it is not strong enough for a big pot")


def _betting(spot: DecisionFacts, learner: Learner) -> str:
    if spot.strong:
        return N_("this hand is strong, so make the worse hands pay")
    if spot.ahead:
        return N_("this hand has better chances than most, so build the pot")
    if spot.all_in:
        return N_("it may push some players out, and leave fewer hands to beat")
    if spot.holding.outs:
        return N_("the pot may be won at once, and if not, the next card could help a lot")
    if not spot.weak:
        return N_("it may win the pot at once, and this hand still has a chance if it does not")
    if learner.knows("Bluff"):
        return N_("this hand is probably not the best, but a bluff may make better ones fold")
    return N_("this hand is probably not the best, but better ones may fold")

"""Why an action suits a hand, in one line. The hand is the subject, so that a line serves alike
for a hint, a review and a bot's own account."""

from feltwise.rules.actions import Wager
from feltwise.rules.events import Acted, Move
from feltwise.teach.coach.choices import acted, clearly_better, nearest, of_kind, opening
from feltwise.teach.coach.facts import DecisionFacts, count, rough
from feltwise.words.numbers import percent

_FAR_AHEAD, _STRONG, _AHEAD = 0.85, 0.72, 0.55  # as `Spot.strength` measures
_CLOSE = 0.03  # of equity, to the price
_ROUNDING = 0.01  # two shares as near as this may print alike
_GOOD_DRAW = 8  # outs
_SHORT_STACK = 20  # big blinds


def reason(spot: DecisionFacts, action: Wager) -> str:
    done = acted(spot.hand, action)
    if spot.unraised and done.move is not Move.CHECK:
        return opening(_entering(spot, done))
    if done.move.aggressive:
        return opening(_betting(spot, done))
    why = {Move.FOLD: _folding, Move.CHECK: _checking, Move.CALL: _calling}[done.move]
    return opening(why(spot, action))


def bare_facts(spot: DecisionFacts) -> str:
    """With no case made for any action."""
    if spot.unraised:
        return opening(f"{spot.holding.name} {spot.place}, {_company(spot)}.")
    if spot.advice.price is None:
        return opening(f"{_wins(spot)}.")
    return opening(f"{_wins(spot)}, where a call needs {_need(spot)}.")


def _wins(spot: DecisionFacts) -> str:
    return f"{spot.holding.name} wins {rough(spot.advice.equity)} {spot.against}"


def _price(spot: DecisionFacts) -> float:
    return spot.advice.prize_price or spot.advice.price or 0


def _need(spot: DecisionFacts) -> str:
    by_icm = " with the prizes counted" if spot.advice.prize_price else ""
    return f"{percent(_price(spot))}{by_icm}"


def _company(spot: DecisionFacts) -> str:
    behind = len(spot.behind)
    limpers = sum(isinstance(e, Acted) and e.move is Move.CALL for e in spot.hand.events)
    if limpers:
        return f"after {count(limpers, 'limp')}"
    return f"with {count(behind, 'player')} still to act" if behind else "against an all-in"


def _entering(spot: DecisionFacts, done: Acted) -> str:
    """Before any raise, the seat and the stack decide more than equity does."""
    cards, where, chips = spot.holding.name, f"{spot.place}, {_company(spot)}", spot.voice.chips
    pot, blinds = (
        spot.hand.pot,
        (spot.left_to_bet + spot.hand.betting.bet) / spot.hand.setup.min_bet,
    )
    if done.move is Move.FOLD:
        return f"{cards} is too weak to play {where}."
    if done.move is Move.CALL:
        if not spot.left_to_bet:
            return _calling(spot, spot.hand.check_or_call(spot.seat))
        return f"{cards} is worth {chips(done.chips)} to play for {chips(pot)} {where}."
    if done.to >= spot.left_to_bet + spot.hand.betting.bet and blinds <= _SHORT_STACK:
        steal = "" if spot.all_in else f": it takes {chips(pot)} at once whenever nobody calls"
        return (
            f"with {count(max(1, round(blinds)), 'big blind')} at stake, {cards} is good enough "
            f"to shove {spot.place}{steal}."
        )
    return f"{cards} is strong enough to raise {where}."


def _folding(spot: DecisionFacts, action: Wager) -> str:
    advice, wins = spot.advice, _wins(spot)
    if advice.price is None:
        return f"{wins}, and could have stayed in for nothing."
    if advice.price <= advice.equity < _price(spot):
        return f"{wins}: enough in chips, but short of the {percent(_price(spot))} that ICM asks."
    if advice.equity < _price(spot):
        despite = f", even with {count(spot.holding.outs, 'out')}" if spot.holding.outs else ""
        return f"{wins}{despite}, and a call needs {_need(spot)}."
    level = advice.equity - _price(spot) < _ROUNDING
    enough = f"{wins}, {'just' if level else 'more than'} the {percent(_price(spot))} needed"
    if spot.betting_to_come:
        where = "" if spot.in_position else " out of position"
        return (
            f"{enough}, but only if it reaches the showdown, and it has more bets to face{where}."
        )
    if spot.behind:
        return f"{enough}, but {spot.voice.all_of(spot.behind, opening=False)} may yet come in."
    if advice.equity - _price(spot) <= _CLOSE:
        return f"{wins}, and a call needs {_need(spot)}: too close to matter."
    return f"{enough}, so this is a cautious fold."


def _calling(spot: DecisionFacts, action: Wager) -> str:
    advice, wins = spot.advice, _wins(spot)
    if advice.equity >= _price(spot):
        enough = f"{wins}, and a call needs {_need(spot)}"
        if spot.strength >= _STRONG and _beats_betting(spot, action):
            return f"{enough}; a raise would drive out too many worse hands."
        own = nearest(spot.hand, advice, action)
        clear = advice.equity - _price(spot) > _CLOSE
        if own and clear and own.value <= own.error and spot.betting_to_come:
            return f"{enough}, though later bets will take back most of that edge."
        return f"{enough}."
    if _price(spot) - advice.equity <= _CLOSE:
        return f"{wins}, and a call needs {_need(spot)}: very close."
    short = f"{wins}, short of the {percent(_price(spot))} needed now"
    if spot.betting_to_come:
        when = "if the draw comes in" if spot.holding.outs else "if it improves"
        return f"{short}, but up to {spot.voice.chips(spot.left_to_bet)} more can be won {when}."
    if spot.behind:
        return f"{short}, but any call from behind improves the price."
    return f"{short}, so this is a hopeful call."


def _checking(spot: DecisionFacts, action: Wager) -> str:
    wins, outs, behind = _wins(spot), spot.holding.outs, spot.behind
    bets_lose, opponents = _beats_betting(spot, action), len(spot.opponents)
    if not spot.hand.board and not behind:
        return f"{spot.holding.name} is not worth a raise here, and sees the flop for nothing."
    if spot.strength >= _STRONG and behind:
        return f"{wins}; checking invites a bet from {spot.voice.all_of(behind, opening=False)}."
    if spot.strength >= _STRONG:
        return f"{wins}, but too few of the hands that it beats would call a bet."
    if outs and (spot.weak or outs >= _GOOD_DRAW):
        card = "may get a cheap card" if behind else "takes a free card"
        return f"{wins}; checking {card} for its {count(outs, 'out')}."
    if (raiser := spot.last_raiser) in behind and raiser is not None:
        who = spot.voice.name(raiser, opening=False)
        return f"{wins}; it checks to {who}, who showed strength on the last street."
    if spot.weak and opponents > 1:
        every = "both" if opponents == 2 else "all"
        return f"{wins}, and {count(opponents, 'opponent')} are seldom {every} bluffed out."
    if spot.weak:
        bluff = "would not get enough folds" if bets_lose else "would gain next to nothing"
        return f"{wins}, and a bluff {bluff}."
    if bets_lose:
        return f"{wins}: worth a showdown, but too many better hands would call a bet."
    if not (spot.cards_to_come or behind):
        return f"{wins}: too thin to gain by a bet, so it takes the showdown for nothing."
    return f"{wins}: a middling hand, which gains little by a bet and keeps the pot small."


def _betting(spot: DecisionFacts, done: Acted) -> str:
    wins, outs, chips = _wins(spot), spot.holding.outs, spot.voice.chips
    verb, pot = done.move.value, spot.hand.pot
    if _AHEAD <= spot.strength < _FAR_AHEAD and outs >= _GOOD_DRAW:
        return f"{wins}: a {verb} builds the pot, with {count(outs, 'out')} if it is behind."
    if spot.strength >= _STRONG:
        return f"{wins}: a {verb} for value, which worse hands can pay."
    if spot.strength >= _AHEAD:
        gain = "makes worse hands pay to see more cards" if spot.cards_to_come else "is thin value"
        return f"{wins}: more than its share, so a {verb} {gain}."
    if spot.all_in:
        who = spot.voice.all_of(spot.all_in, opening=False)
        return f"{wins}: a {verb} may thin the field, but no bet can drive out {who}, all-in."
    if outs:
        called = f"has {count(outs, 'out')} if called"
        return f"{wins}: a semi-bluff, which wins {chips(pot)} on a fold and {called}."
    if not spot.weak and spot.cards_to_come:
        return f"{wins}: a {verb} may take the {chips(pot)} now, and it has chances if called."
    risk = min(done.chips, spot.call + spot.left_to_bet)
    return (
        f"{wins}: a bluff, risking {chips(risk)} to win {chips(pot)}, which pays by itself if "
        f"it gets a fold {percent(risk / (risk + pot))} of the time."
    )


def _beats_betting(spot: DecisionFacts, action: Wager) -> bool:
    own = nearest(spot.hand, spot.advice, action)
    bets = of_kind(spot.hand, spot.advice, Move.BET, Move.RAISE)
    return bool(own and bets and all(clearly_better(own, bet) for bet in bets))

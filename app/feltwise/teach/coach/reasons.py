"""Why an action suits a hand, in one line. The hand is the subject, so that a line serves alike
for a hint, a review and a bot's own account."""

from typing import NamedTuple

from feltwise.base.language import N_, _, capitalised, ngettext
from feltwise.rules.events import Acted, Move
from feltwise.teach.coach.facts import DecisionFacts, rough
from feltwise.words.actions import move_name
from feltwise.words.numbers import in_words, threshold

_FAR_AHEAD, _STRONG, _AHEAD = 0.85, 0.72, 0.55  # as `DecisionFacts.strength` measures
_CLOSE = 0.03  # of equity, to the price
_ROUNDING = 0.01  # two shares as near as this may print alike
_GOOD_DRAW = 8  # outs
_SHORT_STACK = 20  # big blinds


class Reason(NamedTuple):
    """A sentence yet to be translated, whose slots are those of `worded`."""

    sentence: str
    weighs_a_bluff: bool = False


def reason(spot: DecisionFacts, done: Acted) -> Reason:
    if spot.unraised and done.move is not Move.CHECK:
        return Reason(_entering(spot, done))
    if done.move.aggressive:
        return Reason(_betting(spot))
    if done.move is Move.CHECK:
        return _checking(spot, done)
    return Reason(_folding(spot) if done.move is Move.FOLD else _calling(spot, done))


def bare_facts(spot: DecisionFacts) -> Reason:
    """With no case made for any action."""
    if spot.unraised:
        return Reason(N_("{cards} {place}, {company}."))
    if spot.advice.price is None:
        return Reason(N_("{wins}."))
    return Reason(N_("{wins}, where a call needs {need}."))


def worded(spot: DecisionFacts, done: Acted, why: Reason | None = None) -> str:
    """The action's own reason, unless another is given."""
    voice, pot, outs = spot.voice, spot.hand.pot, spot.holding.outs
    cards, price, raiser = spot.holding.name, threshold(spot.price), spot.last_raiser
    wins = _("{cards} wins {share} {against}")
    counted = _("{price} with the prizes counted").format(price=price)
    narrowly = spot.advice.equity - spot.price < _ROUNDING
    enough = _("just the {price} needed") if narrowly else _("more than the {price} needed")
    blinds, risk = max(1, round(spot.depth)), min(done.chips, spot.call + spot.left_to_bet)
    sentence = _((why or reason(spot, done)).sentence).format(
        cards=cards,
        wins=wins.format(cards=cards, share=rough(spot.advice.equity), against=spot.against),
        price=price,
        need=counted if spot.advice.prize_price else price,
        enough=enough.format(price=price),
        short=_("short of the {price} needed now").format(price=price),
        place=spot.place,
        company=_company(spot),
        outs=_spelt(ngettext("{count} out", "{count} outs", outs), outs),
        depth=_spelt(ngettext("{count} big blind", "{count} big blinds", blinds), blinds),
        opponents=in_words(len(spot.opponents)),
        behind=voice.all_of(spot.behind, opening=False),
        all_in=voice.all_of(spot.all_in, opening=False),
        raiser="" if raiser is None else voice.name(raiser, opening=False),
        move=move_name(done.move),
        cost=voice.chips(done.chips),
        pot=voice.chips(pot),
        left=voice.chips(spot.left_to_bet),
        risk=voice.chips(risk),
        folds=threshold(risk / (risk + pot)),
    )
    return capitalised(sentence)


def _spelt(phrase: str, count: int) -> str:
    return phrase.format(count=in_words(count))


def _company(spot: DecisionFacts) -> str:
    limps = sum(acted.move is Move.CALL for acted in spot.hand.events_of(Acted))
    if limps:
        return _spelt(ngettext("after {count} limp", "after {count} limps", limps), limps)
    if not (left := len(spot.behind)):
        return _("against an all-in")
    to_act = ngettext("with {count} player still to act", "with {count} players still to act", left)
    return _spelt(to_act, left)


def _entering(spot: DecisionFacts, done: Acted) -> str:
    """Before any raise, the seat and the stack decide more than equity does."""
    if done.move is Move.FOLD:
        return N_("{cards} is too weak to play {place}, {company}.")
    if done.move is Move.CALL:
        if not spot.left_to_bet:
            return _calling(spot, done)
        return N_("{cards} is worth {cost} to play for {pot} {place}, {company}.")
    if done.to < spot.left_to_bet + spot.hand.betting.bet or spot.depth > _SHORT_STACK:
        return N_("{cards} is strong enough to raise {place}, {company}.")
    if spot.all_in:
        return N_("With {depth} at stake, {cards} is good enough to shove {place}.")
    return N_(
        "With {depth} at stake, {cards} is good enough to shove {place}: "
        "it takes {pot} at once whenever nobody calls."
    )


def _folding(spot: DecisionFacts) -> str:
    advice, edge = spot.advice, spot.advice.equity - spot.price
    if advice.price is None:
        return N_("{wins}, and could have stayed in for nothing.")
    if edge < 0 and advice.price <= advice.equity:
        return N_("{wins}: enough in chips, but short of the {price} that ICM asks.")
    if edge < 0 and spot.holding.outs:
        return N_("{wins}, even with {outs}, and a call needs {need}.")
    if edge < 0:
        return N_("{wins}, and a call needs {need}.")
    if spot.betting_to_come and spot.in_position:
        return N_(
            "{wins}, {enough}, but only if it reaches the showdown, and it has more bets to face."
        )
    if spot.betting_to_come:
        return N_(
            "{wins}, {enough}, but only if it reaches the showdown, "
            "and it has more bets to face out of position."
        )
    if spot.behind:
        return N_("{wins}, {enough}, but {behind} may yet come in.")
    if edge <= _CLOSE:
        return N_("{wins}, and a call needs {need}: too close to matter.")
    return N_("{wins}, {enough}, so this is a cautious fold.")


def _calling(spot: DecisionFacts, done: Acted) -> str:
    own, edge = spot.advice.nearest(done), spot.advice.equity - spot.price
    if edge >= 0 and spot.strength >= _STRONG and _beats_betting(spot, done):
        return N_("{wins}, and a call needs {need}; a raise would drive out too many worse hands.")
    if edge > _CLOSE and own and own.value <= own.error and spot.betting_to_come:
        return N_(
            "{wins}, and a call needs {need}, though later bets will take back most of that edge."
        )
    if edge >= 0:
        return N_("{wins}, and a call needs {need}.")
    if -edge <= _CLOSE:
        return N_("{wins}, and a call needs {need}: very close.")
    if spot.betting_to_come and spot.holding.outs:
        return N_("{wins}, {short}, but up to {left} more can be won if the draw comes in.")
    if spot.betting_to_come:
        return N_("{wins}, {short}, but up to {left} more can be won if it improves.")
    if spot.behind:
        return N_("{wins}, {short}, but any call from behind improves the price.")
    return N_("{wins}, {short}, so this is a hopeful call.")


def _checking(spot: DecisionFacts, done: Acted) -> Reason:
    outs, behind, bets_lose = spot.holding.outs, spot.behind, _beats_betting(spot, done)
    drawing = outs and (spot.weak or outs >= _GOOD_DRAW)
    if not spot.hand.board and not behind:
        line = N_("{cards} is not worth a raise here, and sees the flop for nothing.")
    elif spot.strength >= _STRONG and behind:
        line = N_("{wins}; checking invites a bet from {behind}.")
    elif spot.strength >= _STRONG:
        line = N_("{wins}, but too few of the hands that it beats would call a bet.")
    elif drawing and behind:
        line = N_("{wins}; checking may get a cheap card for its {outs}.")
    elif drawing:
        line = N_("{wins}; checking takes a free card for its {outs}.")
    elif spot.last_raiser in behind:
        line = N_("{wins}; it checks to {raiser}, who showed strength on the last street.")
    elif spot.weak:
        return Reason(_not_bluffing(len(spot.opponents), bets_lose), weighs_a_bluff=True)
    elif bets_lose:
        line = N_("{wins}: worth a showdown, but too many better hands would call a bet.")
    elif not (spot.cards_to_come or behind):
        line = N_("{wins}: too thin to gain by a bet, so it takes the showdown for nothing.")
    else:
        line = N_("{wins}: a middling hand, which gains little by a bet and keeps the pot small.")
    return Reason(line)


def _not_bluffing(opponents: int, bets_lose: bool) -> str:
    if opponents > 2:
        return N_("{wins}, and {opponents} opponents are seldom all bluffed out.")
    if opponents == 2:
        return N_("{wins}, and two opponents are seldom both bluffed out.")
    if bets_lose:
        return N_("{wins}, and a bluff would not get enough folds.")
    return N_("{wins}, and a bluff would gain next to nothing.")


def _betting(spot: DecisionFacts) -> str:
    if _AHEAD <= spot.strength < _FAR_AHEAD and spot.holding.outs >= _GOOD_DRAW:
        return N_("{wins}: a {move} builds the pot, with {outs} if it is behind.")
    if spot.strength >= _STRONG:
        return N_("{wins}: a {move} for value, which worse hands can pay.")
    if spot.strength >= _AHEAD and spot.cards_to_come:
        return N_(
            "{wins}: more than its share, so a {move} makes worse hands pay to see more cards."
        )
    if spot.strength >= _AHEAD:
        return N_("{wins}: more than its share, so a {move} is thin value.")
    if spot.all_in:
        return N_("{wins}: a {move} may thin the field, but no bet can drive out {all_in}, all-in.")
    if spot.holding.outs:
        return N_("{wins}: a semi-bluff, which wins {pot} on a fold and has {outs} if called.")
    if not spot.weak and spot.cards_to_come:
        return N_("{wins}: a {move} may take the {pot} now, and it has chances if called.")
    return N_(
        "{wins}: a bluff, risking {risk} to win {pot}, which pays by itself if it gets a fold "
        "{folds} of the time."
    )


def _beats_betting(spot: DecisionFacts, done: Acted) -> bool:
    own, bets = spot.advice.nearest(done), spot.advice.of_kind(Move.BET, Move.RAISE)
    return bool(own and bets and all(own.clearly_beats(bet) for bet in bets))

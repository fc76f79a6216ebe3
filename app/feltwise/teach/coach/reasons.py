"""Why an action suits a hand, in a line or two. The hand is the subject, so that a line serves
alike for a hint, a review and a bot's own account."""

from feltwise.base.language import N_, _, capitalised, ngettext
from feltwise.base.plain_text import single_spaced
from feltwise.bots.advice import OFTEN
from feltwise.odds.draws import GOOD_DRAW
from feltwise.rules.cards import ACE
from feltwise.rules.events import Acted, Move
from feltwise.teach.coach.facts import DecisionFacts, rough
from feltwise.teach.coach.price import weigh
from feltwise.teach.explanations.explanation import Standing
from feltwise.words.actions import move_name
from feltwise.words.numbers import in_words, threshold

_FAR_AHEAD = 0.85  # as `DecisionFacts.strength` measures
_COMMITTED = 0.3  # of the pot
_BLOCKING_BET = 0.4  # of the pot, at most
_SHOWDOWN_VALUE = 0.25  # equity
_LONGEST = 200  # characters of a reason, past which the hand is named briefly
_RERAISES = {1: N_("3-bet"), 2: N_("4-bet"), 3: N_("5-bet")}  # by the raises so far


def bare_facts(spot: DecisionFacts) -> str:
    """For `worded`, with no case made for any action."""
    if spot.unraised:
        return N_("{cards} {place}, {company}.")
    if spot.advice.price is None:
        return N_("{wins}.")
    return N_("{wins}, where a call needs {need}.")


def worded(spot: DecisionFacts, done: Acted, sentence: str = "") -> str:
    """The action's own reason, unless a `sentence` is given, untranslated and with these slots."""
    told = _filled(sentence := sentence or _reason(spot, done), spot, done, spot.holding.name)
    return told if len(told) <= _LONGEST else _filled(sentence, spot, done, spot.brief_name)


def _filled(sentence: str, spot: DecisionFacts, done: Acted, cards: str) -> str:
    voice, pot, outs = spot.voice, spot.hand.to_win(spot.seat), spot.holding.outs
    price, raiser = threshold(spot.price), spot.last_raiser
    wins = _("{cards} wins {share} {against}")
    counted = _("{price} with the prizes counted").format(price=price)
    blinds, risk = max(1, round(spot.depth)), min(done.chips, spot.call + spot.left_to_bet)
    kind = _kind(spot, done)
    shove = _("shove") if spot.hand.board or spot.unraised else _("{kind} shove").format(kind=kind)
    told = _(sentence).format(
        cards=cards,
        wins=wins.format(cards=cards, share=rough(spot.advice.equity), against=spot.against),
        price=price,
        need=counted if spot.advice.prize_price else price,
        misleads=weigh(spot).why if spot.call else "",
        place=spot.place,
        company=_company(spot),
        outs=_spelt(ngettext("{count} out", "{count} outs", outs), outs),
        depth=_spelt(ngettext("{count} big blind", "{count} big blinds", blinds), blinds),
        opponents=in_words(len(spot.opponents)),
        behind=spot.those_behind,
        all_in=voice.all_of(spot.all_in, opening=False),
        raiser="" if raiser is None else voice.name(raiser, opening=False),
        kind=kind,
        move=shove if spot.shoves(done) else kind,
        cost=voice.chips(done.chips),
        pot=voice.chips(pot),
        risk=voice.chips(risk),
        folds=threshold(risk / ((risk + pot) or 1)),
    )
    return capitalised(single_spaced(told))


def _reason(spot: DecisionFacts, done: Acted) -> str:
    if done.move is Move.FOLD and not spot.call:
        return N_("{wins}, and could have stayed in for nothing.")
    if spot.unraised and done.move is not Move.CHECK and spot.left_to_bet:
        return _entering(spot, done)
    if done.move.aggressive:
        return _betting(spot, done)
    if done.move is Move.CHECK:
        return _checking(spot, done)
    return _folding(spot) if done.move is Move.FOLD else _calling(spot, done)


def _kind(spot: DecisionFacts, done: Acted) -> str:
    """As players call it: `3-bet`, `check-raise`."""
    if done.move is not Move.RAISE:
        return move_name(done.move)
    if spot.hand.board:
        own = [acted.move for acted in spot.this_street if acted.seat == spot.seat]
        return _("check-raise") if own == [Move.CHECK] else move_name(done.move)
    raises = sum(acted.move.aggressive for acted in spot.this_street)
    return _(_RERAISES[raises]) if raises in _RERAISES else move_name(done.move)


def _spelt(phrase: str, count: int) -> str:
    return phrase.format(count=in_words(count))


def _company(spot: DecisionFacts) -> str:
    limps = sum(acted.move is Move.CALL for acted in spot.this_street)
    if limps:
        return _spelt(ngettext("after {count} limp", "after {count} limps", limps), limps)
    if not (left := len(spot.behind)):
        return _("against an all-in")
    to_act = ngettext("with {count} player still to act", "with {count} players still to act", left)
    return _spelt(to_act, left)


def _entering(spot: DecisionFacts, done: Acted) -> str:
    """Before any raise, the seat and the stack decide more than equity does."""
    folds = spot.fold_share
    if OFTEN <= folds <= 1 - OFTEN:
        return N_("{cards} is on the edge of the hands to play {place}, {company}.")
    if done.move is Move.FOLD:
        return N_("{cards} is too weak to play {place}, {company}.")
    if done.move is Move.CALL:
        return N_("{cards} is worth {cost} to play for {pot} {place}, {company}.")
    if not (spot.shoves(done) and spot.short):
        if spot.weak and not spot.all_in:
            return N_("{cards} is no favourite, but a raise {place} often takes the {pot} at once.")
        return N_("{cards} is strong enough to raise {place}, {company}.")
    if spot.all_in:
        return N_("With {depth} at stake, {cards} is good enough to shove {place}.")
    return N_(
        "With {depth} at stake, {cards} is good enough to shove {place}: "
        "it takes {pot} at once whenever nobody calls."
    )


def _folding(spot: DecisionFacts) -> str:
    advice, weighing = spot.advice, weigh(spot)
    if not advice.of_kind(Move.CALL):
        return N_("{wins}: too little to raise, and with {depth} sound play never just calls.")
    if weighing.standing is Standing.CLOSE:
        return N_("{wins}, and a call needs {need}. {misleads} It is close.")
    if weighing.standing is Standing.ENOUGH:
        return N_("{wins}, and a call needs {need}. {misleads} So this is a cautious fold.")
    if weighing.why:
        return N_("{wins}, and a call needs {need}. {misleads}")
    if advice.prize_price and (advice.price or 0) <= advice.equity:
        return N_("{wins}: enough in chips, but short of the {price} that ICM asks.")
    if spot.holding.outs:
        return N_("{wins}, even with {outs}, and a call needs {need}.")
    return N_("{wins}, and a call needs {need}.")


def _calling(spot: DecisionFacts, done: Acted) -> str:
    standing = weigh(spot).standing
    if standing is Standing.CLOSE:
        return N_("{wins}, and a call needs {need}. {misleads} It is close.")
    if standing in (Standing.SHORT, Standing.RAISE_OR_FOLD):
        return N_("{wins}, and a call needs {need}. {misleads} So this is a hopeful call.")
    if spot.strong and _beats_betting(spot, done):
        return N_("{wins}, and a call needs {need}; a raise would drive out too many worse hands.")
    return N_("{wins}, and a call needs {need}. {misleads}")


def _checking(spot: DecisionFacts, done: Acted) -> str:
    outs, behind, bets_lose = spot.holding.outs, spot.behind, _beats_betting(spot, done)
    drawing = outs and (spot.weak or outs >= GOOD_DRAW)
    if not spot.hand.board and not behind:
        return N_("{cards} gains little by a raise here, and sees the flop for nothing.")
    if spot.strong and behind:
        return N_("{wins}; checking invites a bet, with {behind} still to act.")
    if spot.strong:
        return N_("{wins}, but too few of the hands that it beats would call a bet.")
    if drawing and behind:
        return N_("{wins}; checking may get a cheap card for its {outs}.")
    if drawing:
        return N_("{wins}; checking takes a free card for its {outs}.")
    if spot.last_raiser in behind:
        return N_("{wins}; it checks to {raiser}, who showed strength on the last street.")
    if spot.weak:
        return _not_bluffing(spot, bets_lose)
    if bets_lose:
        return N_("{wins}: worth a showdown, but too many better hands would call a bet.")
    if not (spot.cards_to_come or behind):
        return N_("{wins}: too thin to gain by a bet, so it takes the showdown for nothing.")
    return N_("{wins}: a middling hand, which gains little by a bet and keeps the pot small.")


def _not_bluffing(spot: DecisionFacts, bets_lose: bool) -> str:
    if spot.all_in:
        return N_("{wins}, and no bluff can drive out {all_in}, all-in.")
    if len(spot.opponents) > 2:
        return N_("{wins}, and {opponents} opponents are seldom all bluffed out.")
    if len(spot.opponents) == 2:
        return N_("{wins}, and two opponents are seldom both bluffed out.")
    if bets_lose:
        return N_("{wins}, and a bluff would not get enough folds.")
    if not any(each.share for each in spot.advice.of_kind(Move.BET, Move.RAISE)):
        if spot.advice.equity >= _SHOWDOWN_VALUE:
            return N_("{wins}: too good to bluff with, and not good enough to bet for value.")
        return N_("{wins}, and sound play bluffs with other hands.")
    return N_("{wins}, and a bluff would gain next to nothing.")


def _betting(spot: DecisionFacts, done: Acted) -> str:
    outs = spot.holding.outs
    if spot.ahead and spot.strength < _FAR_AHEAD and outs >= GOOD_DRAW:
        return N_("{wins}: a {move} builds the pot, with {outs} if it is behind.")
    if spot.strong:
        return N_("{wins}: a {move} for value, which worse hands can pay.")
    if spot.ahead and (not spot.hand.board or (spot.cards_to_come and spot.shoves(done))):
        return N_("{wins}: more than its share, so a {move} builds the pot or takes it at once.")
    if spot.ahead and spot.cards_to_come:
        return N_(
            "{wins}: more than its share, so a {move} makes worse hands pay to see more cards."
        )
    if spot.ahead:
        return N_("{wins}: more than its share, so a {move} is thin value.")
    if spot.all_in:
        return N_("{wins}: a {move} may thin the field, but no bet can drive out {all_in}, all-in.")
    if spot.shoves(done) and spot.cards_to_come and spot.left_to_bet < _COMMITTED * spot.hand.pot:
        return N_("{wins}: with only {risk} left beside a pot of {pot}, it may as well put it in.")
    if outs:
        return N_("{wins}: a semi-bluff, which wins {pot} on a fold and has {outs} if called.")
    if not spot.hand.board and not spot.shoves(done) and _has_a_lone_ace(spot):
        return N_("{wins}: a {move} may take the {pot} now, as its ace makes the best hands rarer.")
    if spot.cards_to_come and not (spot.weak and spot.hand.board):
        return N_("{wins}: a {move} may take the {pot} now, and it has chances if called.")
    if not spot.cards_to_come and spot.behind and _blocks(spot, done):
        return N_("{wins}: a small bet that sets its own price for a showdown.")
    if not (spot.cards_to_come or spot.weak):
        return N_("{wins}: a {move} may fold out some better hands, and be called by some worse.")
    if spot.cards_to_come:
        return N_("{wins}: a bluff, risking {risk} to win {pot}, with cards to come if called.")
    return N_(
        "{wins}: a bluff, risking {risk} to win {pot}, which pays by itself if it gets a fold "
        "{folds} of the time."
    )


def _blocks(spot: DecisionFacts, done: Acted) -> bool:
    small = done.move is Move.BET and done.chips <= _BLOCKING_BET * spot.hand.pot
    chosen = not spot.hand.setup.variant.fixed_limit
    return small and chosen and spot.advice.equity >= _SHOWDOWN_VALUE


def _has_a_lone_ace(spot: DecisionFacts) -> bool:
    return [card.rank for card in spot.view.hole].count(ACE) == 1


def _beats_betting(spot: DecisionFacts, done: Acted) -> bool:
    own, bets = spot.advice.nearest(done), spot.advice.of_kind(Move.BET, Move.RAISE)
    return bool(own and bets and all(own.clearly_beats(bet) for bet in bets))

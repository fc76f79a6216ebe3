"""Why a bet or raise must be so much, may be no more, or may not be made at all.

Each is about the seat to act, and is None where it does not arise.
"""

from feltwise.rules import events as ev
from feltwise.rules.errors import IllegalAction, Rule
from feltwise.rules.events import Forced, Move
from feltwise.rules.hand import Hand
from feltwise.rules.retelling import before_each
from feltwise.rules.setup import Setup
from feltwise.teach.explanations.explanation import Addend, Explanation, Subject, Sum
from feltwise.teach.explanations.turn import did, whose_turn
from feltwise.teach.explanations.voice import Voice

_LESSONS = {
    Rule.TURN_ORDER: "order-of-play",
    Rule.BETTING_OPEN: "order-of-play",
    Rule.DEAD_HAND: "mucking",
    Rule.DISCARD_FIRST: "pineapple",
    Rule.NO_DISCARD: "pineapple",
    Rule.BETTING_OVER: "showdown",
    Rule.CHECK_FACING_BET: "six-actions",
    Rule.NOTHING_TO_CALL: "six-actions",
    Rule.BET_FACING_BET: "six-actions",
    Rule.NOTHING_TO_RAISE: "six-actions",
    Rule.MIN_BET: "minimum-bet",
    Rule.MIN_RAISE: "minimum-raise",
    Rule.ALL_IN_ONLY: "short-all-in",
    Rule.NOT_REOPENED: "short-all-in",
    Rule.POT_LIMIT_BET: "pot-limit",
    Rule.POT_LIMIT_RAISE: "pot-limit",
    Rule.TABLE_STAKES: "side-pots",
    Rule.NOBODY_TO_RAISE: "side-pots",
    Rule.CANNOT_COVER: "side-pots",
}


def minimum(hand: Hand, voice: Voice) -> Explanation | None:
    betting, legal, seat, chips = hand.betting, hand.legal, hand.betting.to_act, voice.chips
    if seat is None or legal is None or legal.raise_to is None:
        return None
    least, unit = chips(betting.least_full_raise), _unit(hand.setup)
    figure = None
    if betting.bet:
        full, short = _raises(hand)
        size = chips(betting.full_raise)
        if full is None:
            text, what = f"A raise must add at least {unit}, {size}.", unit.capitalize()
        else:
            on_top = f", which added {size}" if full.move is Move.RAISE else ""
            text = f"A raise must add at least the last full bet or raise: {did(full, voice)}"
            text, what = f"{text}{on_top}.", f"The last full {full.move.value}"
        if short:
            text += f" {voice.whose(short.seat, opening=True)} all-in added less than that, "
            text += "so it does not count."
        to_match = Addend("", "The bet to match", chips(betting.bet))
        figure = Sum((to_match, Addend("+", what, size), Addend("=", "Least raise, to", least)))
    else:
        text = f"The smallest bet on any street is {unit}, {least}."
    question = f"Why is {least} the minimum?"
    if legal.raise_to[0] < betting.least_full_raise:
        text += f" {voice.does(seat, 'have')} only {chips(legal.raise_to[0])} in all, "
        text += "but may always go all-in for less than the minimum."
        question = "Why only all-in?"
    kind = "raise" if betting.bet else "bet"
    return Explanation(
        Subject.MINIMUM, f"The minimum {kind}", text, f"minimum-{kind}", figure, question
    )


def pot_limit(hand: Hand, voice: Voice) -> Explanation | None:
    betting, legal, seat, chips = hand.betting, hand.legal, hand.betting.to_act, voice.chips
    pot = hand.pot_for_limit
    if seat is None or pot is None or legal is None or legal.raise_to is None:
        return None
    after, limit = betting.pot_after_call(seat, pot), betting.pot_limit(seat, pot)
    entries = [Addend("", "The pot, with all bets", chips(hand.pot))]
    if pot != hand.pot:
        entries.append(Addend("+", "Blinds posted short", chips(pot - hand.pot)))
    if after != pot:
        entries.append(Addend("+", "The call", chips(after - pot)))
        entries.append(Addend("=", "The pot after the call", chips(after)))
    if betting.bet:
        entries.append(Addend("+", "The bet to match", chips(betting.bet)))
        text = "Count the call into the pot first. A raise may add that whole pot to the bet."
    else:
        text = f"The largest bet is the size of the pot, {chips(pot)}."
    if after < betting.full_raise:
        text = f"The pot is smaller than the minimum, so the minimum, {chips(limit)}, is the limit."
        entries = []
    if legal.raise_to[1] < limit:
        text += f" {voice.does(seat, 'have')} only {chips(legal.raise_to[1])} in all."
    total = Addend("=", "Largest raise, to" if betting.bet else "Largest bet", chips(limit))
    figure = Sum((*entries, total)) if len(entries) > 1 else None
    question = f"Why is {chips(legal.raise_to[1])} the most?"
    return Explanation(Subject.POT_LIMIT, "The pot limit", text, "pot-limit", figure, question)


def no_raise(hand: Hand, voice: Voice) -> Explanation | None:
    seat, chips = hand.betting.to_act, voice.chips
    if seat is None or not (bar := hand.betting.bar_to_raising(seat)):
        return None
    facts = {name: chips(int(fact)) for name, fact in bar.facts.items()}
    who = voice.name(seat, opening=False)
    if bar.rule is Rule.NOT_REOPENED:
        text = (
            f"The bet has grown by only {facts['growth']} since {who} acted, and it takes a full "
            f"raise of {facts['full_raise']} to reopen the betting. A short all-in must be "
            "matched, but gives no new right to raise."
        )
    elif bar.rule is Rule.CANNOT_COVER:
        text = (
            f"The bet is {facts['bet']}, and all {voice.whose(seat)} chips come to "
            f"{facts['most']}, which leaves nothing to raise with."
        )
    else:
        text = f"No opponent can put in more than {facts['bet']}, so nobody could call a raise."
    title, question = f"Why {who} may not raise", "Why can't I raise?"
    return Explanation(Subject.NO_RAISE, title, text, _LESSONS[bar.rule], question=question)


def not_reopened(hand: Hand) -> bool:
    """The one bar to raising that cannot be guessed from the stacks."""
    seat = hand.betting.to_act
    bar = None if seat is None else hand.betting.bar_to_raising(seat)
    return bar is not None and bar.rule is Rule.NOT_REOPENED


def refusal(error: IllegalAction, hand: Hand, voice: Voice) -> list[Explanation]:
    """The referee's own sentence about an action tried in `hand`, and then any reason behind it."""
    text = error.explain(voice.chips, voice.names.__getitem__)
    reason = None
    match error.rule:
        case Rule.MIN_BET | Rule.MIN_RAISE | Rule.ALL_IN_ONLY:
            reason = minimum(hand, voice)
        case Rule.POT_LIMIT_BET | Rule.POT_LIMIT_RAISE:
            reason = pot_limit(hand, voice)
        case Rule.TURN_ORDER | Rule.BETTING_OPEN:
            reason = whose_turn(hand, voice)
    refused = Explanation(Subject.REFUSAL, "Not allowed", text, _LESSONS.get(error.rule, ""))
    return [refused, reason] if reason else [refused]


def _unit(setup: Setup) -> str:
    """What the table's minimum bet is named after."""
    for seat, kind in setup.blind_seats.items():
        if kind in (Forced.BIG_BLIND, Forced.BUTTON_BLIND) and setup.blinds[seat] == setup.min_bet:
            return f"the {kind.value}"
    return "one ante" if setup.min_bet in setup.antes else "the table's minimum"


def _raises(hand: Hand) -> tuple[ev.Acted | None, ev.Acted | None]:
    """The street's last full bet or raise, and the last short all-in since, if there are any."""
    full = short = None
    for so_far, event in before_each(hand):
        if isinstance(event, ev.Acted) and event.move.aggressive and so_far.street is hand.street:
            is_full = event.to >= so_far.betting.least_full_raise
            full, short = (event, None) if is_full else (full, event)
    return full, short

"""Why a bet or raise must be so much, may be no more, or may not be made at all.

Each is about the seat to act, and is None where it does not arise.
"""

from feltwise.base.language import _, capitalised
from feltwise.rules import events as ev
from feltwise.rules import limits
from feltwise.rules.errors import IllegalAction, Rule
from feltwise.rules.events import Forced, Move
from feltwise.rules.hand import Hand
from feltwise.rules.retelling import before_each
from feltwise.rules.setup import Setup
from feltwise.teach.explanations.explanation import Addend, Explanation, Subject, Sum
from feltwise.teach.explanations.turn import whose_turn
from feltwise.words.actions import did
from feltwise.words.hand_parts import the_forced_bet
from feltwise.words.voice import Voice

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
    Rule.FIXED_BET: "fixed-limit",
    Rule.FIXED_RAISE: "fixed-limit",
    Rule.CAPPED: "fixed-limit",
    Rule.COMPLETE: "limit-all-ins",
    Rule.UNDER_HALF_A_BET: "limit-all-ins",
    Rule.TABLE_STAKES: "side-pots",
    Rule.NOBODY_TO_RAISE: "side-pots",
    Rule.CANNOT_COVER: "side-pots",
}


def minimum(hand: Hand, voice: Voice) -> Explanation | None:
    betting, legal, seat, chips = hand.betting, hand.legal, hand.betting.to_act, voice.chips
    if seat is None or legal is None or legal.raise_to is None:
        return None
    if isinstance(betting.limit, limits.FixedLimit):
        return _fixed_size(hand, betting.limit, legal.raise_to[0], voice)
    least, unit = chips(betting.least_full_raise), _unit(hand.setup)
    if hand.setup.house_straddle and not hand.board:
        unit = the_forced_bet(Forced.STRADDLE)
    if betting.bet:
        title, lesson = _("The minimum raise"), "minimum-raise"
        told, figure = _least_raise(hand, unit, voice)
    else:
        title, lesson, figure = _("The minimum bet"), "minimum-bet", None
        told = [
            _("The smallest bet on any street is {unit}, {amount}.").format(unit=unit, amount=least)
        ]
    question = _("Why is {amount} the minimum?").format(amount=least)
    if legal.raise_to[0] < betting.least_full_raise:
        yours = _(
            "You have only {amount} in all, but may always go all-in for less than the minimum."
        )
        theirs = _(
            "{name} has only {amount} in all, but may always go all-in for less than the minimum."
        )
        told.append(voice.say(seat, yours, theirs, amount=chips(legal.raise_to[0])))
        question = _("Why only all-in?")
    return Explanation(Subject.MINIMUM, title, " ".join(told), lesson, figure, question)


def _fixed_size(hand: Hand, limit: limits.FixedLimit, to: int, voice: Voice) -> Explanation:
    """`to` is less than the full amount, if that is all that the seat has."""
    betting, chips, figure = hand.betting, voice.chips, None
    small, big = map(chips, hand.setup.fixed_bets)
    text = _(
        "A bet or raise adds the small bet, {small}, before the flop and on it, and the big bet, "
        "{big}, on the turn and the river."
    )
    told, full = [text.format(small=small, big=big)], betting.least_full_raise
    if completes := limit.completes(betting):
        short = _(
            "The all-in to {bet} added less than half a bet, so it does not count as one: "
            "a raise only completes it, to {full}."
        )
        told.append(short.format(bet=chips(betting.bet), full=chips(full)))
    elif limit.bets == limits.CAP - 1:
        told.append(_("A street allows one bet and three raises, and this would be the third."))
    if to < full and betting.to_act is not None:
        yours = _("You have only {amount} in all, and may go all-in for that.")
        theirs = _("{name} has only {amount} in all, and may go all-in for that.")
        told.append(voice.say(betting.to_act, yours, theirs, amount=chips(to)))
    if limit.level:
        matched = _("The last full bet") if completes else _("The bet to match")
        added = _("The big bet") if len(hand.board) > 3 else _("The small bet")
        entries = ("", matched, limit.level), ("+", added, limit.size), ("=", _("Raise, to"), full)
        figure = Sum(tuple(Addend(sign, what, chips(amount)) for sign, what, amount in entries))
    question = _("Why exactly {amount}?").format(amount=chips(to))
    lesson = "limit-all-ins" if completes else "fixed-limit"
    title = _("The fixed limit")
    return Explanation(Subject.MINIMUM, title, " ".join(told), lesson, figure, question)


def _least_raise(hand: Hand, unit: str, voice: Voice) -> tuple[list[str], Sum]:
    betting, chips = hand.betting, voice.chips
    full, short = _raises(hand)
    if full is None:
        what, must = capitalised(unit), _("A raise must add at least {unit}, {size}.")
    elif full.move is Move.RAISE:
        what = _("The last full raise")
        must = _(
            "A raise must add at least the last full bet or raise: {action}, which added {size}."
        )
    else:
        what = _("The last full bet")
        must = _("A raise must add at least the last full bet or raise: {action}.")
    size = chips(betting.full_raise)
    told = [must.format(unit=unit, size=size, action=full and did(full, voice))]
    if short:
        yours = _("Your all-in added less than that, so it does not count.")
        theirs = _("{name}'s all-in added less than that, so it does not count.")
        told.append(voice.say(short.seat, yours, theirs))
    entries = (
        Addend("", _("The bet to match"), chips(betting.bet)),
        Addend("+", what, size),
        Addend("=", _("Least raise, to"), chips(betting.least_full_raise)),
    )
    return told, Sum(entries)


def pot_limit(hand: Hand, voice: Voice) -> Explanation | None:
    betting, legal, seat, chips = hand.betting, hand.legal, hand.betting.to_act, voice.chips
    pot = hand.pot_for_limit
    if seat is None or pot is None or legal is None or legal.raise_to is None:
        return None
    after, limit = betting.pot_after_call(seat, pot), limits.pot_limit(betting, seat, pot)
    entries = [Addend("", _("The pot, with all bets"), chips(hand.pot))]
    dead, short = hand.setup.dead_small_blind, hand.setup.blinds_short_by
    for what, unposted in ((_("The dead small blind"), dead), (_("Blinds posted short"), short)):
        if unposted and not hand.board:
            entries.append(Addend("+", what, chips(unposted)))
    if after != pot:
        entries.append(Addend("+", _("The call"), chips(after - pot)))
        entries.append(Addend("=", _("The pot after the call"), chips(after)))
    if betting.bet:
        entries.append(Addend("+", _("The bet to match"), chips(betting.bet)))
        text = _("Count the call into the pot first. A raise may add that whole pot to the bet.")
    else:
        text = _("The largest bet is the size of the pot, {amount}.").format(amount=chips(pot))
    if after < betting.full_raise:
        small = _("The pot is smaller than the minimum, so the minimum, {amount}, is the limit.")
        text, entries = small.format(amount=chips(limit)), []
    most = chips(legal.raise_to[1])
    if legal.raise_to[1] < limit:
        has = _("You have only {amount} in all."), _("{name} has only {amount} in all.")
        text += f" {voice.say(seat, *has, amount=most)}"
    total = Addend("=", _("Largest raise, to") if betting.bet else _("Largest bet"), chips(limit))
    figure = Sum((*entries, total)) if len(entries) > 1 else None
    question = _("Why is {amount} the most?").format(amount=most)
    return Explanation(Subject.POT_LIMIT, _("The pot limit"), text, "pot-limit", figure, question)


def no_raise(hand: Hand, voice: Voice) -> Explanation | None:
    seat = hand.betting.to_act
    if seat is None or not (bar := hand.betting.bar_to_raising(seat)):
        return None
    if bar.rule is Rule.NOT_REOPENED:
        yours = _(
            "The bet has grown by only {growth} since you acted, and it takes a full raise of "
            "{full_raise} to reopen the betting. A short all-in must be matched, but gives no new "
            "right to raise."
        )
        theirs = _(
            "The bet has grown by only {growth} since {name} acted, and it takes a full raise of "
            "{full_raise} to reopen the betting. A short all-in must be matched, but gives no new "
            "right to raise."
        )
    elif bar.rule is Rule.UNDER_HALF_A_BET:
        yours = _(
            "The bet has grown by only {growth} since you acted. In fixed limit it takes half a "
            "bet, {half}, to give a new right to raise."
        )
        theirs = _(
            "The bet has grown by only {growth} since {name} acted. In fixed limit it takes half a "
            "bet, {half}, to give a new right to raise."
        )
    elif bar.rule is Rule.CAPPED:
        yours = theirs = _(
            "The betting is capped at {bet}. Fixed limit allows one bet and three raises on a "
            "street, and before the flop the big blind counts as the bet."
        )
    elif bar.rule is Rule.CANNOT_COVER:
        yours = _(
            "The bet is {bet}, and all your chips come to {most}, "
            "which leaves nothing to raise with."
        )
        theirs = _(
            "The bet is {bet}, and all {name}'s chips come to {most}, "
            "which leaves nothing to raise with."
        )
    else:
        yours = theirs = _("No opponent can put in more than {bet}, so nobody could call a raise.")
    facts = {name: voice.chips(int(fact)) for name, fact in bar.facts.items()}
    text = voice.say(seat, yours, theirs, **facts)
    title = voice.say(seat, _("Why you may not raise"), _("Why {name} may not raise"))
    question = _("Why can't I raise?")
    return Explanation(Subject.NO_RAISE, title, text, _LESSONS[bar.rule], question=question)


def not_reopened(hand: Hand) -> bool:
    """The bar to raising that cannot be guessed from the stacks or the count of raises."""
    seat = hand.betting.to_act
    bar = None if seat is None else hand.betting.bar_to_raising(seat)
    return bar is not None and bar.rule in (Rule.NOT_REOPENED, Rule.UNDER_HALF_A_BET)


def refusal(error: IllegalAction, hand: Hand, voice: Voice) -> list[Explanation]:
    """The referee's own sentence about an action tried in `hand`, and then any reason behind it."""
    text = error.explain(voice.chips, voice.names.__getitem__)
    reason = None
    match error.rule:
        case Rule.MIN_BET | Rule.MIN_RAISE | Rule.ALL_IN_ONLY:
            reason = minimum(hand, voice)
        case Rule.FIXED_BET | Rule.FIXED_RAISE | Rule.COMPLETE:
            reason = minimum(hand, voice)
        case Rule.POT_LIMIT_BET | Rule.POT_LIMIT_RAISE:
            reason = pot_limit(hand, voice)
        case Rule.TURN_ORDER | Rule.BETTING_OPEN:
            reason = whose_turn(hand, voice)
    refused = Explanation(Subject.REFUSAL, _("Not allowed"), text, _LESSONS.get(error.rule, ""))
    return [refused, reason] if reason else [refused]


def _unit(setup: Setup) -> str:
    """What the table's minimum bet is named after."""
    for seat, kind in setup.blind_seats.items():
        if kind in (Forced.BIG_BLIND, Forced.BUTTON_BLIND) and setup.blinds[seat] == setup.min_bet:
            return the_forced_bet(kind)
    return _("one ante") if setup.min_bet in setup.antes else _("the table's minimum")


def _raises(hand: Hand) -> tuple[ev.Acted | None, ev.Acted | None]:
    """The street's last full bet or raise, and the last short all-in since, if there are any."""
    full = short = None
    for so_far, event in before_each(hand):
        if isinstance(event, ev.Acted) and event.move.aggressive and so_far.street is hand.street:
            is_full = event.to >= so_far.betting.least_full_raise
            full, short = (event, None) if is_full else (full, event)
    return full, short

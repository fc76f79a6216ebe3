"""A hint: what the coach would do, why, and what each action is worth."""

from feltwise.base.language import N_, _, capitalised, ngettext
from feltwise.bots.advice import OFTEN, Basis, Choice, DiscardAdvice, Keep
from feltwise.rules.cards import Card
from feltwise.rules.events import Acted, Move, Street
from feltwise.rules.seat_view import SeatView
from feltwise.teach.coach.analysis import Exploit, TurnAnalysis
from feltwise.teach.coach.facts import DecisionFacts, against_ranges, rough
from feltwise.teach.coach.holding import holding
from feltwise.teach.coach.learner import FLUENT, Learner
from feltwise.teach.coach.plain_reasons import advised, plain_reason
from feltwise.teach.coach.reasons import worded
from feltwise.teach.explanations.explanation import Explanation, Subject, Value, Values
from feltwise.teach.review.scale import Scale
from feltwise.words import actions
from feltwise.words.cards import cards_symbols
from feltwise.words.hand_parts import the_street
from feltwise.words.numbers import listed, numeral, sign
from feltwise.words.voice import Voice


def stumped() -> Explanation:
    return Explanation(Subject.HINT, _("Hint"), _("The coach could not work this one out."))


_ABOUT_EQUAL = 0.01  # of equity
_SOUND_PLAY = {
    Move.FOLD: N_("Sound play folds. Against {name}, {action}."),
    Move.CHECK: N_("Sound play checks. Against {name}, {action}."),
    Move.CALL: N_("Sound play calls. Against {name}, {action}."),
    Move.BET: N_("Sound play bets. Against {name}, {action}."),
    Move.RAISE: N_("Sound play raises. Against {name}, {action}."),
}
# By the move, whether it is before the flop, and whether it answers a bet or a raise.
_SEEN = {
    (Move.RAISE, True, False): N_("{name} has raised {times} of {chances} unraised pots."),
    (Move.RAISE, True, True): N_("{name} has re-raised {times} of {chances} raises pre-flop."),
    (Move.CALL, True, True): N_("{name} has called {times} of {chances} raises pre-flop."),
    (Move.FOLD, True, True): N_("{name} has folded to {times} of {chances} raises pre-flop."),
    (Move.BET, False, False): N_("{name} has bet {street} {times} times in {chances} chances."),
    (Move.RAISE, False, True): N_("{name} has raised {times} of {chances} bets on {street}."),
    (Move.CALL, False, True): N_("{name} has called {times} of {chances} bets on {street}."),
    (Move.FOLD, False, True): N_("{name} has folded to {times} of {chances} bets on {street}."),
}


def hint(analysis: TurnAnalysis, voice: Voice, learner: Learner = FLUENT) -> list[Explanation]:
    """The advice; then what to do against this opponent, if that differs; then the values."""
    view = analysis.turn.view
    if not learner.reads_ranges:
        return _plain_hint(analysis, voice, learner)
    if analysis.discard:
        return [_discard_hint(view, analysis.discard, voice)]
    if not analysis.advice:
        return [stumped()]
    spot, best = DecisionFacts(view, analysis.advice, voice), analysis.advice.best
    title = _("Hint: {action}").format(action=actions.choice(best.acted, voice.chips))
    text = f"{worded(spot, best.acted)} {_rivals(spot, best)}".strip()
    figure, basis = values(spot, bool(analysis.turn.prizes)), analysis.advice.basis
    plays = _("As the expert plays this hand.")
    return [
        Explanation(Subject.HINT, title, text, basis=basis),
        *([_exploit(analysis.exploit, best.acted, voice)] if analysis.exploit else []),
        Explanation(Subject.VALUES, _("The values"), plays, figure=figure, basis=basis),
    ]


def thinking(learner: Learner) -> Explanation:
    return Explanation(
        Subject.HINT, _("Advice") if learner.beginner else _("Hint"), _("Working it out…")
    )


def _plain_hint(analysis: TurnAnalysis, voice: Voice, learner: Learner) -> list[Explanation]:
    """One sentence. A beginner gets no second opinion."""
    title = _("Advice: {action}") if learner.beginner else _("Hint: {action}")
    if analysis.discard:
        best = analysis.discard.keeps[0]
        action = _("discard {card}").format(card=cards_symbols([best.discard]))
        text = _("{cards} are the best two to keep.").format(cards=cards_symbols(best.cards))
        return [Explanation(Subject.HINT, title.format(action=action), text)]
    if not analysis.advice:
        return [stumped()]
    spot = DecisionFacts(analysis.turn.view, analysis.advice, voice)
    done = advised(spot, learner).acted
    title = title.format(action=actions.choice(done, voice.chips))
    told = [Explanation(Subject.HINT, title, plain_reason(spot, done, learner))]
    if analysis.exploit and not learner.beginner:
        told.append(_exploit(analysis.exploit, done, voice))
    return told


def _exploit(exploit: Exploit, sound: Acted, voice: Voice) -> Explanation:
    seen = exploit.tendency
    name, action = voice.name(seen.seat), actions.choice(exploit.acted, voice.chips)
    preflop = seen.street is Street.PREFLOP
    evidence = _(_SEEN[seen.move, preflop, seen.answering]).format(
        name=name,
        street=the_street(seen.street),
        times=numeral(seen.times),
        chances=numeral(seen.chances),
    )
    advice = _(_SOUND_PLAY[sound.move]).format(name=name, action=action)
    return Explanation(Subject.EXPLOIT, advice, evidence)


def _discard_hint(view: SeatView, advice: DiscardAdvice, voice: Voice) -> Explanation:
    best, *others = advice.keeps
    others.sort(key=lambda keep: -keep.equity)
    against = against_ranges(tuple(advice.widths), advice.widths, voice)
    wins = _("That wins {share} {against}.").format(share=rough(best.equity), against=against)
    text = " ".join([leaves(view, best.discard), wins, *(_beside(best, each) for each in others)])
    title = _("Hint: discard {card}").format(card=cards_symbols([best.discard]))
    return Explanation(Subject.HINT, title, text, basis=Basis.ESTIMATED)


def _beside(best: Keep, other: Keep) -> str:
    if abs(other.equity - best.equity) <= _ABOUT_EQUAL:
        line = _("{cards} is about equal.")
    elif other.equity < best.equity:
        line = _("{cards} wins {share}.")
    else:
        line = _("{cards} wins {share} on that guess, but gives up the better kicker.")
    return line.format(cards=cards_symbols(other.cards), share=rough(other.equity))


def leaves(view: SeatView, discard: Card) -> str:
    hand = view.hand
    kept = tuple(sorted((card for card in view.hole if card != discard), reverse=True))
    made = holding(hand.setup.variant, kept, hand.board).name
    return _("Keeping {cards} leaves {hand}.").format(cards=cards_symbols(kept), hand=made)


def values(spot: DecisionFacts, prizes: bool, played: Choice | None = None) -> Values:
    advice, best, chips = spot.advice, spot.advice.best, spot.voice.chips
    scale = Scale(spot.hand, advice)
    step = min(1, spot.hand.setup.min_bet / 10)  # at the least stakes, a chip is half a big blind

    def amount(value: float) -> str:
        size = chips(abs(round(value / step) * step))
        return size if size == chips(0) else sign(value) + size

    rows = tuple(
        Value(
            capitalised(actions.choice(choice.acted, chips)),
            choice.value,
            amount(choice.value),
            choice.share,
            best=choice is best,
            as_good=choice is not best and not scale.verdict(choice).fault,
            played=choice is played,
        )
        for choice in advice.choices
    )
    plain, by_icm = _("Average gain over folding."), _("Average gain over folding, counted by ICM.")
    notes = [by_icm if prizes else plain]
    if prizes and any(-each.value > spot.hand.stacks[spot.seat] for each in advice.choices):
        notes.append(_("Chips lost count for more than chips won."))
    if spot.call and not advice.of_kind(Move.CALL):
        notes.append(_("The expert never just calls here."))
    if any(row.as_good for row in rows):
        notes.append(_("≈ is as sound as ✓."))
    if any(row.chips > best.value and row.amount != amount(best.value) for row in rows):
        notes.append(_("A higher value than ✓'s is within the error."))
    if len(spot.opponents) > 1:
        notes.append(_("With several opponents this is only a guide."))
    gaps = [abs(row.chips - best.value) for row in rows if row.as_good]
    return Values(rows, " ".join(notes), max([best.error, *gaps]))


def _rivals(spot: DecisionFacts, best: Choice) -> str:
    played = (each for each in spot.advice.choices if each is not best and each.share >= OFTEN)
    equal = [actions.doing(each.acted, spot.voice.chips) for each in played]
    line = ngettext("{actions} is sound too.", "{actions} are sound too.", len(equal))
    return capitalised(line.format(actions=listed(equal))) if equal else ""

"""A hint: what the coach would do, why, and what each action is worth."""

from math import inf

from feltwise.base.language import _, capitalised, ngettext
from feltwise.bots.advice import Basis, Choice
from feltwise.rules.cards import Card
from feltwise.rules.events import Move
from feltwise.rules.seat_view import SeatView
from feltwise.teach.coach.analysis import Analysis
from feltwise.teach.coach.choices import (
    OFTEN,
    about_equal,
    clearly_better,
    doing,
    name,
    of_kind,
    recommended,
)
from feltwise.teach.coach.facts import DecisionFacts
from feltwise.teach.coach.holding import holding
from feltwise.teach.coach.reasons import worded
from feltwise.teach.explanations.explanation import Explanation, Subject, Value, Values
from feltwise.words.cards import cards_symbols
from feltwise.words.numbers import listed, sign
from feltwise.words.voice import Voice

THINKING = Explanation(Subject.HINT, "Hint", "Working it out…")
STUMPED = Explanation(Subject.HINT, "Hint", "The coach could not work this one out.")


def hint(analysis: Analysis, voice: Voice) -> Explanation:
    view = analysis.turn.view
    if analysis.discard:
        title = f"Hint: discard {cards_symbols([analysis.discard])}"
        text = f"{leaves(view, analysis.discard)} No other two cards win as often."
        return Explanation(Subject.HINT, title, text, basis=Basis.ESTIMATED)
    if not analysis.advice:
        return STUMPED
    spot, best = DecisionFacts(view, analysis.advice, voice), recommended(analysis.advice)
    return Explanation(
        Subject.HINT,
        f"Hint: {name(view.hand, best.action, voice)}",
        f"{worded(spot, best.action)} {_rivals(spot, best)}".strip(),
        figure=values(spot, bool(analysis.turn.prizes)),
        basis=analysis.advice.basis,
    )


def leaves(view: SeatView, discard: Card) -> str:
    hand = view.hand
    kept = tuple(sorted((card for card in view.hole if card != discard), reverse=True))
    made = holding(hand.setup.variant, kept, hand.board).name
    return f"Keeping {cards_symbols(kept)} leaves {made}."


def values(spot: DecisionFacts, prizes: bool, played: Choice | None = None) -> Values:
    advice, best = spot.advice, recommended(spot.advice)
    # A big bet is noisier, but must not be marked as good where a higher value is not.
    worse = [choice.value for choice in advice.choices if clearly_better(best, choice)]
    floor = max(worse, default=-inf)
    rows = tuple(
        Value(
            capitalised(name(spot.hand, choice.action, spot.voice)),
            choice.value,
            signed(choice.value, spot.voice),
            choice.share,
            best=choice is best,
            as_good=choice is not best and about_equal(choice, best) and choice.value > floor,
            played=choice is played,
        )
        for choice in advice.choices
    )
    footnote = "Average gain over folding"
    footnote += ", counted by ICM." if prizes else "."
    if prizes and any(-each.value > spot.hand.stacks[spot.seat] for each in advice.choices):
        footnote += " Chips lost count for more than chips won."
    if spot.call and not of_kind(spot.hand, advice, Move.CALL):
        footnote += " The expert never just calls here."
    if any(row.as_good for row in rows):
        footnote += " ≈ is about equal to ✓."
    if advice.opponents > 1:
        footnote += " With several opponents this is only a guide."
    return Values(rows, footnote)


def signed(chips: float, voice: Voice) -> str:
    whole = round(chips)
    return sign(whole) + voice.chips(abs(whole))


def _rivals(spot: DecisionFacts, best: Choice) -> str:
    def named(choice: Choice) -> str:
        return doing(spot.hand, choice.action, spot.voice)

    top = max(spot.advice.choices, key=lambda choice: choice.value)
    if clearly_better(top, best):
        line = _("{action} scores higher here, but is not the expert's usual play.")
        return capitalised(line.format(action=named(top)))
    played = (each for each in spot.advice.choices if each is not best and each.share >= OFTEN)
    equal = [named(each) for each in played if about_equal(each, best)]
    line = ngettext("{actions} is about equal.", "{actions} are about equal.", len(equal))
    return capitalised(line.format(actions=listed(equal))) if equal else ""

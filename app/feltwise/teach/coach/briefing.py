"""What the coach tells a player who is to act, unasked: the odds, and the opponents' ranges."""

from collections.abc import Sequence
from dataclasses import replace
from math import comb

from feltwise.base.language import N_, _, capitalised, pgettext
from feltwise.bots.advice import Basis
from feltwise.odds.checks import RIVER
from feltwise.odds.grid import HandClass
from feltwise.rules.prizes import Prizes
from feltwise.rules.seat_view import SeatView
from feltwise.teach.coach.analysis import OpponentRange, TurnAnalysis
from feltwise.teach.coach.facts import DecisionFacts, rough, unopened
from feltwise.teach.coach.learner import FLUENT, Learner
from feltwise.teach.coach.price import weigh
from feltwise.teach.explanations.explanation import (
    Explanation,
    LikelyRange,
    LikelyRanges,
    Odds,
    Price,
    Standing,
    Subject,
)
from feltwise.teach.explanations.outs import seen_by
from feltwise.teach.lessons.catalogue import lesson_about
from feltwise.words.numbers import in_words, percent, threshold
from feltwise.words.voice import Voice

BASIS_NAMES = {
    Basis.EXACT: N_("exact"),
    Basis.SOLVED: N_("solved"),
    Basis.ESTIMATED: N_("estimated"),
}
MEANINGS = {
    Basis.EXACT: N_("counted, with nothing assumed"),
    Basis.SOLVED: N_("played out to the showdown for two players, if the likely ranges are right"),
    Basis.ESTIMATED: N_("worked out from sample deals, or read from the betting, never the cards"),
}

# The range comes straight after the first thing to read, so that both are in sight.
_ORDER = Subject.PRICE, Subject.EQUITY, Subject.RANGE, Subject.OUTS, Subject.BUBBLE, Subject.PRIZES
_HINTED = Subject.HINT, Subject.EXPLOIT, Subject.RANGE, Subject.VALUES
_STANDINGS = {
    Standing.ENOUGH: N_("The price: worth paying"),
    Standing.CLOSE: N_("The price: close"),
    Standing.IN_DOUBT: N_("The price: in doubt"),
    Standing.SHORT: N_("The price: too high"),
    Standing.RAISE_OR_FOLD: N_("The price: raise or fold"),
}
_TAINTED = 0.75  # with less equity than this much of the chance to hit, many outs must be false
_MANY_TIES = 0.05


def meaning(basis: Basis) -> str:
    line = _("{basis}: {meaning}.")
    return capitalised(line.format(basis=_(BASIS_NAMES[basis]), meaning=_(MEANINGS[basis])))


def key_to_bases() -> Explanation:
    return Explanation(Subject.BASIS, _("How sure is a figure?"), " ".join(map(meaning, Basis)))


def briefing(
    plain: Sequence[Explanation],
    view: SeatView,
    voice: Voice,
    analysis: TurnAnalysis | None,
    learner: Learner = FLUENT,
) -> list[Explanation]:
    """The `plain` explanations of a bet, with the figures. Until there is an `analysis`, the odds
    keep their place empty, so that the first card does not jump. Ranges and ICM are only for a
    learner who reads them."""
    simply = not learner.reads_ranges
    found = {each.topic: each for each in plain}
    advice = analysis.advice if analysis else None
    spot = DecisionFacts(view, advice, voice, simply) if advice else None
    price, order = found.get(Subject.PRICE), list(_ORDER)
    if price and not unopened(view.hand):
        found[Subject.PRICE] = _price(price, spot, simply)
    else:
        found[Subject.EQUITY] = _equity(view, spot, simply)
        order.append(order.pop(0))
        if price:
            caveat = _("That is with no more betting, which is rare before anyone has come in.")
            found[Subject.PRICE] = replace(price, text=f"{price.text} {caveat}", basis=Basis.EXACT)
    if Subject.OUTS in found:
        found[Subject.OUTS] = _outs(found[Subject.OUTS], spot)
    if analysis and spot and not simply:
        extras = (_prizes(spot, analysis.turn.prizes), ranges(analysis, voice))
        found |= {each.topic: each for each in extras if each}
    first = [found.pop(topic) for topic in order if topic in found]
    return [*first, *found.values(), *([] if simply else [key_to_bases()])]


def with_hint(hinted: Sequence[Explanation], rest: Sequence[Explanation]) -> list[Explanation]:
    """The advice comes first."""
    places = {topic: place for place, topic in enumerate(_HINTED)}
    return sorted([*hinted, *rest], key=lambda each: places.get(each.topic, len(places)))


def _price(plain: Explanation, spot: DecisionFacts | None, simply: bool) -> Explanation:
    assert isinstance(plain.figure, Price)
    if spot is None:
        return replace(
            plain,
            figure=Odds(
                plain.figure.need, pgettext("label of the equity needed", "need"), plain=simply
            ),
        )
    weighing, advice = weigh(spot), spot.advice
    prizes = _("With the prizes counted, it needs {share}.").format(share=threshold(spot.price))
    told = plain.text, prizes * bool(advice.prize_price), weighing.why
    figure = Odds(
        spot.price,
        pgettext("label of the equity needed", "need"),
        advice.equity,
        spot.against,
        weighing.standing,
        weighing.realised,
        advice.prize_price is not None,
        simply,
    )
    title, text = _(_STANDINGS[weighing.standing]), " ".join(filter(None, told))
    return replace(plain, title=title, text=text, figure=figure)


def _equity(view: SeatView, spot: DecisionFacts | None, simply: bool) -> Explanation:
    """With no price to beat, the mark is an equal share, and passes no verdict."""
    expected = 2 if unopened(view.hand) else len(view.hand.betting.live)
    players = len(spot.advice.against) + 1 if spot else expected
    text = _("How often you would win a showdown of {count} players, beside an even share.")
    if unopened(view.hand) and players < len(view.hand.betting.live):
        text = _(
            "How often you would win a showdown of {count} players. "
            "The more there are still to act, the more it takes to come in."
        )
    odds = Odds(1 / players, pgettext("label of a fair share", "even"), plain=simply)
    if spot:
        odds = replace(odds, equity=spot.advice.equity, against=spot.against)
    text = text.format(count=in_words(players))
    title = _("Your chances") if simply else _("Your equity")
    return Explanation(Subject.EQUITY, title, text, figure=odds)


def _outs(plain: Explanation, spot: DecisionFacts | None) -> Explanation:
    plain = replace(plain, basis=Basis.EXACT)
    if not (spot and spot.holding.outs):
        return plain
    unseen = len(spot.hand.setup.variant.ranking.cards - seen_by(spot.view))
    to_come = RIVER - len(spot.hand.board)
    hits = 1 - comb(unseen - spot.holding.outs, to_come) / comb(unseen, to_come)
    if spot.advice.equity >= _TAINTED * hits:
        return plain
    caveat = _("Many of them would still lose {against}.").format(against=spot.against)
    return replace(plain, text=f"{plain.text} {caveat}")


def _prizes(spot: DecisionFacts, prizes: tuple[int, ...]) -> Explanation | None:
    in_chips, in_prizes = spot.advice.price, spot.advice.prize_price
    if in_chips is None or in_prizes is None or threshold(in_chips) == threshold(in_prizes):
        return None
    bubble = Prizes.of(prizes).on_the_bubble(len(spot.hand.stacks))
    if in_prizes < in_chips:
        text = _(
            "In chips a call needs {in_chips}. By ICM it needs about {by_icm}: winning this pot "
            "would do more for your prize than its chips suggest."
        )
    elif bubble and spot.call == spot.hand.stacks[spot.seat] and not _may_outlast(spot):
        text = _(
            "In chips a call needs {in_chips}. By ICM it needs about {by_icm}: lose, and you go "
            "out one place short of a prize."
        )
    else:
        text = _(
            "In chips a call needs {in_chips}. By ICM it needs about {by_icm}: the chips that you "
            "could lose are worth more prize money than those you could win."
        )
    text = text.format(in_chips=threshold(in_chips), by_icm=threshold(in_prizes))
    topic, title = (
        (Subject.BUBBLE, _("The bubble")) if bubble else (Subject.PRIZES, _("The prizes"))
    )
    return Explanation(topic, title, text, "bubble", basis=Basis.ESTIMATED)


def _may_outlast(spot: DecisionFacts) -> bool:
    """Of two who bust in one hand, the one who began with more takes the prize."""
    began = spot.hand.setup.stacks
    return any(began[seat] <= began[spot.seat] for seat in spot.all_in if len(spot.opponents) > 1)


def ranges(analysis: TurnAnalysis, voice: Voice) -> Explanation | None:
    if not (readings := analysis.readings):
        return None
    view = analysis.turn.view
    names, hole, river = voice.names, view.hole, len(view.hand.board) == RIVER
    ranges = tuple(
        LikelyRange(
            names[each.seat], each.width, each.likelihoods, _summary(each, river), each.bluffs
        )
        for each in readings
    )
    figure = LikelyRanges(
        ranges, view.hand.setup.variant, HandClass.of(hole) if len(hole) == 2 else None
    )
    title = _("Their ranges")
    if len(ranges) == 1:
        title = _("{name}'s range").format(name=voice.name(readings[0].seat))
    return Explanation(Subject.RANGE, title, "", figure=figure, basis=Basis.ESTIMATED)


def has_a_grid(told: Explanation) -> bool:
    figure = told.figure
    return isinstance(figure, LikelyRanges) and all(each.likelihoods for each in figure.ranges)


def introduced(grid: Explanation) -> Explanation:
    """For the first time that someone sees one."""
    text = _(
        "Each cell is a starting hand: pairs on the diagonal, suited hands above it, and offsuit "
        "below. The brighter a cell, the better that hand fits their betting."
    )
    lesson = lesson_about("grid")
    return replace(grid, text=text, lesson=lesson.id if lesson else "")


def _summary(reading: OpponentRange, river: bool) -> str:
    width = _("{width} of all hands.")
    if reading.bluffs:
        width = _("{width} of all hands, and {bluffs} of those are bluffs.")
    told = capitalised(width.format(width=rough(reading.width), bluffs=rough(reading.bluffing)))
    if reading.beaten is None:
        return told
    beats = _("You beat {share}.") if river else _("You beat {share} so far.")
    if river and reading.tied >= _MANY_TIES:
        beats = _("You beat {share}, and tie {tied}.")
    return f"{told} {beats.format(share=rough(reading.beaten), tied=percent(reading.tied))}"

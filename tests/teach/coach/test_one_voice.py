"""Whatever the decision, the coach's cards agree. Only what the person reads is looked at."""

import re
from itertools import islice
from random import Random

import pytest

from feltwise.bots.house.bot import HouseBot
from feltwise.records.grades import Verdict
from feltwise.rules.events import Acted, Move
from feltwise.rules.variants import HOLDEM, PLAYED
from feltwise.teach.coach.analysis import adviser, analysis_from
from feltwise.teach.coach.basics import for_a_beginner
from feltwise.teach.coach.briefing import briefing, with_hint
from feltwise.teach.coach.facts import DecisionFacts, unopened
from feltwise.teach.coach.faults import why_worse
from feltwise.teach.coach.hint import hint
from feltwise.teach.coach.learner import Learner
from feltwise.teach.explanations.coaching import explain
from feltwise.teach.explanations.explanation import Odds, Subject
from feltwise.teach.lessons.course import CourseStage
from feltwise.teach.review.grades import Judgement
from feltwise.teach.review.remarks import remark
from feltwise.teach.review.tips import lesson_after, tip, worth_a_tip
from feltwise.ui.panels.explanations.odds_bar import labels_of
from feltwise.words.actions import choice, doing
from feltwise.words.voice import Voice
from tests.support.beginners import JARGON, UNTAUGHT, after_chapters, untaught, words_of
from tests.support.decisions import decisions, with_other_cards

NAMES = ["Ines", "Kofi", "Yuna", "Hugo", "Vera", "Otto", "Mei", "Omar", "Ziggy"]
SMALL = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
SHARE = r"(?:about |under |over |<|>)?([\d.]+)%"
CLOSE = 10  # points of equity: the most that may be called close, with no reason given


def share(pattern, text):
    found = re.search(pattern.replace("SHARE", SHARE), text)
    return float(found[1]) if found else None


def amount(row):
    return int(row.amount.replace(",", "").replace("−", "-"))


class Panel:
    def __init__(self, turn, advice):
        self.hand, self.voice = turn.view.hand, Voice(NAMES, you=turn.view.seat)
        self.spot, said = DecisionFacts(turn.view, advice, self.voice), analysis_from(turn, advice)
        rest = briefing(explain(turn.view, self.voice), turn.view, self.voice, said)
        self.cards = {each.topic: each for each in with_hint(hint(said, self.voice), rest)}
        self.said, self.view = said, turn.view
        self.hint, self.rows = self.cards[Subject.HINT], self.cards[Subject.VALUES].figure.rows
        self.verb = self.hint.title.split()[1]
        [self.odds] = [each for each in self.cards.values() if isinstance(each.figure, Odds)]
        self.bar = labels_of(self.odds.figure)

    def told_to(self, learner):
        """As the panel puts them together."""
        view, voice, plain = self.view, self.voice, explain(self.view, self.voice)
        if learner.beginner:
            rest = for_a_beginner(plain, view, voice, learner)
        else:
            rest = briefing(plain, view, voice, self.said, learner)
        return with_hint(hint(self.said, voice, learner), rest)

    @property
    def judgements(self):
        advice = self.spot.advice
        return [Judgement(self.view, each.acted, advice) for each in advice.choices]

    def row(self, verb):
        return next((row for row in self.rows if row.action.startswith(verb)), None)

    def __repr__(self):
        told = (f"{each.title}: {' '.join(each.lines())}" for each in self.cards.values())
        return "\n".join([str(self.bar), *told])


def the_hint_is_first_and_has_the_tick(panel):
    assert next(iter(panel.cards)) is Subject.HINT
    [ticked] = [row for row in panel.rows if row.best]
    assert panel.hint.title.lower() == f"hint: {ticked.action.lower()}"
    assert ticked.share > 0


def no_row_gainsays_the_hint(panel):
    if check := panel.row("Check"):
        assert amount(check) >= 0 and panel.verb != "fold"
    taken = {row.action.split()[0] for row in panel.rows if row.share}
    taken |= {"Bet", "Raise", "All-in"} if taken - {"Fold", "Check", "Call"} else set()
    assert all(row.action.split()[0] in taken for row in panel.rows if row.as_good)
    if any(
        amount(row) > amount(ticked) for row in panel.rows for ticked in panel.rows if ticked.best
    ):
        assert "within the error" in panel.cards[Subject.VALUES].figure.footnote
    assert not any(each.clearly_beats(panel.spot.advice.best) for each in panel.spot.advice.choices)


def the_colour_agrees_with_the_hint_and_the_numbers(panel):
    need, have = share("SHARE", panel.bar.mark), share("SHARE", panel.bar.have)
    call, title = panel.row("Call"), panel.odds.title
    assert (panel.bar.ink == "good") == ("worth paying" in title)
    assert (panel.bar.ink == "bad") == ("too high" in title)
    if panel.bar.ink == "good":
        assert panel.verb != "fold" and have >= need and amount(call) >= 0
    if panel.bar.ink == "bad":
        assert panel.verb == "fold" and have <= need and amount(call) <= 0
    if "close" in title:
        assert abs(have - need) <= CLOSE
    if "raise or fold" in title:
        assert panel.verb != "call"


def a_figure_is_the_same_wherever_it_is_told(panel):
    text, bar = panel.hint.text, panel.bar
    raw = share("raw equity SHARE", bar.have_basis)
    equity = share("SHARE", bar.have) if raw is None else raw
    assert share("wins SHARE", text) in (None, equity)
    if bar.mark.startswith("need"):
        assert share("a call needs SHARE", text) in (None, share("SHARE", bar.mark))
        counts = share("counts as SHARE", panel.odds.text)
        assert counts == (None if raw is None else share("SHARE", bar.have))
        assert share("counts as SHARE", text) in (None, counts)


def equity_that_misleads_is_explained(panel):
    text = panel.hint.text
    equity, need = share("wins SHARE", text), share("a call needs SHARE", text)
    if need is None or "It is close" in text:
        return
    if "in doubt" in panel.odds.title:
        doubts_the_range = panel.verb == "fold" and "does not count on that range" in text
        assert doubts_the_range or "too rough to settle it" in text
        return
    counts = share("counts as SHARE", text)
    worth = equity if counts is None else counts
    assert worth <= need if panel.verb == "fold" else worth >= need
    assert "cautious" not in text and "hopeful" not in text


def the_outs_are_counted_once(panel):
    if found := re.search(rf"\b(\d+|{'|'.join(SMALL)}) outs?\b", panel.hint.text):
        outs = SMALL.index(found[1]) if found[1] in SMALL else int(found[1])
        assert re.search(rf"\b{outs} of the \d+ unseen", panel.cards[Subject.OUTS].text)


def the_range_gives_the_equity_on_the_river(panel):
    hand, card = panel.hand, panel.cards.get(Subject.RANGE)
    if card and len(hand.board) == 5 and len(hand.betting.live) == 2:
        summary = card.figure.ranges[0].summary
        if (beaten := share("You beat SHARE", summary)) is not None:
            equity = beaten + (share("tie SHARE", summary) or 0) / 2  # a few ties go unsaid
            assert 100 * panel.odds.figure.equity == pytest.approx(equity, abs=3.5)


def a_bad_raise_is_explained_as_a_raise(panel):
    hand, advice = panel.hand, panel.spot.advice
    raises = sum(acted.move.aggressive for acted in hand.events_of(Acted))
    for done in (each.acted for each in advice.choices if each is not advice.best):
        why = why_worse(panel.spot, done)
        assert is_prose(why), why
        if done.move.aggressive:
            assert "call needs" not in why and re.search("bet|raise|shove|risk", why), why
            assert hand.board or raises != 1 or "3-bet" in why, why


def every_card_is_prose(panel):
    assert all(is_prose(each.text) for each in panel.cards.values() if each.text)
    assert len(panel.hint.text) <= 260


def advised_by(panel):
    """The best, but for a bluff that has a good and quiet rival."""
    [best] = [each for each in panel.judgements if each.verdict is Verdict.BEST]
    good = [each for each in panel.judgements if each.verdict is Verdict.GOOD]
    quiet = [each for each in good if not each.done.move.aggressive and is_a_bluff(panel)]
    return max(quiet, key=lambda each: (each.played.share, each.played.value), default=best)


def is_a_bluff(panel):
    spot = panel.spot
    return spot.advice.best.acted.move.aggressive and not spot.ahead and not spot.unraised


def a_beginner_gets_one_sentence_that_is_graded_sound(panel):
    advice, may_do, holds = panel.told_to(UNTAUGHT)
    assert (may_do.topic, holds.topic) == (Subject.CHOICES, Subject.HOLDING)
    assert is_prose(advice.text) and ". " not in advice.text and len(advice.text) <= 100
    best = advised_by(panel)
    assert advice.title == f"Advice: {choice(best.done, panel.voice.chips)}"
    assert remark(best, panel.voice, UNTAUGHT) == advice.text
    legal = panel.hand.legal
    offered = [move for move, _meaning in may_do.figure.meanings]
    assert ("Call" in offered, "Check" in offered) == (bool(legal.call), not legal.call)
    assert bool({"Bet", "Raise"} & set(offered)) == bool(legal.raise_to)


def the_plain_sentence_is_true(panel):
    text, title = panel.told_to(UNTAUGHT)[0].text, panel.odds.title
    equity, rivals = panel.spot.advice.equity, len(panel.spot.advice.against)
    priced = not unopened(panel.hand)  # or else the card passes no verdict
    claims = {
        "more often than not": equity > 0.5,
        "often lose|probably not the best": equity < 0.5,
        "about half": 0.4 < equity < 0.6,
        "is strong|better chances than most": equity > 1 / (1 + rivals),
        "loses too often|not often enough": equity < panel.spot.price
        and ("too high" in title or "raise or fold" in title or not priced),
        "fair price|that chance is worth|so it is worth": "worth paying" in title or not priced,
        "hard to read": "in doubt" in title or not priced,
        "next card": len(panel.hand.board) in (3, 4) and Subject.OUTS in panel.cards,
        "costs nothing": not panel.hand.legal.call,
        "at once|may fold": all(panel.hand.stacks[seat] for seat in panel.spot.opponents),
        "hopeful|careful way": False,
    }
    assert all(true for claim, true in claims.items() if re.search(claim, text)), text


def a_tip_names_what_the_hint_does(panel):
    for each in panel.judgements:
        clear = each.verdict >= Verdict.MISTAKE
        if not is_a_bluff(panel) or each.done.move.aggressive or not clear:
            assert (worth_a_tip([each]) is each) == clear
        elif each.done.move is Move.CHECK:
            assert not worth_a_tip([each])
        assert (" is better: " in remark(each, panel.voice, UNTAUGHT)) == each.verdict.fault
        if clear:
            line = tip(each, panel.voice, UNTAUGHT)
            assert f"{doing(advised_by(panel).done, panel.voice.chips)} was better" in line
            assert is_prose(line) and ". " not in line
            assert lesson_after(each, panel.said.turn.prizes)


def a_beginner_reads_only_words_that_were_taught(panel):
    for learner in (UNTAUGHT, after_chapters(3)):
        faults = [each for each in panel.judgements if each.verdict.fault]
        told = [
            *(words_of(each) for each in panel.told_to(learner)),
            *(remark(each, panel.voice, learner) for each in panel.judgements),
            *(tip(each, panel.voice, learner) for each in faults),
        ]
        assert not untaught(" ".join(told), learner), told


def the_second_depth_has_the_same_price_and_no_range(panel):
    told = panel.told_to(Learner(CourseStage.PRICES))
    assert told[0].title == panel.hint.title
    [odds] = [each.figure for each in told if isinstance(each.figure, Odds)]
    bar = labels_of(odds)
    assert (bar.mark, bar.have, bar.ink) == (panel.bar.mark, panel.bar.have, panel.bar.ink)
    assert (Subject.OUTS in panel.cards) == any(each.topic is Subject.OUTS for each in told)
    assert not JARGON.search(" ".join([*map(words_of, told), *bar])), told


def is_prose(text):
    return re.fullmatch(r"[A-Z0-9].*\.", text) and not re.search(r"  | [.,]|None|[{}]|−", text)


CHECKS = (
    the_hint_is_first_and_has_the_tick,
    no_row_gainsays_the_hint,
    the_colour_agrees_with_the_hint_and_the_numbers,
    a_figure_is_the_same_wherever_it_is_told,
    equity_that_misleads_is_explained,
    the_outs_are_counted_once,
    the_range_gives_the_equity_on_the_river,
    a_bad_raise_is_explained_as_a_raise,
    every_card_is_prose,
    a_beginner_gets_one_sentence_that_is_graded_sound,
    the_plain_sentence_is_true,
    a_tip_names_what_the_hint_does,
    a_beginner_reads_only_words_that_were_taught,
    the_second_depth_has_the_same_price_and_no_range,
)


def panels(variant, spots, bot):
    """Each spot with the cards that were dealt, and with a hand that sound play may never bring."""
    luck = Random(variant.key)
    for turn, advice in islice(decisions(variant, luck, bot), spots):
        yield Panel(turn, advice)
        yield Panel(other := with_other_cards(turn, luck), bot.advise(other))


@pytest.mark.parametrize("variant", PLAYED.values(), ids=PLAYED)
def test_the_cards_agree_at_any_decision(variant, count):
    inks, prizes = set(), set()
    for panel in panels(variant, count(20, 750), count(HouseBot("quick-expert"), adviser())):
        inks.add(panel.bar.ink)
        prizes.add(bool(panel.said.turn.prizes))
        for check in CHECKS:
            check(panel)
    assert inks == {"good", "bad", "muted"}
    assert True in prizes or variant is not HOLDEM  # as in a Sit & Go

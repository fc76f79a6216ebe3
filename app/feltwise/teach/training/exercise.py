"""One decision of a round, with the coach's judgement of every answer."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from feltwise.base.language import _
from feltwise.bots.advice import Advice
from feltwise.game.roster import CAST
from feltwise.odds.grid import HandClass
from feltwise.rules.actions import Action
from feltwise.rules.events import Acted
from feltwise.rules.hand import Hand
from feltwise.rules.positions import positions
from feltwise.rules.prizes import Prizes
from feltwise.rules.seat_view import SeatView
from feltwise.teach.asking.aloud import cards_on_show
from feltwise.teach.asking.decision import DecisionQuestion
from feltwise.teach.asking.feedback import Feedback
from feltwise.teach.asking.posed import Mark, Posed
from feltwise.teach.coach.facts import DecisionFacts
from feltwise.teach.coach.hint import values
from feltwise.teach.explanations.explanation import Values
from feltwise.teach.review.grades import Judgement
from feltwise.teach.review.remarks import headline, remark, summary
from feltwise.teach.training.mistakes import Mistake
from feltwise.teach.training.telling import (
    asking,
    narrator_for,
    option_label,
    story_of,
    table_around,
)
from feltwise.words.bots import nickname
from feltwise.words.cards import cards_symbols
from feltwise.words.hand_parts import position_label
from feltwise.words.narration import Narrator
from feltwise.words.numbers import percent, plural
from feltwise.words.structures import prizes_listed

if TYPE_CHECKING:
    from feltwise.teach.charts.chart import Chart


@dataclass(frozen=True)
class Exercise(Posed):
    hand: Hand  # with every card, to play on with. Only the `view` is ever shown or judged
    prizes: tuple[int, ...]
    advice: Advice
    chart: "Chart"
    mistake: Mistake | None = None  # that this brings back
    edited: bool = False  # judged by Study's ranges and sizes, and not by the coach's
    plan: tuple[Action, ...] = ()  # from the deal, the sound play that comes to the topic's spot
    style: str = ""  # of the novice against whom it is judged instead

    @classmethod
    def of(
        cls, hand: Hand, prizes: tuple[int, ...], advice: Advice, chart: "Chart", **more: Any
    ) -> "Exercise":
        you = advice.best.acted.seat
        view, voice = SeatView.of(hand, you), narrator_for(hand.setup, you)
        judged = [Judgement(view, choice.acted, advice) for choice in advice.choices]
        question = DecisionQuestion(
            {each.done: option_label(hand, each.done, voice) for each in judged},
            advice.best.acted,
            {each.done: remark(each, voice) for each in judged if each.verdict.fault},
            {each.done: remark(each, voice) for each in judged if not each.verdict.fault},
        )
        text, story = asking(view.hand, voice), story_of(view.hand, voice)
        table = table_around(hand.setup, you)
        return cls(text, table, view, story, question, hand, prizes, advice, chart, **more)

    def against(self, style: str) -> "Exercise":
        """With one of the cast, of that style, in the opponent's seat."""
        hand, you = self.view.hand, self.advice.best.acted.seat
        (rival,) = (seat for seat in hand.betting.live if seat != you)
        name = next(each.name for each in CAST if each.style == style)
        known = _("{name} ({style})").format(name=name, style=nickname(style, "novice"))
        text = asking(hand, narrator_for(hand.setup, you, {rival: known}))
        if hand.betting.bet_last_faced[rival] is None:
            text = _("{question} {name} is next.").format(question=text, name=known)
        table = table_around(hand.setup, you, {rival: name})
        return replace(self, text=text, table=table, style=style)

    @property
    def voice(self) -> Narrator:
        return narrator_for(self.hand.setup, self.advice.best.acted.seat)

    @property
    def stakes(self) -> str:
        """What the felt does not tell of them."""
        if not self.prizes:
            return ""
        shares = prizes_listed(self.prizes, lambda prize: percent(prize / sum(self.prizes)))
        return plural(
            "{count} player is left, and the prizes are {shares}.",
            "{count} players are left, and the prizes are {shares}.",
            Prizes.of(self.prizes).left(len(self.hand.stacks)),
            shares=shares,
        )

    @property
    def aloud(self) -> str:
        hand, voice, you = self.view.hand, self.voice, self.advice.best.acted.seat
        seats = hand.betting.live if self.prizes else []
        stacks = (f"{self.table.names[s]} {voice.chips(hand.stacks[s])}." for s in seats)
        money = _("The pot is {pot}, and the effective stack {stack}.").format(
            pot=voice.chips(hand.pot), stack=voice.chips(hand.betting.effective_stack(you))
        )
        told = self.stakes, *stacks, *self.story, cards_on_show(self.table, hand), money, self.text
        return " ".join(filter(None, told))

    def judge(self, played: Acted) -> Judgement:
        return Judgement(self.view, played, self.advice)

    def summary(self, played: Acted) -> str:
        return summary(self.judge(played), self.voice)

    def values(self, played: Acted) -> Values:
        facts = DecisionFacts(self.view, self.advice, self.voice)
        return values(facts, bool(self.prizes), self.judge(played).played)

    def mark(self, feedback: Feedback) -> Mark:
        assert feedback.played is not None
        judged, hand = self.judge(feedback.played), self.view.hand
        hole = sorted(self.view.hole, reverse=True)
        cards = cards_symbols(hole)
        if hand.board:
            cards = _("{hole} on {board}").format(hole=cards, board=cards_symbols(hand.board))
        elif len(hole) == 2:
            cards = str(HandClass.of(self.view.hole))
        seat = position_label(positions(hand.setup)[feedback.played.seat])
        line = " · ".join([seat, cards, headline(judged, self.voice)])
        accuracy = judged.scale.accuracy(judged.played)
        return Mark(self, feedback, line, judged.verdict, judged.cost, accuracy)

"""Choosing a Pineapple discard, where one pair of cards is clearly the best to keep."""

from dataclasses import dataclass
from functools import cached_property

from feltwise.base.language import N_, _
from feltwise.odds.discard import best_discard
from feltwise.odds.draws import GOOD_DRAW
from feltwise.odds.equity import equity
from feltwise.rules.cards import Card, Cards
from feltwise.rules.hand import Phase
from feltwise.rules.variants import HOLDEM, PINEAPPLE
from feltwise.teach.asking.choice import ChoiceQuestion, Option
from feltwise.teach.coach.holding import holding, unpaired
from feltwise.teach.drills.deal import RandomDeal
from feltwise.teach.drills.drill import Drill
from feltwise.teach.drills.topic import EASY, DrillCase, DrillTopic, Fits
from feltwise.teach.explanations.explanation import Explanation, Subject
from feltwise.words.cards import cards_symbols
from feltwise.words.numbers import percent

_CLEARLY = 0.06  # of equity
_LESSON = "pineapple-discard"


@dataclass(frozen=True)
class ThreeCards:
    hole: Cards
    flop: Cards

    @cached_property
    def discard(self) -> Card:
        return best_discard(self.hole, self.flop)

    @property
    def paired(self) -> bool:
        return not unpaired(HOLDEM, self.without(self.discard), self.flop)

    @property
    def drawing(self) -> bool:
        return holding(HOLDEM, self.without(self.discard), self.flop).outs >= GOOD_DRAW

    def without(self, card: Card) -> Cards:
        return tuple(each for each in self.hole if each != card)

    def equity(self, discard: Card) -> float:
        players = [self.without(discard), None]
        return equity(HOLDEM, players, self.flop, (discard,), exact=True, threads=1).equity[0]


def _discard(deal: RandomDeal, fits: Fits[ThreeCards]) -> Drill | None:
    cards = deal.luck.sample(PINEAPPLE.deck, 6)
    held = ThreeCards(tuple(sorted(cards[:3], reverse=True)), tuple(cards[3:]))
    if not fits(held):
        return None
    shares = {card: held.equity(card) for card in held.hole}
    if shares[held.discard] - sorted(shares.values())[-2] < _CLEARLY:
        return None
    start = deal.start(deal.stacks(2), [held.hole], held.flop)
    hand = next(step for step in deal.steps(start) if step.phase is Phase.DISCARD)
    line = _("Keeping {cards} leaves {hand}, which wins {share} against a random hand.")
    told = (
        line.format(
            cards=cards_symbols(held.without(card)),
            hand=holding(HOLDEM, held.without(card), held.flop).name,
            share=percent(shares[card]),
        )
        for card in sorted(shares, key=lambda card: -shares[card])
    )
    options: dict[Option, str] = {at: cards_symbols([card]) for at, card in enumerate(held.hole)}
    question = ChoiceQuestion(options, held.hole.index(held.discard))
    statement = _("Throw away the {card}.").format(card=cards_symbols([held.discard]))
    why = Explanation(Subject.HINT, _("What each pair keeps"), " ".join(told), _LESSON)
    return deal.drill(_("Which card do you throw away?"), hand, 0, question, statement, [why])


DISCARD: DrillTopic[ThreeCards] = DrillTopic(
    "discard",
    N_("Choose the discard"),
    N_("In Pineapple, keep the two cards that fit the flop."),
    _LESSON,
    _discard,
    {
        "made": DrillCase(N_("A pair or better"), lambda it: it.paired, (PINEAPPLE,), EASY),
        "draw": DrillCase(N_("A draw"), lambda it: it.drawing and not it.paired, (PINEAPPLE,)),
    },
)

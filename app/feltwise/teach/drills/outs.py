"""Counting outs against a hand that is face up, where there is just one right answer."""

from dataclasses import dataclass
from functools import cached_property

from feltwise.odds.draws import Draw, DrawKind, draws, outs_against
from feltwise.rules import dealer
from feltwise.rules.best_hand import best_hand
from feltwise.rules.cards import Card, Cards, cards_symbols
from feltwise.rules.events import Street
from feltwise.rules.hand import Phase
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import OMAHA, Variant
from feltwise.teach.drills.deal import Deal
from feltwise.teach.drills.question import Numbers, Question
from feltwise.teach.drills.topic import PLAIN, TWO_CARD_GAMES, Case, Fits, Topic
from feltwise.teach.explanations import explanation
from feltwise.teach.explanations.comparison import a_category
from feltwise.teach.explanations.explanation import Explanation, OutGroup, OutGroups
from feltwise.teach.explanations.outs import outs
from feltwise.teach.explanations.voice import Voice
from feltwise.words.plurals import counted

_FLUSH = {DrawKind.FLUSH, DrawKind.NUT_FLUSH}
_STRAIGHT = {DrawKind.OPEN_ENDED, DrawKind.DOUBLE_GUTSHOT, DrawKind.GUTSHOT, DrawKind.WRAP}


@dataclass(frozen=True)
class Chase:
    """The learner's hand behind a rival's."""

    variant: Variant
    hole: Cards
    rival: Cards
    board: Cards
    discard: Cards  # the learner's own, in Pineapple

    @cached_property
    def drawing(self) -> list[Draw]:
        found = draws(self.variant, self.hole, self.board)
        return [draw for draw in found if draw.kind in _FLUSH | _STRAIGHT]

    def draws_to(self, kinds: set[DrawKind]) -> bool:
        return any(draw.kind in kinds for draw in self.drawing)

    @cached_property
    def wins(self) -> Cards:
        """None where a card would tie, as people differ on how to count those."""
        found = outs_against(self.variant, [self.hole, self.rival], self.board, self.discard)[0]
        return () if found.tie else found.win

    @property
    def completing(self) -> list[Card]:
        return sorted({card for draw in self.drawing for card in draw.outs}, reverse=True)

    @property
    def gone(self) -> Cards:
        return tuple(card for card in self.completing if card in self.rival + self.discard)

    @property
    def tainted(self) -> Cards:
        return tuple(card for card in self.completing if card not in self.wins + self.gone)


def _count_outs(deal: Deal, fits: Fits[Chase]) -> Question | None:
    variant, luck = deal.variant, deal.luck
    held, street = variant.hole_cards, luck.choice((Street.FLOP, Street.TURN))
    cards = tuple(luck.sample(variant.deck, 2 * held + street.value))
    holes, board, kept = (
        (cards[:held], cards[held : 2 * held]),
        cards[2 * held :],
        held - variant.discards,
    )
    chase = Chase(variant, holes[0][:kept], holes[1][:kept], board, holes[0][kept:])
    own, other = (best_hand(variant, hole[:kept], board) for hole in holes)
    if own.strength >= other.strength or not fits(chase) or not chase.wins:
        return None

    # The stacks are so short that the least bet on this street is all-in, which turns the hands up.
    hand = deal.start([deal.stakes.ante + 2 * deal.unit] * 2, holes, board)
    hand = next(
        step for step in deal.steps(hand) if step.street is street and step.phase is Phase.BET
    )
    hand, _ = dealer.play(hand, hand.bet_or_raise(0, hand.stacks[0]))
    hand = next(step for step in deal.steps(hand) if len(step.shown) == 2)
    voice, count = deal.voice(hand, 0), len(chase.wins)
    task = Numbers(("Outs",), (count,), f"You have {counted(count, 'out')}.")
    why = [outs(SeatView.of(hand, 0), voice), _false_outs(chase, voice)]
    coming = "turn" if street is Street.FLOP else "river"
    text = f"You are behind. How many cards would put you ahead on the {coming}?"
    return deal.question(text, hand, 0, task, why)


def _false_outs(chase: Chase, voice: Voice) -> Explanation | None:
    sentences, groups = [], []
    if chase.tainted:
        card = chase.tainted[0]
        better = best_hand(chase.variant, chase.rival, (*chase.board, card))
        sentences.append(
            f"A card that completes your draw is no out if you still lose: with the "
            f"{cards_symbols([card])}, {voice.does(1, 'have')} {a_category(better.category)}."
        )
        groups.append(OutGroup("Not enough", chase.tainted))
    if chase.gone:
        sentences.append("A card that has already been dealt cannot come.")
        groups.append(OutGroup("Already dealt", chase.gone))
    title, text, figure = (
        "Cards that only look like outs",
        " ".join(sentences),
        OutGroups(tuple(groups)),
    )
    return (
        Explanation(explanation.Subject.OUTS, title, text, "outs-and-odds", figure)
        if text
        else None
    )


OUTS: Topic[Chase] = Topic(
    "outs",
    "Count the outs",
    "Count each card once, and only if it really wins.",
    "outs-and-odds",
    _count_outs,
    {
        "flush": Case("A flush draw", lambda c: c.draws_to(_FLUSH) and not c.draws_to(_STRAIGHT)),
        "straight": Case(
            "A straight draw", lambda c: c.draws_to(_STRAIGHT) and not c.draws_to(_FLUSH)
        ),
        "both": Case("Two draws at once", lambda c: c.draws_to(_FLUSH) and c.draws_to(_STRAIGHT)),
        "tainted": Case("False outs", lambda chase: chase.tainted, weight=3),
        "no-draw": Case("With no draw", lambda chase: not chase.drawing, TWO_CARD_GAMES, PLAIN),
        "wrap": Case("A wrap", lambda chase: chase.draws_to({DrawKind.WRAP}), (OMAHA,)),
    },
)

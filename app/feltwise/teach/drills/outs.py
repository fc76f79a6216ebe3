"""Counting outs against a hand that is face up, where there is just one right answer."""

from dataclasses import dataclass
from functools import cached_property

from feltwise.base.language import N_, _, ngettext
from feltwise.odds.draws import FLUSH_DRAWS, STRAIGHT_DRAWS, Draw, DrawKind, draws, outs_against
from feltwise.rules import dealer
from feltwise.rules.best_hand import best_hand
from feltwise.rules.cards import Card, Cards
from feltwise.rules.events import Street
from feltwise.rules.hand import Phase
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import OMAHA, Variant
from feltwise.teach.asking.numbers import NumbersQuestion
from feltwise.teach.drills.deal import RandomDeal
from feltwise.teach.drills.drill import Drill
from feltwise.teach.drills.topic import EASY, HARD, TWO_CARD_GAMES, DrillCase, DrillTopic, Fits
from feltwise.teach.explanations.explanation import Explanation, OutGroup, OutGroups, Subject
from feltwise.teach.explanations.outs import outs
from feltwise.words.cards import cards_symbols
from feltwise.words.hand_parts import the_street
from feltwise.words.hands import a_category

_HARDER = "counting-outs"  # the lesson that goes beyond one plain draw


@dataclass(frozen=True)
class Underdog:
    """The learner's hand behind a rival's."""

    variant: Variant
    hole: Cards
    rival: Cards
    board: Cards
    discard: Cards  # the learner's own, in Pineapple

    @cached_property
    def drawing(self) -> list[Draw]:
        found = draws(self.variant, self.hole, self.board)
        return [draw for draw in found if draw.kind in FLUSH_DRAWS | STRAIGHT_DRAWS]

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
    def plain(self) -> bool:
        """Whether the outs are just those of the draw."""
        return set(self.wins) == set(self.completing)

    @property
    def gone(self) -> Cards:
        return tuple(card for card in self.completing if card in self.rival + self.discard)

    @property
    def tainted(self) -> Cards:
        return tuple(card for card in self.completing if card not in self.wins + self.gone)


def _count_outs(deal: RandomDeal, fits: Fits[Underdog]) -> Drill | None:
    variant, luck = deal.variant, deal.luck
    held, street = variant.hole_cards, luck.choice((Street.FLOP, Street.TURN))
    cards = tuple(luck.sample(variant.deck, 2 * held + street.value))
    holes, board = (cards[:held], cards[held : 2 * held]), cards[2 * held :]
    kept = variant.cards_kept
    underdog = Underdog(variant, holes[0][:kept], holes[1][:kept], board, holes[0][kept:])
    own, other = (best_hand(variant, hole[:kept], board) for hole in holes)
    if own.strength >= other.strength or not fits(underdog) or not underdog.wins:
        return None

    # The stacks are so short that the least bet on this street is all-in, which turns the hands up.
    hand = deal.start([deal.stakes.ante + 2 * deal.unit] * 2, holes, board)
    hand = next(
        step for step in deal.steps(hand) if step.street is street and step.phase is Phase.BET
    )
    hand = dealer.after(hand, hand.bet_or_raise(0, hand.stacks[0]))
    hand = next(step for step in deal.steps(hand) if len(step.shown) == 2)
    voice, count = deal.voice(hand, 0), len(underdog.wins)
    statement = ngettext("You have {count} out.", "You have {count} outs.", count)
    why = [outs(SeatView.of(hand, 0), voice), _false_outs(underdog, voice.names[1])]
    text = _("You are behind. How many cards would put you ahead on {street}?")
    text = text.format(street=the_street(Street(street.value + 1)))
    question = NumbersQuestion((_("Outs"),), (count,))
    return deal.drill(text, hand, 0, question, statement.format(count=count), why)


def _false_outs(underdog: Underdog, rival: str) -> Explanation | None:
    sentences, groups = [], []
    if underdog.tainted:
        card = underdog.tainted[0]
        better = best_hand(underdog.variant, underdog.rival, (*underdog.board, card))
        sentences.append(
            _(
                "A card that completes your draw is no out if you still lose: with the {card}, "
                "{name} has {hand}."
            ).format(card=cards_symbols([card]), name=rival, hand=a_category(better.category))
        )
        groups.append(OutGroup(_("Not enough"), underdog.tainted))
    if underdog.gone:
        sentences.append(_("A card that has already been dealt cannot come."))
        groups.append(OutGroup(_("Already dealt"), underdog.gone))
    if not groups:
        return None
    title, figure = _("Cards that only look like outs"), OutGroups(tuple(groups))
    return Explanation(Subject.OUTS, title, " ".join(sentences), _HARDER, figure)


OUTS: DrillTopic[Underdog] = DrillTopic(
    "outs",
    N_("Count the outs"),
    N_("Count each card once, and only if it really wins."),
    "outs-and-odds",
    _count_outs,
    {
        "flush": DrillCase(
            N_("A flush draw"),
            lambda u: u.draws_to(FLUSH_DRAWS) and not u.draws_to(STRAIGHT_DRAWS) and u.plain,
            level=EASY,
        ),
        "straight": DrillCase(
            N_("A straight draw"),
            lambda u: (
                u.draws_to(STRAIGHT_DRAWS)
                and not u.draws_to(FLUSH_DRAWS | {DrawKind.WRAP})
                and u.plain
            ),
            level=EASY,
        ),
        "both": DrillCase(
            N_("Two draws at once"),
            lambda u: u.draws_to(FLUSH_DRAWS) and u.draws_to(STRAIGHT_DRAWS),
            lesson=_HARDER,
        ),
        "no-draw": DrillCase(
            N_("With no draw"), lambda u: not u.drawing, TWO_CARD_GAMES, lesson=_HARDER
        ),
        "tainted": DrillCase(N_("False outs"), lambda u: u.tainted, level=HARD, lesson=_HARDER),
        "wrap": DrillCase(
            N_("A wrap"),
            lambda u: u.draws_to({DrawKind.WRAP}),
            (OMAHA,),
            level=HARD,
            lesson="omaha-draws",
        ),
    },
)

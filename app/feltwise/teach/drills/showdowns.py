"""Reading the cards on the river: who wins, and which five play."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

from feltwise.base.frozen import changed
from feltwise.rules.actions import Seat
from feltwise.rules.best_hand import BestHand, best_hand
from feltwise.rules.cards import ACE, SUITS, Card, Cards
from feltwise.rules.events import Awarded
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.ranking import Category
from feltwise.rules.variants import OMAHA, SHORT_DECK, Variant
from feltwise.teach.drills.deal import Deal
from feltwise.teach.drills.question import FiveCards, OneOf, Question
from feltwise.teach.drills.topic import PLAIN, TWO_CARD_GAMES, Case, Fits, Topic
from feltwise.teach.explanations import explanation
from feltwise.teach.explanations.comparison import a_hand, compare
from feltwise.teach.explanations.explanation import Explanation, Five, Fives
from feltwise.teach.explanations.surprises import surprises
from feltwise.teach.explanations.voice import Voice

_LOOKS = 200  # at different cards, before the table is laid afresh
_UNNAMED = Voice([""] * 3)
_HOLE_CARDS_USED = ("neither of your cards", "one of your cards", "two of your cards")


@dataclass(frozen=True)
class River:
    """Cards put on a table without being played, which is enough to tell what case they are."""

    empty: Hand
    holes: tuple[Cards, ...]
    board: Cards

    @property
    def variant(self) -> Variant:
        return self.empty.setup.variant

    @cached_property
    def hands(self) -> dict[Seat, BestHand]:
        return {s: best_hand(self.variant, hole, self.board) for s, hole in enumerate(self.holes)}

    @cached_property
    def ranked(self) -> list[BestHand]:
        return sorted(self.hands.values(), key=lambda best: best.strength, reverse=True)

    def both(self, category: Category) -> bool:
        first, second = self.ranked[:2]
        return first.category is second.category is category and not self.split

    @property
    def split(self) -> bool:
        return self.ranked[0].strength == self.ranked[1].strength

    @property
    def by_kicker(self) -> bool:
        place = self.ranked[0].deciding_place(self.ranked[1])
        return place is not None and self.ranked[0].cards[place] in self.ranked[0].kickers

    def makes(self, *categories: Category) -> bool:
        return tuple(best.category for best in self.ranked[: len(categories)]) == categories

    def surprises(self, lesson: str) -> bool:
        hand = changed(self.empty, holes=self.holes, board=self.board)
        close = {seat: best for seat, best in self.hands.items() if best in self.ranked[:2]}
        return any(each.lesson == lesson for each in surprises(hand, close, _UNNAMED))

    @property
    def misleads(self) -> bool:
        """Whether another hand would win if any five cards could be used."""
        strength = self.variant.ranking.strength
        seeming = [max(map(strength, combinations(hole + self.board, 5))) for hole in self.holes]
        return self.hands[seeming.index(max(seeming))].strength < self.ranked[0].strength

    @property
    def low_ace(self) -> bool:
        straights = (best for best in self.ranked[:2] if best.category is Category.STRAIGHT)
        return any(best.cards[-1].rank == ACE for best in straights)

    @property
    def ranks(self) -> set[int]:
        """Of the first hand and the board."""
        return {card.rank for card in self.holes[0] + self.board}

    @property
    def spoilt_for_choice(self) -> bool:
        """Whether the first hand could make its category with worse cards too."""
        ranking, best = self.variant.ranking, self.hands[0].strength
        made = map(ranking.strength, combinations(self.holes[0] + self.board, 5))
        return any(each.tier == best.tier and each < best for each in made)


def _find(deal: Deal, seats: int, shown: int, fits: Fits[River]) -> River | None:
    empty, held = deal.start(deal.stacks(seats)), deal.variant.hole_cards - deal.variant.discards
    for _ in range(_LOOKS):
        cards = tuple(_lively_cards(deal, 5 + shown * held))
        holes = tuple(cards[at : at + held] for at in range(5, len(cards), held))
        if fits(river := River(empty, holes, cards[:5])):
            return river
    return None


def _lively_cards(deal: Deal, count: int) -> list[Card]:
    """Often from part of the deck, in which hands meet far sooner than in all of it."""
    luck, deck = deal.luck, deal.variant.deck
    ranks = sorted({card.rank for card in deck})
    suit, low = luck.choice(SUITS), luck.randrange(len(ranks) - 5)
    kept = luck.choice((ranks, luck.sample(ranks, 6), [ACE, *ranks][low : low + 7], []))
    part = [
        c for c in deck if c.rank in kept or (not kept and (c.suit == suit or luck.random() < 0.3))
    ]
    return luck.sample(part if len(part) >= count else deck, count)


def _who_wins(deal: Deal, fits: Fits[River]) -> Question | None:
    seats = deal.luck.choice((2, 2, 3))
    if not (river := _find(deal, seats, seats, fits)):
        return None
    steps = list(deal.steps(deal.start(deal.stacks(seats), river.holes, river.board)))
    hand = next(step for step in steps if step.phase is Phase.AWARD)
    awarded = next(event for event in steps[-1].events if isinstance(event, Awarded))
    winners, you = [share.seat for share in awarded.shares], deal.luck.randrange(seats)
    voice = deal.voice(hand, you)
    options: dict[Seat | None, str] = {
        s % seats: voice.name(s % seats) for s in range(you, you + seats)
    }
    options[None] = "Split pot"
    if len(winners) == 1:
        task = OneOf(options, winners[0], f"{voice.does(winners[0], 'win')}.")
    else:
        task = OneOf(options, None, f"{voice.all_of(winners)} split the pot.")
    why = [compare(river.hands, voice), *surprises(hand, river.hands, voice)]
    return deal.question("Who wins the pot?", hand, you, task, why, outcome=steps[-1])


def _best_five(deal: Deal, fits: Fits[River]) -> Question | None:
    if not (river := _find(deal, 2, 1, fits)):
        return None
    steps = deal.steps(deal.start(deal.stacks(2), river.holes, river.board))
    hand = next(step for step in steps if len(step.board) == 5)
    best, hole = river.hands[0], tuple(sorted(river.holes[0], reverse=True))
    used = _HOLE_CARDS_USED[len(set(best.cards) & set(hole))]
    text = f"You have {a_hand(best)}, using {used}."
    if best.kickers:
        rest = "kicker is the highest card" if len(best.kickers) == 1 else "kickers are the highest"
        text += f" The {rest} that you may add."
    elif river.spoilt_for_choice:
        text += f" Of the ways to make a {best.category.value.lower()}, only the highest counts."
    figure = Fives((Five("You", best, (), False),))
    five = Explanation(explanation.Subject.POT, "Your best five", text, "best-five", figure)
    why = [five, *surprises(hand, river.hands, deal.voice(hand, 0))]
    task = FiveCards(deal.variant, hole, river.board)
    return deal.question("Pick the five cards that make your best hand.", hand, 0, task, why)


_LOW_ACE: Case[River] = Case("A low ace", lambda river: river.low_ace)
_THE_BOARD: Case[River] = Case(
    "Playing the board",
    lambda river: len(river.ranked[0].kickers) < 3 and river.surprises("playing-the-board"),
    TWO_CARD_GAMES,
)
_EXACTLY_TWO: Case[River] = Case(
    "Exactly two", lambda river: river.surprises("omaha-two-cards"), (OMAHA,), weight=6
)

WHO_WINS: Topic[River] = Topic(
    "who-wins",
    "Who wins?",
    "Kickers, split pots, and hands that are not what they seem.",
    "kickers",
    _who_wins,
    {
        "ranks": Case(
            "Different ranks",
            lambda r: r.ranked[0].category is not r.ranked[1].category,
            weight=PLAIN,
        ),
        "kicker": Case("Kickers", lambda river: river.by_kicker, weight=3),
        "split": Case("Split pots", lambda river: river.split),
        "flushes": Case("Flush against flush", lambda river: river.both(Category.FLUSH)),
        "full-houses": Case("Two full houses", lambda river: river.both(Category.FULL_HOUSE)),
        "counterfeit": Case(
            "A counterfeited pair",
            lambda river: river.both(Category.TWO_PAIR) and river.surprises("counterfeit"),
            TWO_CARD_GAMES,
        ),
        "board": _THE_BOARD,
        "low-ace": _LOW_ACE,
        "exactly-two": replace(_EXACTLY_TWO, fits=lambda r: _EXACTLY_TWO.fits(r) and r.misleads),
        "flush-or-full": Case(
            "Flush against full house",
            lambda r: {b.category for b in r.ranked[:2]} == {Category.FLUSH, Category.FULL_HOUSE},
            weight=3,
        ),
        "straight-or-three": Case(
            "Straight against three of a kind",
            lambda river: river.makes(Category.STRAIGHT, Category.THREE_OF_A_KIND),
            (SHORT_DECK,),
        ),
    },
)

BEST_FIVE: Topic[River] = Topic(
    "best-five",
    "Pick the best five",
    "Find the five cards that play, kickers and all.",
    "best-five",
    _best_five,
    {
        "kickers": Case("Kickers", lambda river: river.hands[0].kickers, weight=PLAIN),
        "three-pairs": Case(
            "Three pairs",
            lambda river: len(river.ranks) == 4 and river.makes(Category.TWO_PAIR),
            TWO_CARD_GAMES,
        ),
        "straight": Case(
            "The highest straight", lambda r: r.makes(Category.STRAIGHT) and r.spoilt_for_choice
        ),
        "flush": Case(
            "The highest flush", lambda r: r.makes(Category.FLUSH) and r.spoilt_for_choice
        ),
        "full-house": Case(
            "The highest full house", lambda r: r.makes(Category.FULL_HOUSE) and r.spoilt_for_choice
        ),
        "board": _THE_BOARD,
        "low-ace": _LOW_ACE,
        "exactly-two": _EXACTLY_TWO,
    },
)

"""Reading the cards on the river: who wins, and which five play."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

from feltwise.base.frozen import changed
from feltwise.base.language import N_, _
from feltwise.rules.actions import Seat
from feltwise.rules.best_hand import BestHand, best_hand
from feltwise.rules.cards import ACE, SUITS, Card, Cards
from feltwise.rules.events import Awarded
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.ranking import Category
from feltwise.rules.variants import OMAHA, SHORT_DECK, Variant
from feltwise.teach.asking.cards import CardsQuestion
from feltwise.teach.drills.deal import RandomDeal
from feltwise.teach.drills.drill import Drill
from feltwise.teach.drills.topic import EASY, HARD, TWO_CARD_GAMES, DrillCase, DrillTopic, Fits
from feltwise.teach.explanations.comparison import LOWER_HANDS, compare
from feltwise.teach.explanations.explanation import Explanation, Five, Fives, Subject
from feltwise.teach.explanations.surprises import surprises
from feltwise.words.cards import cards_symbols
from feltwise.words.hands import a_category, a_hand
from feltwise.words.voice import Voice

_LOOKS = 200  # at different cards, before the table is laid afresh
_UNNAMED = Voice([""] * 3)
_HOLE_CARDS_USED = (
    N_("You have {hand}, using neither of your cards."),
    N_("You have {hand}, using one of your cards."),
    N_("You have {hand}, using two of your cards."),
)


@dataclass(frozen=True)
class Showdown:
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
    def unlike(self) -> bool:
        """Whether the kind of hand decides, with no catch."""
        catch = self.low_ace or (self.variant.must_use and self.misleads)
        return self.ranked[0].category is not self.ranked[1].category and not catch

    @property
    def flush_or_full(self) -> bool:
        return {best.category for best in self.ranked[:2]} == {Category.FLUSH, Category.FULL_HOUSE}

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


def _find(deal: RandomDeal, seats: int, shown: int, fits: Fits[Showdown]) -> Showdown | None:
    empty, held = deal.start(deal.stacks(seats)), deal.variant.cards_kept
    for _look in range(_LOOKS):
        cards = tuple(_lively_cards(deal, 5 + shown * held))
        holes = tuple(cards[at : at + held] for at in range(5, len(cards), held))
        if fits(showdown := Showdown(empty, holes, cards[:5])):
            return showdown
    return None


def _lively_cards(deal: RandomDeal, count: int) -> list[Card]:
    """Often from part of the deck, in which hands meet far sooner than in all of it."""
    luck, deck = deal.luck, deal.variant.deck
    ranks = sorted({card.rank for card in deck})
    suit, low = luck.choice(SUITS), luck.randrange(len(ranks) - 5)
    kept = luck.choice((ranks, luck.sample(ranks, 6), [ACE, *ranks][low : low + 7], []))
    part = [
        c for c in deck if c.rank in kept or (not kept and (c.suit == suit or luck.random() < 0.3))
    ]
    return luck.sample(part if len(part) >= count else deck, count)


def _who_wins(deal: RandomDeal, fits: Fits[Showdown]) -> Drill | None:
    seats = deal.luck.choice((2, 2, 3))
    if not (showdown := _find(deal, seats, seats, fits)):
        return None
    steps = list(deal.steps(deal.start(deal.stacks(seats), showdown.holes, showdown.board)))
    hand = next(step for step in steps if step.phase is Phase.AWARD)
    awarded = steps[-1].events_of(Awarded)[0]
    winners, you = [share.seat for share in awarded.shares], deal.luck.randrange(seats)
    voice = deal.voice(hand, you)
    statement = voice.say_of_all(
        winners, _("You win."), _("{name} wins."), _("{names} split the pot.")
    )
    winner = winners[0] if len(winners) == 1 else None
    question = deal.choice_of_players(hand, you, winner, _("Split pot"))
    text = _("Who wins the pot?")
    why = [compare(showdown.hands, voice), *surprises(hand, showdown.hands, voice)]
    return deal.drill(text, hand, you, question, statement, why, outcome=steps[-1])


def _best_five(deal: RandomDeal, fits: Fits[Showdown]) -> Drill | None:
    if not (showdown := _find(deal, 2, 1, fits)):
        return None
    steps = deal.steps(deal.start(deal.stacks(2), showdown.holes, showdown.board))
    hand = next(step for step in steps if len(step.board) == 5)
    best, hole = showdown.hands[0], tuple(sorted(showdown.holes[0], reverse=True))
    said = [_(_HOLE_CARDS_USED[len(set(best.cards) & set(hole))]).format(hand=a_hand(best))]
    if len(best.kickers) == 1:
        said.append(_("The kicker is the highest card that you may add."))
    elif best.kickers:
        said.append(_("The kickers are the highest that you may add."))
    elif showdown.spoilt_for_choice:
        highest = _("Of the ways to make {category}, only the highest counts.")
        said.append(highest.format(category=a_category(best.category)))
    title, figure = _("Your best five"), Fives((Five(_("You"), best, (), False),))
    five = Explanation(Subject.POT, title, " ".join(said), "best-five", figure)
    why = [five, *surprises(hand, showdown.hands, deal.voice(hand, 0))]
    question = CardsQuestion(deal.variant, hole, showdown.board, best.cards)
    statement = _("The best five are {cards}.").format(cards=cards_symbols(best.cards))
    text = _("Pick the five cards that make your best hand.")
    return deal.drill(text, hand, 0, question, statement, why)


_LOW_ACE: DrillCase[Showdown] = DrillCase(
    N_("A low ace"),
    lambda s: s.low_ace,
    level=HARD,
    lesson="wheel",
    short_deck_lesson="short-deck-ranking",
)
_THE_BOARD: DrillCase[Showdown] = DrillCase(
    N_("Playing the board"),
    lambda s: len(s.ranked[0].kickers) < 3 and s.surprises("playing-the-board"),
    TWO_CARD_GAMES,
    HARD,
    "playing-the-board",
)
_EXACTLY_TWO: DrillCase[Showdown] = DrillCase(
    N_("Exactly two"),
    lambda s: s.surprises("omaha-two-cards"),
    (OMAHA,),
    lesson="omaha-two-cards",
    weight=3,
)

WHO_WINS: DrillTopic[Showdown] = DrillTopic(
    "who-wins",
    N_("Who wins?"),
    N_("Kickers, split pots, and hands that are not what they seem."),
    "kickers",
    _who_wins,
    {
        "ranks": DrillCase(
            N_("The lower hands"),
            lambda s: s.unlike and s.ranked[0].category in LOWER_HANDS,
            level=EASY,
            lesson="low-ranks",
        ),
        "high-ranks": DrillCase(
            N_("The higher hands"),
            lambda s: s.unlike and s.ranked[0].category not in LOWER_HANDS and not s.flush_or_full,
            level=EASY,
            lesson="high-ranks",
        ),
        "kicker": DrillCase(N_("Kickers"), lambda s: s.by_kicker, weight=2),
        "two-pairs": DrillCase(
            N_("Two pair against two pair"),
            lambda s: s.both(Category.TWO_PAIR) and not s.surprises("counterfeit"),
            lesson="two-pairs",
        ),
        "flushes": DrillCase(
            N_("Flush against flush"), lambda s: s.both(Category.FLUSH), lesson="flushes"
        ),
        "full-houses": DrillCase(
            N_("Two full houses"), lambda s: s.both(Category.FULL_HOUSE), lesson="full-houses"
        ),
        "flush-or-full": DrillCase(
            N_("Flush against full house"),
            lambda s: s.flush_or_full,
            lesson="high-ranks",
            short_deck_lesson="short-deck-ranking",
        ),
        "straight-or-three": DrillCase(
            N_("Straight against three of a kind"),
            lambda s: s.makes(Category.STRAIGHT, Category.THREE_OF_A_KIND),
            (SHORT_DECK,),
            lesson="short-deck-ranking",
        ),
        "split": DrillCase(N_("Split pots"), lambda s: s.split, level=HARD, lesson="split-pots"),
        "counterfeit": DrillCase(
            N_("A counterfeited pair"),
            lambda s: s.both(Category.TWO_PAIR) and s.surprises("counterfeit"),
            TWO_CARD_GAMES,
            level=HARD,
            lesson="counterfeit",
        ),
        "board": _THE_BOARD,
        "low-ace": _LOW_ACE,
        "exactly-two": replace(_EXACTLY_TWO, fits=lambda s: _EXACTLY_TWO.fits(s) and s.misleads),
    },
)

BEST_FIVE: DrillTopic[Showdown] = DrillTopic(
    "best-five",
    N_("Pick the best five"),
    N_("Find the five cards that play, kickers and all."),
    "best-five",
    _best_five,
    {
        "kickers": DrillCase(N_("Kickers"), lambda s: s.hands[0].kickers, level=EASY),
        "three-pairs": DrillCase(
            N_("Three pairs"),
            lambda s: len(s.ranks) == 4 and s.makes(Category.TWO_PAIR),
            TWO_CARD_GAMES,
        ),
        "straight": DrillCase(
            N_("The highest straight"),
            lambda s: s.makes(Category.STRAIGHT) and s.spoilt_for_choice,
            lesson="wheel",
        ),
        "flush": DrillCase(
            N_("The highest flush"),
            lambda s: s.makes(Category.FLUSH) and s.spoilt_for_choice,
            lesson="flushes",
        ),
        "full-house": DrillCase(
            N_("The highest full house"),
            lambda s: s.makes(Category.FULL_HOUSE) and s.spoilt_for_choice,
            level=HARD,
            lesson="full-houses",
        ),
        "board": _THE_BOARD,
        "low-ace": _LOW_ACE,
        "exactly-two": _EXACTLY_TWO,
    },
)

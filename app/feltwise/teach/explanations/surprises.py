"""The results that catch a newcomer out."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import combinations, permutations

from feltwise.rules.actions import Seat
from feltwise.rules.best_hand import RANK_NAMES, RANK_PLURALS, BestHand, best_hand
from feltwise.rules.cards import ACE, SUIT_NAMES, Cards
from feltwise.rules.events import Street
from feltwise.rules.hand import Hand
from feltwise.rules.ranking import STANDARD_RANKING, Category
from feltwise.teach.explanations.comparison import a_category, a_hand
from feltwise.teach.explanations.explanation import Explanation, Subject
from feltwise.teach.explanations.voice import Voice

_NUMBERS = ("no", "one", "two", "three", "four", "five")
_STRAIGHTS = (Category.STRAIGHT, Category.STRAIGHT_FLUSH)
Hands = Mapping[Seat, BestHand]


def surprises(hand: Hand, hands: Hands, voice: Voice) -> list[Explanation]:
    """Among these hands on the river. Each kind is told once, of `voice.you` if it can be."""
    hands = dict(sorted(hands.items(), key=lambda item: item[0] != voice.you))
    kinds = (_counterfeit, _playing_the_board, _exactly_two, _changed_ranking, _low_ace)
    return [found for kind in kinds if (found := next(kind(hand, hands, voice), None))]


def _surprise(title: str, text: str, lesson: str) -> Explanation:
    return Explanation(Subject.SURPRISE, title, text, lesson)


def _paired(cards: Cards) -> set[int]:
    return {rank for rank, count in Counter(card.rank for card in cards).items() if count > 1}


def _counterfeit(hand: Hand, hands: Hands, voice: Voice) -> Iterator[Explanation]:
    """A pair of the player's own that a pair on the board has pushed out, to the player's cost."""
    for seat, best in hands.items():
        pairs, hole = _paired(best.cards), hand.holes[seat]
        shared = pairs & _paired(hand.board)
        matched = any(hands[other].strength >= best.strength for other in hands if other != seat)
        if not (best.category is Category.TWO_PAIR and shared and matched):
            continue
        for street in (Street.TURN, Street.FLOP):
            was = best_hand(hand.setup.variant, hole, hand.board[: street.value])
            if lost := (_paired(was.cards) & {card.rank for card in hole}) - pairs:
                text = (
                    f"{voice.whose(seat, opening=True)} pair of {RANK_PLURALS[max(lost)]} counted "
                    f"on the {street.name.lower()}, but the board has a pair of "
                    f"{RANK_PLURALS[min(shared)]} for everyone. Only five cards play, so "
                    f"{a_hand(best)} leave no room for a third pair."
                )
                yield _surprise("A counterfeited pair", text, "counterfeit")


def _playing_the_board(hand: Hand, hands: Hands, voice: Voice) -> Iterator[Explanation]:
    if seats := [seat for seat, best in hands.items() if set(best.cards) == set(hand.board)]:
        text = (
            f"{voice.all_do(seats, 'play')} the board: the five shared cards make "
            f"{a_hand(hands[seats[0]])}, and hole cards that cannot improve on them do not count."
        )
        yield _surprise("Playing the board", text, "playing-the-board")


def _exactly_two(hand: Hand, hands: Hands, voice: Voice) -> Iterator[Explanation]:
    """A straight or better that is there to see, but takes the wrong number of hole cards."""
    variant = hand.setup.variant
    ranking = variant.ranking
    for seat, best in hands.items() if variant.must_use else ():
        hole = hand.holes[seat]
        seeming = max(combinations(hand.board + hole, 5), key=ranking.strength)
        strength = ranking.strength(seeming)
        if strength.tier <= max(best.strength.tier, ranking.order.index(Category.THREE_OF_A_KIND)):
            continue
        category = ranking.category(strength)
        if category is Category.FLUSH:
            suit = seeming[0].suit
            own, shared = (sum(card.suit == suit for card in cards) for cards in (hole, hand.board))
            held = f"{_NUMBERS[own]} {SUIT_NAMES[suit]}{'' if own == 1 else 's'}"
            text = f"{voice.does(seat, 'hold')} {held} and the board has {_NUMBERS[shared]}, "
            text += "but that is no flush."
        else:
            own = len(set(seeming) & set(hole))
            text = f"{voice.does(seat, 'seem')} to have {a_category(category)}, but it would use "
            text += f"{_NUMBERS[own]} hole card{'' if own == 1 else 's'}."
        text += " An Omaha hand is exactly two hole cards and three from the board, "
        yield _surprise("Exactly two", f"{text}which leaves {a_hand(best)}.", "omaha-two-cards")


def _changed_ranking(hand: Hand, hands: Hands, voice: Voice) -> Iterator[Explanation]:
    usual = STANDARD_RANKING.order.index
    for (seat, best), (other, beaten) in permutations(hands.items(), 2):
        if best.strength > beaten.strength and usual(best.category) < usual(beaten.category):
            high, low = best.category.value.lower(), beaten.category.value.lower()
            text = (
                f"In {hand.setup.variant.name}, {voice.whose(seat)} {high} beats "
                f"{voice.whose(other)} {low}. With only {len(hand.setup.variant.deck)} cards, "
                f"a {high} is the rarer hand."
            )
            yield _surprise(f"{high.capitalize()} over {low}", text, "short-deck-ranking")


def _low_ace(hand: Hand, hands: Hands, voice: Voice) -> Iterator[Explanation]:
    for seat, best in hands.items():
        if best.category in _STRAIGHTS and best.cards[-1].rank == ACE:
            run = "-".join(card.face for card in reversed(best.cards))
            text = (
                f"The ace plays low in {voice.whose(seat)} {run}. That makes it the lowest "
                f"{best.category.value.lower()}, only {RANK_NAMES[best.cards[0].rank]} high."
            )
            usual = hand.setup.variant.ranking is STANDARD_RANKING
            yield _surprise("A low ace", text, "wheel" if usual else "short-deck-ranking")

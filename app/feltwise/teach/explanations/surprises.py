"""The results that catch a newcomer out."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import combinations, permutations

from feltwise.base.language import _, capitalised, ngettext
from feltwise.rules.actions import Seat
from feltwise.rules.best_hand import BestHand, best_hand
from feltwise.rules.cards import ACE, Cards
from feltwise.rules.events import Street
from feltwise.rules.hand import Hand
from feltwise.rules.ranking import STANDARD_RANKING, Category
from feltwise.teach.explanations.explanation import Explanation, Subject
from feltwise.words.cards import of_a_suit, rank_name, rank_plural
from feltwise.words.hand_parts import the_street
from feltwise.words.hands import a_category, a_hand, category_name
from feltwise.words.numbers import in_words
from feltwise.words.voice import Voice

_STRAIGHTS = (Category.STRAIGHT, Category.STRAIGHT_FLUSH)
Hands = Mapping[Seat, BestHand]
_surprise = partial(Explanation, Subject.SURPRISE)


def surprises(hand: Hand, hands: Hands, voice: Voice) -> list[Explanation]:
    """Among these hands on the river. Each kind is told once, of `voice.you` if it can be."""
    hands = dict(sorted(hands.items(), key=lambda item: item[0] != voice.you))
    kinds = (_counterfeit, _playing_the_board, _exactly_two, _changed_ranking, _low_ace)
    return [found for kind in kinds if (found := next(kind(hand, hands, voice), None))]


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
                counted = voice.say(
                    seat,
                    _(
                        "Your pair of {lost} counted on {street}, but the board has a pair of "
                        "{shared} for everyone."
                    ),
                    _(
                        "{name}'s pair of {lost} counted on {street}, but the board has a pair of "
                        "{shared} for everyone."
                    ),
                    lost=rank_plural(max(lost)),
                    street=the_street(street),
                    shared=rank_plural(min(shared)),
                )
                no_room = _("Only five cards play, so {hand} leave no room for a third pair.")
                text = f"{counted} {no_room.format(hand=a_hand(best))}"
                yield _surprise(_("A counterfeited pair"), text, "counterfeit")


def _playing_the_board(hand: Hand, hands: Hands, voice: Voice) -> Iterator[Explanation]:
    if seats := [seat for seat, best in hands.items() if set(best.cards) == set(hand.board)]:
        why = _(
            "the five shared cards make {hand}, and hole cards that cannot improve on them do not "
            "count"
        ).format(hand=a_hand(hands[seats[0]]))
        text = voice.say_of_all(
            seats,
            _("You play the board: {why}."),
            _("{name} plays the board: {why}."),
            _("{names} play the board: {why}."),
            why=why,
        )
        yield _surprise(_("Playing the board"), text, "playing-the-board")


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
            seems = voice.say(
                seat,
                _("You hold {own} and the board has {shared}, but that is no flush."),
                _("{name} holds {own} and the board has {shared}, but that is no flush."),
                own=of_a_suit(own, suit),
                shared=in_words(shared),
            )
        else:
            own = len(set(seeming) & set(hole))
            seems = voice.say(
                seat,
                _("You seem to have {hand}, but it would use {cards}."),
                _("{name} seems to have {hand}, but it would use {cards}."),
                hand=a_category(category),
                cards=ngettext("{count} hole card", "{count} hole cards", own).format(
                    count=in_words(own)
                ),
            )
        rule = _(
            "An Omaha hand is exactly two hole cards and three from the board, which leaves {hand}."
        ).format(hand=a_hand(best))
        yield _surprise(_("Exactly two"), f"{seems} {rule}", "omaha-two-cards")


def _changed_ranking(hand: Hand, hands: Hands, voice: Voice) -> Iterator[Explanation]:
    usual = STANDARD_RANKING.order.index
    for (seat, best), (other, beaten) in permutations(hands.items(), 2):
        if best.strength > beaten.strength and usual(best.category) < usual(beaten.category):
            variant = hand.setup.variant
            high, low = category_name(best.category), category_name(beaten.category)
            beats = voice.say_of_two(
                (seat, other),
                _("In {game}, your {high} beats {other}'s {low}."),
                _("In {game}, {name}'s {high} beats your {low}."),
                _("In {game}, {name}'s {high} beats {other}'s {low}."),
                game=variant.name,
                high=high,
                low=low,
            )
            rarer = _("With only {count} cards, {hand} is the rarer hand.").format(
                count=len(variant.deck), hand=a_category(best.category)
            )
            title = capitalised(_("{high} over {low}").format(high=high, low=low))
            yield _surprise(title, f"{beats} {rarer}", "short-deck-ranking")


def _low_ace(hand: Hand, hands: Hands, voice: Voice) -> Iterator[Explanation]:
    for seat, best in hands.items():
        if best.category in _STRAIGHTS and best.cards[-1].rank == ACE:
            run = "-".join(card.face for card in reversed(best.cards))
            low = _("The ace plays low in your {run}."), _("The ace plays low in {name}'s {run}.")
            lowest = _("That makes it the lowest {hand}, only {high} high.").format(
                hand=category_name(best.category), high=rank_name(best.cards[0].rank)
            )
            text = f"{voice.say(seat, *low, run=run)} {lowest}"
            usual = hand.setup.variant.ranking is STANDARD_RANKING
            yield _surprise(_("A low ace"), text, "wheel" if usual else "short-deck-ranking")

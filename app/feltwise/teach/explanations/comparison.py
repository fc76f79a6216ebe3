"""Why one best five beats another."""

from collections.abc import Mapping

from feltwise.rules.actions import Seat
from feltwise.rules.best_hand import RANK_NAMES, RANK_PLURALS, BestHand
from feltwise.rules.cards import Cards
from feltwise.rules.ranking import Category
from feltwise.teach.explanations.explanation import Explanation, Five, Fives, Subject
from feltwise.teach.explanations.voice import Voice

_PLACES = ("first", "second", "third", "fourth", "fifth")
_LED_BY_A_CARD = (Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH)
_COUNTED = (*_LED_BY_A_CARD, Category.PAIR, Category.FULL_HOUSE, Category.ROYAL_FLUSH)
_LOW_RANKS = (Category.HIGH_CARD, Category.PAIR, Category.TWO_PAIR, Category.THREE_OF_A_KIND)


def compare(hands: Mapping[Seat, BestHand], voice: Voice, title: str = "Who wins") -> Explanation:
    """The best of two or more hands against the next best, and against that of `voice.you`."""
    ranked = sorted(hands, key=lambda seat: hands[seat].strength, reverse=True)
    top = hands[ranked[0]]
    winners = [seat for seat in ranked if hands[seat].strength == top.strength]
    losers = ranked[len(winners) :]
    if len(winners) > 1:
        text = f"{voice.all_of(winners)} split it, with {a_hand(top)} each. Their best five "
        text, lesson = f"{text}cards match in rank, and suits never break a tie.", "split-pots"
        if losers:
            text += f" {_falls_short(top, losers[0], hands[losers[0]], voice)}"
    else:
        text, lesson = _beats(winners[0], losers[0], hands, voice)
    if voice.you is not None and voice.you in losers[1:]:
        text += f" {_falls_short(top, voice.you, hands[voice.you], voice)}"
    fives = [
        Five(voice.name(seat), hands[seat], deciding(hands[seat], hands[losers[0]]), True)
        if seat in winners and losers
        else Five(voice.name(seat), hands[seat], (), seat in winners)
        for seat in ranked
    ]
    return Explanation(Subject.POT, title, text, lesson, Fives(tuple(fives)))


def deciding(better: BestHand, worse: BestHand) -> Cards:
    """The cards of the rank that decides; or, against a lower category, all but the kickers."""
    place = better.deciding_place(worse)
    if place is None:
        return tuple(card for card in better.cards if card not in better.kickers)
    return tuple(card for card in better.cards if card.rank == better.cards[place].rank)


def hand_words(best: BestHand) -> str:
    """`pair of kings`, `nine-high straight`: no kicker, and no comma to trip a sentence."""
    if best.category in _LED_BY_A_CARD:
        return f"{RANK_NAMES[best.cards[0].rank]}-high {best.category.value.lower()}"
    if best.category is Category.FULL_HOUSE:
        return f"{best.short_name.lower()} of {RANK_PLURALS[best.cards[-1].rank]}"
    return best.short_name.lower()


def a_hand(best: BestHand) -> str:
    words = hand_words(best)
    if best.category not in _COUNTED or best.category is Category.FULL_HOUSE:
        return words
    return f"{'an' if words[0] in 'ae' else 'a'} {words}"


def a_category(category: Category) -> str:
    return f"{'a ' if category in _COUNTED else ''}{category.value.lower()}"


def _beats(
    winner: Seat, loser: Seat, hands: Mapping[Seat, BestHand], voice: Voice
) -> tuple[str, str]:
    better, worse = hands[winner], hands[loser]
    place = better.deciding_place(worse)
    ranks = "low-ranks" if better.category in _LOW_RANKS else "high-ranks"
    if place is None or hand_words(better) != hand_words(worse):
        text = f"{voice.does(winner, 'win')} with {a_hand(better)}, against "
        return f"{text}{voice.whose(loser)} {hand_words(worse)}: {_reason(better, worse)}.", ranks
    kicker = better.cards[place] in better.kickers
    high, low = (RANK_NAMES[best.cards[place].rank] for best in (better, worse))
    text = (
        f"{voice.all_of([winner, loser])} both have {a_hand(better)}. "
        f"The {_PLACES[place]} card{', a kicker,' if kicker else ''} decides: "
        f"{voice.whose(winner)} {high} beats the {low}."
    )
    return text, "kickers" if kicker else ranks


def _falls_short(top: BestHand, seat: Seat, best: BestHand, voice: Voice) -> str:
    return f"{voice.does(seat, 'lose')} with {a_hand(best)}: {_reason(top, best)}."


def _reason(better: BestHand, worse: BestHand) -> str:
    place = better.deciding_place(worse)
    if place is None:
        return f"{a_category(better.category)} beats {a_category(worse.category)}"
    high, low = better.cards[place].rank, worse.cards[place].rank
    if len(deciding(better, worse)) > 1:
        return f"{RANK_PLURALS[high]} beat {RANK_PLURALS[low]}"
    where = f" as the {_PLACES[place]} card" if place else ""
    return f"the {RANK_NAMES[high]} beats the {RANK_NAMES[low]}{where}"

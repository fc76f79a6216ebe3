"""Why one best five beats another."""

from collections.abc import Mapping

from feltwise.base.language import N_, _
from feltwise.rules.actions import Seat
from feltwise.rules.best_hand import BestHand
from feltwise.rules.cards import Cards
from feltwise.rules.ranking import Category
from feltwise.teach.explanations.explanation import Explanation, Five, Fives, Subject
from feltwise.words.cards import rank_name, rank_plural
from feltwise.words.hands import a_category, a_hand, hand_words
from feltwise.words.voice import Voice

_PLACES = (N_("first"), N_("second"), N_("third"), N_("fourth"), N_("fifth"))
LOWER_HANDS = (
    *(Category.HIGH_CARD, Category.PAIR, Category.TWO_PAIR),
    *(Category.THREE_OF_A_KIND, Category.STRAIGHT),
)
_LIKE_AGAINST_LIKE = {
    Category.TWO_PAIR: "two-pairs",
    Category.STRAIGHT: "wheel",
    Category.FLUSH: "flushes",
    Category.FULL_HOUSE: "full-houses",
}


def compare(hands: Mapping[Seat, BestHand], voice: Voice, title: str = "") -> Explanation:
    """The best of two or more hands against the next best, and against that of `voice.you`."""
    ranked = sorted(hands, key=lambda seat: hands[seat].strength, reverse=True)
    top = hands[ranked[0]]
    winners = [seat for seat in ranked if hands[seat].strength == top.strength]
    losers = ranked[len(winners) :]
    if len(winners) > 1:
        text = _(
            "{names} split it, with {hand} each. Their best five cards match in rank, and suits "
            "never break a tie."
        ).format(names=voice.all_of(winners), hand=a_hand(top))
        lesson = "split-pots"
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
    return Explanation(Subject.POT, title or _("Who wins"), text, lesson, Fives(tuple(fives)))


def deciding(better: BestHand, worse: BestHand) -> Cards:
    """The cards of the rank that decides; or, against a lower category, all but the kickers."""
    place = better.deciding_place(worse)
    if place is None:
        return tuple(card for card in better.cards if card not in better.kickers)
    return tuple(card for card in better.cards if card.rank == better.cards[place].rank)


def _beats(
    winner: Seat, loser: Seat, hands: Mapping[Seat, BestHand], voice: Voice
) -> tuple[str, str]:
    better, worse = hands[winner], hands[loser]
    place = better.deciding_place(worse)
    ranks = "low-ranks" if better.category in LOWER_HANDS else "high-ranks"
    if place is not None:
        ranks = _LIKE_AGAINST_LIKE.get(better.category, ranks)
    kicker = place is not None and better.cards[place] in better.kickers
    # A flush is named by its top card alone, so two may have one name and no kicker.
    if not place or not (kicker or better.category is Category.FLUSH):
        text = voice.say_of_two(
            (winner, loser),
            _("You win with {hand}, against {other}'s {beaten}: {reason}."),
            _("{name} wins with {hand}, against your {beaten}: {reason}."),
            _("{name} wins with {hand}, against {other}'s {beaten}: {reason}."),
            hand=a_hand(better),
            beaten=hand_words(worse),
            reason=_reason(better, worse),
        )
        return text, ranks
    if kicker:
        decides = (
            _("The {nth} card, a kicker, decides: your {high} beats the {low}."),
            _("The {nth} card, a kicker, decides: {name}'s {high} beats the {low}."),
        )
    else:
        decides = (
            _("The {nth} card decides: your {high} beats the {low}."),
            _("The {nth} card decides: {name}'s {high} beats the {low}."),
        )
    high, low = (rank_name(best.cards[place].rank) for best in (better, worse))
    both = _("{names} both have {hand}.").format(
        names=voice.all_of([winner, loser]), hand=a_hand(better)
    )
    text = f"{both} {voice.say(winner, *decides, nth=_(_PLACES[place]), high=high, low=low)}"
    return text, "kickers" if kicker else ranks


def _falls_short(top: BestHand, seat: Seat, best: BestHand, voice: Voice) -> str:
    loses = _("You lose with {hand}: {reason}."), _("{name} loses with {hand}: {reason}.")
    return voice.say(seat, *loses, hand=a_hand(best), reason=_reason(top, best))


def _reason(better: BestHand, worse: BestHand) -> str:
    place = better.deciding_place(worse)
    if place is None:
        return _("{hand} beats {beaten}").format(
            hand=a_category(better.category), beaten=a_category(worse.category)
        )
    high, low = better.cards[place].rank, worse.cards[place].rank
    if len(deciding(better, worse)) > 1:
        return _("{highs} beat {lows}").format(highs=rank_plural(high), lows=rank_plural(low))
    beats = (
        _("the {high} beats the {low} as the {nth} card")
        if place
        else _("the {high} beats the {low}")
    )
    return beats.format(high=rank_name(high), low=rank_name(low), nth=_(_PLACES[place]))

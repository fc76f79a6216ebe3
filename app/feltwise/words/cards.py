"""Cards for the eye, and in words."""

from collections.abc import Iterable

from feltwise.base.language import N_, _, ngettext
from feltwise.rules.best_hand import RANK_NAMES, RANK_PLURALS
from feltwise.rules.cards import SUIT_SYMBOLS, UNKNOWN, Card, Cards
from feltwise.words.numbers import in_words

# Translators: a suit. The singular and the plural count cards: one heart, four hearts.
_SUITS = {
    "c": (N_("club"), N_("clubs")),
    "d": (N_("diamond"), N_("diamonds")),
    "h": (N_("heart"), N_("hearts")),
    "s": (N_("spade"), N_("spades")),
}


def cards_symbols(cards: Iterable[Card]) -> str:
    """`A♥ 10♦`."""
    return " ".join(card.face + SUIT_SYMBOLS.get(card.suit, "?") for card in cards)


def rank_name(rank: int) -> str:
    return _(RANK_NAMES[rank])


def rank_plural(rank: int) -> str:
    return _(RANK_PLURALS[rank])


def suit_plural(suit: str) -> str:
    return _(_SUITS[suit][1])


def of_a_suit(count: int, suit: str) -> str:
    """`one heart`, `four hearts`."""
    return ngettext("{count} {suit}", "{count} {suits}", count).format(
        count=in_words(count), suit=_(_SUITS[suit][0]), suits=suit_plural(suit)
    )


def card_in_words(card: Card) -> str:
    if card == UNKNOWN:
        return _("a face-down card")
    return _("{rank} of {suits}").format(rank=rank_name(card.rank), suits=suit_plural(card.suit))


def cards_in_words(cards: Iterable[Card]) -> str:
    """`ace of spades, ten of hearts`."""
    return ", ".join(map(card_in_words, cards))


def boards_symbols(first: Cards, second: Cards = ()) -> str:
    """Both, of a hand that was run twice."""
    text = _("{first}, and then {second}") if second else "{first}"
    return text.format(first=cards_symbols(first), second=cards_symbols(second))

"""What is written for the eye, put so that a screen reader says it well."""

import re
from collections.abc import Iterable

from feltwise.rules.best_hand import RANK_NAMES
from feltwise.rules.cards import SUIT_NAMES, UNKNOWN, Card, parse_cards
from feltwise.rules.positions import Position

_CARD = "(?:10|[2-9JQKA])[♣♦♥♠]"
_CARDS = re.compile(rf"\b{_CARD}(?: {_CARD})*")
_BIG_BLINDS = re.compile(r"(\d[\d,.]*) BB\b")
_BLINDS = re.compile(r"(blinds[a-z ]* [\d,]+) / ")


def card_in_words(card: Card) -> str:
    if card == UNKNOWN:
        return "a face-down card"
    return f"{RANK_NAMES[card.rank]} of {SUIT_NAMES[card.suit]}s"


def cards_in_words(cards: Iterable[Card]) -> str:
    """`ace of spades, ten of hearts`."""
    return ", ".join(map(card_in_words, cards))


def spoken(text: str) -> str:
    """Voices skip suit symbols, or call them `black heart suit`, and spell `BB` out."""
    text = _CARDS.sub(lambda run: cards_in_words(parse_cards(run[0])), text)
    text = _BIG_BLINDS.sub(lambda n: f"{n[1]} big blind{'s' * (n[1] != '1')}", text)
    text = text.replace("<1%", "under 1%").replace(">99%", "over 99%")
    text = _BLINDS.sub(r"\1 and ", text)
    return " ".join(text.replace(" · ", ", ").split())


def position_in_words(short: str) -> str:
    """`CO` is `cut-off`."""
    name = Position(short).name.lower().replace("cut_off", "cut-off").replace("_", " ")
    return name.replace("utg", "under the gun plus")

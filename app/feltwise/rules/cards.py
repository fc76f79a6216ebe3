"""Cards, and reading them as people write them."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain, starmap
from typing import NamedTuple

from feltwise.base.language import _, current
from feltwise.base.plain_text import plain
from feltwise.rules.errors import InvalidCard

TWO, SIX, TEN, KING, ACE = 2, 6, 10, 13, 14
RANK_LETTERS = dict(enumerate("23456789TJQKA", start=TWO))
SUITS = "cdhs"
SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))


class Card(NamedTuple):
    rank: int  # 2 to 14, the ace high
    suit: str  # one of SUITS

    def __str__(self) -> str:
        return RANK_LETTERS.get(self.rank, "?") + self.suit

    def __repr__(self) -> str:
        return str(self)

    @property
    def face(self) -> str:
        """The rank as it is printed on the card, in the person's language."""
        if self.rank > TEN:
            return current().card_letters[self.rank - TEN - 1]
        return "10" if self.rank == TEN else RANK_LETTERS.get(self.rank, "?")


Cards = tuple[Card, ...]

UNKNOWN = Card(0, "?")
"""A card that is face down to whoever is looking, or that a record does not give."""

RANKS_BY_LETTER = {letter: rank for rank, letter in RANK_LETTERS.items()} | {"10": TEN}
_SUITS = dict(zip("CDHS♣♦♥♠♧♢♡♤❤", SUITS * 3 + "h", strict=True))
_SUIT = "[♣♦♥♠♧♢♡♤❤]"
# A dash parts two cards only with no space beside it: in a range, `-AsKs` would mean "less".
_SEPARATORS = re.compile(rf"[\s,;/|()\[\]]+|(?<=\w|{_SUIT})-(?=\w)")
_BEFORE_A_SYMBOL = re.compile(f" (?={_SUIT})")
_CARD = re.compile(r"(10|.)(.?)")
LONGEST = 2_000
"""Characters. A whole deck, however it is written, takes about 300."""


@lru_cache(maxsize=4096)  # the same hands and boards come again and again in files
def parse_cards(text: str) -> Cards:
    """Read `AhKd`, `10H, k♦` and the like. `??` is an unknown card."""
    if len(text) > LONGEST:
        raise InvalidCard(
            _("A list of cards may be at most {most} characters long.").format(
                most=current().notation.whole(LONGEST)
            )
        )
    words = _SEPARATORS.split(text if text.isascii() else _BEFORE_A_SYMBOL.sub("", plain(text)))
    return tuple(starmap(_parse_card, chain.from_iterable(map(_CARD.findall, words))))


@cache
def _parse_card(rank: str, suit: str) -> Card:
    if rank == suit == "?":
        return UNKNOWN
    try:
        return Card(RANKS_BY_LETTER[rank.upper()], _SUITS[suit.upper()])
    except KeyError:
        # Translators: keep these letters, which are understood in every language.
        refusal = _(
            "{text} is not a card: write a rank (2-9, T or 10, J, Q, K, A) "
            "and then a suit (c, d, h, s)."
        )
        raise InvalidCard(refusal.format(text=repr(rank + suit))) from None


_text = cache(Card.__str__)


def cards_text(cards: Iterable[Card]) -> str:
    """`AhTd`: the form that files use."""
    return "".join(map(_text, cards))

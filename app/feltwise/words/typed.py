"""Amounts and cards as a person types them in the window, put as files and commands have them."""

import re
from decimal import Decimal

from feltwise.base.language import ENGLISH_LETTERS, _, current
from feltwise.base.plain_text import plain
from feltwise.rules.cards import SUITS, Cards, parse_cards
from feltwise.rules.chips import parse_amount, parse_chips
from feltwise.rules.errors import InvalidAmount

_FIGURE = re.compile(r"\d[\d.,]*\d|(?<![\w%]),\d+")
_GROUPED = re.compile(r"[1-9]\d{0,2}(\.\d{3})+(,\d+)?")
_ONE_MARK = re.compile(r"([1-9]\d{0,2})([.,])(\d{3})")
_DECIMAL = re.compile(r"(\d*),(\d+)")


def typed_amount(text: str) -> Decimal:
    return parse_amount(plain_figures(text))


def typed_chips(text: str) -> int:
    return parse_chips(plain_figures(text))


def typed_cards(text: str) -> Cards:
    """With the language's letters or with English ones: in German `Dh` and `Qh` are one card."""
    if (letters := current().card_letters) == ENGLISH_LETTERS:
        return parse_cards(text)
    card = re.compile(r"(10|\w)( ?[cdhs♣♦♥♠♧♢♡♤❤])", re.IGNORECASE)
    english = dict(zip(letters, ENGLISH_LETTERS, strict=True))
    return parse_cards(card.sub(lambda it: english.get(it[1].upper(), it[1]) + it[2], plain(text)))


def english_ranks(text: str) -> str:
    """Where a suit may be left out. In German `AD` becomes `AQ`, and `Ad` is still a diamond."""
    pairs = list(zip(current().card_letters, ENGLISH_LETTERS, strict=True))
    pairs += [(own.lower(), it.lower()) for own, it in pairs if own.lower() not in SUITS + "o"]
    return text.translate({ord(own): it for own, it in pairs})


def plain_figures(text: str) -> str:
    """In German `1.500,5` becomes `1500.5`. What can only be English, as `2.5` is, stays."""
    return text if current().notation.point == "." else _FIGURE.sub(_plain_figure, plain(text))


def plain_list(text: str) -> str:
    """The same for a list, in which a comma may also part two figures."""
    if current().notation.point != "." and (found := _DECIMAL.fullmatch(text.strip(" %"))):
        refusal = _("{text} could be one figure or two: write {one} or {two}.")
        one, two = f"{found[1]}.{found[2]}", f"{found[1]} / {found[2]}"
        raise InvalidAmount(refusal.format(text=found[0][:20], one=one[:20], two=two[:20]))
    return plain_figures(text)


def _plain_figure(found: re.Match[str]) -> str:
    figure = found[0]
    if (doubtful := _ONE_MARK.fullmatch(figure)) and doubtful[2] != current().notation.thousands:
        refusal = _("{text} could mean two things: for thousands write {thousands}.")
        raise InvalidAmount(refusal.format(text=figure, thousands=doubtful[1] + doubtful[3]))
    if _GROUPED.fullmatch(figure) or _DECIMAL.fullmatch(figure):
        return figure.replace(".", "").replace(",", ".")
    return figure

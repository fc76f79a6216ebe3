"""What is written for the eye, put so that a screen reader says it well."""

import re
from collections.abc import Iterable

from feltwise.base.language import _, ngettext
from feltwise.base.plain_text import single_spaced
from feltwise.rules.errors import InvalidCard
from feltwise.words.cards import cards_in_words
from feltwise.words.numbers import listed
from feltwise.words.typed import typed_cards

_CARD = "(?:10|[2-9A-Z])[♣♦♥♠]"
CARD_RUN = re.compile(rf"\b{_CARD}(?: {_CARD})*")
_FIGURE = r"\d(?:[\d,.\u00a0\u202f\u2019]*\d)?"
_BOUND = re.compile(rf"([<>])({_FIGURE}\s?%)")
_TWO_BLINDS = re.compile(rf"(?<![\d,.])(?<!/ )({_FIGURE}) / ({_FIGURE})(?![,.]?\d| /)")


def spoken(text: str) -> str:
    """Voices skip suit symbols, or call them `black heart suit`, and spell `BB` out.

    Only notation is looked for, and never a word.
    """
    text = CARD_RUN.sub(_cards, text)
    text = re.sub(_("{count} BB").format(count=f"({_FIGURE})") + r"\b", _big_blinds, text)
    text = _BOUND.sub(_bound, text)
    text = _TWO_BLINDS.sub(lambda both: listed(both.groups()), text)
    return single_spaced(text.replace(" · ", ", "))


def sentences(parts: Iterable[str]) -> str:
    """With a stop after each that has none, so that a voice pauses."""
    return " ".join(part if part[-1] in ".!?" else f"{part}." for part in parts if part)


def _cards(run: re.Match[str]) -> str:
    try:
        return cards_in_words(typed_cards(run[0]))
    except InvalidCard:  # a name such as Z♥
        return run[0]


def _big_blinds(found: re.Match[str]) -> str:
    count = 1 if found[1] == "1" else 2
    return ngettext("{count} big blind", "{count} big blinds", count).format(count=found[1])


def _bound(found: re.Match[str]) -> str:
    return (_("under {share}") if found[1] == "<" else _("over {share}")).format(share=found[2])

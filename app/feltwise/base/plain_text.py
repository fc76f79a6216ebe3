"""Typed or pasted text, less what the keyboard or the clipboard added to it."""

import re
from unicodedata import combining, normalize

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}  # East Asian keyboards'
# Marks of byte order, of direction and of joining; and those that make a suit symbol an emoji.
_UNSEEN = dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\xad\ufe0e\ufe0f")
_TYPESET = dict.fromkeys("–—−", "-") | dict.fromkeys("\u2018\u2019", "'") | {"、": ",", "。": "."}
_PLAIN = str.maketrans(_UNSEEN | _TYPESET) | _FULL_WIDTH
_WORD = re.compile(r"[\S\u00a0\u202f]+")


def plain(text: str) -> str:
    """Unicode's own NFKC would go too far, and read `2²` as 22."""
    return text if text.isascii() else text.translate(_PLAIN)


def folded(text: str) -> str:
    """With no capitals and no accents, to search or sort by."""
    text = text.casefold()
    if text.isascii():
        return text
    return "".join(each for each in normalize("NFD", text) if not combining(each)).replace(
        "œ", "oe"
    )


def words_of(text: str) -> list[str]:
    """`str.split` would part them at a non-breaking space too, as in `1 500` and `33 %`."""
    return _WORD.findall(text)


def single_spaced(text: str) -> str:
    return " ".join(words_of(text))


def cut_short(text: str, most: int) -> str:
    """To so many characters, the last of which says that there were more."""
    return text if len(text) <= most else f"{text[: most - 1]}…"

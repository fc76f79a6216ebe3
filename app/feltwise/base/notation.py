"""The marks and patterns with which a place writes numbers and lists."""

import re
from collections.abc import Callable
from dataclasses import dataclass


def _english_ordinal(place: int) -> str:
    teen = place // 10 % 10 == 1
    return "other" if teen else {1: "one", 2: "two", 3: "few"}.get(place % 10, "other")


@dataclass(frozen=True)
class Notation:
    """The defaults are Babel's `en_GB`. They are in the source, as the English sentences are,
    since loading Babel would slow the launch."""

    locale: str = "en_GB"
    thousands: str = ","
    point: str = "."
    percent: str = "{}%"
    money: str = "{sign}{figure}"
    list_middle: str = "{0}, {1}"
    list_end: str = "{0} and {1}"
    ordinal_form: Callable[[int], str] = _english_ordinal

    def whole(self, number: int) -> str:
        """For the layers below `words`."""
        return f"{number:,}".replace(",", self.thousands)

    def examples(self, text: str) -> str:
        """With this place's mark in each decimal, as in `2.5x`. Regions that share a translation
        may differ in it."""
        return re.sub(r"(?<=\d)[.,](?=\d\d?(?!\d))", self.point, text)

"""Numbers and lists as the person reads them. Files, JSON and stored data never come here."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import reduce

from feltwise.base.language import N_, _, ngettext

NOTHING = "–"  # in place of a figure that there is none of
_LONGEST = 10  # characters: 99,999,999
_ORDINALS = {"one": N_("{place}st"), "two": N_("{place}nd"), "few": N_("{place}rd")}
_SMALL = (
    *(N_("no"), N_("one"), N_("two"), N_("three"), N_("four")),
    *(N_("five"), N_("six"), N_("seven"), N_("eight"), N_("nine")),
)


def _english_ordinal(place: int) -> str:
    teen = place // 10 % 10 == 1
    return "other" if teen else {1: "one", 2: "two", 3: "few"}.get(place % 10, "other")


@dataclass(frozen=True)
class Notation:
    """A locale's marks and patterns, read from Babel once.

    The defaults are Babel's `en_GB`. They are in the source, as the English sentences are, since
    loading Babel would slow the launch.
    """

    thousands: str = ","
    point: str = "."
    percent: str = "{}%"
    list_middle: str = "{0}, {1}"
    list_end: str = "{0} and {1}"
    ordinal_form: Callable[[int], str] = _english_ordinal

    @classmethod
    def of(cls, name: str) -> "Notation":
        from babel import Locale

        locale = Locale.parse(name)
        marks, percent = locale.number_symbols["latn"], locale.percent_formats[None]
        lists = locale.list_patterns["standard"]
        return cls(
            marks["group"],
            marks["decimal"],
            percent.prefix[0] + "{}" + percent.suffix[0],
            lists["middle"],
            lists["end"],
            locale.ordinal_form,
        )


_notation = Notation()


def use(notation: Notation) -> None:
    global _notation
    _notation = notation


def numeral(value: float | Decimal, places: int = 0, *, trim: bool = False) -> str:
    """Chips, a count or any other number: `1,500`. With `trim`, `2.50` is `2.5`."""
    whole, _point, part = f"{value:z,.{places}f}".partition(".")
    whole = whole.replace(",", _notation.thousands).replace("-", "−")
    part = part.rstrip("0") if trim else part
    return whole + _notation.point + part if part else whole


def plain_figure(value: float) -> str:
    """`1500.5` in any language, for what a program will read back."""
    return format(value, ".10g")


def in_words(count: int) -> str:
    """Before a noun: `no`, `one`, and figures from 10."""
    return _(_SMALL[count]) if count < len(_SMALL) else numeral(count)


def plural(one: str, many: str, count: int, /, **slots: object) -> str:
    """`ngettext`, with the number written into `{count}`."""
    return ngettext(one, many, count).format(count=numeral(count), **slots)


def sign(value: float) -> str:
    return "+" if value > 0 else "−" if value < 0 else ""


def signed(value: float, places: int = 0) -> str:
    """`+1,500`, `−20`. What rounds to nothing has no sign."""
    return sign(round(value, places)) + numeral(abs(value), places)


def blinds_figure(count: float | Decimal) -> str:
    """A number of big blinds, without its unit: `2.25`, `112.5`."""
    return numeral(count, 2 if -100 < count < 100 else 1, trim=True)


def big_blinds(count: float | Decimal) -> str:
    return _("{count} BB").format(count=blinds_figure(count))


def percent(share: float, places: int = 0) -> str:
    """`37%`. Only a certainty is shown as one: what is merely near is `<1%` or `>99%`."""
    step = 1 / 10 ** (places + 2)
    if 0 < share < step:
        return "<" + percent(step, places)
    if 1 - step < share < 1:
        return ">" + percent(1 - step, places)
    return _notation.percent.format(numeral(100 * share, places))


def threshold(share: float) -> str:
    """A share to be beaten, of which `<1%` would say too little: `0.3%`."""
    if not 0 < share < 0.01:
        return percent(share)
    first_digit = Decimal(f"{share:.0e}")
    return _notation.percent.format(numeral(100 * first_digit, -2 - first_digit.adjusted()))


def signed_percent(share: float, places: int = 0) -> str:
    return _notation.percent.format(signed(100 * share, places))


def shortened(text: str) -> str:
    """`$9,876,543,210.00` is `$9.876B`. It is cut and not rounded, so never says too much."""

    def four_digits(figure: re.Match[str]) -> str:
        whole, thousands = figure[1], figure[2].split(_notation.thousands)[1:]
        digits = Decimal(f"{whole}.{thousands[0][: 4 - len(whole)]}")
        return numeral(digits, 3, trim=True) + "kMBTQ"[len(thousands) - 1]

    if len(text) <= _LONGEST:
        return text
    thousands, point = map(re.escape, (_notation.thousands, _notation.point))
    return re.sub(rf"(\d{{1,3}})((?:{thousands}\d{{3}})+)(?:{point}\d+)?", four_digits, text)


def ordinal(place: int) -> str:
    pattern = _ORDINALS.get(_notation.ordinal_form(place), N_("{place}th"))
    return _(pattern).format(place=numeral(place))


def listed(things: Iterable[str]) -> str:
    """`Mei, Omar and you`."""
    *others, last = list(things) or [""]
    if not others:
        return last
    return _notation.list_end.format(reduce(_notation.list_middle.format, others), last)

"""Numbers and lists as the person reads them. Files, JSON and stored data never come here."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import reduce

from feltwise.base.language import N_, NC_, _, current, ngettext
from feltwise.base.phrase import in_every_form

NOTHING = "–"  # in place of a figure that there is none of
_LONGEST = 10  # characters: 99,999,999
# Translators: {place}th is the usual one. The others are for CLDR's ordinals one, two and few.
_ORDINALS = {"one": N_("{place}st"), "two": N_("{place}nd"), "few": N_("{place}rd")}
# Translators: thousands, millions and so on up, as briefly as can be: 9.876M.
_POWERS = (N_("{count}k"), N_("{count}M"), N_("{count}B"), N_("{count}T"), N_("{count}Q"))
_SMALL = (
    *(NC_("count", "no"), NC_("count", "one"), NC_("count", "two"), NC_("count", "three")),
    *(NC_("count", "four"), NC_("count", "five"), NC_("count", "six"), NC_("count", "seven")),
    *(NC_("count", "eight"), NC_("count", "nine")),
)


def numeral(value: float | Decimal, places: int = 0, *, trim: bool = False) -> str:
    """Chips, a count or any other number: `1,500`. With `trim`, `2.50` is `2.5`."""
    whole, _point, part = f"{value:z,.{places}f}".partition(".")
    notation = current().notation
    whole = whole.replace(",", notation.thousands).replace("-", "−")
    part = part.rstrip("0") if trim else part
    return whole + notation.point + part if part else whole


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
    return current().notation.percent.format(numeral(100 * share, places))


def threshold(share: float) -> str:
    """A share to be beaten, of which `<1%` would say too little: `0.3%`."""
    if not 0 < share < 0.01:
        return percent(share)
    first_digit = Decimal(f"{share:.0e}")
    return current().notation.percent.format(
        numeral(100 * first_digit, -2 - first_digit.adjusted())
    )


def signed_percent(share: float, places: int = 0) -> str:
    return current().notation.percent.format(signed(100 * share, places))


def shortened(text: str) -> str:
    """`$9,876,543,210.00` is `$9.876B`. It is cut and not rounded, so never says too much."""

    def four_digits(figure: re.Match[str]) -> str:
        whole, thousands = figure[1], figure[2].split(current().notation.thousands)[1:]
        digits = Decimal(f"{whole}.{thousands[0][: 4 - len(whole)]}")
        return _(_POWERS[len(thousands) - 1]).format(count=numeral(digits, 3, trim=True))

    if len(text) <= _LONGEST:
        return text
    thousands, point = map(re.escape, (current().notation.thousands, current().notation.point))
    return re.sub(rf"(\d{{1,3}})((?:{thousands}\d{{3}})+)(?:{point}\d+)?", four_digits, text)


def minutes_text(seconds: int) -> str:
    """`3:20`."""
    return f"{seconds // 60}:{seconds % 60:02}"


def time_text(seconds: int) -> str:
    """`1:48:00`, where nothing else says whether it is in hours or in minutes."""
    return f"{minutes_text(seconds // 60)}:{seconds % 60:02}"


def ordinal(place: int) -> str:
    pattern = _ORDINALS.get(current().notation.ordinal_form(place), N_("{place}th"))
    return _(pattern).format(place=numeral(place))


def listed(things: Iterable[str]) -> str:
    """`Mei, Omar and you`."""
    return in_every_form(_listed, *things)


def _listed(*things: str) -> str:
    *others, last = things or [""]
    if not others:
        return last
    notation = current().notation
    end = current().phrase(notation.list_end.format("{others}", "{last}"))
    return end.format(others=reduce(notation.list_middle.format, others), last=last)

"""Prizes or stacks as people list them, where a comma or a space may also mark thousands."""

import re

from feltwise.base.language import N_, _, current
from feltwise.base.plain_text import plain
from feltwise.odds.errors import InvalidPrizes
from feltwise.rules.chips import CURRENCY_SIGNS, parse_amount
from feltwise.rules.prizes import LARGEST_FIELD

LONGEST = 10_000
_PARTING = re.compile(rf"[/;:%{CURRENCY_SIGNS}\t\r\n]|,\s|(?<=\w)-(?=\d)")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
_SPACED_THOUSANDS = re.compile(r"([1-9]\d{0,2})\s(\d{3})(\s\d{3})*(\.\d*)?")
_INNER_COMMA = re.compile(r"\d,\d")
_REPEATED = re.compile(r"([0-9]{1,9})[x×*](.+)", re.IGNORECASE)
# Translators: leave out the commas, and give 1500/900/600 as the example.
_DOUBTFUL = N_(
    "{text} could mean two things: part the prizes with slashes, with commas only for thousands, "
    "as in 1,500/900/62.50."
)
# Translators: leave out the commas, and give 1500/900/600 as the example.
_RISING = N_(
    "Payouts run from first place down; part the prizes with slashes, with commas only for "
    "thousands, as in 1,500/900/62.50."
)


def parse_payouts(text: str) -> tuple[float, ...]:
    """Read `50,30,20`, `50% 30% 20%`, `$1,500, $900`, `1 500 / 900` or `1,500/900/600`."""
    if len(text) > LONGEST:
        raise InvalidPrizes(
            _("A list of payouts may be at most {most} characters long.").format(
                most=current().notation.whole(LONGEST)
            )
        )
    text = plain(text)
    parts = [part.strip() for part in _PARTING.split(text) if part.strip(", ")]
    if len(parts) > 1:  # something else parts the prizes, so spaces may mark thousands
        parts = [_without_spaces(part) for part in parts]
    words = [word.strip(",") for part in parts for word in part.split() if word.strip(",")]
    marked = len(words) > 1  # and likewise commas
    amounts = [
        amount
        for word in words
        for amount in ([word] if marked and _THOUSANDS.fullmatch(word) else word.split(","))
    ]
    if any(re.match(r"0\d", amount) for amount in amounts):
        raise InvalidPrizes(_(_DOUBTFUL).format(text=repr(text[:40])))
    payouts = [float(parse_amount(amount)) for amount in amounts]
    two_jobs = _INNER_COMMA if marked else _THOUSANDS
    if two_jobs.search(text) and payouts != sorted(payouts, reverse=True):
        raise InvalidPrizes(_(_RISING))
    return tuple(payouts)


def parse_stacks(text: str) -> list[float]:
    """Read `12,000, 8.5k, 900`, or `170 x 1,500` for so many players with that stack."""
    text = re.sub(r"\s*([x×*])\s*", r"\1", " ".join(plain(text).split()), flags=re.IGNORECASE)
    stacks: list[float] = []
    for word in re.findall(r"[^\s/;]*[^\s/;,]", text):
        count, amount = found.groups() if (found := _REPEATED.fullmatch(word)) else ("1", word)
        if re.match(r"0\d", amount):
            raise InvalidPrizes(_("Part the stacks with spaces, with commas only for thousands."))
        if len(stacks) + int(count) > LARGEST_FIELD:
            raise InvalidPrizes(
                _("ICM takes 1 to {most} stacks, and these are more.").format(
                    most=current().notation.whole(LARGEST_FIELD)
                )
            )
        stacks += [float(parse_amount(amount))] * int(count)
    return stacks


def _without_spaces(part: str) -> str:
    """`1 500` is one prize, as two would rise. `500 300` is two."""
    found = _SPACED_THOUSANDS.fullmatch(part)
    return "".join(part.split()) if found and not int(found[1]) >= int(found[2]) >= 100 else part

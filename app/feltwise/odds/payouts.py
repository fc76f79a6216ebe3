"""Lists of prizes as people type them, where a comma may part two prizes or mark thousands."""

import re

from feltwise.odds.errors import InvalidPrizes
from feltwise.rules.chips import parse_amount

LONGEST = 10_000
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
_ADVICE = "where amounts have commas of their own, part them with slashes, as in 1,500/900/600."


def parse_payouts(text: str) -> tuple[float, ...]:
    """Read `50,30,20`, `50% 30% 20%`, `$1,500, $900` or `1,500/900/600`."""
    if len(text) > LONGEST:
        raise InvalidPrizes(f"A list of payouts may be at most {LONGEST:,} characters long.")
    words = [word.strip(",") for word in re.split(r"[\s/;%$€£\ufeff]+", text) if word.strip(",")]
    marked = len(words) > 1  # something else parts the prizes, so commas may mark thousands
    amounts = [
        amount
        for word in words
        for amount in ([word] if marked and _THOUSANDS.fullmatch(word) else word.split(","))
    ]
    if any(re.match(r"0\d", amount) for amount in amounts):
        raise InvalidPrizes(f"{text[:40]!r} could mean two things: {_ADVICE}")
    payouts = [float(parse_amount(amount)) for amount in amounts]
    if not marked and _THOUSANDS.search(text) and payouts != sorted(payouts, reverse=True):
        raise InvalidPrizes(f"Payouts run from first place down; {_ADVICE}")
    return tuple(payouts)

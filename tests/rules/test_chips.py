from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from feltwise.rules.chips import MAX_CHIPS, parse_amount, parse_chips
from feltwise.rules.errors import InvalidAmount
from feltwise.words.numbers import numeral


@pytest.mark.parametrize(
    "text",
    [
        *("1500", " 1500\n", "1,500", "1 500", "1\xa0500", "1'500", "1.5k", "1.5 K", "1500.00"),
        *("$1,500", "1 500 €", "1\u2019500", "\uff11\uff0c\uff15\uff10\uff10", "\u200e1500\u200b"),
    ],
)
def test_amounts_are_read_as_people_type_them(text):
    assert parse_chips(text) == 1500


def test_decimals_and_millions():
    assert parse_amount("1,234.50") == Decimal("1234.5")
    assert parse_amount("0.125") == Decimal("0.125")
    assert parse_chips("2m") == 2_000_000


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "not an amount") for text in ["", ".", "k", "-5", "1e3", "inf", "2²", "$"]),
        ("1.500", "could mean two things: for thousands write 1,500"),
        *((text, "decimals with a point") for text in ["1,5", "12,34 €", "1,5k", "1.500,50"]),
        ("$1.500", "could mean two things"),
        ("1 500,000", "not an amount"),
        ("12.5", "whole chips"),
        ("1." + "0" * 30 + "1", "whole chips"),
        (str(MAX_CHIPS + 1), "over the limit"),
        ("9" * 5000, "too long"),
    ],
    ids=lambda text: text[:20],
)
def test_bad_amounts_are_refused_with_the_cause(text, cause):
    with pytest.raises(InvalidAmount, match=cause):
        parse_chips(text)


@given(st.integers(0, MAX_CHIPS))
def test_every_amount_reads_back(chips):
    assert parse_chips(numeral(chips)) == chips

import pytest

from feltwise.rules.errors import InvalidAmount
from feltwise.teach.asking.typed import read_number


@pytest.mark.parametrize(
    "text",
    ["1500", " 1,500 ", "1 500", "1.5K", "$1500", "Raise to 1,500.", "to 1500", "1500 chips"],
)
def test_an_amount_as_people_type_it(text):
    assert read_number(text) == 1500


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("9 outs", 9),
        ("Nine", 9),
        ("\uff11\uff10\uff05", 10),
        ("two", 2),
        ("one out", 1),
        ("twenty-one cards", 21),
        ("none", 0),
        ("10 %", 10),
        ("ten percent", 10),
    ],
)
def test_a_count_in_figures_or_words(text, count):
    assert read_number(text) == count


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("  ", "Type a number"),
        ("1.500", "two things"),
        ("6 BB", "in chips"),
        ("12.5", "whole chips"),
        ("-3", "not an amount"),
        ("raise by 200", "not an amount"),
        ("outs", "not an amount"),
        pytest.param("1 " * 16_000 + "x", "too long", id="long"),
        pytest.param("1" + " " * 32_000 + "x", "not an amount", id="spaces"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(text, cause):
    with pytest.raises(InvalidAmount, match=cause):
        read_number(text)

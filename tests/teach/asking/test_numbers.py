import pytest

from feltwise.rules.errors import Refused
from feltwise.teach.asking.numbers import NumbersQuestion


def test_an_empty_box_among_several_means_none():
    question = NumbersQuestion(("Main pot", "Side pot 1", "Goes back"), (1_200, 600, 0))
    assert question.grade(question.read(["1.2k", "600", " "])).right
    assert question.grade(question.read(["1200", "", "600"])).reason == (
        "You had 0 under “Side pot 1” and 600 under “Goes back”."
    )
    with pytest.raises(Refused, match="Type a number"):
        question.read(["", "", ""])


def test_a_mistake_that_was_not_foreseen_is_too_low_or_too_high():
    question = NumbersQuestion(
        ("To",), (2_000,), {(1_000,): "Half."}, too_low="{number}: low.", too_high="{number}: high."
    )
    reasons = [question.grade((number,)).reason for number in (1_000, 1_999, 2_000, 2_001)]
    assert reasons == ["Half.", "1,999: low.", "", "2,001: high."]

import pytest

from feltwise.rules.cards import parse_cards
from feltwise.rules.errors import Refused
from feltwise.rules.variants import OMAHA
from feltwise.teach.asking.cards import CardsQuestion
from feltwise.teach.asking.feedback import RIGHT, Feedback

HOLE, BOARD, BEST = map(parse_cards, ("AhAs7c7d", "Kh9h4h2cJh", "AhAsKhJh9h"))


def test_a_wrong_five_is_told_why():
    question = CardsQuestion(OMAHA, HOLE, BOARD, BEST)
    assert "exactly two" in question.grade(parse_cards("AhKhJh9h4h")).reason
    assert "only a pair of sevens" in question.grade(parse_cards("7c7dKhJh9h")).reason
    assert "with a lower card" in question.grade(parse_cards("AhAsKhJh2c")).reason
    with pytest.raises(Refused, match="you have 4"):
        question.grade(parse_cards("AhAsKhJh"))


def test_a_foreseen_mistake_has_its_own_reply_which_never_spoils_a_right_answer():
    question = CardsQuestion(OMAHA, HOLE, BOARD, BEST, {parse_cards("Kh"): "Look again."})
    assert question.grade(parse_cards("7c7dKhJh9h")) == Feedback(False, "Look again.")
    assert question.grade(BEST) == RIGHT

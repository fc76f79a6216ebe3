import ast
from pathlib import Path

import pytest

import feltwise
from feltwise.rules.ranking import Category
from feltwise.teach.reference.glossary import find_terms, term_named, terms
from feltwise.words.hands import category_label


def mentions(text):
    return [(text[start:end], term.name) for start, end, term in find_terms(text)]


def test_the_longest_mention_wins_in_any_case_or_number():
    assert mentions("Side pots go before the MAIN POT; flushes beat a straight.") == [
        ("Side pots", "Side pot"),
        ("MAIN POT", "Main pot"),
        ("flushes", "Flush"),
        ("straight", "Straight"),
    ]


@pytest.mark.parametrize("text", ["It is your turn.", "A better potato", "out of chips", ""])
def test_everyday_words_are_not_terms(text):
    assert mentions(text) == []


def test_every_form_leads_to_its_own_term():
    for term in terms():
        for form in term.forms:
            assert mentions(form) == [(form, term.name)]
        assert term_named(f" {term.name.upper()} ") is term


def test_a_term_is_found_as_people_spell_it():
    spelt = ["all in", "3-bets", "Hold\u2019em", "pot-limit", "utg"]
    names = ["All-in", "Three-bet", "Hold'em", "Pot limit", "Under the gun"]
    assert [term_named(each).name for each in spelt] == names
    assert term_named("pot of gold") is None


def test_every_rank_of_hand_is_a_term():
    assert set(map(category_label, Category)) <= {term.name for term in terms()}


def test_every_term_that_the_coach_uses_has_a_lesson():
    """By the text in its source, and in the wording that it draws on."""
    app = Path(feltwise.__file__).parent
    folders = "teach/coach", "teach/explanations", "teach/review", "ui/panels/coach", "words"
    files = (file for folder in folders for file in (app / folder).glob("*.py"))
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8"))))
    texts = (node.value for node in nodes if isinstance(node, ast.Constant))
    sentences = {text for text in texts if isinstance(text, str) and " " in text}
    used = {term for _, _, term in find_terms(". ".join(sentences))}
    assert {"Range", "Semi-bluff"} <= {term.name for term in used}
    assert [term.name for term in used if not term.lesson] == []

"""Beginners, and the words that they must not meet."""

import re
from functools import cache

from feltwise.rules.ranking import Category
from feltwise.teach.coach.learner import Learner
from feltwise.teach.explanations.explanation import Subject
from feltwise.teach.lessons.catalogue import chapters
from feltwise.teach.lessons.course import CourseStage
from feltwise.teach.reference.glossary import find_terms, terms
from feltwise.words.hands import category_label
from tests.support.seat import rigged
from tests.support.sittings import shoving

JARGON = re.compile(
    r"\b(equity|ranges?|grid|pot odds|values?|ICM|big blinds|[\d.]+ (BB|big blind))\b",
    re.IGNORECASE,
)
# The buttons and the felt name these, and the coach says what each is.
ON_THE_TABLE = {
    *("Fold", "Check", "Call", "Bet", "Raise", "All-in", "Discard", "Pot", "Suit"),
    *map(category_label, Category),
}
UNTAUGHT = Learner(CourseStage.BEGINNER)


@cache
def after_chapters(count):
    lessons = frozenset(each.id for chapter in chapters()[:count] for each in chapter.lessons)
    words = frozenset(term.name for term in terms() if term.lesson in lessons)
    return Learner(CourseStage.BEGINNER, words, lessons)


def words_of(told):
    return " ".join([f"{told.title}.", *told.lines()])


def untaught(text, learner):
    met = {term.name for _start, _end, term in find_terms(text)}
    return (met - learner.words - ON_THE_TABLE) | {found[0] for found in JARGON.finditer(text)}


def advice_at(person):
    """Once it has been worked out."""
    told = (each for each in person.screen.coach.explanations if each.topic is Subject.HINT)
    return next((each for each in told if ":" in each.title and person.table.turn.prompt), None)


def tipped(arrive):
    """A beginner who has called an all-in with seven-two, and won."""
    person = arrive(policy=shoving, coach_depth="beginner")
    deal = rigged(stacks=[600, 2_000], button=1, holes="7c2d AsKs", board="7h7d2c9s3d")
    person.window.open_table(deal, buy_in=True)
    person.play("c")
    person.until(lambda: person.screen.tip.slip)
    person.hand_end()
    return person

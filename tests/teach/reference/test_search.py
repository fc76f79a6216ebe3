import pytest

from feltwise.teach.lessons.catalogue import lessons
from feltwise.teach.lessons.finding import find_steps
from feltwise.teach.reference.glossary import Term, find_terms, terms
from feltwise.teach.reference.keywords import english_search
from feltwise.teach.reference.search import InBook, search
from tests.support.languages import TRANSLATED, speak

QUESTIONS = {
    "which hands should I play": "Which hands to play",
    "exposed card": "An exposed card",
    "how many chips": "How many chips each player gets",
    "rebuy": "Rebuy",
    "what are good starting hands": "Which hands to play",
    "when should I bluff": "Bluffs",
    "how much should I bet": "How much to bet",
    "when should I fold": "When should I fold?",
    "how do I calculate pot odds": "How do I count pot odds?",
    "how to count outs": "Counting outs",
    "dealer flipped a card": "An exposed card",
    "I ran out of chips": "Side pots",
    "can I buy back in": "Rebuy",
    "what if two players have the same hand": "When two players tie",
    "who deals": "What you need to play at home",
    "what are the chips worth": "How many chips each player gets",
    "how do I beat someone who always calls": "The calling station",
    "how to play against a maniac": "The maniac",
    "how do I beat tight players": "The rock",
    "is poker luck or skill": "Luck and the long run",
    "is poker gambling": "Real money",
    "what is a 4bet": "Four-bet",
    "6max": "6-max",
    "turbo": "Turbo",
    "how to play with a short stack": "Playing a short stack",
    "when to go all in": "When should I go all-in, or call an all-in?",
    "how do I read the grid": "Reading the grid",
    "what do I discard in pineapple": "Choosing the discard",
    "omaha starting hands": "Omaha starting hands",
    "can an ace be low": "An ace is high or low in a straight",
    "do I have to show my cards": "When you have to show your cards",
    "blufing": "Bluff",
    "how do I stop tilting": "Luck and the long run",
    "what is a good flop to cbet": "Continuation bets",
    "how do I defend my blinds": "Defending the big blind",
    "the dealer made a mistake": "A misdeal",
    "can I add chips during a hand": "Rebuys, and leaving the table",
    "odds of hitting a flush": "The odds of hitting a flush or a straight",
    "when should I 3 bet": "Three-bets",
    "lots of players in the pot": "Pots with several players",
    "what stakes should I play": "Your bankroll",
    "someone keeps bluffing me": "The bluffer",
    "can I throw in one chip": "The one-chip rule",
}


def title(hit):
    if isinstance(hit, Term):
        return hit.name
    return hit.section.heading if isinstance(hit, InBook) else hit.lesson.title


def test_a_plain_question_finds_the_right_thing_first():
    assert {asked: title(search(asked).hits[0]) for asked in QUESTIONS} == QUESTIONS


def test_every_lesson_is_found_by_its_title():
    for lesson in lessons():
        assert lesson in [hit.lesson for hit in search(lesson.title).lessons[:4]], lesson.title


@pytest.mark.parametrize(
    ("query", "term", "heading"),
    [
        ("side pot", "Side pot", "Side pots"),
        ("  SIDE-POTS ", "Side pot", "Side pots"),
        ("What is a kicker?", "Kicker", "Kickers"),
        ("min raise", "Minimum raise", "The minimum raise"),
        ("3-bet", "Three-bet", "Three-bets"),
        ("quads", "Four of a kind", "The ten ranks, best first"),
        ("misd", "Misdeal", "A misdeal"),
        ("burning", "Burn card", "Burn cards"),
    ],
)
def test_a_search_puts_the_best_match_first(query, term, heading):
    found = search(query)
    assert (found.terms[0].name, found.sections[0][1].heading) == (term, heading)


@pytest.mark.parametrize(
    ("query", "page", "heading"),
    [
        ("What beats a flush?", "rankings", "The ten ranks, best first"),
        ("flush vs straight", "rankings", "The ten ranks, best first"),
        ("what beats a flush in Short Deck", "rankings", "In Short Deck"),
        ("who goes first", "a-hand", "From the deal to the showdown"),
        ("Which suit is highest?", "ties", "Exactly five cards count"),
        ("how much can I bet", "betting", "The minimum bet"),
        ("how do I play", "a-hand", "The aim"),
        ("how do I play Omaha", "omaha", "The rules"),
    ],
)
def test_a_newcomers_question_gets_its_answer(query, page, heading):
    found_page, section = search(query).answer
    assert (found_page.id, section.heading) == (page, heading)


@pytest.mark.parametrize("query", ["", "  ", "(*[", "roulette", "flush roulette"])
def test_a_search_can_find_nothing(query):
    found = search(query)
    assert (found.hits, found.answer) == ([], None)


def test_a_terms_name_leads_to_its_meaning_and_is_never_taken_for_a_question():
    for term in terms():
        found = search(term.name)
        assert (found.terms[0], found.answer) == (term, None)


@pytest.mark.parametrize(
    ("asked", "lesson"),
    [
        ("exposed card", "misdeal"),
        ("what is the pot", "first-hand"),
        ("who goes first", "order-of-play"),
        ("I ran out of chips", "side-pots"),
        ("what does AKo mean", "the-grid"),
        ("he raises every hand", "the-maniac"),
        ("does a straight wrap around", "wheel"),
        ("how many chips", None),
    ],
)
def test_the_path_answers_a_plain_question_with_one_lesson_or_leaves_it_to_the_book(asked, lesson):
    assert [each.id for each in find_steps(asked)] == [lesson] * bool(lesson)


def test_a_game_that_the_book_explains_still_finds_its_lessons():
    assert "omaha-hands" in [each.id for each in find_steps("how do I play omaha")]


@pytest.mark.parametrize("code", TRANSLATED)
def test_terms_and_lessons_are_found_in_every_language(code, count):
    speak(code)
    for term in terms()[:: count(16, 1)]:
        for typed in (term.name, term.name.upper()):
            assert search(typed).terms[0] == term
        if term.name in term.forms:
            assert [it for *_, it in find_terms(f"({term.name})")] == [term]
    for lesson in lessons()[:: count(16, 1)]:
        assert lesson in find_steps(lesson.title)


def test_each_listed_question_finds_its_own_lesson():
    listed = {(asked, key) for key, own in english_search()["questions"].items() for asked in own}
    found = {(asked, getattr(search(asked).lesson, "id", None)) for asked, _key in listed}
    assert listed - found == set()

import pytest

from feltwise.game.options import GAMES
from feltwise.rules.cards import parse_cards
from feltwise.rules.ranking import SHORT_DECK_RANKING, STANDARD_RANKING, Category
from feltwise.teach.lessons.catalogue import lessons
from feltwise.teach.reference.glossary import terms
from feltwise.teach.reference.rank_chart import lowest_straight, rungs, ways_to_make
from feltwise.teach.reference.rule_book import pages
from feltwise.words.hands import short_label

RANKINGS = [STANDARD_RANKING, SHORT_DECK_RANKING]


def test_every_game_has_a_page():
    assert set(GAMES) <= pages().keys()


def test_every_link_is_to_a_real_lesson():
    linked = {lesson for page in pages().values() for lesson in page.lessons}
    linked |= {term.lesson for term in terms() if term.lesson}
    assert linked <= {lesson.id for lesson in lessons()}


def test_each_example_is_a_possible_deal_with_the_result_that_its_text_claims():
    examples = {s.heading + p.id: s.example for p in pages().values() for s in p.sections}
    results = []
    for example in filter(None, examples.values()):
        cards = [*example.board, *(card for hole in example.holes for card in hole)]
        assert len(example.variant.ranking.cards.intersection(cards)) == len(cards)
        assert {len(hole) for hole in example.holes} == {example.variant.hole_cards}
        results.append(([short_label(best) for best in example.bests], example.leaders))
    assert results == [
        (["Straight, five high", "Straight, seven high"], [1]),
        (["Pair of aces", "Pair of aces"], [0]),
        (["Three aces", "Three aces"], [0, 1]),
        (["Straight, nine high", "Straight, nine high"], [0, 1]),
        (["Kings and nines", "Kings and nines"], [1]),
        (["Flush, ace high", "Three kings"], [0]),
        (["Pair of aces", "Flush, king high"], [1]),
        (["Jack high", "Three nines"], [1]),
        (["Flush, ace high", "Kings full"], [0]),
        (["Straight, nine high", "Three kings"], [0]),
    ]


@pytest.mark.parametrize("ranking", RANKINGS)
def test_each_example_in_the_chart_is_what_it_is_called_and_beats_the_next(ranking):
    chart = rungs(ranking)
    strengths = [ranking.strength(rung.cards) for rung in chart]
    assert [ranking.category(each) for each in strengths] == [rung.category for rung in chart]
    assert strengths == sorted(strengths, reverse=True)
    assert len(chart) == len(Category)
    assert all(len(ranking.cards.intersection(rung.cards)) == 5 for rung in chart)


def test_the_lowest_straights():
    assert lowest_straight(STANDARD_RANKING) == parse_cards("As2h3c4d5s")
    assert lowest_straight(SHORT_DECK_RANKING) == parse_cards("As6h7c8d9s")


def test_the_ways_to_make_each_hand_are_the_known_counts():
    counts = [[ways_to_make(ranking)[category] for category in Category] for ranking in RANKINGS]
    assert counts == [
        [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4],
        [122_400, 193_536, 36_288, 16_128, 6_120, 480, 1_728, 288, 20, 4],
    ]

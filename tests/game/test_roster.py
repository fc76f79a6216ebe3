from collections import Counter

import pytest

from feltwise.game.roster import CAST, LEVELS, STYLES, character_of
from feltwise.rules.cards import cards_text
from tests.support.sittings import begin, hands_of, shoving


def bots(sitting):
    return [player for player in sitting.game.table.seated if player.style]


def test_the_cast_has_every_style_and_fills_a_table_with_some_to_spare():
    assert {character.style for character in CAST} == set(STYLES)
    met = set()
    for seed in range(12):
        seated = bots(begin(seed=seed, seats=9, name="ZIGGY"))
        assert len({character_of(bot) for bot in seated} - {None}) == 8
        met |= {bot.name for bot in seated}
    assert met == {character.name for character in CAST} - {"Ziggy"}


@pytest.mark.parametrize("level", LEVELS)
def test_bots_who_join_later_play_at_the_level_chosen(level):
    sittings = hands_of(begin(level=level, depth=20), 12, shoving)
    seen = {(bot.name, bot.level) for sitting in sittings for bot in bots(sitting)}
    assert len(seen) > 5 and {each for _, each in seen} == {level}


def test_a_mixed_table_has_each_level_alike():
    for seed in range(5):
        levels = Counter(bot.level for bot in bots(begin(seed=seed, seats=7, level="mixed")))
        assert levels == dict.fromkeys(LEVELS, 2)
    alone = {bots(begin("heads-up", seed, level="mixed"))[0].level for seed in range(20)}
    assert alone == set(LEVELS)


@pytest.mark.parametrize(
    ("seats", "opponents", "name", "holes"),
    [
        (6, "mixed", "You", "Qc7h8cKcAcQc8s2cQsAh2s7c"),
        (9, "mixed", "otto", "8sJd3cAh4s6sKh7sKh5cJc7d"),
        (9, "tight", "You", "8sJd3cAhKc5cKh7sKh5c7cQc"),
    ],
)
def test_a_seed_deals_what_it_dealt_in_the_first_release(seats, opponents, name, holes):
    sittings = [begin("holdem", seed, name, seats=seats, opponents=opponents) for seed in range(6)]
    assert "".join(cards_text(each.hand.holes[each.seat]) for each in sittings) == holes

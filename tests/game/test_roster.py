from collections import Counter

import pytest

from feltwise.game.roster import CAST, LEVELS, STYLES, character_of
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

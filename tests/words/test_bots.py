from feltwise.game.options import CHOICES
from feltwise.game.roster import CAST, LEVELS, STYLES
from feltwise.game.table import Player
from feltwise.words.bots import bot_label, level_label, nickname, style_label, tell


def test_every_level_and_style_has_words_of_its_own():
    assert [*map(level_label, CHOICES["level"])] == ["Novice", "Regular", "Expert", "Mixed"]
    for key in (*STYLES, *CHOICES["opponents"]):
        assert style_label(key) == key.title()
    assert all(len({nickname(s, level) for s in STYLES}) == len(STYLES) for level in LEVELS)
    assert bot_label(Player("Walter", 100, "tight", "novice")) == "Novice rock"
    assert bot_label(Player("Walter", 100, "tight", "expert")) == "Expert, a shade tight"
    assert bot_label(Player("Ines", 100, "solid", "expert")) == "Expert all-rounder"


def test_a_character_with_a_habit_is_described_apart_at_each_level():
    for character in CAST:
        tells = {tell(character, level) for level in LEVELS}
        assert len(tells) == (1 if character.style == "solid" else len(LEVELS))

from feltwise.game.options import CHOICES
from feltwise.game.roster import STYLES
from feltwise.game.table import Player
from feltwise.words.bots import bot_label, level_label, nickname, style_label


def test_every_level_and_style_has_words_of_its_own():
    assert [*map(level_label, CHOICES["level"])] == ["Novice", "Regular", "Expert", "Mixed"]
    for key in (*STYLES, *CHOICES["opponents"]):
        assert style_label(key) == key.title()
    assert len(set(map(nickname, STYLES))) == len(STYLES)
    assert bot_label(Player("Walter", 100, "tight", "expert")) == "Expert rock"

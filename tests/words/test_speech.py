import pytest

from feltwise.rules.variants import HOLDEM
from feltwise.words.cards import cards_symbols
from feltwise.words.speech import spoken


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Mei shows K♦ 9♣: pair", "Mei shows king of diamonds, nine of clubs: pair"),
        ("Call 1 BB to win 1,200.5 BB", "Call 1 big blind to win 1,200.5 big blinds"),
        ("Hand 3 · blinds\n10", "Hand 3, blinds 10"),
        ("the blinds go up to 15 / 30", "the blinds go up to 15 and 30"),
        ("Mei <1%, you >99%", "Mei under 1%, you over 99%"),
        ("Hand 3 · 1,000 / 2,000, ante 5", "Hand 3, 1,000 and 2,000, ante 5"),
        ("Prizes 50 / 30 / 20", "Prizes 50 / 30 / 20"),
        ("tie <0.1%", "tie under 0.1%"),
        ("ANNA♥ is in the BB", "ANNA♥ is in the BB"),
    ],
)
def test_writing_is_put_into_speech(written, said):
    assert spoken(written) == said


def test_every_card_has_words_of_its_own():
    said = {spoken(cards_symbols([card])) for card in HOLDEM.deck}
    assert len(said) == 52
    assert all(words.replace(" ", "").isalpha() for words in said)

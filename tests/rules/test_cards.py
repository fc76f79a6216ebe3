import pytest

from feltwise.rules.cards import ACE, TEN, UNKNOWN, Card, cards_text, parse_cards
from feltwise.rules.errors import InvalidCard
from feltwise.rules.variants import HOLDEM
from feltwise.words.cards import cards_symbols


@pytest.mark.parametrize(
    "text",
    [
        *("AhTd", "ah td", "AH10D", " Ah, 10d\r\n", "[Ah Td]", "A♥ 10♦", "A♡T♢", "A ♥ 10 ♦"),
        *(
            "A♥\ufe0f10♦\ufe0f",
            "A❤\ufe0f-T♦",
            "Ah-10d",
            "(Ah/Td)",
            "\ufeffAh\xa0Td",
            "\uff21\uff48Td",
        ),
    ],
)
def test_cards_are_read_as_people_write_them(text):
    assert parse_cards(text) == (Card(ACE, "h"), Card(TEN, "d"))


def test_unknown_cards_and_no_cards():
    assert parse_cards("??Ah") == (UNKNOWN, Card(ACE, "h"))
    assert cards_text([UNKNOWN]) == cards_symbols([UNKNOWN]) == "??"
    assert parse_cards("  ") == ()


@pytest.mark.parametrize(
    ("text", "blamed"),
    [("AhK", "K"), ("1h", "1h"), ("Ax", "Ax"), ("hA", "hA"), ("A h", "A"), ("A?", "A?")],
)
def test_what_is_not_a_card_is_named(text, blamed):
    with pytest.raises(InvalidCard) as refusal:
        parse_cards(text)
    assert str(refusal.value).startswith(f"'{blamed}' is not a card")


@pytest.mark.parametrize("write", [cards_text, cards_symbols])
def test_every_card_reads_back(write):
    assert parse_cards(write(HOLDEM.deck)) == HOLDEM.deck

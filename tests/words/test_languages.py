"""Which language is spoken, and how its numbers and cards are shown and typed."""

from decimal import Decimal

import pytest
from babel.numbers import format_decimal
from hypothesis import given
from hypothesis import strategies as st

from feltwise.base.language import ENGLISH, LESSONS, use
from feltwise.rules.cards import parse_cards
from feltwise.rules.errors import InvalidAmount
from feltwise.words.cards import cards_symbols
from feltwise.words.languages import language_for, language_names
from feltwise.words.numbers import listed, numeral
from feltwise.words.prose import prose
from feltwise.words.typed import plain_list, typed_amount, typed_cards
from tests.support.languages import speak


@pytest.mark.parametrize(
    ("chosen", "system", "code", "figure"),
    [
        ("", ["de_DE.UTF-8"], "de", "12.345,5"),
        ("", ["ja-JP", "de-Latn-CH", "de-CH", "de"], "de", "12\u2019345.5"),
        ("", ["en-US", "de-DE"], "en", "12,345.5"),
        ("", ["C"], "en", "12,345.5"),
        ("", ["fr-FR"], "en", "12,345.5"),  # a draft
        ("en", ["de-DE"], "en", "12,345.5"),
        ("de", ["en-US"], "de", "12.345,5"),
        ("tlh", ["de-DE"], "de", "12.345,5"),
    ],
)
def test_a_persons_choice_comes_before_the_systems(chosen, system, code, figure, small_german):
    use(spoken := language_for(chosen, system))
    assert (spoken.code, numeral(12345.5, 1).replace("'", "\u2019")) == (code, figure)


def test_a_draft_is_not_offered(small_german):
    assert language_names() == {"de": "Deutsch", "en": "English"}


@pytest.mark.parametrize("place", ["de_DE", "de_AT", "es_ES", "es_MX", "fr_FR", "pt_BR"])
@given(cents=st.integers(0, 10**11))
def test_an_amount_is_shown_as_babel_shows_it_and_can_be_typed_back(place, cents):
    use(language_for("pt_BR" if place == "pt_BR" else place[:2], [place]))
    shown = numeral(amount := Decimal(cents) / 100, 2, trim=True)
    assert shown == format_decimal(amount, "#,##0.##", locale=place)
    assert typed_amount(shown) == amount


@pytest.mark.parametrize(
    ("code", "typed", "amount"),
    [
        *(("de", "1.500", "1500"), ("de", "2,5", "2.5"), ("de", "2.5", "2.5")),
        *(
            ("de", "1,5k", "1500"),
            ("de", "1'500", "1500"),
            ("de", "1.234,56 €", "1234.56"),
            ("fr", "1 500", "1500"),
        ),
        *(("de", "1,500", None), ("fr", "1.500", None), ("fr", "1,500", None)),
        ("en", "1.500", None),
    ],
)
def test_an_amount_is_read_the_persons_way_and_never_guessed(code, typed, amount):
    speak(code)
    if amount:
        assert typed_amount(typed) == Decimal(amount)
    else:
        with pytest.raises(InvalidAmount, match=typed):
            typed_amount(typed)


def test_a_comma_in_a_list_parts_figures_unless_it_could_be_a_decimal():
    speak("de")
    assert [*map(plain_list, ("50,30,20", "62,5 / 37,5"))] == ["50,30,20", "62.5 / 37.5"]
    with pytest.raises(InvalidAmount, match="70 / 30"):
        plain_list("70,30")


@pytest.mark.parametrize(
    ("code", "shown", "typed"), [("de", "K♠ D♦ B♥", "ks dd Bh"), ("fr", "R♠ D♦ V♥", "RsDdvh")]
)
def test_cards_have_the_languages_letters_and_take_the_english_ones_too(code, shown, typed):
    speak(code)
    assert cards_symbols(cards := parse_cards("KsQdJh")) == shown
    assert typed_cards(shown) == typed_cards(typed) == typed_cards("KsQdJh") == cards
    assert str(cards[1]) == "Qd"


def test_a_lessons_figures_and_cards_are_put_the_readers_way():
    english = "A Q♠, QJs or A-K-Q-J-10: 1,500 at 2.5 is 33%, or {share}%."
    assert prose(LESSONS, "", english) == english
    assert speak("de") is not ENGLISH
    german = "A D♠, QJs or A-K-D-B-10: 1.500 at 2,5 is 33\u00a0%, or {share}\u00a0%."
    assert prose(LESSONS, "", english) == german


def test_a_spanish_list_ends_with_e_before_the_sound_of_i():
    use(language_for("es", []))
    told = [listed(["Kofi", "Mei", last]) for last in ("Ines", "Hilda", "Ian", "{Yuna}")]
    assert told == [f"Kofi, Mei {end}" for end in ("e Ines", "e Hilda", "y Ian", "y {Yuna}")]

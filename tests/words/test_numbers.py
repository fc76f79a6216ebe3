import re
import subprocess
import sys
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import pytest
from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from feltwise.base.language import Language, use
from feltwise.base.notation import Notation
from feltwise.rules.chips import MAX_CHIPS
from feltwise.words import numbers
from feltwise.words.languages import notation_of
from feltwise.words.numbers import (
    big_blinds,
    in_words,
    listed,
    numeral,
    ordinal,
    percent,
    signed,
    signed_percent,
    threshold,
)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (numeral(MAX_CHIPS - 1), "999,999,999,999,999"),
        (numeral(-1_500), "−1,500"),
        (numeral(-0.01, 1), "0.0"),
        (numeral(Decimal("1200.50"), 2), "1,200.50"),
        (numeral(1_200.5, 2, trim=True), "1,200.5"),
        (numeral(100, 2, trim=True), "100"),
        (signed(1_500), "+1,500"),
        (signed(-2.26, 1), "−2.3"),
        (signed(-0.04, 1), "0.0"),
        (big_blinds(2.25), "2.25 BB"),
        (big_blinds(1_112.54), "1,112.5 BB"),
        (signed_percent(-0.125, 1), "−12.5%"),
        (signed_percent(12), "+1,200%"),
        (threshold(0.374), "37%"),
        (threshold(0.0098), "1%"),
        (threshold(0.0031), "0.3%"),
        (threshold(0.00004), "0.004%"),
        (in_words(9), "nine"),
        (in_words(10), "10"),
        (listed([]), ""),
    ],
)
def test_a_number_is_written_one_way(written, expected):
    assert written == expected


def test_only_a_certainty_is_shown_as_one():
    shares = [0, 0.001, 0.01, 0.374, 0.99, 0.994, 1]
    assert list(map(percent, shares)) == ["0%", "<1%", "1%", "37%", "99%", ">99%", "100%"]
    assert [percent(share, 2) for share in (1e-5, 0.001, 0.99999)] == ["<0.01%", "0.10%", ">99.99%"]


def test_ordinals_are_right_past_twenty():
    places = [1, 2, 3, 4, 11, 12, 13, 21, 22, 23, 101, 111, 1_002]
    expected = "1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 23rd 101st 111th 1,002nd"
    assert " ".join(map(ordinal, places)) == expected


def test_the_english_in_the_source_is_babels():
    ours, babels = Notation(), notation_of("en_GB")
    assert ours == replace(babels, ordinal_form=ours.ordinal_form)
    assert all(ours.ordinal_form(place) == babels.ordinal_form(place) for place in range(1_200))


@pytest.mark.parametrize("name", ["en_GB", "de", "es", "fr", "pt_BR"])
def test_each_language_is_written_as_babel_writes_it(name):
    use(Language(notation=notation_of(name)))
    locale = Locale.parse(name)
    assert numeral(1_234_567.5, 1) == format_decimal(1_234_567.5, locale=locale)
    assert percent(0.37) == format_percent(0.37, locale=locale)
    for count in range(1, 5):
        names = ["Mei", "{0}", "Omar", "Ana"][:count]
        assert listed(names) == format_list(names, locale=locale)


def test_english_is_written_whatever_the_systems_locale_and_without_loading_babel(monkeypatch):
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    code = "import sys, feltwise.words.numbers as n; print(n.numeral(9845), 'babel' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "9,845 False\n"


def test_no_screen_or_command_formats_a_number_for_itself():
    app = Path(numbers.__file__).parents[1]
    inline = re.compile(r"\{[^{}\n]+:[<>+\d]*(,[.\dfg%]*|\.\d+[fg%])\}")
    found = [
        f"{path.relative_to(app)}: {each[0]}"
        for layer in ("cli", "ui", "control", "teach", "words")
        for path in (app / layer).rglob("*.py")
        for each in inline.finditer(path.read_text("utf-8"))
    ]
    assert found == ["cli/progress.py: {percentage:3.0f}"]  # which tqdm fills

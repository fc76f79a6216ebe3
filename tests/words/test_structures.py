import pytest

from feltwise.game.structure import Level
from feltwise.rules.errors import Refused
from feltwise.words import structures as words
from feltwise.words.numbers import minutes_text


@pytest.mark.parametrize(
    ("text", "seconds"),
    {
        "10": 600,
        "7.5": 450,
        "3:20": 200,
        "15m": 900,
        " 2 Mins. ": 120,
        "90s": 90,
        "1 h": 3_600,
    }.items(),
)
def test_minutes_as_people_type_them(text, seconds):
    assert words.seconds_of(text) == seconds == words.seconds_of(minutes_text(seconds))


@pytest.mark.parametrize("text", ["", "0", "-5", "3:75", "1k", "121", "7,5", "1:00:00", "."])
def test_other_times_are_refused(text):
    with pytest.raises(Refused):
        words.seconds_of(text)


@pytest.mark.parametrize("blinds", ["750 / 1,500", "750-1500", "1.5k", "1 500"])
def test_blinds_as_people_type_them(blinds):
    assert words.level_of(blinds, "–") == Level(1_500) == words.level_of(blinds, "0")


@pytest.mark.parametrize("text", ["62.5/25/12.5", "62.5%, 25%, 12.5%", "62.5 25 12.5"])
def test_shares_as_people_type_them(text):
    shares = words.shares_of(text)
    assert shares == (6_250, 2_500, 1_250) == words.shares_of(words.shares_text(shares))


def test_a_length_is_told_roughly():
    told = [words.duration_text(60 * minutes) for minutes in (0.1, 23.4, 61, 97)]
    assert told == ["1 min", "23 min", "1 h", "1 h 35 min"]

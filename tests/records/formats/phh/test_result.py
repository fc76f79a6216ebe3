"""The standard's optional fields, as converters really fill them."""

from datetime import UTC, datetime

import pytest

from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.formats.phh.writer import phh_text
from feltwise.records.formats.pokerstars.writer import pokerstars_text
from feltwise.records.record import Record
from feltwise.rules.retelling import awards_of
from feltwise.teach.stepping.recorded_hand import RecordedHand
from tests.support.files import THREE_HANDED, phh

RESULT = ("winnings", "finishing_stacks")
HIDDEN = "d dh p1 ????; d dh p2 ????"
BOARD = "d db 2c7d9h; d db 3s; d db 5d"
BLUFF = f"{HIDDEN}; p2 cc; p1 cc; d db 2c7d9h; p1 cbr 150; p2 f"  # a pot of 200
THREE = f"{HIDDEN}; d dh p3 ????"
ODD_POT = f"{THREE}; p3 cbr 1000; p1 f; p2 cc; p2 sm AsKd; p3 sm AdKs; {BOARD}"


def showdown(first="????", second="????"):
    all_in = f"{HIDDEN}; p2 cbr 1000; p1 cc; p1 sm ????; p2 sm ????"
    return f"{all_in}; {BOARD}; p1 sm {first}; p2 sm {second}"


def stacks(record):
    return list(map(record.units.number, record.stacks))


@pytest.fixture
def read(tmp_path):
    """Every hand must also come back the same from our export."""

    def once(text):
        (tmp_path / "hand.phh").write_text(text, "utf-8")
        [record] = HandFiles([tmp_path / "hand.phh"])
        assert isinstance(record, Record), record.cause
        return record

    def read(text):
        record = once(text)
        back = once(phh_text(record))
        for fact in ("stacks", "rake", "units", "played_at", "identity", "actions"):
            assert getattr(back, fact) == getattr(record, fact)
        assert not back.doubts
        return record

    return read


@pytest.mark.parametrize(
    ("lines", "fields", "ended", "rake"),
    [
        (BLUFF, {"winnings": [190, 0]}, [1090, 900], 10),
        (BLUFF, {"winnings": [197.25, 0]}, [1097.25, 900], 2.75),
        (BLUFF, {"winnings": [347.25, 0]}, [1097.25, 900], 2.75),  # with the uncalled bet
        (BLUFF, {"winnings": [350, 0]}, [1100, 900], 0),
        (BLUFF, {"winnings": [100, 0]}, [1100, 900], 0),  # the profit
        (BLUFF, {"winnings": [100, -100]}, [1100, 900], 0),
        (BLUFF, {"winnings": [0, 0], "finishing_stacks": [0, 0]}, [1100, 900], 0),
        (BLUFF, {"finishing_stacks": [1096.5, 900]}, [1096.5, 900], 3.5),
        (BLUFF, {"finishing_stacks": [1100, 900], "winnings": [195, 0]}, [1095, 900], 5),
        (BLUFF, {"finishing_stacks": [1095, 900], "winnings": [200, 0]}, [1095, 900], 5),
        (
            BLUFF,
            {
                "starting_stacks": "[inf, inf]",
                "finishing_stacks": "[inf, inf]",
                "winnings": [195, 0],
            },
            [None, None],
            5,
        ),
        (showdown(), {}, [1000, 1000], 0),
        (showdown(), {"winnings": [0, 1997]}, [0, 1997], 3),
        (showdown(), {"finishing_stacks": [2000, 0]}, [2000, 0], 0),
        (showdown(), {"winnings": [998.5, 998.5]}, [998.5, 998.5], 3),
        (showdown("AsAd"), {"winnings": [0, 2000]}, [0, 2000], 0),
        (showdown("AsAd"), {"winnings": [999, 999]}, [999, 999], 2),
    ],
)
def test_the_result_is_the_files_own(lines, fields, ended, rake, read):
    record = read(phh(lines, **fields))
    assert (stacks(record), record.units.number(record.rake), record.doubts) == (ended, rake, ())
    assert record.identity == read(phh(lines, **fields | dict.fromkeys(RESULT))).identity


def test_the_referee_awards_the_pot_to_the_unseen_hand_that_won_it(read):
    record = read(phh(showdown("AsAd"), winnings=[0, 1997]))
    assert awards_of(record.hand) == (0, 2000) and record.hand.best(0)
    assert "p2 collected 1997 from pot" in pokerstars_text(record)


def test_unseen_hands_win_the_main_pot_and_the_side_pot(read):
    lines = f"{THREE}; p3 cbr 1000; p1 cc; p2 cc; {BOARD}; p1 sm ????; p2 sm ????; p3 sm ????"
    table = THREE_HANDED | {"starting_stacks": [200, 1000, 1000]}
    assert stacks(read(phh(lines, **table, winnings=[597, 0, 1600]))) == [597, 0, 1600]
    [doubt] = read(phh(lines, **table, winnings=[2200, 0, 0])).doubts
    assert "p1 collects 2,200" in doubt
    record = read(phh(lines.replace("p3 sm ????", "p3 sm AsAd"), **table, winnings=[597, 0, 1600]))
    assert RecordedHand(record).line[-1].hand.stacks == record.stacks == (597, 0, 1600)


def test_half_a_chip_is_an_odd_chip_but_half_a_dollar_is_money(read):
    table = THREE_HANDED | {"blinds_or_straddles": [25, 100, 0]}
    halves = table | {"finishing_stacks": [975, 1012.5, 1012.5]}
    assert stacks(read(phh(ODD_POT, **halves))) == [975, 1013, 1012]
    assert stacks(read(phh(ODD_POT, **halves, currency_symbol='"$"'))) == [975, 1012.5, 1012.5]
    assert stacks(read(phh(ODD_POT, **table, winnings=[0, 1012, 1013]))) == [975, 1012, 1013]
    table["blinds_or_straddles"] = [0.25, 100, 0]
    record = read(phh(ODD_POT, **table, winnings=[0, 1000.125, 1000.125]))
    assert (sorted(stacks(record)), record.rake) == ([999.75, 1000.12, 1000.13], 0)


@pytest.mark.parametrize(
    ("lines", "field", "value", "cause"),
    [
        (BLUFF, "winnings", [0, 190], "p2 collects 190, but by the rules wins 0."),
        (BLUFF, "winnings", [900, 0], "The bets make a pot of 200, but 900 is collected"),
        (BLUFF, "winnings", [20, 0], "It leaves 180 of a pot of 200 to nobody"),
        (BLUFF, "winnings", [190], "'winnings' has 1 amounts, but there are 2 stacks."),
        (BLUFF, "winnings", '"p1"', "must be a list"),
        (BLUFF, "winnings", "[inf, nan]", "not a number"),
        (BLUFF, "winnings", "[1e300, 0]", "no larger than"),
        (BLUFF, "finishing_stacks", [1100, 2000], "The bets make a pot of 200"),
        (BLUFF, "finishing_stacks", "[inf, 900]", "not a number"),
        (showdown("AsAd", "KsKd"), "winnings", [0, 2000], "p2 collects 2,000, but by the rules"),
    ],
)
def test_a_result_that_cannot_be_true_is_named_and_the_hand_kept(lines, field, value, cause, read):
    record = read(phh(lines, **{field: value}))
    [doubt] = record.doubts
    assert doubt.startswith(f"'{field}' is passed over") and cause in doubt
    assert record.stacks == read(phh(lines)).stacks


@pytest.mark.parametrize(
    ("fields", "currency"),
    [
        ({"currency_symbol": '"$"'}, "$"),
        ({"currency_symbol": '"¥"'}, "¥"),
        ({"currency_symbol": '"$"', "venue": '"PokerStars"'}, "USD"),
        ({"currency_symbol": '"$"', "currency": '"CAD"'}, "CAD"),
        ({"currency_symbol": '"€"'}, "EUR"),
        ({"currency_symbol": '"R$"'}, "R$"),
        ({"currency": '"$"'}, "$"),
        ({"currency_symbol": '"<b>"'}, None),
        ({"currency_symbol": '"$"', "_tournament": 1}, None),
    ],
)
def test_a_sign_is_money_and_a_shared_one_is_no_countrys(fields, currency, read):
    assert read(phh(**fields)).units.currency == currency


def test_bare_dollars_are_exported_as_dollars(read):
    text = pokerstars_text(read(phh(currency_symbol='"$"')))
    assert "($50/$100) - " in text and "Play Money" not in text


NOON = {"year": 2012, "month": 8, "day": 18, "time": "12:00:00"}


@pytest.mark.parametrize(
    ("fields", "hour", "minute"),
    [
        ({"time_zone_abbreviation": '"ET"'}, 16, 0),
        ({"time_zone_abbreviation": '"ET"', "month": 1}, 17, 0),
        ({"time_zone_abbreviation": '"cest"'}, 10, 0),
        ({"time_zone_abbreviation": '"GMT-0910"'}, 21, 10),
        ({"time_zone_abbreviation": '"CST"', "time_zone": '"Asia/Shanghai"'}, 4, 0),
        ({"time_zone": '"EDT"'}, 16, 0),
        ({"time_zone_abbreviation": '"ET"', "time": None}, 0, 0),
    ],
)
def test_an_abbreviated_zone(fields, hour, minute, read):
    record = read(phh(**NOON | fields))
    when = datetime(2012, fields.get("month", 8), 18, hour, minute, tzinfo=UTC)
    assert (record.played_at, record.doubts) == (when, ())


@pytest.mark.parametrize(
    ("fields", "name"),
    [
        ({"time_zone_abbreviation": '"IST"'}, "IST"),
        ({"city": '"Reno"', "region": '"Nevada"', "country": '"USA"'}, "Reno"),
    ],
)
def test_an_unclear_zone_is_not_guessed(fields, name, read):
    record = read(phh(**NOON | fields))
    assert record.played_at.hour == 12 and f"UTC, as '{name}' does not" in record.doubts[0]

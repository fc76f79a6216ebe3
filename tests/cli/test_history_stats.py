"""`feltwise history stats`, and what `history import` says of the hands that it skips."""

import json

import pytest

from feltwise.cli.main import main
from tests.support.ggpoker import HANDS, tournament_summary
from tests.support.libraries import phh_hand, write_hands
from tests.support.site_hands import REPORTED, five_card_omaha, site_hands

EXPECTED = json.loads((REPORTED / "expected.json").read_text("utf-8"))


def printed(capsys, *arguments):
    capsys.readouterr()
    assert main(["history", "stats", *arguments]) == 0
    return capsys.readouterr().out.splitlines()


def test_a_source_has_one_line(tmp_path, capsys):
    assert (printed(capsys), printed(capsys, "--json")) == (["No hands are stored yet."], [])
    (path := tmp_path / "a.txt").write_text(site_hands(1, 2))
    main(["history", "import", str(path)])
    assert printed(capsys) == [
        "GGPoker · USD: 2 hands, won +$7.02, +3,510.0 bb/100, VPIP 100.0%, PFR 0.0%."
    ]
    figures = {"hands": 2, "won": 7.02, "bb_per_100": 3510, "vpip": 1, "pfr": 0}
    assert [*map(json.loads, printed(capsys, "--json"))] == [{"source": "GGPoker · USD"} | figures]


@pytest.mark.parametrize("name", [name for name in EXPECTED if "after_import" in EXPECTED[name]])
def test_a_tournament_has_its_buy_in_and_prizes(name, capsys):
    main(["history", "import", str(REPORTED / name)])
    [line] = [each for each in map(json.loads, printed(capsys, "--json")) if "prizes" in each]
    assert line.items() >= (EXPECTED[name]["after_import"] | {"tournaments": 1}).items()


def test_tournaments_for_unknown_money_are_not_said_to_be_free(shared_hands, capsys):
    main(["history", "import", str(shared_hands / "pokernow" / "poker_now_log_1.csv")])
    assert "PokerNow · play chips: 1 tournament." in printed(capsys)
    line = json.loads(printed(capsys, "--json")[-1])
    assert (line["tournaments"], line["buy_ins"], line["prizes"]) == (1, None, None)


def test_a_prize_with_no_buy_in_is_not_said_to_be_free(tmp_path, capsys):
    (path := tmp_path / "a.txt").write_text(HANDS["tournament"] + tournament_summary(cost="?"))
    main(["history", "import", str(path)])
    assert "GGPoker · USD: 1 tournament, buy-in unknown, prizes $45.10." in printed(capsys)
    line = json.loads(printed(capsys, "--json")[-1])
    assert (line["buy_ins"], line["prizes"]) == (None, 45.1)


def test_skipped_hands_are_grouped_with_the_game_or_site_named(tmp_path, capsys):
    (files := tmp_path / "in").mkdir()
    (files / "a.txt").write_text("".join(map(five_card_omaha, range(12))) + site_hands(20))
    (files / "b.txt").write_text("Ignition Hand #1 TBL#2 HOLDEM No Limit\nSeat 1: UTG\n\n" * 3)
    assert main(["history", "import", str(files)]) == 1
    told = capsys.readouterr().err.splitlines()
    assert told[0] == "feltwise: 12 hands of five-card Omaha, which Feltwise does not play."
    assert told[2].startswith("feltwise: 3 hands from Ignition, whose") and len(told) == 5
    main(["history", "import", "--list-skipped", str(files)])
    assert len(capsys.readouterr().err.splitlines()) == 15


@pytest.mark.parametrize(
    ("fields", "heading"),
    [
        ({"variant": "F7S"}, "2 hands of seven-card stud, which Feltwise does not play."),
        ({"actions": "p1 f"}, "2 hands have an action that breaks the rules."),
        ({"actions": "p2 cc"}, "2 hands stop before their end."),
        ({"actions": "p2 dances"}, "2 hands are written in a way that Feltwise cannot read."),
    ],
)
def test_so_are_those_of_phh(tmp_path, capsys, fields, heading):
    path = write_hands(tmp_path / "a.phhs", [phh_hand(n, **fields) for n in (1, 2)])
    main(["history", "import", str(path)])
    assert capsys.readouterr().err.splitlines()[0] == f"feltwise: {heading}"

import json
import shlex
import sys

import pytest

from feltwise.cli.main import main
from feltwise.cli.solve import question
from tests.support.terminals import assert_ctrl_c_cancels

RIVER = "--board Ah9h7c2sTd"
NUTS_OR_AIR = "AsAd,4c3c,4d3d,4s3s QsQd"


def solved(capsys, line):
    assert main(["solve", "--json", *shlex.split(line)]) == 0
    printed = capsys.readouterr()
    assert printed.err == ""
    return json.loads(printed.out)


@pytest.mark.parametrize(("pot", "size"), [(100, 1), (5.5, 0.33), (0.03, 0.75), (3, 2.5)])
def test_nuts_or_air_is_worth_what_the_size_dictates_in_any_pot(capsys, pot, size):
    flags = f"--pot {pot} --stack {10 * pot:g} --bets {100 * size:g} --within 0.02"
    found = solved(capsys, f"{RIVER} {flags} {NUTS_OR_AIR}")
    assert list(found) == ["value", "exploitability", "seconds", "strategy"]
    bets = (1 + size / (1 + size)) / 4
    assert found["value"] == pytest.approx([pot * bets, pot * (1 - bets)], abs=pot / 2_000)
    assert found["exploitability"] <= 0.02
    first = found["strategy"][0]
    assert (first["line"], first["player"]) == ([], 0)
    assert first["moves"] == ["check", f"bet {pot * size:g}"]
    assert first["frequencies"] == pytest.approx([1 - bets, bets], abs=0.005)
    assert first["hands"]["AsAd"] == pytest.approx([0, 1], abs=0.005)


@pytest.mark.parametrize(
    "flags",
    [
        "--board 'ah 9H, 7♣ 2s 10d' --pot 1,500 --stack 15k --bets '33%, 75%' --raises 100%",
        f"{RIVER} --pot $1500 --stack 15,000 --bets 75, 33 --within 0.5% --game HOLDEM",
        f"{RIVER} --pot 1500.0 --stack 15000 --bets 33/75/33",
    ],
)
def test_values_are_read_as_people_type_them(capsys, flags):
    plain = solved(capsys, f"{RIVER} --pot 1500 --stack 15000 {NUTS_OR_AIR}")
    assert plain["strategy"][0]["moves"] == ["check", "bet 495", "bet 1125"]
    assert solved(capsys, f"{flags} {NUTS_OR_AIR}")["strategy"] == plain["strategy"]


def test_raises_are_of_the_pot_after_calling_and_all_in_is_a_size(capsys):
    def facing(flags):
        found = solved(capsys, f"{RIVER} --pot 100 --stack 900 {flags} {NUTS_OR_AIR}")
        return next(each["moves"] for each in found["strategy"] if each["line"] == ["bet 50"])

    assert facing("--bets 50 --raises 60,allin") == ["fold", "call", "raise 170", "raise 900"]
    assert facing("--bets 50 --raises none") == ["fold", "call"]


@pytest.mark.parametrize(("game", "share"), [("holdem", 0), ("pineapple", 0), ("short-deck", 1)])
def test_the_game_ranks_the_hands(capsys, game, share):
    found = solved(capsys, f"--game {game} --board Kh9h7hKd --pot 10 --stack 5 AhJh 9s9d")
    assert found["value"][0] / 10 == pytest.approx(share, abs=0.2)


def test_the_text_says_what_it_assumes_and_when_the_usual_sizes_gave_way(capsys, monkeypatch):
    monkeypatch.setattr(question, "MOST_BYTES", 1_500_000)
    line = "solve --game short-deck --board Kh9d7c --pot 10 --stack 30 --within 5 AsAd,8s8d QsQd"
    assert main(line.split()) == 0
    printed = capsys.readouterr().out
    for words in "No rake", "bets: 66% of the pot", "would not fit", "bet 6.6", "hand by hand":
        assert words in printed


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--board AhAh2c AA KK", "Ah is dealt twice"),
        ("--board Ah2c AA KK", "three, four or five"),
        ("--board Ah2c?? AA KK", "no ?? in the"),
        ("--game short-deck AA KK", "no 2s in the Short Deck"),
        ("KsKd KsQs", "dealt together"),
        ("KK AhKh", "second range has no hand"),
        ("KK XY", "not a hand or a range"),
        ("--pot 0 AA KK", "above 0"),
        ("--pot nan AA KK", "not an amount"),
        ("--stack 1m AA KK", "to 1,000 pots"),
        ("--bets 0.5 AA KK", "percent of the pot"),
        ("--raises 3x AA KK", "'3x' is not a size"),
        ("--within 0 AA KK", "no target"),
        ("--board Ks7d2c --bets 33,75 50% 50%", "With --bets 75 --raises 100 it needs"),
        ("--stack 5k --bets 1 --raises 1 AA KK", "too many lines"),
    ],
)
def test_bad_input_is_refused_in_a_sentence(capsys, line, words):
    assert main(["solve", *f"{RIVER} --pot 5.5 --stack 97.5 {line}".split()]) == 1
    printed = capsys.readouterr()
    assert not printed.out and words in printed.err and printed.err.count("\n") == 1


def test_omaha_is_not_offered_and_whoever_asks_is_told_why(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(f"solve {RIVER} --pot 5 --stack 9 --game Omaha AA KK".split())
    usage = capsys.readouterr().err
    assert "{holdem,short-deck,pineapple}" in usage and "too many hands" in usage


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_shows_progress_and_ctrl_c_cancels():
    line = "solve --board Ks7d2c9s --pot 5 --stack 20 --within 0.001 100% 100%"
    assert_ctrl_c_cancels(line.split(), b"%  Ctrl-C cancels")


def test_the_text_lists_the_pairs_and_then_the_rest_from_the_highest(capsys):
    assert main(f"solve {RIVER} --pot 10 --stack 30 A3s,KQo,66,AKs,AJo,QQ JJ".split()) == 0
    rows = capsys.readouterr().out.splitlines()[1:7]
    assert [row.split()[0] for row in rows] == ["QQ", "66", "AKs", "AJo", "A3s", "KQo"]

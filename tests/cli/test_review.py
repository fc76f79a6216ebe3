import json
from pathlib import Path

import pytest

from feltwise.bots.house.bot import HouseBot
from feltwise.cli.main import main
from feltwise.teach.coach import analysis
from tests.support.files import phh
from tests.support.histories import SIDE_POT, history
from tests.support.pokernow import log, logged

DEALT = "d dh p1 ????; d dh p2 AhAd"
TO_THE_FLOP = f"{DEALT}; p2 cbr 250; p1 cc; d db As7d2c; p1 cbr 200; p2 f"


@pytest.fixture
def review(tmp_path, monkeypatch, capsys):
    """Saves `text` as a.phh and reviews it. Gives the exit status, the lines and the errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(analysis, "adviser", HouseBot)

    def review(text, *arguments, name="a.phh", command="review"):
        Path(name).write_text(text, encoding="utf-8")
        status, (output, errors) = main([command, name, *arguments]), capsys.readouterr()
        lines = output.splitlines()
        return status, [*map(json.loads, lines)] if "--json" in arguments else lines, errors

    return review


def hand(actions, **fields):
    return phh(actions, **{"starting_stacks": [10_000] * 2, "_hero": 2} | fields)


def test_each_decision_has_a_line_with_the_promised_keys(review):
    status, (opened, folded), errors = review(hand(TO_THE_FLOP), "--json")
    assert (status, errors) == (0, "")
    assert list(opened) == ["hand", "street", "played", "verdict", "cost", "choices"]
    assert [*opened.values()][:5] == ["a.phh", "preflop", {"action": "raise", "to": 250}, "best", 0]
    assert [*folded.values()][1:4] == ["flop", {"action": "fold"}, "blunder"]
    fold, call, raised, *_ = choices = folded["choices"]
    assert fold == {"action": "fold", "share": 0, "value": 0}
    assert (list(call), list(raised)) == (list(fold), ["action", "to", "share", "value"])
    assert sum(choice["share"] for choice in choices) == pytest.approx(1, abs=0.001)
    assert 7 < folded["cost"] == max(choice["value"] for choice in choices) < 100


def test_last_grades_only_the_last_and_alike(review):
    every, last = (review(hand(TO_THE_FLOP), "--json", *more)[1] for more in ([], ["--last"]))
    assert last == every[-1:]


@pytest.mark.parametrize(("actions", "count"), [(f"{DEALT}; p2 cbr 250", 1), (DEALT, 0)])
def test_an_unfinished_hand_is_graded_as_far_as_it_goes(review, actions, count):
    status, lines, _ = review(hand(actions), "--json", "--last")
    assert (status, len(lines)) == (0, count)


def test_a_pokerstars_hand_that_is_cut_short_is_graded_as_if_it_went_on(review):
    seats = "; ".join(f"{name} ($100 in chips)" for name in ("Ann", "Bob", "Cy", "Di"))
    play = "Dealt to Cy [Ah Ad]; Cy: folds; Di: folds; Ann: folds; Bob collected $1 from pot"
    whole = history(play, "$1 | Rake $0", seats=seats, table="6-max Seat #4")
    _, [graded], _ = review(whole, "--json", name="a.txt")
    cut = whole[: whole.index("Di: folds")]
    warning = "a.txt#7: The hand is cut short: it has no summary.\n"
    assert review(cut, "--json", name="a.txt") == (0, [graded], warning)
    assert review(cut.replace("Cy: folds", "Cy: checks"), "--json", name="a.txt")[0] == 1


def test_cards_that_the_hero_only_shows_were_known_from_the_deal(review):
    play = "p2 cbr 10000; p1 cc; p2 sm AhAd; p1 sm KsKd"
    shown = review(hand(f"d dh p1 ????; d dh p2 ????; {play}"), "--json")
    assert shown == review(hand(f"{DEALT}; {play}"), "--json") and len(shown[1]) == 1


def test_an_unknown_board_matters_only_if_the_hero_acts_on_it(review):
    flop = f"{DEALT}; p2 cbr 250; p1 cc; d db ??????"
    assert [line["verdict"] for line in review(hand(flop), "--json")[1]] == ["best"]
    [refused] = review(hand(f"{flop}; p1 cc; p2 cc"), "--json")[1]
    assert "unknown" in refused["error"]


def test_sizes_are_in_the_files_money_and_values_in_big_blinds(review):
    cents = {"blinds_or_straddles": [0.25, 0.5], "min_bet": 0.5, "starting_stacks": [50, 50]}
    [money] = review(hand(f"{DEALT}; p2 cbr 1.25", **cents), "--json")[1]
    [chips] = review(hand(f"{DEALT}; p2 cbr 250"), "--json")[1]
    assert money["played"] == {"action": "raise", "to": 1.25}
    assert money["choices"][-1]["value"] == pytest.approx(chips["choices"][-1]["value"], rel=0.01)


def test_a_line_of_text_says_where_what_and_how_well(review):
    _, [line], _ = review(hand(f"{DEALT}; p2 f"))
    assert line.startswith("a.phh: Pre-flop · BTN · Unopened pot · A♥ A♦: Blunder (−")
    assert " BB). Fold. Better: " in line


def test_a_pokerstars_hand_is_named_as_replay_names_it(review):
    status, lines, _ = review(SIDE_POT, "--json", name="a.txt")
    [replayed] = review(SIDE_POT, "--json", name="a.txt", command="replay")[1]
    assert status == 0 and {line["hand"] for line in lines} == {replayed["hand"]}


def test_hands_before_the_hero_sat_down_and_after_they_left_are_passed_over(review):
    others = {
        "play": "Ann folds; Uncalled bet of 10 returned to Bob; Bob collected 20 from pot",
        "stacks": "#1 Ann (1000) | #3 Bob (1000)",
        "button": "(dealer: Ann)",
    }
    played = logged(number=2, own="7♠, 2♦", after="Cy shows a 7♠, 2♦.")
    text = log(logged(**others), played, logged(number=3, **others))
    status, lines, errors = review(text, "--json", name="a.csv")
    assert (status, [line["hand"] for line in lines], errors) == (0, ["a.csv#2"], "")
    status, lines, _ = review(log(logged(**others)), "--json", name="a.csv")
    assert status == 1 and "no hero" in lines[0]["error"]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (phh(), "no hero"),
        (hand(f"{DEALT}; p2 cc; p1 cc", _hero=1), "unknown"),
        (hand(f"{DEALT}; p2 cbr 101"), "least"),
    ],
)
def test_a_hand_that_cannot_be_graded_is_told_and_the_rest_go_on(review, bad, cause):
    text = f"[1]\n{bad}\n[2]\n{hand(f'{DEALT}; p2 f')}"
    status, (refused, graded), _ = review(text, "--json", name="a.phhs")
    assert status == 1 and cause in refused["error"] and graded["verdict"] == "blunder"
    status, lines, errors = review(text, name="a.phhs")
    assert (status, len(lines), errors) == (1, 1, refused["error"] + "\n")

import json
import subprocess
import sys

import pytest

from feltwise.cli.main import main
from tests.support.terminals import assert_ctrl_c_cancels


def answer(capsys, *arguments):
    assert main(["equity", "--json", *arguments]) == 0
    printed = capsys.readouterr()
    assert printed.err == ""
    return json.loads(printed.out)


def test_json_has_the_promised_keys(capsys):
    race = answer(capsys, "AhKh", "QsQd")
    assert list(race) == ["equity", "exact", "trials", "seconds"]
    assert (race["exact"], race["trials"]) == (True, 1_712_304)
    assert race["equity"][0] == pytest.approx((787_966 + 6_732 / 2) / 1_712_304)


def test_game_board_and_dead_cards_count(capsys):
    options = "--game", "short-deck", "--board", "Q♥ 7h, 6c 10D", "--dead", "6h"
    assert answer(capsys, *options, "ah kh", "QsQd")["equity"] == pytest.approx([7 / 27, 20 / 27])


def test_a_sample_follows_its_seed_and_size(capsys):
    spot = "--game", "omaha", "--trials", "20k", "AhAdKh7d", "random"
    first, again, other = (answer(capsys, *spot, "--seed", seed) for seed in "112")
    assert (first["exact"], first["trials"]) == (False, 20_000)
    assert first["equity"] == again["equity"] != other["equity"]


def test_the_table_says_how_sure_it_is(capsys):
    main(["equity", "AhKh", "QsQd"])
    assert capsys.readouterr().out.splitlines() == [
        "Player   Equity      Win      Tie",
        "AhKh     46.21%   46.02%    0.39%",
        "QsQd     53.79%   53.59%    0.39%",
        "Exact, over 1,712,304 deals.",
    ]
    main(["equity", "--trials", "1,000", "15%", "random", "random"])
    assert "Sampled from 1,000 deals, with a standard error of 1." in capsys.readouterr().out


def test_refused_input_exits_with_1(capsys):
    assert main(["equity", "AhKh", "AhQd"]) == 1
    assert capsys.readouterr() == ("", "feltwise: Ah is dealt twice.\n")


def test_other_commands_do_not_load_the_odds():
    script = (
        "import atexit, sys; from feltwise.cli.main import main;"
        "atexit.register(lambda: print('feltwise.odds' in sys.modules)); main(['play', '--help'])"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).split()[-1] == b"False"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_shows_progress_and_ctrl_c_cancels():
    assert_ctrl_c_cancels(["equity", "--trials", "1000m", *["random"] * 6], b"0%  Ctrl-C cancels")


def test_versus_may_stand_between_hands(capsys):
    assert main(["equity", "AhKh", "vs", "QsQd"]) == 0
    assert "46.21%" in capsys.readouterr().out


def test_cards_given_one_by_one_are_told_how_to_make_a_hand(capsys):
    assert main(["equity", "Ah", "Kh", "Qs", "Qd"]) == 1
    assert "write AhKh" in capsys.readouterr().err

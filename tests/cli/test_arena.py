import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from select import select

import psutil
import pytest

from feltwise.cli.main import main

MANUAL = Path(__file__).parents[2] / "docs" / "reference" / "arena.md"
PLUG_IN = """
import os, random, sys
from feltwise.bots.policy import do_least
from feltwise.rules.actions import *

class Mine:
    hands = 0

    def act(self, turn):
        view, seat, hand = turn.view, turn.view.seat, turn.view.hand
        if self.hands >= 2:
            {}
        return do_least(view)

    def watch(self, view, players):
        self.hands += 1
"""


@pytest.fixture
def arena(capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(words, plug_in=None):
        if plug_in:
            Path("mine.py").write_text(plug_in, "utf-8")
        return main(["arena", *words.split()]), *capfd.readouterr()

    return run


def test_json_gives_a_figure_for_each_seat(arena):
    status, out, err = arena("--hands 20 --seats 3 --json Regular/Tight vs always_call")
    result = json.loads(out)
    assert (status, err, result.pop("hands")) == (0, "", 21)
    assert result.pop("bots") == ["regular/tight", "always-call", "always-call"]
    assert list(result) == ["bb_per_100", "ci95", "vpip", "pfr", "three_bet", "aggression"]
    assert {len(figures) for figures in result.values()} == {3}


def test_a_sit_and_go_reports_roi(arena):
    words = "--game sit-and-go --tournaments 6 --depth 5 --jobs 1 always-shove tight-passive"
    result = json.loads(arena(words + " --json")[1])
    assert result["tournaments"] == 6 and sum(result["roi"]) == 0 and len(result["roi_ci95"]) == 2
    report = arena(words)[1]
    assert f"{result['hands']} hands in 6 tournaments" in report
    assert f"{result['roi'][0]:+.1%}" in report


def test_the_manuals_bot_plays(arena):
    [example] = re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    status, out, _ = arena("--game pineapple --hands 200 mine:PairsOnly always-call", example)
    assert status == 0
    assert re.search(r"mine:PairsOnly +[+-][\d.]+ +± [\d.]+ +1\d% +1?\d%", out)


@pytest.mark.parametrize("old", ["mine:Mine", "mine.py:Mine"])
def test_two_versions_of_a_file_are_two_bots(arena, old):
    Path("new").mkdir()
    calling = PLUG_IN.format("if hand.legal: return hand.check_or_call(seat)")
    Path("new/mine.py").write_text(calling, "utf-8")
    out = arena(f"--hands 20 --json --jobs 1 new/mine.py:Mine {old}", PLUG_IN.format("pass"))[1]
    calls, folds = json.loads(out)["vpip"]
    assert calls > folds == 0


@pytest.mark.parametrize("helper", ["helper", "parts/helper"])
@pytest.mark.parametrize("late", [False, True], ids=["on loading", "while acting"])
def test_each_version_imports_from_its_own_folder(arena, helper, late):
    importing = f"from {helper.replace('/', '.')} import CALLS"
    line = "if CALLS and hand.legal: return hand.check_or_call(seat)"
    source = PLUG_IN.format(f"{importing}\n            {line}" if late else line)
    for folder, calls in ("new", True), (".", False):
        Path(folder, "parts").mkdir(parents=True)
        Path(folder, f"{helper}.py").write_text(f"CALLS = {calls}", "utf-8")
        Path(folder, "mine.py").write_text(source if late else importing + source, "utf-8")
    out = arena("--hands 20 --json --jobs 1 new/mine.py:Mine mine:Mine")[1]
    calls, folds = json.loads(out)["vpip"]
    assert calls > folds == 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("lbr lbr", "started: it needs an opponent with a strategy of its own."),
        ("--game omaha lbr random", "hand 1: lbr plays only the games with two hole cards."),
    ],
)
def test_a_match_that_lbr_cannot_play_is_refused_in_plain_words(arena, words, cause):
    status, _, err = arena(f"--jobs 1 {words}")
    assert status == 1 and err.strip().endswith(cause)


def test_what_a_bot_prints_stays_out_of_the_results_and_its_own_dice_repeat(arena):
    line = "print('thinking'); os.write(1, b'hard'); return random.choice(options(view))"
    source = PLUG_IN.format(line) + (
        "print('loading')\n"
        "def options(view):\n"
        "    calls = [view.hand.check_or_call(view.seat)] if view.hand.legal else []\n"
        "    return [do_least(view), *calls]\n"
    )
    status, out, err = arena("--hands 40 --json --jobs 1 mine.py:Mine random", source)
    assert status == 0 and json.loads(out)["hands"] == 40
    assert all(word in err for word in ("loading", "thinking", "hard"))
    assert arena("--hands 40 --json --jobs 2 mine.py:Mine random")[1] == out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("1 / 0", "raised ZeroDivisionError: division by zero (mine.py, line 12)"),
        ("sys.exit(0)", "raised SystemExit: 0"),
        ("raise KeyboardInterrupt", "raised KeyboardInterrupt"),
        ("os._exit(3)", "its process ended with exit status 3"),
        ("return 'fold'", "returned 'fold', which is not an action"),
        ("return Fold(1 - seat)", "which is for another seat"),
        ("return Raise(seat, 1)", "which is illegal. The least you may raise to is 500"),
        ("return Fold(float(seat))", "wrong type"),
    ],
)
def test_a_bot_that_goes_wrong_is_named_with_the_hand_and_the_cause(arena, line, cause):
    status, out, err = arena("--json --jobs 1 mine:Mine always-raise", PLUG_IN.format(line))
    assert (status, out) == (1, "")
    [message] = err.splitlines()
    assert message.startswith("feltwise: mine:Mine failed in hand 5: ") and cause in message


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("mine:Mine always-raise", "mine:Mine scheiterte in Hand 5: Er löste ZeroDivisionError"),
        ("--game omaha student random", "student spielt nur Hold'em."),
    ],
)
def test_a_failure_in_another_process_is_told_in_the_person_s_language(
    arena, monkeypatch, words, told
):
    monkeypatch.setenv("LANGUAGE", "de_DE")
    assert told in arena(f"--jobs 1 {words}", PLUG_IN.format("1 / 0"))[2]


def test_a_bot_that_forgets_the_showdown_is_told_of_do_least(arena):
    _, _, err = arena("mine:Mine always-call", PLUG_IN.format("return hand.check_or_call(seat)"))
    assert "failed in hand 5" in err and "do_least" in err


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("absent:Mine", "pass", "there is no module absent"),
        ("absent/mine.py:Mine", "pass", "there is no file"),
        ("mine:Other", "pass", "mine.py has no Other"),
        ("mine:Mine", "class Mine: pass", "no method act"),
        ("mine:Mine", "import absent", "No module named 'absent' (mine.py, line 1)"),
        ("mine:Mine", "class Mine", "SyntaxError: expected ':' (mine.py, line 1)"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_named(arena, name, source, cause):
    status, out, err = arena(f"--jobs 1 random {name}", source)
    [message] = err.splitlines()
    assert (status, out) == (1, "")
    assert message.startswith(f"feltwise: {name} could not be started: ") and cause in message


@pytest.mark.parametrize(("name", "offered"), [("pro", "always-call"), ("expert/odd", "tight")])
def test_an_unknown_name_is_answered_with_the_known_ones(arena, name, offered):
    status, _, err = arena(f"random {name}")
    assert status == 1 and offered in err


@pytest.mark.parametrize(
    "words",
    [
        "random",
        "random " * 10,
        "--seats 2 random random random",
        "--game heads-up random random random",
        "--game sit-and-go --seats 5 random",
        "--tournaments 10 random random",
        "--hands 0 random random",
        "--hands 11m random random",
        "--depth 1m random random",
        "--game sit-and-go --depth 76 random random",
        "--jobs 1k random random",
    ],
)
def test_bad_usage(arena, words):
    with pytest.raises(SystemExit, match="2"):
        arena(words)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("killed", [False, True], ids=["ctrl-c", "killed"])
def test_a_terminal_shows_progress_and_stopping_leaves_nothing_running(killed):
    screen, terminal = os.openpty()
    with subprocess.Popen(
        [
            sys.executable,
            "-m",
            "feltwise",
            "arena",
            "--hands",
            "1m",
            "--jobs",
            "2",
            *["random"] * 2,
        ],
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as running:
        try:
            assert select([screen], [], [], 20)[0]
            assert b"Ctrl-C cancels" in os.read(screen, 1000)
            workers = psutil.Process(running.pid).children()
            assert len(workers) >= 2
            if killed:
                running.kill()
            else:
                os.killpg(running.pid, signal.SIGINT)
                assert running.wait(20) == 130
            assert running.communicate(timeout=20)[0] == b""  # it ends when all have left
            os.write(terminal, b"end")
            assert b"Traceback" not in os.read(screen, 10_000)
        finally:
            running.kill()
            os.close(terminal)
            os.close(screen)

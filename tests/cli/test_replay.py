import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from feltwise.cli.main import main
from tests.support.files import phh
from tests.support.histories import SIDE_POT

HIDDEN = "d dh p1 ????; d dh p2 ????"
FLOP = "d dh p1 ??????; d dh p2 ??????; p2 cbr 1000; p1 cc; d db 2c7d9h"


@pytest.fixture
def replay(tmp_path, monkeypatch, capsys):
    """Saves `text` as a.phh and replays it. Gives the exit status, the output and the errors."""
    monkeypatch.chdir(tmp_path)

    def replay(text, *arguments):
        Path("a.phh").write_text(text, encoding="utf-8")
        return main(["replay", *arguments, "a.phh"]), *capsys.readouterr()

    return replay


def test_a_hand_is_narrated(replay):
    status, output, errors = replay(phh(players='["Zoë", "Bo"]'))
    assert (status, errors) == (0, "")
    assert output.startswith("a.phh: No-Limit Hold'em\n  Zoë (Big blind) 1,000, Bo (BTN) 1,000\n")
    assert output.endswith("  Zoë wins the pot, 100\n  Stacks: Zoë 1,050, Bo 950\n\n")


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (phh(), {"stacks": [1050, 950]}),
        (phh(blinds_or_straddles=[0.1, 0.25]), {"stacks": [1000.1, 999.9]}),
        (phh(starting_stacks="[inf, 1000]"), {"stacks": [None, 950]}),
        (phh(HIDDEN), {"to_act": "p2", "call": 50, "raise_to": [200, 1000]}),
        (phh(f"{HIDDEN}; p2 cbr 1000"), {"to_act": "p1", "call": 900, "raise_to": None}),
        (
            phh(HIDDEN, starting_stacks="[inf, inf]"),
            {"to_act": "p2", "call": 50, "raise_to": [200, None]},
        ),
        (phh(f"{HIDDEN}; p2 cc; p1 cc"), {"waiting": "deal"}),
        (phh(FLOP, variant='"NP"'), {"waiting": "discard"}),
        (phh(f"{HIDDEN}; p2 cbr 1000; p1 cc"), {"waiting": "show"}),
    ],
)
def test_json_gives_where_the_hand_stands(replay, text, answer):
    status, output, _ = replay(text, "--json")
    assert (status, json.loads(output)) == (0, {"hand": "a.phh", "players": ["p1", "p2"]} | answer)


def test_a_bad_hand_is_named_and_the_rest_go_on(replay):
    text = f"[first]\n{phh(f'{HIDDEN}; p1 f')}[second]\n{phh()}"
    message = (
        "a.phh#first: Action 3, 'p1 f': p1 may not act out of turn: the action is on p2. (line 7)"
    )
    status, output, errors = replay(text)
    assert (status, errors) == (1, message + "\n")
    assert output.startswith("a.phh#first: ")
    assert "\n\na.phh#second: " in output

    status, output, _ = replay(text, "--json")
    first, second = map(json.loads, output.splitlines())
    assert (status, first["error"], second["stacks"]) == (1, message, [1050, 950])


def test_a_refused_hand_is_told_up_to_its_fault(replay):
    _, output, _ = replay(phh(f"{HIDDEN}; p2 cbr 300; p1 cbr 400; p2 f", players='["Zoë", "Bo"]'))
    lines = [line.strip() for line in output.strip().splitlines()]
    assert {"Bo raises to 300", "+ The last full raise: 200", "= Least raise, to: 500"} < {*lines}
    assert lines[-1] == "Refused: The least you may raise to is 500: the bet of 300, plus 200."
    assert "Bo folds" not in lines


def test_a_line_that_is_no_action_is_a_fault_too(replay):
    status, output, errors = replay(phh(f"{HIDDEN}; p2 cbr 300; p1 dances"))
    assert (status, "Action 4, 'p1 dances'" in errors) == (1, True)
    assert "p2 raises to 300\n" in output
    assert output.strip().splitlines()[-1].startswith("  Refused: This is not an action.")


def test_a_showdown_is_explained_in_the_words_of_the_coach(replay):
    deal = "d dh p1 AdKd; d dh p2 KhQc; p2 cbr 1000; p1 cc; p2 sm -; p1 sm -"
    _, output, _ = replay(phh(f"{deal}; d db Ks9d9c; d db 4h; d db 2s"))
    assert "The fifth card, a kicker, decides: p1's ace beats the queen.\n" in output
    assert "      p1: K♠ K♦ 9♦ 9♣ [A♦]\n" in output


def test_a_bad_file_is_named_and_the_rest_go_on(replay, tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "empty.phh").touch()
    status, output, errors = replay(phh(), "missing.phh", "folder", "empty.phh")
    assert [line.split(": ")[:2] for line in errors.splitlines()] == [
        ["missing.phh", "The file cannot be opened"],
        ["folder", "The folder holds no hand file."],
        ["empty.phh", "The file holds no hand."],
    ]
    assert (status, "Stacks: " in output) == (1, True)


def test_pokerstars_stacks_are_those_left_after_the_rake(replay):
    status, output, _ = replay(SIDE_POT, "--json")
    verdict = {"hand": "a.phh#7", "players": ["Ann", "Bob", "Cy"], "stacks": [58, 60, 29]}
    assert (status, json.loads(output)) == (0, verdict | {"rake": 3})
    _, output, _ = replay(SIDE_POT)
    assert "The house takes a rake of $3.00 and pays $58.00 to Ann, $29.00 to Cy.\n" in output


def test_a_name_cannot_move_the_cursor(replay):
    _, output, _ = replay(phh(players=r'["A\u001b[2J", "B\nC"]'))
    assert "Stacks: A [2J 1,050, B C 950" in output


def test_no_file_is_bad_usage():
    with pytest.raises(SystemExit) as stopped:
        main(["replay"])
    assert stopped.value.code == 2


def test_a_console_with_no_suit_symbols(tmp_path):
    file = tmp_path / "a.phh"
    file.write_text(phh(), encoding="utf-8")
    command = [sys.executable, "-m", "feltwise", "replay", file]
    ran = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert b"Stacks: p1 1,050" in ran.stdout

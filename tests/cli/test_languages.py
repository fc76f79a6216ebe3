"""A command narrates in the person's language, and nothing that a program reads changes."""

import json
import shutil
from pathlib import Path

import pytest

from feltwise.cli import profiles
from feltwise.cli.main import main
from feltwise.control.settings import Settings
from feltwise.records.profiles import Profiles
from feltwise.words.languages import language_for
from tests.support.files import phh
from tests.support.histories import SIDE_POT
from tests.support.languages import PSEUDO, TRANSLATED, Pseudo

FOR_PROGRAMS = [
    "replay a.phh b.txt --json",
    "equity QhJh KsKd --board Qs7d2c --json",
    "icm --payouts 50,30,20 1,500 2.5k 900 --json",
    "solve --board Ks7d2c9h4s --pot 1,000 --stack 2.5k --bets 33,75 KK,QJs AK --json",
    "arena always-call always-shove --hands 4 --jobs 1 --json",
]


@pytest.fixture(autouse=True)
def hands(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.phh").write_text(phh(), "utf-8")
    Path("b.txt").write_text(SIDE_POT, "utf-8")


def all_for_programs(capsys):
    made = []
    for command in FOR_PROGRAMS:
        assert main(command.split()) == 0
        lines = capsys.readouterr().out.splitlines()
        made += [json.loads(line) | {"seconds": 0} for line in lines]
    assert main(["history", "import", "a.phh", "b.txt"]) == 0
    for kind in ("phh", "pokerstars"):
        assert main(["history", "export", "--force", "--format", kind, "out"]) == 0
        made.append(Path("out").read_bytes())
    told = capsys.readouterr().out
    assert main(["history", "stats", "--json"]) == 0
    made.append(capsys.readouterr().out)
    shutil.rmtree(Profiles.usual().last_opened().folder)
    return made, told


def test_json_files_and_arguments_are_the_same_in_every_language(capsys, monkeypatch, count):
    made, told = all_for_programs(capsys)
    for code in TRANSLATED[-count(2, len(TRANSLATED)) :]:
        spoken = Pseudo() if code == PSEUDO else language_for(code, [])
        monkeypatch.setattr(profiles, "language_for", lambda *_asked, spoken=spoken: spoken)
        made_in_it, told_in_it = all_for_programs(capsys)
        assert made_in_it == made
        assert told_in_it != told


def test_narration_follows_the_system_and_then_the_profile(small_german, capsys, monkeypatch, qapp):
    def last_line():
        assert main(["replay", "a.phh"]) == 0
        return capsys.readouterr().out.strip().splitlines()[-1].strip()

    monkeypatch.setenv("LANGUAGE", "de_DE")
    assert last_line() == "Chips: p1 1.050, p2 950"
    Settings(Profiles.usual().last_opened().settings).change(language="en")
    assert last_line() == "Stacks: p1 1,050, p2 950"

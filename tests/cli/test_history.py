import json
import re
import subprocess
import sys
from contextlib import closing

import pytest

from feltwise.cli.main import main
from feltwise.records.database import export
from feltwise.records.database.connection import DATABASE, FILES, LOCK
from feltwise.records.database.forms.hand import hand_row
from feltwise.records.database.holdings import Holdings
from feltwise.records.database.store import Store
from feltwise.rules.cards import cards_text
from tests.support.disks import full_disk
from tests.support.histories import SIDE_POT
from tests.support.libraries import phh_hand, write_hands
from tests.support.profiles import data_folder
from tests.support.sittings import begin, files, hands_of, played_out, query, store_hands


@pytest.fixture
def folder():
    return data_folder()


@pytest.fixture
def hands(folder):
    store_hands(folder, sittings := list(hands_of(begin(), 30)))
    return sittings


@pytest.fixture
def target(tmp_path):
    """An earlier export, alone in its folder."""
    (tmp_path / "out").mkdir()
    (path := tmp_path / "out" / "hands.phhs").write_text("precious")
    return path


def run(*arguments):
    return main(["history", "export", "--force", *map(str, arguments)])


def assert_refused(target, capsys, cause):
    assert run(target) == 1
    assert cause in capsys.readouterr().err
    assert files(target.parent) == {target.name: b"precious"}


@pytest.mark.parametrize("options", [(), ("--format", "phh"), ("--format", "PHH")])
def test_replay_reads_what_export_writes(options, hands, target, capsys):
    target.chmod(0o600)
    mode = target.stat().st_mode
    assert run(*options, target) == 0
    assert capsys.readouterr().out == f"Wrote 30 hands to {target}.\n"
    assert main(["replay", "--json", str(target)]) == 0
    stacks = [json.loads(line)["stacks"] for line in capsys.readouterr().out.splitlines()]
    assert stacks == [list(sitting.hand.stacks) for sitting in hands]
    assert (list(target.parent.iterdir()), target.stat().st_mode) == ([target], mode)


@pytest.mark.parametrize(
    "arguments", [[], ["export"], ["export", "--format", "csv", "x"], ["import"]]
)
def test_bad_usage(arguments, folder):
    with pytest.raises(SystemExit, match="2"):
        main(["history", *arguments])


def test_a_game_goes_on_beside_an_export(hands, folder, target, monkeypatch, capsys):
    phh_text = export.WRITERS["phh"]
    with closing(Store(folder)) as game:
        game.claim()

        def play_a_hand(*arguments):
            game.write(Holdings(1), [hand_row(played_out(begin()), False, 0)])
            return phh_text(*arguments)

        play_a_hand(export.read_hand(hand_row(hands[0], False, 0) | {"id": 0}))
        monkeypatch.setitem(export.WRITERS, "phh", play_a_hand)
        assert run(target) == 0
    assert "31 hands" in capsys.readouterr().out
    assert query(folder, "SELECT count(*) FROM hands") == [(62,)]


def test_a_file_is_replaced_only_by_force(hands, target, capsys):
    assert main(["history", "export", str(target)]) == 1
    assert "--force" in capsys.readouterr().err
    assert files(target.parent) == {target.name: b"precious"}


def test_with_no_hands_nothing_is_written_or_created(folder, target, capsys):
    assert_refused(target, capsys, "No hand is stored")
    assert not folder.exists()


def test_a_newer_database_is_refused(hands, folder, target, capsys):
    query(folder, "PRAGMA user_version = 999")
    assert_refused(target, capsys, "newer version")


def test_damage_halfway_costs_only_its_page(hands, folder, target, capsys):
    with (folder / DATABASE).open("r+b") as file:
        file.seek(file.read().rindex(cards_text(hands[-1].deck).encode()) // 4_096 * 4_096)
        file.write(b"\xff" * 4_096)
    assert run(target) == 0
    said = capsys.readouterr()
    written, lost = map(int, re.findall(r"(\d+) hands? (?:to|w\w+ lost)", said.out + said.err))
    assert written + lost == 30 and 0 < lost < 8
    assert (run(target), capsys.readouterr().err) == (0, ""), "it is told once"


def test_a_full_disk_leaves_the_old_file(hands, target, capsys):
    with full_disk(room_for=5_000):
        assert_refused(target, capsys, "cannot be written")


def test_an_interruption_leaves_the_old_file(hands, target, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setitem(export.WRITERS, "phh", interrupt)
    assert run(target) == 130
    assert files(target.parent) == {target.name: b"precious"}


def test_one_damaged_hand_does_not_cost_the_rest(hands, folder, target, capsys):
    query(folder, "UPDATE hands SET actions = '9 dance' WHERE number = 7")
    assert run(target) == 1
    said = capsys.readouterr()
    assert "29 hands" in said.out
    assert "damaged: 1 hand." in said.err


@pytest.mark.parametrize("name", [*FILES, LOCK, "../feltwise/feltwise.db", "link"])
def test_the_database_is_never_the_target(name, hands, folder, capsys):
    (folder / "link").symlink_to(DATABASE)
    before = files(folder)
    assert run(folder / name) == 1
    assert "own files" in capsys.readouterr().err
    assert files(folder) == before


@pytest.mark.parametrize("name", [".", "nowhere/hands.phhs", "x" * 300])
def test_a_path_that_is_no_file_is_refused(name, hands, tmp_path, capsys):
    assert run(tmp_path / name) == 1
    assert str(tmp_path / name) in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="XDG folders")
def test_the_real_command_finds_the_data_folder_without_qt(tmp_path, target, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    store_hands(tmp_path / "feltwise", [played_out(begin())])
    command = [sys.executable, "-X", "importtime", "-m", "feltwise", "history", "export"]
    command += ["--force", target]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "Wrote 1 hand " in done.stdout
    assert "PySide6" not in done.stderr


def test_import_says_what_it_added_and_what_it_skipped(folder, tmp_path, capsys):
    good = write_hands(tmp_path / "good.phhs", map(phh_hand, range(3)))
    bad = write_hands(tmp_path / "bad.phhs", [phh_hand(0), phh_hand(8, "p1 f"), phh_hand(9)])
    assert main(["history", "import", str(good)]) == 0
    assert capsys.readouterr() == ("Added 3 hands; 0 already stored, 0 skipped.\n", "")
    assert main(["history", "import", str(bad)]) == 1
    said = capsys.readouterr()
    assert said.out == "Added 1 hand; 1 already stored, 1 skipped.\n"
    assert re.fullmatch(rf"feltwise: {re.escape(str(bad))}.*out of turn.*line \d+.*\n", said.err)


def test_pokerstars_text_leaves_out_pineapple_and_says_so(hands, folder, target, capsys):
    store_hands(folder, hands_of(begin("pineapple"), 2))
    assert run("--format", "PokerStars", target) == 0
    said = capsys.readouterr()
    assert "Wrote 30 hands" in said.out
    assert "Left out 2 hands" in said.err and "Pineapple" in said.err


def test_a_warning_cannot_move_the_cursor(folder, tmp_path, capsys):
    (tmp_path / "a.txt").write_text(SIDE_POT.replace("$39", "$38").replace("Bob", "B\x1b[2J"))
    assert main(["history", "import", str(tmp_path / "a.txt")]) == 1
    assert "B [2J calls $38.00" in capsys.readouterr().err


def test_names_are_said_listed_and_taken_back(folder, tmp_path, capsys):
    def names(*options):
        assert main(["history", "names", *options]) == 0
        return capsys.readouterr().out.splitlines()

    assert "No imported hand" in names()[0] and not folder.exists()
    main(["history", "import", str(write_hands(tmp_path / "a.phhs", [phh_hand(1, _hero=2)]))])
    assert names()[1:] == ["Bob: a file's hero, so taken for you. Hands counted: 1"]
    assert names("--mine", "Ann", "--not-mine", "bob") == [
        "Ann: yours. Hands counted: 1",
        "Bob: not yours.",
    ]
    assert names("--forget", "Ann") == ["Bob: not yours."]
    assert main(["history", "names", "--mine", "Ann", "--not-mine", "ann"]) == 1

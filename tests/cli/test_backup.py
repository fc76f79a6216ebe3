import json
import shutil
import subprocess
import sys
from contextlib import closing
from zipfile import ZipFile

import pytest

from feltwise.cli.main import main
from feltwise.control.context import Context
from feltwise.control.saving.room import Room
from feltwise.profile import Profile
from feltwise.records import backup
from feltwise.records.database.connection import DATABASE, WAL
from feltwise.records.database.library import Library
from tests.support.damage import as_if_killed_after, spoil
from tests.support.disks import full_disk
from tests.support.sittings import begin, hands_of, played_out, query, store_hands

KILLED_AT_A_MOVE = """import os, sys
from feltwise.cli.main import main
moves = iter(range(int(sys.argv[2])))
sys.addaudithook(lambda event, _: event == "os.rename" and next(moves, -1) < 0 and os._exit(9))
main(["restore", sys.argv[1]])"""


@pytest.fixture
def profile():
    return Profile.usual()


def live(profile, name, hands):
    """Everything that a person may have, and a file of a kind that is yet to be invented."""
    store_hands(profile.folder, hands_of(begin(), hands), bankroll=hands * 1_000)
    Library(profile.folder).set_note(1, name)
    profile.progress("lessons").write_text(name)
    (profile.folder / name).mkdir()
    (profile.folder / name / "Zoë ♠.bin").write_text(name)
    profile.settings.parent.mkdir(parents=True, exist_ok=True)
    profile.settings.write_text(f"[preferences]\nname={name}\n")


def everything(profile):
    tables = [query(profile.folder, f"SELECT * FROM {t}") for t in ("hands", "marks", "room")]
    paths = [profile.settings, profile.progress("lessons"), *profile.folder.glob("*/*.bin")]
    return tables, {path.read_text() for path in paths}, len(paths)


@pytest.fixture
def made(profile, tmp_path):
    """A backup of Ann's, and what it should bring back. Bob has played here since."""
    live(profile, "Ann", 3)
    then = everything(profile)
    path = tmp_path / "ann.zip"
    assert main(["backup", str(path)]) == 0
    shutil.rmtree(profile.folder)
    live(profile, "Bob", 5)
    return path, then


def test_a_restore_brings_everything_back_and_can_be_undone(made, profile, capsys):
    (path, then), now = made, everything(profile)
    assert main(["restore", str(path)]) == 0
    assert everything(profile) == then
    [kept] = profile.folder.glob("replaced-*")
    assert f"3 hands. What it replaced is kept in {kept}." in capsys.readouterr().out
    assert main(["restore", str(kept)]) == 0
    assert everything(profile) == now


def test_a_restore_needs_no_folder_to_be_there(made, profile):
    shutil.rmtree(profile.folder)
    shutil.rmtree(profile.settings.parent, ignore_errors=True)
    assert main(["restore", str(made[0])]) == 0
    assert everything(profile) == made[1]


def test_a_restore_never_meets_the_old_wal(made, profile):
    as_if_killed_after(profile.folder, "UPDATE hands SET net = 7")
    assert main(["restore", str(made[0])]) == 0
    assert everything(profile) == made[1]
    [kept] = profile.folder.glob("replaced-*")
    assert (kept / WAL).exists() and query(kept, "SELECT DISTINCT net FROM hands") == [(7,)]


def test_a_backup_replaces_a_file_only_by_force(made, capsys):
    before = (path := made[0]).read_bytes()
    assert main(["backup", str(path)]) == 1
    assert "--force" in capsys.readouterr().err and path.read_bytes() == before
    assert main(["backup", "--force", str(path)]) == 0
    assert "5 hands" in capsys.readouterr().out


def test_a_backup_that_fails_leaves_nothing(made, tmp_path, capsys):
    (out := tmp_path / "out").mkdir()
    with full_disk(room_for=40_000):
        assert main(["backup", str(out / "a.zip")]) == 1
    assert "cannot be" in capsys.readouterr().err and not any(out.iterdir())


def test_a_backup_holds_play_in_progress_and_a_restore_waits_for_its_end(
    made, profile, qtbot, capsys
):
    path, done = made[0], []
    with closing(Room.open(profile.folder)) as room:
        room.buy_in(sitting := played_out(begin("omaha")))
        room.keep(sitting, lambda: done.append(True))
        qtbot.waitUntil(lambda: bool(done))
        assert main(["backup", "--force", str(path)]) == 0
        assert main(["restore", str(path)]) == 1
        assert "Feltwise is open" in capsys.readouterr().err
        room.reset_bankroll()
    assert main(["restore", str(path)]) == 0
    with closing(Room.open(profile.folder)) as room:
        assert (room.bankroll, room.saved) == (4_000, sitting)


def test_a_damaged_database_is_salvaged_into_the_backup(made, profile, capsys):
    now = everything(profile)
    spoil(profile.folder, "seats")
    assert main(["backup", "--force", str(made[0])]) == 0
    assert "5 hands are safe" in capsys.readouterr().err
    assert main(["restore", str(made[0])]) == 0
    assert everything(profile) == now


def repacked(**changes):
    """Each change is a function of the old content, by its name."""

    def repack(path):
        with ZipFile(path) as archive:
            held = {name: archive.read(name) for name in archive.namelist()}
        with ZipFile(path, "w") as archive:
            for name in {*held, *changes}:
                if (content := changes.get(name, bytes)(held.get(name))) is not None:
                    archive.writestr(name, content)

    return repack


def with_file(name):
    return repacked(**{name: lambda _: b"x"})


def with_database(change):
    return repacked(**{f"data/{DATABASE}": change})


def flip_a_byte(path):
    content = bytearray(path.read_bytes())
    content[len(content) // 2] ^= 1
    path.write_bytes(content)


BAD = {
    "missing": (lambda path: path.unlink(), "No such file"),
    "text": (lambda path: path.write_text("dear diary"), "not a whole Feltwise backup"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:-9]), "not a whole"),
    "a bad byte": (flip_a_byte, "ann.zip is"),
    "another's": (repacked(**{"feltwise-backup.json": lambda _: None}), "not a whole"),
    "no database": (with_database(lambda _: None), "not a whole"),
    "an empty database": (with_database(lambda _: b""), "not a whole"),
    "a blank page": (
        with_database(lambda old: old[:8_192] + bytes(4_096) + old[12_288:]),
        "damaged",
    ),
    "a later schema": (with_database(lambda old: old[:63] + b"\x63" + old[64:]), "newer version"),
    "a later format": (
        repacked(**{"feltwise-backup.json": lambda _: json.dumps({"format": 2})}),
        "newer version",
    ),
    "a way up": (with_file("data/../outside"), "no place"),
    "a Windows way up": (with_file("data/..\\outside"), "no place"),
    "a drive": (with_file("data/C:outside"), "no place"),
    "beside the data": (with_file("outside"), "no place"),
    "a WAL": (with_file(f"data/{WAL}"), "no place"),
}


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_file_is_refused_and_changes_nothing(kind, made, profile, capsys):
    (spoil_file, cause), now = BAD[kind], everything(profile)
    names = set(profile.folder.rglob("*"))
    spoil_file(made[0])
    assert main(["restore", str(made[0])]) == 1
    assert cause in capsys.readouterr().err
    assert (set(profile.folder.rglob("*")), everything(profile)) == (names, now)


@pytest.mark.parametrize("limit", ["MOST_FILES", "MOST_GIGABYTES"])
def test_the_limits_hold_both_ways(limit, made, monkeypatch, capsys):
    monkeypatch.setattr(backup, limit, 0)
    assert main(["restore", str(made[0])]) == main(["backup", "--force", str(made[0])]) == 1
    assert capsys.readouterr().err.count("at most") == 2


def test_a_restore_that_is_killed_leaves_all_of_one_or_all_of_the_other(
    made, profile, tmp_path, qapp, count
):
    (path, then), now, outcomes = made, everything(profile), []
    whole = shutil.copytree(profile.folder, tmp_path / "whole")
    for moves in count((2, 4, 9), range(13)):
        shutil.rmtree(profile.folder)
        shutil.copytree(whole, profile.folder)
        profile.settings.write_text("[preferences]\nname=Bob\n")
        command = [sys.executable, "-c", KILLED_AT_A_MOVE, path, str(moves)]
        status = subprocess.run(command, check=False).returncode
        Context.open(profile).room.close()
        outcomes.append((status, [now, then].index(everything(profile))))
        if outcomes[-1][1]:
            [kept] = profile.folder.glob("replaced-*")
            assert everything(Profile(kept)) == now
    assert {(9, 0), (9, 1)} <= set(outcomes)

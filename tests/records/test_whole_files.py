import os
import subprocess
import sys
import time

import pytest

from feltwise.profile import SYSTEM_FOLDERS, Profile
from feltwise.records.whole_files import CannotWrite, replacing, saving


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


@pytest.mark.parametrize("hard_links", [True, False])
def test_a_file_that_appears_during_the_work_is_not_replaced(out, hard_links, monkeypatch):
    def refuse(*_):
        raise PermissionError

    if not hard_links:
        monkeypatch.setattr(os, "link", refuse)
    with saving(out / "a", Profile.usual()) as file:
        file.write(b"new")
    with pytest.raises(CannotWrite, match="exists already"), saving(out / "b", Profile.usual()):
        (out / "b").write_text("precious")
    assert contents(out) == {"a": "new", "b": "precious"}


@pytest.mark.parametrize("way", ["name", "symlink", "hard link", "linked folder"])
def test_our_own_files_are_never_replaced(way, out):
    profile = Profile.usual()
    names = ["feltwise.db", "feltwise.lock", "backups/1.db", "damaged-1/feltwise.db-wal"]
    ours = [profile.settings, profile.progress("drills"), SYSTEM_FOLDERS.user_log_path / "a.log"]
    for number, own in enumerate([*ours, *(profile.folder / name for name in names)]):
        own.parent.mkdir(parents=True, exist_ok=True)
        own.write_text("ours")
        path = out / f"{number}.phhs"
        match way:
            case "name":
                path = own
            case "symlink":
                path.symlink_to(own)
            case "hard link":
                path.hardlink_to(own)
            case _:
                path.symlink_to(own.parent)
                path /= own.name
        with pytest.raises(CannotWrite, match="own files"), saving(path, profile, overwrite=True):
            pass
        assert own.read_text() == "ours"


def test_a_name_that_we_may_yet_need_is_not_taken(out, tmp_path):
    (profile := Profile(tmp_path / "data")).folder.mkdir()
    (out / "moved.db").touch()
    (profile.folder / "feltwise.db").symlink_to(out / "moved.db")
    for path in (profile.progress("lessons"), out / "moved.db-wal"):
        with pytest.raises(CannotWrite, match="own files"), saving(path, profile):
            pass
        assert not path.exists()


KILLED = """import pathlib, sys
from feltwise.records.whole_files import replacing
with replacing(pathlib.Path(sys.argv[1])) as file:
    file.write(bytes(100_000))
    print(flush=True)
    input()"""


def test_a_kill_leaves_nothing_behind(out):
    (out / "a").write_text("precious")
    command = [sys.executable, "-c", KILLED, out / "a"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline()
        process.kill()
    assert contents(out) == {"a": "precious"}


def test_abandoned_drafts_go_at_the_next_write_and_nothing_else_does(out):
    abandoned = [f".feltwise-{'a' * 32}.part", f"feltwise-{'b' * 32}.part"]
    for name in (*abandoned, "feltwise-1.0.deb.part"):
        (out / name).touch()
        os.utime(out / name, (time.time() - 3_600,) * 2)
    (in_use := out / f"feltwise-{'c' * 32}.part").touch()
    with replacing(out / "a"):
        pass
    assert contents(out).keys() == {"a", in_use.name, "feltwise-1.0.deb.part"}

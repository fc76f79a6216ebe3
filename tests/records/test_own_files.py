import subprocess
import sys
from contextlib import closing

from feltwise.profile import Profile
from feltwise.records.database.connection import DATABASE, LOCK, WAL
from feltwise.records.database.holdings import Holdings
from feltwise.records.database.importing import import_hands
from feltwise.records.database.store import Store
from feltwise.records.formats.hand_files import HandFiles
from tests.support.libraries import phh_hand, write_hands

SECOND_COPY = """import pathlib, sqlite3, sys
from feltwise.records.database.store import Store
database = sqlite3.connect(sys.argv[2])
database.execute("SELECT * FROM room").fetchall()
database.close()  # the last to close deletes the WAL
Store(pathlib.Path(sys.argv[1])).claim()"""


def test_reading_hands_never_drops_the_databases_locks(tmp_path):
    folder = tmp_path / "home" / "data"
    with closing(Store(folder)) as game:
        game.claim()
        game.write(Holdings(1))
        write_hands(folder / "kept here.phhs", [phh_hand(1)])
        (soft := folder.parent / "soft.txt").symlink_to(folder / DATABASE)
        (hard := folder.parent / "hard.phh").hardlink_to(folder / LOCK)
        assert import_hands(folder, [folder.parent]).added == 1
        named = HandFiles([soft, hard, folder / DATABASE], Profile(folder))
        assert ["own files" in bad.cause for bad in named] == [True] * 3
        command = [sys.executable, "-c", SECOND_COPY, folder, folder / DATABASE]
        assert "another copy" in subprocess.run(command, capture_output=True, text=True).stderr
        assert (folder / WAL).exists()

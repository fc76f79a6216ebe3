"""The real program, launched twice, and ended by the system."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from feltwise.control.people import People
from feltwise.game.options import Options
from feltwise.profile import Profile
from feltwise.records.database.store import Store
from feltwise.records.profiles import Profiles
from feltwise.ui.shell import launch
from feltwise.ui.shell.launch import FirstWindow, Launch
from tests.support.profiles import data_folder
from tests.support.replays import RING

# Prints each screen as it comes to the top, once the event loop is running and all is stored.
WATCHED = """
import signal, sys
from PySide6.QtCore import QTimer
from feltwise.cli.main import main
from feltwise.ui.shell.window import Window

def stored(window):
    return not window.table or window.table.table.step  # nothing is shown until it is

def show(window):
    seen = [None]
    def look():
        if window.isVisible() and window.top is not seen[-1] and stored(window):
            seen.append(window.top)
            print(window.windowTitle().split()[0], window.table is not None, flush=True)
    QTimer(window, interval=10, timeout=look).start()
    window.setVisible(True)

for name in {"SIGINT", "SIGHUP"} & set(dir(signal)):  # which a background job inherits as ignored
    signal.signal(signal.Signals[name], signal.SIG_DFL)
Window.show = show
sys.exit(main(sys.argv[1:]))
"""


@pytest.fixture
def start():
    started = []

    def program(*arguments, cwd=None):
        command = [sys.executable, "-c", WATCHED, *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        started.append(subprocess.Popen(command, cwd=cwd, text=True, **pipes))
        return started[-1]

    yield program
    for each in started:
        each.kill()
        each.communicate()


def ending(program):
    said = program.communicate(timeout=60)
    return program.returncode, *said


def test_later_launches_go_to_the_first_window_where_play_is_saved(start, tmp_path):
    for name in ("one.phh", "twö.phh"):
        (tmp_path / name).write_text(RING, "utf-8")
    first = start(tmp_path / "one.phh")
    assert first.stdout.readline() == "one.phh False\n"
    assert ending(start("play", "--game", "omaha", "--seats", "3")) == (0, "", "")
    assert first.stdout.readline() == "Feltwise True\n"
    assert ending(start("twö.phh", cwd=tmp_path)) == (0, "", "")
    assert first.stdout.readline() == "twö.phh True\n"
    first.kill()
    first.wait()
    options = Store(data_folder()).read().sitting.game.options
    assert (options.game, options.seats) == ("omaha", 3)
    assert start().stdout.readline() == "Feltwise False\n"  # whatever the killed one left


def test_a_launch_opens_the_last_profile_and_a_later_one_may_name_another(start, qapp):
    people = People(profiles := Profiles.usual())
    ann, bob = (people.add(name, people.free_face()) for name in ("Ann", "Bob"))
    profiles.note_opened(ann)
    first = start()
    assert first.stdout.readline() == "Feltwise False\n"
    assert ending(start("play", "--profile", "bob")) == (0, "", "")
    assert first.stdout.readline() == "Feltwise True\n"
    first.kill()
    first.wait()
    assert Store(bob.folder).read().sitting.game.table.players[0].name == "Bob"
    assert Store(ann.folder).read().sitting is None and not data_folder().exists()
    assert profiles.last_opened() == bob


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
@pytest.mark.parametrize(("name", "status"), [("SIGTERM", 0), ("SIGHUP", 0), ("SIGINT", 130)])
def test_a_signal_closes_the_database_whole_and_leaves_no_log_of_it(start, name, status):
    program = start("play")
    program.stdout.readline()
    assert list(data_folder().glob("*-wal"))
    program.send_signal(signal.Signals[name])
    assert ending(program) == (status, "", "")
    assert not [*data_folder().glob("*-wal"), *data_folder().glob("*-shm")]
    assert Store(data_folder()).read().sitting


UNTIL_THE_FIRST_CARD = """
import os, sys, threading

class Noting:
    def find_spec(name, *_):
        if threading.current_thread() is threading.main_thread():
            print(name)

sys.meta_path.insert(0, Noting)
from feltwise.cli.main import main
from feltwise.control.jobs import Job
from feltwise.ui.felt.stage import Stage

def put(_stage, key, _piece):
    if key[0] == "hole":
        sys.stdout.flush()
        os._exit(0)

Stage.put, Job.start = put, lambda *_: print("a-job")
main(["play"])
"""


def test_the_first_card_waits_for_no_job_and_for_no_module_that_can_come_later():
    command = [sys.executable, "-c", UNTIL_THE_FIRST_CARD]
    before = subprocess.check_output(command, text=True, timeout=60).split()
    later = ("a-job", "numpy", "babel", "multiprocessing", "PySide6.QtMultimedia")
    own = ("solver", "bots.house", "records.formats", "teach.training", "ui.shell.lobby")
    later += tuple(f"feltwise.{name}" for name in own)
    assert [name for name in before if name.startswith(later)] == []
    screens = {name.split(".")[3] for name in before if name.startswith("feltwise.ui.screens.")}
    assert screens == {"game"}
    assert sum(name.startswith("feltwise.") for name in before) <= 345  # each takes a millisecond


def test_a_launch_with_nothing_to_open_leaves_the_table_up(open_window):
    window = open_window().window
    Launch(game=Options.usual("holdem")).open(window)
    table = window.table
    Launch().open(window)
    assert table and window.top is table


def test_a_launch_survives_the_journey():
    asked = Launch(
        (Path("a b\n.phh").absolute(),), Options.usual("sit-and-go"), 2**70, "fast", "first"
    )
    assert Launch.read(asked.line()) == asked


def test_a_first_window_that_is_stuck_does_not_stop_another(qapp, monkeypatch):
    monkeypatch.setattr(launch, "PATIENCE_SECONDS", 0.2)
    stuck, second = FirstWindow(Profile.usual()), FirstWindow(Profile.usual())
    assert not stuck.hand_over(Launch())
    assert not second.hand_over(Launch())
    stuck.close()

"""A QObject that dies off the GUI thread can freeze the window, so none may."""

import subprocess
import sys
import threading
import weakref

from PySide6.QtCore import QObject
from shiboken6 import isValid

from feltwise.control import garbage
from feltwise.control.jobs import Background, leave_to_finish


def watched(deaths):
    doomed = QObject()
    weakref.finalize(doomed, lambda: deaths.append(threading.current_thread()))
    return doomed


def sweep():
    """What has finished is let go of when the next thread is left."""
    leave_to_finish(QObject(), lambda: None)


def test_a_job_that_allocates_leaves_cycles_for_the_gui_thread(qtbot):
    owner, deaths, kept, made = QObject(), [], [], threading.Event()

    def allocate(_cancel, _progress):
        cycle = [waiting.pop()]
        cycle.append(cycle)
        del cycle
        kept.extend([] for _ in range(200 * garbage.NEW_OBJECTS))
        made.set()

    pool = Background(owner)
    waiting = [watched(deaths)]
    pool.start(allocate)
    assert made.wait(20)
    assert not deaths
    qtbot.waitUntil(lambda: bool(deaths))
    assert deaths == [threading.main_thread()]
    pool.stop()


def test_what_only_an_abandoned_job_holds_dies_on_the_gui_thread(qtbot):
    owner, deaths, started, go = QObject(), [], threading.Event(), threading.Event()

    def job_holding(_held):
        return lambda _cancel, _progress: (_held, started.set(), go.wait(20))[2]

    pool = Background(owner)
    pool.start(job_holding(watched(deaths)))
    assert started.wait(20)
    pool.abandon()
    del pool, owner
    go.set()
    qtbot.waitUntil(lambda: sweep() or bool(deaths))
    assert deaths == [threading.main_thread()]


def test_abandoning_twice_is_harmless(qtbot):
    owner = QObject()
    pool = Background(owner)
    pool.abandon()
    qtbot.waitUntil(lambda: sweep() or not isValid(pool))
    pool.abandon()


def test_the_app_takes_collecting_out_of_pythons_hands():
    check = "import gc, feltwise.ui.shell.application as app; app.start_qt(); print(gc.isenabled())"
    assert subprocess.check_output([sys.executable, "-c", check], timeout=60).strip() == b"False"

"""Jobs. A QObject that dies off the GUI thread can freeze the window, so none may."""

import subprocess
import sys
import threading
import weakref
from functools import partial

import pytest
from PySide6.QtCore import QObject

from feltwise.control import garbage
from feltwise.control.jobs import Job, any_running, end_jobs
from feltwise.rules.errors import Refused


def watched(deaths):
    doomed = QObject()
    weakref.finalize(doomed, lambda: deaths.append(threading.current_thread()))
    return doomed


def test_a_job_that_allocates_leaves_cycles_for_the_gui_thread(qtbot):
    owner, deaths, kept, made = QObject(), [], [], threading.Event()

    def allocate(_cancel, _progress):
        cycle = [waiting.pop()]
        cycle.append(cycle)
        del cycle
        kept.extend([] for _ in range(200 * garbage.NEW_OBJECTS))
        made.set()

    job = Job(owner)
    waiting = [watched(deaths)]
    job.start(allocate)
    assert made.wait(20)
    assert not deaths
    qtbot.waitUntil(lambda: bool(deaths))
    assert deaths == [threading.main_thread()]


@pytest.fixture
def job(qtbot):
    """`heard` lists its signals, in order."""
    owner = QObject()
    job = Job(owner)
    job.heard, job.owner = [], owner
    for name in ("item", "progressed", "done", "failed"):
        getattr(job, name).connect(partial(lambda *told, to=job.heard: to.append(told), name))
    return job


def heard(qtbot, job):
    qtbot.waitUntil(lambda: not any_running())
    return job.heard


def held_up(job):
    """Starts work that stops only when it is asked to."""
    started = threading.Event()
    job.start(lambda cancel, _: (started.set(), cancel.wait(20))[1])
    assert started.wait(20)


def test_a_generator_tells_its_items_its_progress_and_its_result(qtbot, job):
    def count(_cancel, progress):
        yield "one"
        progress(0.5)
        progress(0.5001)
        yield "two"
        return "both"

    job.start(count)
    told = [("item", "one"), ("progressed", 0.5), ("item", "two"), ("done", "both")]
    assert heard(qtbot, job) == told


@pytest.mark.parametrize(
    ("error", "cause"),
    [(Refused("No."), "No."), (KeyError(7), "Something went wrong: KeyError: 7")],
)
def test_work_that_raises_anything_is_heard_to_fail(qtbot, job, error, cause):
    def fail(_cancel, _progress):
        raise error

    job.start(fail)
    assert heard(qtbot, job) == [("failed", cause)]


def test_only_the_latest_work_is_heard(qtbot, job):
    held_up(job)
    job.start(lambda *_: "second")
    job.start(lambda *_: "third")
    assert heard(qtbot, job) == [("done", "third")]


def test_work_that_is_wound_up_is_still_heard(qtbot, job):
    held_up(job)
    job.wind_up()
    assert heard(qtbot, job) == [("done", True)]


def test_a_closed_owners_job_says_and_starts_nothing_more(qtbot, job):
    held_up(job)
    end_jobs(job.owner)
    end_jobs(job.owner)
    job.start(lambda *_: "late")
    assert heard(qtbot, job) == []


def test_deleting_the_owner_cancels_the_work_and_what_it_held_dies_on_the_gui_thread(qtbot):
    owner, deaths, started, cancelled = QObject(), [], threading.Event(), []

    def work(_held, cancel, _progress):
        started.set()
        cancelled.append(cancel.wait(20))

    Job(owner).start(partial(work, watched(deaths)))
    assert started.wait(20)
    del owner
    qtbot.waitUntil(lambda: bool(deaths))
    assert (cancelled, deaths) == ([True], [threading.main_thread()])


def test_the_app_takes_collecting_out_of_pythons_hands():
    check = "import gc, feltwise.ui.shell.application as app; app.start_qt(); print(gc.isenabled())"
    assert subprocess.check_output([sys.executable, "-c", check], timeout=60).strip() == b"False"

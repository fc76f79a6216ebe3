from multiprocessing import Pipe
from multiprocessing.connection import wait

import pytest

from feltwise.bots.arena import workers
from feltwise.bots.arena.match import Match
from feltwise.bots.arena.names import named
from feltwise.bots.arena.results import play_match


@pytest.fixture
def allow(monkeypatch):
    """Makes waiting fail, as Windows does, on more than so many handles."""

    def at_most(handles):
        def limited(pipes, seconds):
            if len(pipes) > handles:
                raise ValueError(f"need at most {handles} handles")
            return wait(pipes, seconds)

        monkeypatch.setattr(workers, "wait", limited)

    return at_most


def test_more_pipes_than_windows_can_wait_on_are_all_heard(allow):
    allow(63)
    ours, theirs = zip(*(Pipe() for _ in range(70)), strict=True)
    speaking = [0, 62, 63, 69]
    for each in speaking:
        theirs[each].send("done")
    assert workers._ready(list(ours)) == [ours[each] for each in speaking]


def test_a_match_on_more_cores_than_one_wait_takes_has_the_same_result(allow, monkeypatch):
    allow(2)
    monkeypatch.setattr(workers, "_MOST_PIPES", 2)
    match = Match((named("random"), named("always-call"), named("overbet")), hands=12)
    assert play_match(match, jobs=3).ledger == play_match(match, jobs=0).ledger

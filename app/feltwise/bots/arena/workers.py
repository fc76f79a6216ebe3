"""Playing a match's legs in other processes, where a bot can do the match no harm.

The standard pools will not do: they cannot say whose code ended a process, nor stop at once.
"""

import os
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import cast

from feltwise.base.language import Language, _
from feltwise.base.processes import SPAWN, deaf_to_ctrl_c, language_to_send, settle_in
from feltwise.base.work import in_lots
from feltwise.bots.arena.entrant import BotFailed
from feltwise.bots.arena.legs import Ledger, play_leg
from feltwise.bots.arena.lineup import BOT, PLAYED, POSITION_PARTS, LegPosition, failure
from feltwise.bots.arena.match import Leg, Match
from feltwise.rules.errors import Refused

_PROGRESS_SECONDS, _TURN_SECONDS = 0.2, 0.01
_MOST_PIPES = 63  # that Windows can wait on at once


def play_legs(
    match: Match, jobs: int, played: Callable[[int], None]
) -> Generator[tuple[Leg, Ledger], None, None]:
    """In the order of the legs, so that even a failure is the same for any number of jobs."""
    legs = match.legs
    due = iter(enumerate(legs))
    busy: dict[_Worker, int] = {}
    done: dict[int, Ledger | Refused] = {}

    def employ(worker: _Worker) -> None:
        if task := next(due, None):
            busy[worker] = task[0]
            worker.begin(task[1])

    with _workers(match, min(jobs, len(legs))) as workers:
        for worker in workers:
            employ(worker)
        for number, leg in enumerate(legs):
            while number not in done:
                ready = _ready([worker.pipe for worker in busy])
                for worker in [worker for worker in busy if worker.pipe in ready]:
                    done[busy.pop(worker)] = outcome = worker.outcome()
                    if isinstance(outcome, Ledger):
                        employ(worker)
                played(sum(worker.position[PLAYED] for worker in workers))
            outcome = done.pop(number)
            if isinstance(outcome, Refused):
                raise outcome
            yield leg, outcome


def _ready(pipes: list[Connection]) -> list[object]:
    """Those with something to read, after a short wait. Too many for one wait take turns."""
    groups = list(in_lots(pipes, _MOST_PIPES))
    seconds = _PROGRESS_SECONDS if len(groups) == 1 else _TURN_SECONDS
    return [pipe for group in groups for pipe in wait(group, seconds)]


class _Worker:
    def __init__(self, match: Match) -> None:
        self._match = match
        self.position = cast(LegPosition, SPAWN.RawArray("q", len(POSITION_PARTS)))
        self.pipe, theirs = SPAWN.Pipe()
        self._process = SPAWN.Process(
            target=_serve, args=(match, theirs, self.position, language_to_send())
        )
        self._process.start()
        theirs.close()

    def begin(self, leg: Leg) -> None:
        with suppress(OSError):  # `outcome` will find that the process has gone
            self.pipe.send(leg)

    def outcome(self) -> Ledger | Refused:
        try:
            return cast(Ledger | Refused, self.pipe.recv())
        except (EOFError, OSError):
            self._process.join(timeout=1)
        code = self._process.exitcode or 0
        if self.position[BOT]:
            killed = _("its process ended with signal {number}.")
            text = killed if code < 0 else _("its process ended with exit status {number}.")
            return failure(self._match, self.position, text.format(number=abs(code)))
        killed = _("One of the match's processes ended with signal {number}.")
        left = _("One of the match's processes ended with exit status {number}.")
        return Refused((killed if code < 0 else left).format(number=abs(code)))

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


@contextmanager
def _workers(match: Match, count: int) -> Iterator[list[_Worker]]:
    workers = []
    try:
        for _place in range(count):
            with deaf_to_ctrl_c():
                workers.append(_Worker(match))
        yield workers
    finally:
        for worker in workers:
            worker.stop()


def _serve(match: Match, pipe: Connection, position: LegPosition, language: Language) -> None:
    settle_in(language)
    if sys.stderr:  # what a bot prints must stay out of the results
        os.dup2(sys.stderr.fileno(), 1)
        sys.stdout = sys.stderr
    with suppress(EOFError, ConnectionError):
        while True:
            leg = pipe.recv()
            outcome: Ledger | Refused
            try:
                outcome = play_leg(match, leg, position)
            except BotFailed as failed:
                outcome = failed
            if sys.stderr:
                sys.stderr.flush()
            pipe.send(outcome)

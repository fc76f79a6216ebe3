"""Salvage, checks, backups and fresh summaries, on a thread of their own so no table waits."""

import logging
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Event, Thread

from feltwise.base.work import Cancelled
from feltwise.records.database import summaries
from feltwise.records.database.connection import reading, writing
from feltwise.records.database.errors import SUSPECT, Busy, StoreError
from feltwise.records.database.rescue import reports, rolling

SETTLING_SECONDS = 15.0  # after launch, before the first routine check
REST_SECONDS = 30.0  # after a failure, which is likely to recur
_ROUND_SECONDS = 3_600.0  # between routine checks, even if there is no room for a backup

log = logging.getLogger(__name__)


class Upkeep:
    """Not a `Job`, as the writer thread starts it and must be able to wait for its end."""

    def __init__(self, folder: Path) -> None:
        self.failure: Exception | None = None
        self._folder = folder
        self._thread: Thread | None = None
        self._cancel, self._repaired = Event(), Event()
        self._rests_until = self._looked_at = 0.0
        self._next_round = self._next_renewal = time.monotonic() + SETTLING_SECONDS

    @property
    def seconds_to_spare(self) -> float:
        """Before `start_if_due` has anything to start or to hear of, unless the folder changes."""
        now, times = time.monotonic(), (self._rests_until, self._next_round, self._next_renewal)
        if self._thread:
            return 0
        return min((due - now for due in times if due > self._looked_at), default=_ROUND_SECONDS)

    def start_if_due(self) -> None:
        now = self._looked_at = time.monotonic()
        folder = self._folder
        if self._thread and not self._thread.is_alive():
            self._thread = None
        if now < self._rests_until or self._thread:
            return
        urgent = bool((folder / SUSPECT).exists() or reports.unreported(folder))
        if urgent or (now >= self._next_round and rolling.due(folder)):
            self._start(partial(self._run, urgent))
        elif now >= self._next_renewal:
            self._start(self._renew)

    def has_repaired(self) -> bool:
        """Since it was last asked."""
        if repaired := self._repaired.is_set():
            self._repaired.clear()
        return repaired

    def stop(self) -> None:
        """What is cut short begins again at the next launch."""
        self._cancel.set()
        if self._thread:
            self._thread.join()

    def _start(self, work: Callable[[], None]) -> None:
        self._thread = Thread(target=work, name="upkeep", daemon=True)
        self._thread.start()

    def _renew(self) -> None:
        """One lot at a time, which leaves the processor to the table."""
        try:
            with reading(self._folder) as stored:
                outdated = summaries.outdated(stored)
            if outdated:
                with writing(self._folder) as stored:
                    if summaries.renew(stored):
                        return
                self._repaired.set()
            self._next_renewal = time.monotonic() + _ROUND_SECONDS
        except StoreError:  # which the writer meets too, and reports
            self._next_renewal = time.monotonic() + REST_SECONDS

    def _run(self, urgent: bool) -> None:
        from feltwise.records.database.rescue import salvage

        try:
            if urgent:
                salvage.attend(self._folder, self._cancel)
                self._repaired.set()
            else:
                self._next_round = time.monotonic() + _ROUND_SECONDS
                salvage.roll(self._folder, self._cancel)
            self.failure = None
        except Cancelled:
            pass
        except Exception as error:
            log.warning("The upkeep of the database failed", exc_info=True)
            self.failure = None if isinstance(error, Busy) else error
            self._rests_until = time.monotonic() + REST_SECONDS

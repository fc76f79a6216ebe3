"""The thread that writes the room's changes to the store, and carries on through trouble."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from queue import Empty, SimpleQueue
from threading import Thread

from feltwise.control.saving import notices
from feltwise.records.database.connection import Damaged, InUse, TooNew
from feltwise.records.database.forms.play import Form
from feltwise.records.database.store import Holdings, Store

RETRY_SECONDS = 2.0
QUIET_SECONDS = 60.0  # a disk on the edge of full fails on and off, which is one trouble

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Change:
    holdings: Holdings  # after the change
    hand: Form | None = None
    result: Form | None = None


class WriterThread:
    """`done` is told how many more changes are committed or have failed, and `tell` gets
    messages for the person. Both are called on the writer thread."""

    def __init__(
        self, store: Store, done: Callable[[int], None], tell: Callable[[str], None], warned: bool
    ) -> None:
        self._store: Store | None = store
        self._done = done
        self._tell = tell
        self._failed_at = time.monotonic() if warned else -inf
        self._queue: SimpleQueue[Change | None] = SimpleQueue()
        # What is not written yet. Later holdings replace earlier ones.
        self._holdings: Holdings | None = None
        self._hands: dict[tuple[str, int], Form] = {}
        self._results: list[Form] = []
        self._thread = Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def write(self, change: Change) -> None:
        self._queue.put(change)

    def close(self) -> None:
        """Returns after one last try at whatever is not written."""
        self._queue.put(None)
        self._thread.join()

    def _run(self) -> None:
        closing = False
        while not closing:
            waiting = self._waiting()
            closing = None in waiting
            changes = [change for change in waiting if change]
            if self._store:
                for change in changes:
                    self._note(change)
                self._catch_up(self._store)
            if changes:
                self._done(len(changes))
            if self._store and (ended := sum(bool(change.hand) for change in changes)):
                self._summarise(self._store, ended)
        if self._store:
            self._store.close()

    def _waiting(self) -> list[Change | None]:
        """Changes that pile up behind a slow disk share a transaction."""
        try:
            first = self._queue.get(timeout=RETRY_SECONDS if self._holdings else None)
        except Empty:
            return []
        return [first, *(self._queue.get() for _ in range(self._queue.qsize()))]

    def _note(self, change: Change) -> None:
        self._holdings = change.holdings
        if hand := change.hand:
            key = hand["sitting"], hand["number"]
            self._hands[key] = self._hands.get(key, hand) | {"actions": hand["actions"]}
        if change.result:
            self._results.append(change.result)

    def _catch_up(self, store: Store) -> None:
        try:
            try:
                self._commit(store)
            except Damaged:
                log.exception("The database is damaged")
                self._tell(notices.set_aside(store.set_aside(), notices.ALL_KEPT))
                self._commit(store)
        except (InUse, TooNew) as error:
            store.close()
            self._store = self._holdings = None
            self._tell(notices.unsaved(error, store.folder))
        except Exception as error:  # whatever it is, the table is waiting on this thread
            if time.monotonic() - self._failed_at > QUIET_SECONDS:
                log.exception("Saving failed")
                self._tell(notices.cannot_write(error, store.folder))
            self._failed_at = time.monotonic()

    def _summarise(self, store: Store, ended: int) -> None:
        try:
            store.summarise(ended)
        except Exception:  # the hands are safe, and wait for `Library.catch_up`
            log.warning("A hand was not summarised", exc_info=True)

    def _commit(self, store: Store) -> None:
        if self._holdings:
            store.write(self._holdings, self._hands.values(), self._results)
            self._holdings, self._hands, self._results = None, {}, []

"""The thread that writes the room's changes to the store, and carries on through trouble."""

import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Thread

from feltwise.control.saving import notices
from feltwise.control.saving.upkeep import Upkeep
from feltwise.records.database.backlog import Backlog, left_in
from feltwise.records.database.deliveries import Delivery, Release
from feltwise.records.database.errors import Busy, Damaged, StoreError, TooNew
from feltwise.records.database.forms.play import Form
from feltwise.records.database.holdings import Arrival, Holdings
from feltwise.records.database.store import Store

RETRY_SECONDS = 0.5
ALERT_LOOKS = 4  # after anything has stirred, as whoever did it may not have finished
QUIET_SECONDS = 60.0  # a disk on the edge of full fails on and off, which is one trouble

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class RoomChange:
    holdings: Holdings  # after the change
    arrivals: int  # how many of those that the writer told of are in them
    hand: Form | None = None
    result: Form | None = None
    deliveries: Sequence[Delivery | Release] = ()


@dataclass(frozen=True)
class Stoppage:
    """Why nothing is being saved, and what waits."""

    warning: str
    backlog: Backlog


@dataclass(frozen=True)
class News:
    written: int = 0  # how many more changes are committed or have failed
    stoppage: Stoppage | None = None
    arrivals: Sequence[Arrival] = ()
    messages: Sequence[str] = ()  # for the person
    hands_changed: bool = False
    hand_listed: bool = False


class WriterThread:
    """`tell` is called on the writer thread, once it is started."""

    def __init__(
        self,
        store: Store,
        holdings: Holdings,
        refuges: Sequence[Path],
        tell: Callable[[News], None],
    ) -> None:
        self._store, self._refuges, self._tell = store, refuges, tell
        self._backlog = Backlog(holdings, holdings)
        self._upkeep = Upkeep(store.folder)
        self._error: Exception | None = None
        self._failed_at = self._looked_at = -inf
        self._arrivals_told = 0
        self._messages: list[str] = []
        self._hands_changed = False
        self._deliveries: list[Delivery | Release] = []
        self._unreached: set[str] = set()  # the names of those whom a hand has failed to reach
        self._reopen = Event()
        self._queue: SimpleQueue[RoomChange | Event | None] = SimpleQueue()
        self._stirred, self._has_lookout, self._looks_left = Event(), False, 0
        self._thread = Thread(target=self._run, name="writer", daemon=True)

    def start(self, just_read: bool) -> News:
        """A first write comes before, so that the person hears of trouble before they play."""
        self._save(just_read=just_read)
        self._look_around()
        news = self._news(0)
        self._thread.start()
        return news

    def write(self, change: RoomChange) -> None:
        self._queue.put(change)

    def reopen(self) -> None:
        self._reopen.set()
        self.look(self._has_lookout)

    def look(self, has_lookout: bool) -> None:
        """Something in the folder has changed. With no lookout, it has to keep looking."""
        may_sleep, self._has_lookout = self._has_lookout, has_lookout
        if may_sleep and not self._stirred.is_set():
            self._stirred.set()
            self._queue.put(self._stirred)

    def close(self) -> Backlog:
        """Returns after one last try, with whatever is still not written."""
        self._queue.put(None)
        self._thread.join()
        return self._backlog

    def _run(self) -> None:
        closing = False
        while not closing:
            waiting = self._waiting()
            closing = None in waiting
            changes, was_stopped = [change for change in waiting if change], bool(self._error)
            for change in changes:
                self._note(change)
            if any(change.result for change in changes):  # no saved game will be left to try again
                self._deliver()
            if closing:
                self._upkeep.stop()
            self._store.watch()
            if self._reopen.is_set():
                self._reopen.clear()
                self._store.let_go()
            if changes or self._backlog or not self._store.connected:
                self._save(closing)
            if not closing and time.monotonic() - self._looked_at >= RETRY_SECONDS:
                self._look_around()
            if (news := self._news(len(changes))) != News() or was_stopped:
                self._tell(news)
            self._deliver()
            if ended := sum(bool(change.hand) for change in changes):
                self._summarise(ended)
                self._tell(replace(self._news(0), hand_listed=True))
        self._store.close()

    def _waiting(self) -> list[RoomChange | None]:
        """Changes that pile up behind a slow disk share a transaction."""
        try:
            first = self._queue.get(timeout=self._seconds_to_sleep())
        except Empty:
            self._looks_left -= 1
            return []
        waiting = [first, *(self._queue.get() for _ in range(self._queue.qsize()))]
        if self._stirred in waiting:
            self._stirred.clear()
            self._looks_left = ALERT_LOOKS
        return [each for each in waiting if not isinstance(each, Event)]

    def _seconds_to_sleep(self) -> float:
        settled = self._store.connected and not (self._error or self._backlog)
        if settled and self._has_lookout and self._looks_left <= 0:
            return max(RETRY_SECONDS, self._upkeep.seconds_to_spare)
        return RETRY_SECONDS

    def _note(self, change: RoomChange) -> None:
        backlog, holdings = self._backlog, change.holdings
        for arrival in backlog.arrivals[change.arrivals :]:
            holdings = arrival.onto(holdings)
        backlog.holdings = holdings
        backlog.add(filter(None, [change.hand]), filter(None, [change.result]))
        self._deliveries += change.deliveries

    def _deliver(self) -> None:
        """Before the next hand is stored. So after a kill the saved game still has this one, and
        sends it again."""
        while self._deliveries:
            delivery = self._deliveries.pop(0)
            if isinstance(delivery, Release):
                delivery.make()
                self._hands_changed = True
            elif not delivery.make() and delivery.name not in self._unreached:
                self._unreached.add(delivery.name)
                self._messages.append(notices.not_delivered(delivery))

    def _save(self, closing: bool = False, just_read: bool = False) -> None:
        store, backlog = self._store, self._backlog
        try:
            store.keep_displaced(patient=not closing)
            if closing and backlog:  # nobody waits at the table, and there is no later
                from feltwise.records.database.rescue.salvage import despite_damage

                despite_damage(store.folder, lambda: backlog.save(store))
            else:
                backlog.write(store) if just_read else backlog.save(store)
            self._hands_changed |= bool(self._error)
            self._error = None
        except Exception as error:  # whatever it is, the table is waiting on this thread
            self._error = error
            if isinstance(error, TooNew):
                store.close()
            if not isinstance(error, Busy | Damaged):  # those are being seen to
                if time.monotonic() - self._failed_at > QUIET_SECONDS:
                    log.warning("Saving failed", exc_info=True)
                    self._messages.append(notices.not_saving(error, store.folder))
                self._failed_at = time.monotonic()

    def _look_around(self) -> None:
        """For what other copies, commands and the upkeep have left."""
        self._looked_at = time.monotonic()
        if self._store.claimed:
            with suppress(OSError):
                self._upkeep.start_if_due()
                messages = notices.of_damage(self._store.folder)
                self._messages += messages
                self._hands_changed |= self._upkeep.has_repaired() or bool(messages)
        with suppress(OSError):
            for left in () if self._error else left_in(self._refuges):
                with suppress(StoreError):
                    self._backlog.take_up(left, self._store)
                    self._hands_changed = True

    def _news(self, written: int) -> News:
        backlog, stoppage = self._backlog, None
        if self._error:
            stoppage = Stoppage(notices.warning(self._error, self._upkeep.failure), backlog.copy())
        arrivals = tuple(backlog.arrivals[self._arrivals_told :])
        news = News(written, stoppage, arrivals, tuple(self._messages), self._hands_changed)
        self._arrivals_told, self._messages, self._hands_changed = len(backlog.arrivals), [], False
        return news

    def _summarise(self, ended: int) -> None:
        try:
            with suppress(Busy):
                self._store.summarise(ended)
        except Exception:  # the hands are safe, and wait for `Library.catch_up`
            log.warning("A hand was not summarised", exc_info=True)

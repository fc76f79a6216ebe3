"""Reading and summarising an import's hands: most of its work, which other processes can share."""

import gc
import logging
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice
from typing import Protocol

from feltwise.base.language import Language
from feltwise.base.work import cores
from feltwise.records.database.batch import ArrivingHand
from feltwise.records.database.names import Said
from feltwise.records.formats.hand_files import Part
from feltwise.records.formats.pieces import PIECE_SIZE, FilePiece, Found
from feltwise.records.record import BadRecord

WORTH_SHARING = 2 * 2**20  # bytes, which take several times as long to read as a process to start
_READ_AHEAD = 50  # hands: each stage is quicker for staying in the processor's cache
_MOST_HELPERS = 3  # more would only wait for the database
_LOTS_EACH = 12  # enough to keep a helper busy while a batch is stored
_BETWEEN_COLLECTIONS = 50_000  # new objects: hands make next to no cycles
_TURN = 0.001  # seconds: a helper waits on its full pipe until this process's reader has a turn

log = logging.getLogger(__name__)

Lot = list[ArrivingHand | BadRecord]


class Files(Protocol):
    """As `HandFiles`."""

    progress: float

    @property
    def size(self) -> int: ...
    def __iter__(self) -> Iterator[Found]: ...
    def parts(self) -> Iterator[Part]: ...


@dataclass
class Arrivals:
    """Lots of hands, in the order of their files."""

    said: Said
    now: float
    expecting_new: bool = True  # or else a summary would most likely be wasted

    def here(self, found: Iterable[Found]) -> Iterator[Lot]:
        hands = iter(found)
        while some := list(islice(hands, _READ_AHEAD)):
            lot: Lot = [
                replace(each, sound_part=None, fault=None, unfinished=None)
                if isinstance(each, BadRecord)
                else ArrivingHand(each, self.said, self.now)
                for each in some
            ]
            if self.expecting_new:
                for each in lot:
                    if isinstance(each, ArrivingHand):
                        each.expect_to_be_new()
            yield lot

    def shared(self, files: Files) -> Generator[Lot, None, None]:
        """This process reads too, whenever the helpers have enough to do. Close it to end them."""
        count = min(cores() - 1, _MOST_HELPERS)
        try:
            helpers = start_helpers(count)
        except (ValueError, OSError, NotImplementedError):  # one core, or no means to share
            yield from self.here(files)
            return
        usual = sys.getswitchinterval()
        try:
            sys.setswitchinterval(_TURN)
            yield from self._in_order(_bundles(files.parts()), helpers, count * _LOTS_EACH)
        finally:
            sys.setswitchinterval(usual)
            helpers.shutdown(cancel_futures=True)

    def _in_order(
        self, bundles: Iterator[list[Part]], helpers: Executor, most: int
    ) -> Iterator[Lot]:
        due: deque[tuple[Future[Lot] | None, Callable[[], Lot]]] = deque()
        for parts in bundles:
            busy = sum(bool(sent and not sent.done()) for sent, _lot in due)
            if busy < most and (sent := self._send(parts, helpers)):
                due.append((sent, partial(self._receive, sent, parts)))
            else:
                due.append((None, self.lot(parts).copy))
            while due and (len(due) > 3 * most or not due[0][0] or due[0][0].done()):
                yield due.popleft()[1]()
        while due:
            for place in reversed(range(len(due))):  # the last to be sent may not have been begun
                if not due[0][0] or due[0][0].done():
                    break
                if (sent := due[place][0]) and sent.cancel():
                    due[place] = None, due[place][1]().copy
            yield due.popleft()[1]()

    def _send(self, parts: list[Part], helpers: Executor) -> Future[Lot] | None:
        from feltwise.base.processes import deaf_to_ctrl_c

        if all(isinstance(part, FilePiece) for part in parts):
            try:
                with deaf_to_ctrl_c():
                    return helpers.submit(replace(self).lot, parts)
            except (RuntimeError, OSError):  # they have ended, or cannot start
                pass
        return None

    def _receive(self, sent: Future[Lot], parts: list[Part]) -> Lot:
        """Whatever befalls a helper, its hands are read."""
        if sent.cancelled():
            return self.lot(parts)
        if trouble := sent.exception():
            log.info("A helper did not read its hands: %r", trouble)
            return self.lot(parts)
        return sent.result()

    def lot(self, parts: list[Part]) -> Lot:
        found = chain.from_iterable(
            part if isinstance(part, FilePiece) else [part] for part in parts
        )
        return list(chain.from_iterable(self.here(found)))


def _bundles(parts: Iterator[Part]) -> Iterator[list[Part]]:
    """Small files go together."""
    bundle, size = [], 0
    for part in parts:
        bundle.append(part)
        size += len(part.data) if isinstance(part, FilePiece) else PIECE_SIZE // _READ_AHEAD
        if size > PIECE_SIZE // 2:
            yield bundle
            bundle, size = [], 0
    if bundle:
        yield bundle


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """The usual pace takes a twentieth of an import's time."""
    usual = gc.get_threshold()
    gc.set_threshold(_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def start_helpers(count: int) -> Executor:
    """They word what they cannot read in this process's language."""
    from concurrent.futures import ProcessPoolExecutor

    from feltwise.base.processes import SPAWN, language_to_send

    return ProcessPoolExecutor(count, SPAWN, _begin_to_help, (language_to_send(),))


def _begin_to_help(language: Language) -> None:
    from feltwise.base.processes import settle_in

    settle_in(language)
    gc.freeze()
    gc.set_threshold(_BETWEEN_COLLECTIONS)

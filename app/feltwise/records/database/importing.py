"""Adding the hands of files to the library."""

import time
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from pathlib import Path
from threading import Event
from typing import TypeVar

from feltwise.base.language import _, current
from feltwise.base.work import Progress
from feltwise.profile import Profile
from feltwise.records.database.arrivals import WORTH_SHARING, Arrivals, Files, seldom_collecting
from feltwise.records.database.batch import ArrivingHand, Batch
from feltwise.records.database.claims import UnclaimedLog, unclaimed_logs
from feltwise.records.database.connection import reading, transaction, writing
from feltwise.records.database.errors import StoreError
from feltwise.records.database.finishes import add_results
from feltwise.records.database.library import Library
from feltwise.records.database.names import Said, reseat, said_of_names
from feltwise.records.database.rescue.salvage import despite_damage
from feltwise.records.database.skips import SkipLog
from feltwise.records.database.twins import join_twins
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.identity import Identity
from feltwise.records.record import GGPOKER, POKERSTARS, BadRecord, Unclaimed
from feltwise.rules.errors import Refused

BATCH = 2_000  # hands to a transaction: a game being saved waits for one at most
_NUMBERED = POKERSTARS, GGPOKER  # a hand's number tells its copies, which can leave no twins

T = TypeVar("T")


class CannotImport(Refused):
    """The hands that went in before the trouble are whole, and stay."""


@dataclass
class Imported:
    added: int = 0
    repeated: int = 0  # stored already
    skipped: int = 0
    cancelled: bool = False
    updated: int = 0  # of the repeated: those that added to the stored hand, or repaired it
    new_heroes: set[str] = field(default_factory=set, compare=False)  # who may not be the person
    unclaimed: list[UnclaimedLog] = field(default_factory=list, compare=False)
    early: list[BadRecord] = field(default_factory=list, compare=False)  # summaries with no hands
    doubts: int = field(default=0, compare=False)  # fields that were passed over, in sound hands
    first_doubt: str = field(default="", compare=False)

    def note_doubts(self, hand: ArrivingHand) -> None:
        for doubt in hand.doubts:
            self.doubts += 1
            self.first_doubt = self.first_doubt or f"{hand.source}: {doubt}"

    @property
    def doubts_text(self) -> str:
        text = _("Fields that could not be used: {count}. The first is in {doubt}")
        return text.format(count=current().notation.whole(self.doubts), doubt=self.first_doubt)


def import_hands(
    folder: Path,
    paths: Iterable[Path | str],
    cancel: Event | None = None,
    progress: Progress | None = None,
    skipped: Callable[[BadRecord], None] | None = None,
    spread: bool = False,
) -> Imported:
    """From files and folders. Cancelling keeps the hands read so far.

    With `spread`, a large import starts other processes, each of which imports the main module.
    """
    files = HandFiles(paths, Profile(folder), finished=True)
    return import_files(folder, files, cancel, progress, skipped, spread)


def import_files(
    folder: Path,
    files: Files,
    cancel: Event | None = None,
    progress: Progress | None = None,
    skipped: Callable[[BadRecord], None] | None = None,
    spread: bool = False,
) -> Imported:
    imported, new_ids, by_play, skips = Imported(), list[range](), False, SkipLog()
    unclaimed: dict[Identity, Unclaimed] = {}
    summaries: list[BadRecord] = []

    def skip(bad: BadRecord) -> None:
        imported.skipped += 1
        if skipped:
            skipped(bad)

    def until_cancelled(items: Iterable[T]) -> Iterator[T]:
        for item in items:
            if cancel and cancel.is_set():
                imported.cancelled = True
                return
            yield item

    def arriving(arrivals: Arrivals) -> Generator[ArrivingHand, None, None]:
        with ExitStack() as helpers:
            lots = arrivals.here(until_cancelled(files))
            if spread and files.size >= WORTH_SHARING:
                lots = until_cancelled(helpers.enter_context(closing(arrivals.shared(files))))
            for lot in lots:
                for each in lot:
                    skips.see(each)
                    if isinstance(each, ArrivingHand):
                        imported.note_doubts(each)
                        yield each
                    elif each.result:
                        summaries.append(each)
                    else:
                        skip(each)
                if progress:
                    progress(files.progress)

    try:
        said = despite_damage(folder, partial(_prepare, folder, cancel))
        despite_damage(folder, partial(skips.recall, folder))
        arrivals = Arrivals(said, time.time())
        with seldom_collecting(), closing(arriving(arrivals)) as stream:
            while hands := list(islice(stream, BATCH)):
                batch = despite_damage(folder, partial(_store, folder, hands, said))
                new_ids.append(batch.new_ids)
                arrivals.expecting_new = len(batch.new_ids) > len(hands) // 2
                imported.added += len(batch.new_ids)
                imported.repeated += len(hands) - len(batch.new_ids)
                imported.updated += batch.updated
                unclaimed |= batch.unclaimed
                imported.new_heroes |= batch.new_heroes
                by_play = by_play or any(each.row["site"] not in _NUMBERED for each in hands)
                del hands, batch  # or their rows would stay in memory beside the next ones
        despite_damage(folder, partial(skips.store, folder))
        twins = despite_damage(folder, partial(join_twins, folder)) if by_play else {}
        for id, added_to_it in twins.items():
            if any(id in ids for ids in new_ids):
                imported.added -= 1
                imported.repeated += 1
                imported.updated += added_to_it
        # It goes through every stored hand, which the few that a client adds are not worth.
        if new_ids and (isinstance(files, HandFiles) or imported.updated):
            despite_damage(folder, partial(reseat, folder, cancel))
        gained, imported.early = settle_summaries(folder, summaries)
        imported.updated += gained
        for bad in () if imported.cancelled else imported.early:
            skip(bad)
        imported.unclaimed = despite_damage(folder, partial(unclaimed_logs, folder, unclaimed))
    except StoreError as error:
        cause = _("Hands cannot be stored in {folder}: {cause}.").format(folder=folder, cause=error)
        kept = _("The first {count} went in, and will not be added twice.")
        kept = kept.format(count=current().notation.whole(imported.added))
        raise CannotImport(f"{cause} {kept}" if imported.added else cause) from None
    if progress and not imported.cancelled:
        progress(1.0)
    return imported


def settle_summaries(folder: Path, summaries: Sequence[BadRecord]) -> tuple[int, list[BadRecord]]:
    """Returns how many hands gained a result, and the summaries that found no hand."""
    results = [each.result for each in summaries if each.result]
    gained, early = despite_damage(folder, partial(add_results, folder, results))
    cause = _("The tournament's hands are not stored: import them, and then its summary again.")
    return gained, [replace(each, cause=cause) for each in summaries if each.result in early]


def _prepare(folder: Path, cancel: Event | None) -> Said:
    Library(folder).catch_up(cancel)  # a waiting hand has no identity yet
    with reading(folder) as stored:
        return said_of_names(stored)


def _store(folder: Path, arrivals: Sequence[ArrivingHand], said: Said) -> Batch:
    Library(folder).catch_up()  # after a salvage, every hand waits again
    while True:  # until no other import has stored one of these hands in the meantime
        with reading(folder) as stored:
            batch = Batch(stored, arrivals, said)
        with writing(folder) as database:
            database.execute("PRAGMA temp_store = MEMORY")  # for each statement's own journal
            with transaction(database):
                if batch.write(database):
                    return batch

"""Looking after the database: checking it, salvaging it, and keeping rolling backups.

Any thread of any process may call these. Each may raise a `StoreError`.
"""

from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from threading import Event
from typing import TypeVar

from feltwise.records.database import connection, swap
from feltwise.records.database.connection import DATABASE, FILES, reading_a_copy, reading_as_it_is
from feltwise.records.database.errors import SUSPECT, Busy, Damaged, StoreError, diagnosing
from feltwise.records.database.rescue import reports, rolling, set_aside, spoilt_hands
from feltwise.records.database.rescue.checks import check
from feltwise.records.database.rescue.rebuild import rebuild
from feltwise.records.database.rescue.refill import refill
from feltwise.rules.errors import Refused

T = TypeVar("T")
_MOST_REPAIRS = 3  # a stranger's WAL, then the database, and then it must be sound


def despite_damage(folder: Path, work: Callable[[], T], cancel: Event | None = None) -> T:
    """If the work is refused and damage has been met, salvage, and do the work again."""
    repairs = _repairs(folder)
    try:
        return work()
    except Refused as refusal:
        if not (folder / SUSPECT).exists() and _repairs(folder) == repairs:
            raise
        try:
            salvage(folder, cancel)
        except StoreError:
            raise refusal from None
    return work()


def attend(folder: Path, cancel: Event | None = None) -> None:
    """To damage that has been met, and to files that were set aside."""
    if (folder / SUSPECT).exists():
        salvage(folder, cancel)
    for aside in reports.unreported(folder):
        despite_damage(folder, lambda: set_aside.merge(folder, aside, cancel), cancel)  # noqa: B023


def salvage(folder: Path, cancel: Event | None = None) -> None:
    """Nothing is moved unless a check finds that the database really is damaged."""
    for _repair in range(_MOST_REPAIRS):
        repairs = _repairs(folder)
        try:
            with reading_as_it_is(folder) as stored:
                check(stored, cancel)
        except Busy:
            with connection.alone(folder, cancel):  # someone else is at it
                continue
        except Damaged:
            with connection.alone(folder, cancel):
                if _repairs(folder) == repairs:
                    _replace(folder, cancel)
        else:
            spoilt_hands.mend(folder, cancel)
            with diagnosing():
                (folder / SUSPECT).unlink(missing_ok=True)
            return


def roll(folder: Path, cancel: Event | None = None) -> None:
    """Check everything, and add a backup that is sound. Only one process may do it at a time."""
    salvage(folder, cancel)
    with diagnosing():
        if rolling.has_room(folder):
            with swap.drafting(folder) as draft:
                path = rolling.begin(folder)
                with reading_as_it_is(folder) as stored:
                    connection.copy(stored, draft / DATABASE, cancel)
                with reading_a_copy(draft / DATABASE) as made:
                    check(made, cancel)
                rolling.add(folder, path, draft / DATABASE)


def _replace(folder: Path, cancel: Event | None) -> None:
    with swap.drafting(folder) as draft:
        (new := draft / "new").mkdir()
        (aside := draft / swap.dated(reports.DAMAGED)).mkdir()
        if connection.wal_is_a_strangers(folder):  # with no report, so its hands will be merged
            swap.swap(folder, new, set(FILES) - {DATABASE}, aside)
            return
        with closing(connection.scratch(new / DATABASE)) as database:
            reports.write(aside, refill(folder, database, rebuild(folder, database, cancel)))
            check(database, cancel)  # or it would be set aside in its turn, and so on for ever
        swap.swap(folder, new, FILES, aside)


def _repairs(folder: Path) -> set[Path]:
    with suppress(OSError):
        return set(folder.glob(f"{reports.DAMAGED}-*"))
    return set()

"""All that a person has, as one ZIP file, and putting it back.

Whatever is in the data folder is carried, but for the few things that `_is_carried` leaves out.
"""

import json
import os
import re
import shutil
import zlib
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import IO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from feltwise.base.language import _
from feltwise.base.work import Progress, stop_if
from feltwise.profile import RESTORED_SETTINGS, Profile
from feltwise.records.database import connection, schema, statements, swap
from feltwise.records.database.backlog import Backlog
from feltwise.records.database.connection import BACKUPS, DATABASE, GATE, LOCK
from feltwise.records.database.errors import Damaged, InUse, StoreError, TooNew, diagnosing
from feltwise.records.database.rescue import salvage
from feltwise.records.database.rescue.checks import check
from feltwise.records.database.rescue.rebuild import rebuild
from feltwise.records.database.rescue.refill import refill
from feltwise.records.database.store import Store
from feltwise.records.whole_files import CannotWrite, saving
from feltwise.rules.errors import Refused

FORMAT = 1
MOST_FILES, MOST_GIGABYTES = 100_000, 100
_LABEL, _SETTINGS, _DATA = "feltwise-backup.json", "settings.ini", "data/"
_STAYS = re.compile(  # where it is through a restore. Windows keeps the logs in the data folder.
    rf"Logs|replaced-\d.*|{re.escape(LOCK)}|{re.escape(GATE)}|feltwise\.(draft-.*|swap|knock)", re.I
)
_NOT_CARRIED = re.compile(
    rf"{BACKUPS}|(damaged|displaced|unsaved)-\d.*|feltwise\..*|.*\.part|settings\.ini.*", re.I
)
_PLAIN_NAME = re.compile(r"(?!\.\.?$)[^\\:\0]+")
_CHUNK = 2**20


class CannotRestore(Refused):
    """Nothing was changed."""


@dataclass(frozen=True)
class Unpacked:
    """A backup that has been checked, and waits within the data folder."""

    draft: Path
    hands: int


def back_up(
    profile: Profile,
    path: Path,
    overwrite: bool = False,
    unsaved: Backlog | None = None,
    cancel: Event | None = None,
    progress: Progress | None = None,
    learnt: Mapping[str, bytes] | None = None,
) -> int:
    """Returns how many hands it holds. Raises `CannotWrite`.

    It needs no room beside the data, as that disk may be why there is `unsaved` play.
    `learnt` has, by name, what the progress files would hold if they could be written.
    """
    with (
        saving(path, profile, overwrite) as file,
        swap.drafting(path.resolve().parent) as beside,
    ):
        try:
            hands = _copy_database(profile.folder, beside, unsaved, cancel)
        except StoreError as error:
            text = _("The database in {folder} cannot be copied: {cause}.")
            raise CannotWrite(text.format(folder=profile.folder, cause=error)) from None
        files = {_DATA + DATABASE: beside / DATABASE, **_other_files(profile)}
        for name, content in (learnt or {}).items():
            (beside / name).write_bytes(content)
            files[_DATA + name] = beside / name
        _pack(file, files, cancel, progress)
    return hands


@contextmanager
def unpacked(
    profile: Profile, path: Path, cancel: Event | None = None, progress: Progress | None = None
) -> Iterator[Unpacked]:
    """From a backup, or from a copy of a data folder. Raises `CannotRestore`."""
    with ExitStack() as stack:
        with _refusing(path):
            profile.folder.mkdir(parents=True, exist_ok=True)
            draft = stack.enter_context(swap.drafting(profile.folder))
            (new := draft / "new").mkdir()
            if path.is_dir():
                _copy_folder(path, new, cancel)
            else:
                _unpack(path, new, cancel, progress)
            with closing(connection.scratch(new / DATABASE)) as database, diagnosing():
                if not 0 < schema.version(database) <= len(schema.STEPS):
                    raise TooNew if schema.version(database) else BadZipFile
                database.execute("PRAGMA journal_mode = DELETE").fetchall()
                check(database, cancel)
                hands = statements.count(database, "hands")
        yield Unpacked(draft, hands)


def put_back(profile: Profile, backup: Unpacked) -> Path:
    """Returns the folder that keeps what was replaced. Raises `CannotRestore`."""
    folder, new = profile.folder, backup.draft / "new"
    aside = backup.draft / swap.dated("replaced")
    try:
        with closing(connection.claim(folder)), connection.alone(folder):
            aside.mkdir()
            if profile.settings.exists():
                shutil.copyfile(profile.settings, aside / _SETTINGS)
            old = {path.name for path in folder.iterdir() if not _STAYS.fullmatch(path.name)}
            swap.swap(folder, new, old - {_SETTINGS}, aside)
    except InUse:
        raise CannotRestore(
            _("Feltwise is open. Close it first, or choose Restore in its Game menu.")
        ) from None
    except StoreError as error:
        text = _("Nothing can be restored to {folder}: {cause}.")
        raise CannotRestore(text.format(folder=folder, cause=error)) from None
    profile.take_restored_settings()
    profile.learnt.clear()
    return folder / aside.name


def _is_carried(name: str) -> bool:
    """Of a name at the top of the data folder. The database and the settings go their own way."""
    return not (_STAYS.fullmatch(name) or _NOT_CARRIED.fullmatch(name))


def _other_files(profile: Profile) -> dict[str, Path]:
    tops = profile.folder.iterdir() if profile.folder.is_dir() else ()
    found = (path for top in tops if _is_carried(top.name) for path in (top, *top.rglob("*")))
    files = {_DATA + path.relative_to(profile.folder).as_posix(): path for path in sorted(found)}
    files[_SETTINGS] = profile.settings
    database = profile.folder / DATABASE  # under another name: to read it would drop our locks
    return {
        name: path
        for name, path in files.items()
        if path.is_file() and not (database.exists() and path.samefile(database))
    }


def _copy_database(folder: Path, to: Path, unsaved: Backlog | None, cancel: Event | None) -> int:
    """A sound copy, whatever state the original is in."""

    def copy() -> None:
        (to / DATABASE).unlink(missing_ok=True)
        with connection.reading_as_it_is(folder) as stored:
            check(stored, cancel)
            connection.copy(stored, to / DATABASE, cancel)

    try:
        salvage.despite_damage(folder, copy, cancel)
    except Damaged:  # and it cannot be repaired where it is
        with diagnosing(), closing(connection.scratch(to / DATABASE)) as new:
            refill(folder, new, rebuild(folder, new, cancel))
    except StoreError:
        if unsaved is None:
            raise
        (to / DATABASE).unlink(missing_ok=True)  # the play is still worth having
    if unsaved is not None:
        with closing(Store(to)) as store:
            unsaved.copy().save(store)
    with connection.writing(to) as copied:  # whose closing leaves it as one file
        return statements.count(copied, "hands")


def _pack(
    file: IO[bytes], files: dict[str, Path], cancel: Event | None, progress: Progress | None
) -> None:
    meter = _Meter(sum(map(connection.size, files.values())), cancel, progress)
    if cause := _beyond_the_limits(len(files), meter.total):
        raise CannotWrite(cause)
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(_LABEL, json.dumps({"format": FORMAT}))
        for name, path in files.items():
            if not all(map(_PLAIN_NAME.fullmatch, name.split("/"))):
                text = _("{path} has a name that a backup cannot hold: rename it or move it.")
                raise CannotWrite(text.format(path=path))
            with path.open("rb") as source, archive.open(name, "w", force_zip64=True) as target:
                meter.copy(source, target)


def _unpack(path: Path, new: Path, cancel: Event | None, progress: Progress | None) -> None:
    """Each file is held to the size and the checksum that the list gives for it."""
    with ZipFile(path) as archive:
        entries = [entry for entry in archive.infolist() if not entry.is_dir()]
        with archive.open(_LABEL) as label:
            if json.loads(label.read(_CHUNK))["format"] > FORMAT:
                raise TooNew
        archive.getinfo(_DATA + DATABASE)
        meter = _Meter(sum(entry.file_size for entry in entries), cancel, progress)
        if cause := _beyond_the_limits(len(entries), meter.total):
            raise CannotRestore(cause)
        if meter.total > shutil.disk_usage(new).free:
            text = _("The disk has no room for the backup, which needs {size:,} MB.")
            raise CannotRestore(text.format(size=-(-meter.total // 10**6)))
        for entry in entries:
            if entry.filename != _LABEL:
                (target := new / _place_of(entry.filename)).parent.mkdir(
                    parents=True, exist_ok=True
                )
                with archive.open(entry) as source, target.open("xb") as file:
                    meter.copy(source, file)
                    file.flush()
                    os.fsync(file.fileno())  # now, so that the swap takes only a moment
    (new / RESTORED_SETTINGS).touch()  # a backup with none has the usual ones


def _place_of(name: str) -> Path:
    if name == _SETTINGS:
        return Path(RESTORED_SETTINGS)
    parts = name.removeprefix(_DATA).split("/")
    plain = name.startswith(_DATA) and all(map(_PLAIN_NAME.fullmatch, parts))
    if not (plain and (parts == [DATABASE] or _is_carried(parts[0]))):
        text = _("The backup holds a file that has no place in the data folder: {name}")
        raise CannotRestore(text.format(name=ascii(name)))
    return Path(*parts)


def _copy_folder(path: Path, new: Path, cancel: Event | None) -> None:
    if not (path / DATABASE).is_file():
        raise BadZipFile
    with connection.reading_as_it_is(path) as stored:
        connection.copy(stored, new / DATABASE, cancel)
    for name, file in _other_files(Profile(path)).items():
        (target := new / _place_of(name)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target)


def _beyond_the_limits(files: int, size: int) -> str:
    if files <= MOST_FILES and size <= MOST_GIGABYTES * 10**9:
        return ""
    text = _("A backup holds at most {files:,} files and {size} GB.")
    return text.format(files=MOST_FILES, size=MOST_GIGABYTES)


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        yield
        return
    except CannotRestore:
        raise
    except TooNew:
        text = _("{path} was made by a newer version of Feltwise.")
        cause = ""
    except (Damaged, zlib.error, EOFError) as error:
        text, cause = _("{path} is damaged ({cause})."), str(error)
    except (OSError, StoreError) as error:
        text = _("{path} cannot be restored: {cause}.")
        cause = getattr(error, "strerror", None) or str(error)
    except (BadZipFile, LookupError, ValueError, TypeError, RuntimeError):
        text, cause = _("{path} is not a whole Feltwise backup."), ""
    raise CannotRestore(text.format(path=path, cause=cause)) from None


@dataclass
class _Meter:
    total: int
    cancel: Event | None
    progress: Progress | None
    done: int = 0

    def copy(self, source: IO[bytes], target: IO[bytes]) -> None:
        while chunk := source.read(_CHUNK):
            stop_if(self.cancel)
            self.done += target.write(chunk)
            if self.progress:
                self.progress(min(1, self.done / max(1, self.total)))

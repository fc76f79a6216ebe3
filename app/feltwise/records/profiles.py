"""The profiles on this computer, as folders. `control/people.py` knows their names and faces.

The first is where Feltwise has always kept its data. Each of the others is a folder in one that
lies beside that, so no backup, restore or repair of one can meet another. The folders are the only
list. To retire a profile is to put an empty file beside it, and only `erase` touches its own.
"""

import os
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import Enum
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple, Self

from feltwise.profile import Profile, others_beside
from feltwise.records.own_files import made_in
from feltwise.records.whole_files import replacing

_FIRST, _LAST_OPENED = "first", "last-opened"


class Fate(Enum):
    """Why a profile is retired. The value ends the name of the file that says so."""

    ERASED = (
        "erased"  # the first, or one whose folder holds a person's files. It outranks the rest.
    )
    DELETED = "deleted"
    RESET = "reset"


class Retirement(NamedTuple):
    fate: Fate
    at: datetime


@dataclass(frozen=True)
class Profiles:
    """Reading creates nothing, and never raises."""

    first: Profile

    @classmethod
    def usual(cls) -> Self:
        return cls(Profile.usual())

    @property
    def folder(self) -> Path:
        return others_beside(self.first.folder)

    def key(self, profile: Profile) -> str:
        return _FIRST if profile.folder == self.first.folder else profile.folder.name

    def in_use(self) -> list[Profile]:
        """The oldest first. There is always one."""
        every = self._every()
        return [each for each in every if not self.retirement(each)] or every[:1]

    def retired(self) -> dict[Profile, Retirement]:
        """Those that can be brought back."""
        in_use = self.in_use()
        kept = (each for each in self._every() if each not in in_use and each.folder.exists())
        fates = {each: self.retirement(each) for each in kept}
        return {each: why for each, why in fates.items() if why and why.fate is not Fate.ERASED}

    def with_key(self, key: str) -> Profile | None:
        return next((each for each in self.in_use() if self.key(each) == key), None)

    def last_opened(self) -> Profile:
        key = ""
        with suppress(OSError):
            key = os.fsdecode((self.folder / _LAST_OPENED).read_bytes()).strip()
        return self.with_key(key) or self.in_use()[0]

    def note_opened(self, profile: Profile) -> None:
        """Where nothing can be written, the room will say so."""
        with suppress(OSError):
            self.bring_back(profile)  # it is open, if only because all were retired
            if profile != self.last_opened():
                with replacing(self.folder / _LAST_OPENED) as file:
                    file.write(os.fsencode(self.key(profile)))

    def retirement(self, profile: Profile) -> Retirement | None:
        for fate in Fate:
            with suppress(OSError):
                marked_at = self._mark(profile, fate).stat().st_mtime
                return Retirement(fate, datetime.fromtimestamp(marked_at, UTC))
        return None

    def unused(self) -> Profile:
        """For `creating`. The keys sort by age."""
        return self._other(f"{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}-{os.urandom(3).hex()}")

    @contextmanager
    def creating(self, profile: Profile) -> Iterator[Profile]:
        """Gives a draft to fill, which then becomes the profile. May raise `OSError`."""
        self.folder.mkdir(parents=True, exist_ok=True)
        draft = Path(mkdtemp(prefix=".", dir=self.folder))
        try:
            yield Profile(draft)
            draft.rename(profile.folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)

    def retire(self, profile: Profile, fate: Fate) -> None:
        """May raise `OSError`."""
        self._mark(profile, fate).touch()

    def bring_back(self, profile: Profile) -> None:
        """May raise `OSError`."""
        for fate in Fate:
            self._mark(profile, fate).unlink(missing_ok=True)

    def erase(self, profile: Profile, elsewhere: Iterable[Path]) -> None:
        """One that is retired, with what it has left `elsewhere`. If this is cut short, it is still
        listed, by name, to be erased again. May raise `OSError`."""
        for path in sorted({*made_in(profile.folder), *elsewhere} - {profile.settings}):
            _remove(path)
        profile.settings.unlink(missing_ok=True)
        if profile == self.first or any(profile.folder.iterdir()):
            self.retire(profile, Fate.ERASED)
        else:
            _remove(profile.folder)
            self.bring_back(profile)  # for its marks to go

    def _every(self) -> list[Profile]:
        """Made afresh, so that none remembers an earlier opening."""
        keys: list[str] = []
        with suppress(OSError):
            keys = sorted(path.name for path in self.folder.iterdir() if os.path.isdir(path))  # noqa: PTH112, as Path's own raises if it may not look
        others = (self._other(key) for key in keys if key != _FIRST and not key.startswith("."))
        return [Profile(self.first.folder, self.first.settings_folder), *others]

    def _other(self, key: str) -> Profile:
        return Profile(self.folder / key, refuge=others_beside(self.first.settings.parent) / key)

    def _mark(self, profile: Profile, fate: Fate) -> Path:
        return self.folder / f"{self.key(profile)}.{fate.value}"


def _remove(path: Path) -> None:
    """A link goes, and what it leads to stays."""
    shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink()

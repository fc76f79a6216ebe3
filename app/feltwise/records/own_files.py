"""The files that Feltwise keeps for itself.

Nothing that a person saves may replace one, and no reader of hands may open one: on POSIX,
closing any handle to a database drops every lock that the process holds on it.
"""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from feltwise.profile import SYSTEM_FOLDERS, Profile, others_beside

_DOCUMENTS = (".phh", ".phhs", ".txt", ".pdf")  # which only a person would put in our folders
_BESIDE_A_DATABASE = ("-wal", "-shm", "-journal")
_REPLACED = re.compile(r"replaced-\d{4}-.*")  # all that was in the data folder before a restore
_MADE_BY_US = re.compile(
    r"feltwise\.(db.*|lock|gate|knock|suspect|swap|draft-.*|restored-settings)|feltwise-.*\.part"
    r"|.*\.json|settings\.ini.*|backups|held|(damaged|displaced|unsaved)-\d{4}-.*"
)


class OwnFiles:
    """Ask `path in OwnFiles(profile)`. Links, and other spellings of a folder, are seen through."""

    def __init__(self, profile: Profile | None = None) -> None:
        """The files of every profile on this computer always count."""
        usual = Profile.usual()
        folders = {SYSTEM_FOLDERS.user_log_path, *map(others_beside, usual.refuges)}
        for each in (usual, profile or usual):
            folders |= {each.folder, each.settings.parent}
        files = [
            Path(parent, name)
            for folder in folders
            for parent, inner, names in os.walk(folder)
            for name in (*names, *inner)
            if not name.lower().endswith(_DOCUMENTS)
        ]
        self._inodes = {inode(path) for path in (*folders, *files)} - {None}

    def __contains__(self, path: Path) -> bool:
        real = Path(os.path.realpath(path))
        if inode(real) in self._inodes:
            return True
        if real.suffix.lower() in _DOCUMENTS:
            return False
        # A file that is not there yet, or the WAL of a database that is linked from elsewhere.
        owners = [Path(str(real).removesuffix(ending)) for ending in _BESIDE_A_DATABASE]
        return any(inode(owner) in self._inodes for owner in (real.parent, *owners))


def made_in(folder: Path) -> Iterator[Path]:
    """What Feltwise has put in a data folder, and nothing that a person has. Not the logs, which
    are everyone's. A folder that holds something of each is not listed itself."""
    for path in sorted(folder.iterdir()):
        if _MADE_BY_US.fullmatch(path.name):
            yield path
        elif _REPLACED.fullmatch(path.name) and path.is_dir() and not path.is_symlink():
            within = list(made_in(path))
            yield from [path] if set(within) == set(path.iterdir()) else within


def inode(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        status = path.stat()
        return status.st_dev, status.st_ino
    return None

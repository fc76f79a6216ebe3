"""The files that Feltwise keeps for itself.

Nothing that a person saves may replace one, and no reader of hands may open one: on POSIX,
closing any handle to a database drops every lock that the process holds on it.
"""

import os
from contextlib import suppress
from pathlib import Path

from feltwise.profile import SYSTEM_FOLDERS, Profile, others_beside

_DOCUMENTS = (".phh", ".phhs", ".txt", ".pdf")  # which only a person would put in our folders
_BESIDE_A_DATABASE = ("-wal", "-shm", "-journal")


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


def inode(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        status = path.stat()
        return status.st_dev, status.st_ino
    return None

"""Reading hands from files and folders of any kind that we know, one hand at a time."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from feltwise.records.phh import read_phh
from feltwise.records.record import BadRecord, Record

SUFFIXES = (".phh", ".phhs", ".txt")


class HandFiles:
    """Iterate for each hand, or the cause of skipping it. A bad hand or file never raises."""

    def __init__(self, paths: Iterable[Path | str]) -> None:
        self._paths = [Path(path) for path in paths]
        self.progress = 0.0  # from 0 to 1, as the hands are read

    def __iter__(self) -> Iterator[Record | BadRecord]:
        files = [file for path in self._paths for file in _files(path)]
        for done, file in enumerate(files, start=1):
            yield from read_phh(file)
            self.progress = done / len(files)


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return sorted(file for file in path.rglob("*") if file.suffix.lower() in SUFFIXES)

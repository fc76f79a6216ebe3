"""Where Feltwise keeps its files. Naming a folder does not create it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

_FOLDERS = platformdirs.PlatformDirs("feltwise", appauthor=False)
_stand_ins: list[Path] = []


def data_folder() -> Path:
    return _stand_ins[-1] if _stand_ins else _FOLDERS.user_data_path


def config_folder() -> Path:
    return _stand_ins[-1] if _stand_ins else _FOLDERS.user_config_path


def log_folder() -> Path:
    return _stand_ins[-1] if _stand_ins else _FOLDERS.user_log_path


def documents_folder() -> Path:
    """Where file dialogs begin."""
    documents = _FOLDERS.user_documents_path
    return documents if documents.is_dir() else Path.home()


@contextmanager
def moved_to(folder: Path) -> Iterator[None]:
    """For a while, one folder stands in for all three."""
    _stand_ins.append(folder)
    try:
        yield
    finally:
        _stand_ins.pop()

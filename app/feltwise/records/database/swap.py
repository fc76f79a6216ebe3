"""Putting new files in the data folder in place of old ones: all or none, even if killed."""

import json
import os
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp

_DRAFT, _PLAN = "feltwise.draft-", "feltwise.swap"
_ABANDONED_AFTER_SECONDS = 24 * 3_600


@contextmanager
def drafting(folder: Path) -> Iterator[Path]:
    """An empty folder within, which goes unless it is given another name."""
    for old in folder.glob(f"{_DRAFT}*"):
        with suppress(OSError):
            if time.time() - old.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                shutil.rmtree(old)
    draft = Path(mkdtemp(prefix=_DRAFT, dir=folder))
    try:
        yield draft
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def dated(kind: str) -> str:
    """A name for a folder of files that are set aside."""
    return f"{kind}-{time.strftime('%Y-%m-%d')}-{os.urandom(4).hex()}"


def swap(folder: Path, new: Path, old: Iterable[str], aside: Path) -> None:
    """What `new` holds comes in, and the `old` names go into `aside`, which then comes in too.

    Both are drafts. Nobody else may have the database open.
    """
    with drafting(folder) as plan:
        new.rename(plan / "new")
        (plan / "aside").mkdir()
        aside.rename(plan / "aside" / aside.name)
        (plan / "old.json").write_text(json.dumps(list(old)), "utf-8")
        for path in plan.rglob("*"):
            if path.is_file():
                with path.open("r+b") as file:
                    os.fsync(file.fileno())
        plan.rename(folder / _PLAN)
    finish(folder)


def unfinished(folder: Path) -> bool:
    return (folder / _PLAN).exists()


def finish(folder: Path) -> None:
    """Each move can be taken up again by whoever next opens the database."""
    plan = folder / _PLAN
    if (old := plan / "old.json").exists():
        [aside] = (plan / "aside").glob("*-*")
        for name in json.loads(old.read_text("utf-8")):
            with suppress(FileNotFoundError):
                (folder / name).rename(aside / name)
        old.unlink()
    for path in [*plan.glob("new/*"), *plan.glob("aside/*")]:
        path.replace(folder / path.name)
    shutil.rmtree(plan, ignore_errors=True)

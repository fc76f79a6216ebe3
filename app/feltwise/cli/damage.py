"""What a command that uses the database does about damage."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from feltwise.cli.terminal import printable
from feltwise.control.saving import notices
from feltwise.records.database.errors import StoreError
from feltwise.records.database.rescue import salvage


@contextmanager
def minding_damage(folder: Path) -> Iterator[None]:
    """See first to any that is known, and at the end say what it cost."""
    with suppress(StoreError):  # the command will meet it too, if it matters
        salvage.attend(folder)
    try:
        yield
    finally:
        for message in notices.of_damage(folder):
            print(f"feltwise: {printable(message)}", file=sys.stderr)

"""`feltwise FILE...`, which is also what a double click runs: the replayer on hand files, and
the Class page on an assignment or results."""

import argparse
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

from feltwise.base.language import _
from feltwise.cli.play import open_window
from feltwise.cli.profiles import add_profile
from feltwise.rules.errors import Refused


def meant(arguments: Sequence[str], commands: Collection[str]) -> bool:
    """A bare word that names no file is a mistyped command."""
    first = arguments[0] if arguments else ""
    if first in commands or first.startswith("-"):
        return False
    with suppress(OSError):  # a word too long to be a file's name
        return "." in first or Path(first).name != first or Path(first).is_file()
    return False


def parser() -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(
        prog="feltwise", description=_("Replay hands without storing them.")
    )
    kinds = _("a hand file, an assignment or a results file")
    made.add_argument("files", nargs="+", type=Path, metavar="FILE", help=kinds)
    add_profile(made)
    made.set_defaults(run=run)
    return made


def run(options: argparse.Namespace) -> int:
    for path in options.files:
        try:
            path.stat()
        except OSError as error:
            raise Refused(
                _("{path} cannot be opened: {cause}.").format(path=path, cause=error.strerror)
            ) from None
    return open_window(options, files=tuple(options.files))

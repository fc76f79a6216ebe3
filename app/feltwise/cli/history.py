"""`feltwise history`: the library of hands."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from feltwise.base.language import _
from feltwise.cli.progress import progress_bar
from feltwise.cli.terminal import add_force, give_up_on, printable
from feltwise.words.plurals import counted

NAME = "history"
HELP = "import hand files, or export the stored hands"


class _Writable:
    """The registry is read late, as it would slow the start of every other command."""

    def __iter__(self) -> Iterator[str]:
        from feltwise.records.formats.registry import WRITERS

        return iter(WRITERS)


def configure(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    add = commands.add_parser("import", help="add the hands of PHH and PokerStars files")
    add.add_argument("files", metavar="FILE", type=Path, nargs="+", help="a file or a folder")
    add.set_defaults(run=run_import)
    export = commands.add_parser("export", help="write every stored hand to a file")
    export.add_argument(
        "--format",
        type=str.lower,
        choices=_Writable(),
        default="phh",
        metavar="FORMAT",
        help=_("one of %(choices)s; phh unless given"),
    )
    export.add_argument("file", metavar="FILE", type=Path, help="such as hands.phhs")
    add_force(export)
    export.set_defaults(run=run_export)


def run_import(options: argparse.Namespace) -> int:
    from feltwise.cli.damage import minding_damage
    from feltwise.profile import Profile
    from feltwise.records.database.importing import import_hands

    with minding_damage(Profile.usual().folder), progress_bar() as progress:
        imported = import_hands(
            Profile.usual().folder, options.files, None, progress, lambda bad: _warn(bad.message)
        )
    print(
        f"Added {counted(imported.added, 'hand')}; {imported.repeated:,} already stored, "
        f"{imported.skipped:,} skipped."
    )
    return 1 if imported.skipped else 0


def run_export(options: argparse.Namespace) -> int:
    from feltwise.cli.damage import minding_damage
    from feltwise.profile import Profile
    from feltwise.records.database.export import export_hands

    with minding_damage(Profile.usual().folder), progress_bar() as progress:
        exported = export_hands(
            Profile.usual().folder,
            options.file,
            options.format,
            progress=progress,
            overwrite=options.force,
        )
    print(f"Wrote {counted(exported.hands, 'hand')} to {options.file}.")
    for cause, count in exported.causes.items():
        _warn(f"Left out {counted(count, 'hand')}: {cause}")
    if exported.damaged:
        _warn(f"Left out as damaged: {counted(exported.damaged, 'hand')}.")
    return 1 if exported.damaged else 0


def _warn(message: str) -> None:
    from tqdm import tqdm

    try:
        tqdm.write(f"feltwise: {printable(message)}", file=sys.stderr)  # above any progress bar
    except BrokenPipeError:  # nobody reads the warnings, and the hands must still go in
        give_up_on(sys.stderr)

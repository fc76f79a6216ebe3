"""The entry point. Each subcommand's module adds its own options, and imports its work late."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence

from feltwise import __version__
from feltwise.cli import (
    arena,
    backup,
    cheat_sheet,
    equity,
    history,
    icm,
    open_files,
    play,
    replay,
    restore,
)
from feltwise.cli.self_test import command as self_test
from feltwise.cli.terminal import flush_output, give_up_on
from feltwise.rules.errors import Refused

COMMANDS = (play, replay, equity, icm, arena, history, backup, restore, cheat_sheet, self_test)


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit status: 0, or 1 for refused input. Bad usage exits with 2."""
    # Nothing here multiplies matrices, and NumPy would start a thread for each core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every console has suit symbols
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except Refused as refusal:
        print(f"feltwise: {refusal}", file=sys.stderr)
        return 1
    except ImportError as missing:  # a system library that Qt needs, most often
        print(f"feltwise: cannot start: {missing}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader has had enough, as with `| head`
        give_up_on(sys.stdout)
        give_up_on(sys.stderr)
        return 0
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        give_up_on(sys.stdout)
        print(f"feltwise: The output cannot be written: {error.strerror}.", file=sys.stderr)
        return 1


def _run(arguments: Sequence[str]) -> int:
    files = open_files.meant(arguments, [command.NAME for command in COMMANDS])
    try:
        options = (open_files.parser() if files else _parser()).parse_args(arguments)
        status: int = options.run(options)
        return status
    finally:
        flush_output()  # while a failure can still be told


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="feltwise",
        description="An offline poker room that also teaches the game.",
        epilog="Given hand files in place of a command, it opens them in the replayer.",
    )
    parser.add_argument("--version", action="version", version=f"Feltwise {__version__}")
    parser.set_defaults(run=play.open_lobby)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in COMMANDS:
        command.configure(commands.add_parser(command.NAME, help=command.HELP))
    return parser

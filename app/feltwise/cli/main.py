"""The entry point. Each command has a module of its name, which is imported only when it is run."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from feltwise import __version__
from feltwise.base.language import N_, _
from feltwise.cli import open_files, play
from feltwise.cli.profiles import add_profile, named_profile, speak_to, take_profile
from feltwise.cli.terminal import flush_output, give_up_on
from feltwise.cli.versus import sizes_joined
from feltwise.records.profiles import Profiles
from feltwise.rules.errors import Refused

COMMANDS = {
    "play": N_("open a table and deal"),
    "replay": N_("referee and narrate the hands in files"),
    "review": N_("grade the hero's decisions in hand files"),
    "equity": N_("work out each player's share of the pot"),
    "solve": N_("solve a flop, a turn or a river for two ranges"),
    "icm": N_("value tournament stacks in prize money"),
    "arena": N_("play a duplicate match between bots"),
    "history": N_("import and export hands, print your results, or say which names are yours"),
    "backup": N_("write a profile's hands, bankroll, progress and settings to one file"),
    "restore": N_("put a backup in place of a profile's hands, bankroll, progress and settings"),
    "cheat-sheet": N_("write the hand rankings, a worksheet or another sheet as a PDF"),
    "self-test": N_("check that this copy of Feltwise works; your data is not touched"),
}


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
        print(_("feltwise: cannot start: {cause}").format(cause=missing), file=sys.stderr)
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
        print(
            _("feltwise: The output cannot be written: {cause}.").format(cause=error.strerror),
            file=sys.stderr,
        )
        return 1


def _run(arguments: Sequence[str]) -> int:
    arguments = sizes_joined(arguments)
    speak_to(Profiles.usual().last_opened())
    options, arguments = take_profile(arguments)
    files = open_files.meant(arguments, COMMANDS)
    try:
        (open_files.parser() if files else _parser(arguments)).parse_args(arguments, options)
        options.profile = named_profile(options)
        if options.profile:
            speak_to(options.profile)
        status: int = options.run(options)
        return status
    finally:
        flush_output()  # while a failure can still be told


def _parser(arguments: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="feltwise",
        description=_("An offline poker room that also teaches the game."),
        epilog=_("Given hand files in place of a command, it opens them in the replayer."),
    )
    parser.add_argument("--version", action="version", version=f"Feltwise {__version__}")
    add_profile(parser)
    parser.set_defaults(run=play.open_window)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    chosen = next((word for word in arguments if word in COMMANDS), None)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=_(summary))
        if name == chosen:
            import_module(f"feltwise.cli.{name.replace('-', '_')}").configure(command)
    return parser

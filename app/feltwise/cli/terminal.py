"""Printing to a terminal, a pipe or a file."""

import argparse
import os
from typing import TextIO

from feltwise.base.language import _


def add_force(parser: argparse.ArgumentParser) -> None:
    """For a command that writes a file."""
    parser.add_argument("--force", action="store_true", help=_("replace the file if it exists"))


def add_json(parser: argparse.ArgumentParser) -> None:
    """For a command with one answer."""
    parser.add_argument("--json", action="store_true", help=_("print one JSON object"))


def printable(line: str) -> str:
    """A name in a file must not be able to move the terminal's cursor."""
    if line.isprintable():
        return line
    return "".join(letter if letter.isprintable() else " " for letter in line)


def flush_output() -> None:
    print(end="", flush=True)  # which, unlike `sys.stdout.flush`, bears a closed stream


def give_up_on(stream: TextIO) -> None:
    """What it could not write would otherwise fail again as Python exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())

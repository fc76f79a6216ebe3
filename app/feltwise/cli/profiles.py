"""`--profile NAME`, which may stand anywhere among a command's arguments."""

import argparse
import configparser
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from feltwise.base import language
from feltwise.base.language import _
from feltwise.cli.terminal import printable
from feltwise.profile import Profile
from feltwise.records.profiles import Profiles
from feltwise.rules.errors import Refused
from feltwise.words.languages import SYSTEM, language_for, system_locales

if TYPE_CHECKING:
    from feltwise.control.people import People, Person


def add_profile(parser: argparse.ArgumentParser) -> None:
    about = _("whose data to use; the profile last opened unless given")
    parser.add_argument("--profile", metavar="NAME", default=argparse.SUPPRESS, help=about)


def take_profile(arguments: Sequence[str]) -> tuple[argparse.Namespace, list[str]]:
    """First of all, or a name could be taken for a command or a file. The rest come back."""
    parser = argparse.ArgumentParser(prog="feltwise", add_help=False, allow_abbrev=False)
    add_profile(parser)
    end = arguments.index("--") if "--" in arguments else len(arguments)
    words: list[str] = []
    for word in arguments[:end]:  # a name may begin with a dash
        named = words[-1:] == ["--profile"] and not word.startswith("--")
        words.append(f"{words.pop()}={word}" if named else word)
    taken, rest = parser.parse_known_args(words)
    return taken, [*rest, *arguments[end:]]


def named_profile(options: argparse.Namespace) -> Profile | None:
    if "profile" not in options:
        return None
    try:
        return _people().named(options.profile).profile
    except Refused as refusal:
        raise Refused(printable(str(refusal))) from None


def speak_to(profile: Profile) -> None:
    """Their settings are Qt's, which a command otherwise does without."""
    settings = configparser.ConfigParser(strict=False, interpolation=None)
    with suppress(configparser.Error, UnicodeError):
        settings.read(profile.settings, "utf-8-sig")
    chosen = settings.get("preferences", "language", fallback=SYSTEM)
    language.use(language_for(chosen, system_locales()))


def one_of_several(profile: Profile) -> "Person | None":
    return _people().one_of_several(profile) if len(Profiles.usual().in_use()) > 1 else None


def _people() -> "People":
    """Names are read by Qt, which a command otherwise does without."""
    from feltwise.control.people import People

    return People(Profiles.usual())


def profile_of(options: argparse.Namespace) -> Profile:
    named: Profile | None = options.profile
    return named or Profiles.usual().last_opened()

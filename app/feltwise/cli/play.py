"""`feltwise play`, and `feltwise` alone: opening the window."""

import argparse
import builtins
import gc
from dataclasses import replace
from importlib import import_module
from typing import Any

from feltwise.base.language import _
from feltwise.cli.profiles import add_profile
from feltwise.game.options import CHOICES, FIELD_SIZES, GAMES, Options, seat_choices
from feltwise.game.pace import SPEEDS
from feltwise.records.profiles import Profiles


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", type=str.lower, choices=GAMES, default=GAMES[0])
    parser.add_argument("--seats", type=int, metavar="N", help=_("2 to 9; a Sit & Go has 6 or 9"))
    parser.add_argument(
        "--players", type=int, choices=FIELD_SIZES[1:], help=_("in a Sit & Go at several tables")
    )
    parser.add_argument(
        "--level",
        type=str.lower,
        choices=CHOICES["level"],
        help=_("how well the bots play (regular)"),
    )
    parser.add_argument("--seed", type=int, metavar="N", help=_("deal the same cards every time"))
    parser.add_argument("--speed", type=str.lower, choices=SPEEDS)
    add_profile(parser)
    parser.set_defaults(run=run, usage_error=parser.error)


def run(options: argparse.Namespace) -> int:
    game = Options.usual(options.game)
    game = replace(game, level=options.level or game.level)
    if options.seats is not None:
        if options.seats not in (choices := seat_choices(game.game)):
            listed = ", ".join(map(str, choices))
            options.usage_error(
                _("--seats {seats}: {game} seats {choices}").format(
                    seats=options.seats, game=game.title, choices=listed
                )
            )
        game = replace(game, seats=options.seats)
    if options.players:
        if not game.may_have_tables:
            options.usage_error(
                _("--players {players}: it needs --game sit-and-go, with 9 seats").format(
                    players=options.players
                )
            )
        game = replace(game, field_size=options.players)
    return open_window(options, game=game, seed=options.seed, speed=options.speed)


def load_qt() -> None:
    gc.disable()  # importing makes no garbage, and then `control.garbage` takes over
    plain_import = builtins.__import__
    import_module("PySide6")
    # PySide's own reads the source of every module, for a `__feature__` that we do not use.
    builtins.__import__ = plain_import


def open_window(options: argparse.Namespace, **asked: Any) -> int:
    """With the fields of a `Launch`. Qt is loaded only now, so that no other command needs it."""
    load_qt()
    from feltwise.ui.shell import application
    from feltwise.ui.shell.launch import Launch

    key = Profiles.usual().key(options.profile) if options.profile else None
    return application.run(Launch(profile=key, **asked))

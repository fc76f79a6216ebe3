"""The bots that a match knows by name."""

from collections.abc import Callable
from functools import partial

from feltwise.base.language import _
from feltwise.bots.arena import baselines
from feltwise.bots.arena.entrant import Entrant
from feltwise.bots.arena.lbr import BaitingResponse, LocalBestResponse
from feltwise.bots.arena.plug_ins import load
from feltwise.bots.arena.student import Student
from feltwise.bots.house.bot import HouseBot
from feltwise.bots.protocol import Bot
from feltwise.game.roster import LEVELS, STYLES
from feltwise.rules.errors import Refused

BASELINES: dict[str, Callable[[], Bot]] = {
    "always-call": baselines.AlwaysCall,
    "always-raise": baselines.AlwaysRaise,
    "always-shove": baselines.AlwaysShove,
    "random": baselines.AtRandom,
    "tight-passive": baselines.TightPassive,
    "overbet": baselines.Overbet,
    "bait-and-shove": baselines.BaitAndShove,
    "student": Student,
    "lbr": LocalBestResponse,
    "lbr-baits": BaitingResponse,
}


def named(text: str) -> Entrant:
    """A level, a level and style as `regular/maniac`, a baseline, or `module:Class`."""
    text = text.strip()
    if ":" in text:
        return Entrant(text, partial(load, text))
    name = text.lower().replace("_", "-")
    if name in BASELINES:
        return Entrant(name, BASELINES[name])
    level, styled, style = name.partition("/")
    if level not in LEVELS:
        known = ", ".join((*LEVELS, *BASELINES))
        raise Refused(
            _("There is no bot called {text}. Choose from {known}, or module:Class.").format(
                text=repr(text), known=known
            )
        )
    if styled and style not in STYLES:
        raise Refused(
            _("There is no style {style}. Choose from {styles}.").format(
                style=repr(style), styles=", ".join(STYLES)
            )
        )
    return Entrant(name, partial(HouseBot, level, style) if styled else partial(HouseBot, level))

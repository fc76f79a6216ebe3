"""The bots' levels and styles, by their keys."""

from feltwise.base.language import N_, _
from feltwise.game.roster import MIXED
from feltwise.game.table import Player

_LEVELS = {"novice": N_("Novice"), "regular": N_("Regular"), "expert": N_("Expert")}
_STYLES = {  # and what poker calls such a player
    "solid": (N_("Solid"), N_("all-rounder")),
    "tight": (N_("Tight"), N_("rock")),
    "loose": (N_("Loose"), N_("calling station")),
    "aggressive": (N_("Aggressive"), N_("aggressor")),
    "maniac": (N_("Maniac"), N_("maniac")),
    "limper": (N_("Limper"), N_("limper")),
    "trapper": (N_("Trapper"), N_("trapper")),
    "timid": (N_("Timid"), N_("fit or fold")),
    "bluffer": (N_("Bluffer"), N_("bluffer")),
    "sheriff": (N_("Sheriff"), N_("sheriff")),
}


def level_label(level: str) -> str:
    return _("Mixed") if level == MIXED else _(_LEVELS[level])


def style_label(style: str) -> str:
    return _("Mixed") if style == MIXED else _(_STYLES[style][0])


def nickname(style: str | None) -> str:
    return _(_STYLES[style][1]) if style else ""


def bot_label(bot: Player) -> str:
    """`Regular rock`."""
    return _("{level} {style}").format(level=level_label(bot.level), style=nickname(bot.style))

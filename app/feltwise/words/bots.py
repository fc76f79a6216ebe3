"""The bots' levels and styles, by their keys."""

from feltwise.base.language import N_, NC_, _
from feltwise.game.roster import LEVELS, MIXED, Character
from feltwise.game.table import Player

_LEVELS = {
    "novice": N_("Novice"),
    "regular": NC_("level of a bot", "Regular"),
    "expert": N_("Expert"),
}
# Translators: a style of play, and then its nickname, which may follow a level: Novice rock.
_STYLES = {  # and what such a player is called at each level, as a style bends each less
    "solid": (N_("Solid"), N_("all-rounder"), N_("all-rounder"), N_("all-rounder")),
    "tight": (N_("Tight"), N_("rock"), N_("rather tight"), N_("a shade tight")),
    "loose": (N_("Loose"), N_("calling station"), N_("rather loose"), N_("a shade loose")),
    "aggressive": (N_("Aggressive"), N_("aggressor"), N_("rather pushy"), N_("a shade pushy")),
    "maniac": (N_("Maniac"), N_("maniac"), N_("rather wild"), N_("a shade wild")),
    "limper": (N_("Limper"), N_("limper"), N_("rather passive"), N_("a shade passive")),
    "trapper": (N_("Trapper"), N_("trapper"), N_("rather sly"), N_("a shade sly")),
    "timid": (N_("Timid"), N_("fit or fold"), N_("rather timid"), N_("a shade timid")),
    "bluffer": (N_("Bluffer"), N_("bluffer"), N_("rather bold"), N_("a shade bold")),
    "sheriff": (N_("Sheriff"), N_("sheriff"), N_("rather stubborn"), N_("a shade stubborn")),
}
_TELLS = {
    "regular": {
        "tight": N_("Plays slightly fewer hands, and folds a little sooner."),
        "loose": N_("Calls a little too much, and limps now and then."),
        "aggressive": N_("Bets and re-raises a little more than most."),
        "maniac": N_("Plays more hands than most, and re-raises light."),
        "limper": N_("Limps or calls with some hands that others raise."),
        "trapper": N_("Checks more than most, at times with a big hand."),
        "timid": N_("Gives up a little too soon after the flop."),
        "bluffer": N_("Bets a weak hand a little too often."),
        "sheriff": N_("Calls down a little lighter than most."),
    },
    "expert": {
        "tight": N_("Sound, but leans to a fold when it is close."),
        "loose": N_("Sound, but leans to a call when it is close."),
        "aggressive": N_("Sound, but leans to a raise when it is close."),
        "maniac": N_("Sound, but leans to attack whenever it is close."),
        "limper": N_("Sound, but leans to a cheap flop when it is close."),
        "trapper": N_("Sound, but leans to a check when it is close."),
        "timid": N_("Sound, but leans to giving up when it is close."),
        "bluffer": N_("Sound, but leans to a bluff when it is close."),
        "sheriff": N_("Sound, but leans to calling down when it is close."),
    },
}


def level_label(level: str) -> str:
    return _("Mixed") if level == MIXED else _(_LEVELS[level])


def style_label(style: str) -> str:
    return _("Mixed") if style == MIXED else _(_STYLES[style][0])


def nickname(style: str | None, level: str) -> str:
    return _(_STYLES[style][1 + LEVELS.index(level)]) if style else ""


def tell(character: Character, level: str) -> str:
    return _(_TELLS.get(level, {}).get(character.style, character.tell))


def bot_label(bot: Player) -> str:
    """`Novice rock`, or `Regular, rather tight`."""
    noun = bot.level == "novice" or bot.style == "solid"
    label = _("{level} {style}") if noun else _("{level}, {style}")
    return label.format(level=level_label(bot.level), style=nickname(bot.style, bot.level))

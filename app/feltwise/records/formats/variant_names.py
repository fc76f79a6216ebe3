"""The names that sites and converters give a game."""

import re

from feltwise.base.language import N_, _
from feltwise.base.plain_text import plain
from feltwise.records.record import not_played
from feltwise.rules.variants import HOLDEM, LIMIT_HOLDEM, OMAHA, SHORT_DECK, Variant

_WORDS = {
    "hi/lo": r"hi[-/ ]?low?|h/l|(?:pl|nl|l)?o8",
    "five": r"(?:5|five)[- ]card(?= omaha| plo)|(?:omaha|plo)[- ]?5",
    "six": r"(?:6|six)[- ]card(?= omaha| plo)|(?:omaha|plo)[- ]?6",
    "short": r"6\+|six plus|short[- ]?deck",
    "omaha": r"omaha(?: hi(?:gh)?\b(?![-/ ]lo))?|plo(?:-?4)?|nlo",
    "holdem": r"(?:texas )?hold[ '\u2019`]?em|[nf]lhe?",
    "no": r"no[- ]?limit|nl(?: postflop)?",
    "pot": r"pot[- ]?limit|pl",
    "fixed": r"(?:fixed[- ]?)?limit|fl",
}
_KINDS = list(_WORDS)
_WORD = re.compile("|".join(rf"(?<!\w)({words})(?!\w)" for words in _WORDS.values()))
_IMPLIED_LIMITS = {"plo": "pot", "nlo": "no", "nlh": "no", "flh": "fixed"}
_PLAYED = {
    ("holdem", "no"): HOLDEM,
    ("holdem", "fixed"): LIMIT_HOLDEM,
    ("omaha", "pot"): OMAHA,
    ("short", "no"): SHORT_DECK,
}
_OTHER_CARDS = {
    "hi/lo": N_("hi/lo games"),
    "five": N_("five-card Omaha"),
    "six": N_("six-card Omaha"),
}
_OTHER_LIMITS = {
    ("holdem", "pot"): N_("pot-limit Hold'em"),
    ("omaha", "no"): N_("no-limit Omaha"),
    ("omaha", "fixed"): N_("fixed-limit Omaha"),
}
_LIMIT = "|".join(_WORDS[limit] for limit in ("no", "pot", "fixed"))
_CARDS = "|".join(_WORDS[cards] for cards in ("five", "six", "short", "omaha", "holdem"))
ENDING_IN_A_GAME = re.compile(
    r"(?<![a-z])(?!(?<=[0-9])[0-9])"  # a name may run into it, but not by a number
    rf"(?:(?:{_WORDS['short']}) (?=hold)|(?:5|6|five|six)[- ]card )?(?:{_CARDS})"
    rf"(?: (?:{_WORDS['hi/lo']}))?(?: \(?(?:{_LIMIT})\)?)?$",
    re.IGNORECASE,
)


def variant_named(text: str) -> Variant:
    """The words may come in any order, but one that is unknown makes it another game."""
    name = " ".join(plain(text).strip(" -,").split())
    game = name.lower()
    kinds = {_KINDS[(word.lastindex or 1) - 1] for word in _WORD.finditer(game)}
    if other := next((words for kind, words in _OTHER_CARDS.items() if kind in kinds), None):
        raise not_played(_(other))
    cards = next((kind for kind in ("short", "omaha", "holdem") if kind in kinds), "")
    usual = _IMPLIED_LIMITS.get(game[:3], "no" if cards == "short" else "")
    key = cards, next((kind for kind in ("no", "pot", "fixed") if kind in kinds), usual)
    if not _WORD.sub("", game).strip(" -,()"):
        if key in _PLAYED:
            return _PLAYED[key]
        if key in _OTHER_LIMITS:
            raise not_played(_(_OTHER_LIMITS[key]))
    raise not_played(repr(name[:60]))

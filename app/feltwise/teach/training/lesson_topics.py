"""The narrower topics that lessons end in. Their keys are stored with progress too."""

from feltwise.base.language import N_, NC_
from feltwise.game.roster import STYLES
from feltwise.odds.kinds import Drawing, Made
from feltwise.rules.positions import Position
from feltwise.rules.variants import HOLDEM
from feltwise.teach.training.recipe import Recipe
from feltwise.teach.training.topics import Topic

_ANY = "[^/]*"
_TO_THE_RIVER = f"(Rc|rC)/{_ANY}/{_ANY}/"
_DRAWS = tuple(kind for kind in Drawing if kind.value <= Drawing.GUTSHOT.value)
_PAIRED = tuple(kind for kind in Made if kind.value <= Made.BOTTOM_PAIR.value)
_EARLY = Position.UNDER_THE_GUN, Position.HIJACK, Position.CUT_OFF
_SMALL, _BIG, _BUTTON = (Position.SMALL_BLIND,), (Position.BIG_BLIND,), Position.BUTTON
_SHORT = 6, 12  # big blinds


def _against(style: str) -> tuple[Recipe, ...]:
    """On the river, where a reply's value is exact, and wherever else the habit shows most."""
    river = (f"(?i)(rc|cc)/{_ANY}/{_ANY}/{end}" for end in ("c?r", "c"))
    own = {
        "tight": [Recipe("", you=_SMALL, against=_BIG, style=style)],
        "limper": [Recipe("c", you=_BIG, style=style)] * 2,
        "timid": [Recipe("Rc/c", against=_BIG, style=style)] * 2,
    }
    late = (Recipe(lines, you=(_BUTTON,), against=_BIG, style=style) for lines in river)
    return *late, *own.get(style, ())


_ALL = (
    Topic(
        "limpers",
        N_("Raise or fold"),
        "",
        (Recipe("", you=_EARLY), Recipe("c", you=(_BUTTON,), against=_EARLY, limped=True)),
    ),
    Topic(
        "draws",
        NC_("playing a draw", "Drawing"),
        "",
        tuple(Recipe(f"(Rc|rC)/{before}C?r", holding=_DRAWS) for before in ("", f"{_ANY}/")),
    ),
    Topic(
        "semi-bluffs",
        N_("Semi-bluffs"),
        "",
        tuple(Recipe(line, holding=_DRAWS) for line in ("Rc/c?", "rC/Cr", "Rc/c?Rc/c?")),
    ),
    Topic("value", N_("Value bets"), "", (Recipe(_TO_THE_RIVER + "c", holding=_PAIRED),)),
    Topic(
        "multiway",
        N_("Three in the pot"),
        "",
        (
            Recipe("rC/Cr", you=_BIG, against=_EARLY, along=_BUTTON),
            Recipe("rC/Cc/Cr", you=_BIG, against=_EARLY, along=_BUTTON),
        ),
    ),
    Topic("pushing", N_("Push or fold"), "", (Recipe("", depths=_SHORT),)),
    Topic("shoved-at", N_("Calling a shove"), "", (Recipe("r", depths=_SHORT, you=_BIG),)),
    *(
        Topic(f"against-{style}", N_("Against the cast"), "", _against(style), (HOLDEM,))
        for style in STYLES
    ),
)
LESSON_TOPICS = {topic.key: topic for topic in _ALL}

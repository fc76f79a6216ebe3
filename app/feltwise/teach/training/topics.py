"""The ready-made topics. Their keys are stored with progress, so never change one."""

from dataclasses import dataclass, replace

from feltwise.base.language import N_, NC_
from feltwise.rules.positions import Position
from feltwise.rules.prizes import PAYOUT_PERCENTS
from feltwise.rules.variants import HOLDEM, PINEAPPLE, PLAYED, SHORT_DECK, Variant
from feltwise.teach.training.recipe import Recipe

BUILT, STUDIED, MENDING = "built", "study", "mistakes"  # have progress too
_ANY = "[^/]*"
_RAISED = "(Rc|rC|RrC|rRc)"  # once or twice, and called
_BLINDS = Position.SMALL_BLIND, Position.BIG_BLIND


@dataclass(frozen=True)
class Topic:
    key: str
    title: str
    blurb: str
    recipes: tuple[Recipe, ...]
    games: tuple[Variant, ...] = tuple(PLAYED.values())

    def recipes_in(self, game: Variant | None) -> list[Recipe]:
        """With None, in every game. A topic that the game lacks is played in its own first."""
        games = self.games if game is None else [game if game in self.games else self.games[0]]
        return [_in(each, recipe) for each in games for recipe in self.recipes]


def _in(game: Variant, recipe: Recipe) -> Recipe:
    """Short Deck's one blind is on the button."""
    blind = game is SHORT_DECK and recipe.you and set(recipe.you) <= set(_BLINDS)
    return replace(recipe, variant=game, you=(Position.BUTTON,) if blind else recipe.you)


_ALL = (
    Topic(
        "opening",
        NC_("raising first in", "Opening"),
        N_("First in, from every seat."),
        (Recipe(""),),
    ),
    Topic(
        "blinds",
        N_("Defending the blinds"),
        N_("Fold, call or 3-bet a raise."),
        (Recipe("r", you=_BLINDS), Recipe("r", you=(Position.BIG_BLIND,))),
    ),
    Topic("three-bet", N_("Facing a 3-bet"), N_("You open, and are re-raised."), (Recipe("Rr"),)),
    Topic(
        "c-bet",
        N_("Continuation bets"),
        N_("You raised. Bet the flop?"),
        (Recipe("r?Rc/c?"),),
    ),
    Topic(
        "facing-c-bet",
        N_("Facing a c-bet"),
        N_("The raiser bets the flop."),
        (Recipe("R?rC/C?r"),),
    ),
    Topic(
        "barrels",
        N_("Turn barrels"),
        N_("Your flop bet was called."),
        (Recipe("r?Rc/c?Rc/c?"),),
    ),
    Topic(
        "river-calls",
        N_("River calls"),
        N_("Pay off the last bet, or not?"),
        (Recipe(f"{_RAISED}/{_ANY}/{_ANY}/C?r"),),
    ),
    Topic(
        "river-bluffs",
        N_("River bluffs"),
        N_("You missed. Bet, or give up?"),
        (Recipe(f"{_RAISED}/{_ANY}/{_ANY}/c?", bluffs=True),),
    ),
    Topic(
        "push-fold",
        N_("Push or fold"),
        N_("With 5 to 12 big blinds."),
        (Recipe("", depths=(5, 12)), Recipe("", depths=(5, 12)), Recipe("r", depths=(5, 12))),
        (HOLDEM, SHORT_DECK, PINEAPPLE),
    ),
    Topic(
        "bubble",
        N_("The bubble"),
        N_("Four are left, and three paid."),
        tuple(
            Recipe(line, seats=4, depths=(4, 20), uneven=True, prizes=PAYOUT_PERCENTS[9])
            for line in ("", "r")
        ),
    ),
    Topic(
        "heads-up",
        N_("Heads-up"),
        N_("One opponent, every street."),
        tuple(
            Recipe(line, seats=2)
            for line in ("", "r|Rr", *(_RAISED + f"/{_ANY}" * street for street in (1, 2, 3)))
        ),
    ),
)
TOPICS = {topic.key: topic for topic in _ALL}

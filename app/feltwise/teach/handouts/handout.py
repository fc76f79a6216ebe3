"""Which sheet is wanted."""

from dataclasses import dataclass
from enum import Enum

from feltwise.rules.variants import Variant

SEATS = (6, 9)
QUESTIONS = range(1, 101)
USUAL_QUESTIONS = 12
SEEDS = 1_000_000  # short enough to be read off a sheet


class Sheet(Enum):
    """The value is its name on the command line."""

    RANKINGS = "rankings"
    ORDER = "order"
    GAMES = "games"
    STARTING_HANDS = "starting-hands"
    WORKSHEET = "worksheet"


@dataclass(frozen=True)
class Handout:
    sheet: Sheet = Sheet.RANKINGS
    game: Variant | None = None  # every game's page; or else Hold'em, wherever it will do
    seats: int = SEATS[0]
    topics: tuple[str, ...] = ()  # of drills; none for all that the game has
    questions: int = USUAL_QUESTIONS
    seed: int = 0

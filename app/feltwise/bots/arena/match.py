"""The terms of a match, and its division into legs that can be played anywhere, in any order."""

from dataclasses import dataclass
from typing import NamedTuple

from feltwise.base.language import _, current
from feltwise.bots.arena.entrant import Entrant
from feltwise.game.options import GAMES, HEADS_UP, SIT_AND_GO, Options, seat_choices
from feltwise.rules.errors import InvalidSetup

DEFAULT_HANDS = 2_000
MAX_HANDS, MAX_TOURNAMENTS, MAX_DEPTH = 10_000_000, 100_000, 10_000
BLOCK = 300  # deals that one bot object plays: long enough to learn from
HANDS_PER_TOURNAMENT = 100  # roughly; it turns a number of hands into a number of tournaments

_BIG_BLIND = 100  # enough chips that rounding a bet hardly changes it
_FEWEST_DEALS = 2  # an interval needs a spread


class Leg(NamedTuple):
    """Some deals, played in one rotation of the seats by fresh bots."""

    deals: range
    rotation: int


@dataclass(frozen=True)
class Match:
    """In a Sit & Go a deal is the cards for a whole tournament."""

    entrants: tuple[Entrant, ...]  # one for each seat, clockwise
    game: str = GAMES[0]
    hands: int = DEFAULT_HANDS
    seed: int = 0
    depth: int | None = None  # in big blinds; None for the game's usual stack
    tournaments: int | None = None  # in place of `hands`

    def __post_init__(self) -> None:
        if self.game not in GAMES:
            raise InvalidSetup(
                _("The game must be one of {games}; not {game}.").format(
                    games=", ".join(GAMES), game=self.game
                )
            )
        choices = sorted({2, *seat_choices(self.game)})
        if self.seats not in choices:
            listed = ", ".join(map(str, choices))
            raise InvalidSetup(
                _("For {game}, seats must be one of {listed}; not {seats}.").format(
                    game=self.game, listed=listed, seats=self.seats
                )
            )
        if self.tournaments is not None and self.game != SIT_AND_GO:
            raise InvalidSetup(_("Only {game} is played as tournaments.").format(game=SIT_AND_GO))
        # With more chips than usual, timid bots could pass the last level's blinds round for ever.
        options = self.options
        depth = options.stack // options.stakes.min_bet if options.tournament else MAX_DEPTH
        limits = {"hands": MAX_HANDS, "depth": depth, "tournaments": MAX_TOURNAMENTS}
        for name, most in limits.items():
            if (value := getattr(self, name)) is not None and not 1 <= value <= most:
                # Translators: {option} is the name of a command's option, which stays in English.
                refusal = _("The {option} must be from 1 to {most}, not {value}.")
                whole = current().notation.whole
                raise InvalidSetup(
                    refusal.format(option=name, most=whole(most), value=whole(value))
                )

    @property
    def seats(self) -> int:
        return len(self.entrants)

    @property
    def options(self) -> Options:
        if self.game == SIT_AND_GO and self.seats == 2:
            return Options(game=HEADS_UP, seats=2, match=True)
        return Options(game=self.game, seats=self.seats, stake=_BIG_BLIND)

    @property
    def stack(self) -> int:
        return self.depth * self.options.stakes.min_bet if self.depth else self.options.stack

    @property
    def deals(self) -> int:
        wanted = self.hands
        if self.game == SIT_AND_GO:
            wanted = self.tournaments or -(-self.hands // HANDS_PER_TOURNAMENT)
        return max(_FEWEST_DEALS, -(-wanted // self.seats))

    @property
    def legs(self) -> list[Leg]:
        deals, block = range(self.deals), 1 if self.game == SIT_AND_GO else BLOCK
        blocks = [deals[first : first + block] for first in deals[::block]]
        return [Leg(block, rotation) for block in blocks for rotation in range(self.seats)]

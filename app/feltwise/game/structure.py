"""What a tournament is played by: the stack, the levels and the prizes."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import pairwise
from typing import NamedTuple

from feltwise.base.language import _, current
from feltwise.game.stakes import Stakes, usual_ante
from feltwise.rules.errors import InvalidSetup

LONGEST_NAME = 30
STACKS = range(100, 10_000_001)
LEVEL_SECONDS = range(15, 2 * 3_600 + 1)
MOST_LEVELS, MOST_PRIZES = 40, 50
LARGEST_BLIND = 10**12  # more than the largest field holds
FEWEST_BLINDS = 5  # in a starting stack
_ROUND = sorted({step * 10**zeros for zeros in range(12) for step in (4, 6, 8, 10, 20, 30, 150)})


class Level(NamedTuple):
    big_blind: int  # the small blind is half
    ante: int = 0

    def raised(self) -> "Level":
        """To the next round figure that is a quarter more, with the ante in proportion."""
        big = min(next(big for big in _ROUND if 4 * big >= 5 * self.big_blind), LARGEST_BLIND)
        return Level(big, self.ante * big // self.big_blind)


@dataclass(frozen=True, kw_only=True)
class Structure:
    """A game keeps the one that it began with. Raises `InvalidSetup`."""

    name: str = ""  # the person's for it
    stack: int
    levels: tuple[Level, ...]
    seconds: int  # of each level
    big_blind_ante: bool = False  # the big blind alone pays the ante, for the table
    shares: tuple[int, ...] = ()  # of the prize pool, in proportion; none for the field's usual

    def __post_init__(self) -> None:
        if len(self.name) > LONGEST_NAME:
            raise InvalidSetup(_("A name has at most {most} characters.").format(most=LONGEST_NAME))
        check_stack(self.stack)
        check_seconds(self.seconds)
        check_levels(self.levels)
        check_shares(self.shares)
        if self.stack < FEWEST_BLINDS * self.levels[0].big_blind:
            text = _("The stack must hold at least {count} of the first level's big blinds.")
            raise InvalidSetup(text.format(count=FEWEST_BLINDS))

    def level(self, blind_level: int) -> Level:
        """They count from 1, and go on rising past the last that is listed."""
        return self._every_level[min(blind_level, len(self._every_level)) - 1]

    def stakes(self, blind_level: int) -> Stakes:
        big_blind, ante = self.level(blind_level)
        if self.big_blind_ante:
            return replace(Stakes.blinds(big_blind), big_blind_ante=ante)
        return Stakes.blinds(big_blind, ante)

    @cached_property
    def _every_level(self) -> list[Level]:
        levels = list(self.levels)
        while levels[-1].big_blind < LARGEST_BLIND:
            levels.append(levels[-1].raised())
        return levels


def check_stack(stack: int) -> None:
    if stack not in STACKS:
        text = _("A stack is {least} to {most} chips.")
        raise InvalidSetup(text.format(least=STACKS[0], most=current().notation.whole(STACKS[-1])))


def check_seconds(seconds: int) -> None:
    if seconds not in LEVEL_SECONDS:
        text = _("A level lasts from {seconds} seconds to {minutes} minutes.")
        raise InvalidSetup(text.format(seconds=LEVEL_SECONDS[0], minutes=LEVEL_SECONDS[-1] // 60))


def check_levels(levels: tuple[Level, ...]) -> None:
    if not 1 <= len(levels) <= MOST_LEVELS:
        raise InvalidSetup(_("A structure has 1 to {most} levels.").format(most=MOST_LEVELS))
    for number, (before, level) in enumerate(pairwise((Level(0), *levels)), 1):
        if not 2 <= level.big_blind <= LARGEST_BLIND:
            text = _("Level {level}: a big blind is 2 to {most} chips.")
        elif level.big_blind % 2:
            text = _("Level {level}: the big blind must be even, as the small blind is half of it.")
        elif level.big_blind < before.big_blind:
            text = _("Level {level}: the blinds may not fall.")
        elif not 0 <= level.ante <= level.big_blind:
            text = _("Level {level}: the ante may not be more than the big blind.")
        else:
            continue
        raise InvalidSetup(text.format(level=number, most=current().notation.whole(LARGEST_BLIND)))


def check_shares(shares: tuple[int, ...]) -> None:
    if len(shares) > MOST_PRIZES:
        raise InvalidSetup(_("At most {most} places are paid.").format(most=MOST_PRIZES))
    if any(share <= 0 for share in shares):
        raise InvalidSetup(_("Every prize must be more than nothing."))
    for place, (higher, lower) in enumerate(pairwise(shares), 2):
        if lower > higher:
            text = _("Prizes may not rise, but place {place} gets more than place {above}.")
            raise InvalidSetup(text.format(place=place, above=place - 1))


STARTING_STACK = 1_500
BIG_BLINDS = (20, 30, 50, 100, 150, 200, 300, 400, 600, 800, 1_200, 2_000, 3_000, 5_000, 10_000)
# Sound players go out about as fast as even steps shorten their stacks, and reach the bubble with
# 20 big blinds. These stay low for longer and then leap, so that they reach it with about 14.
FULL_TURBO_BIG_BLINDS = (10, 20, 30, 50, 100, 250, *BIG_BLINDS[6:])
ANTES_FROM_BLIND_LEVEL = 4

# By seats. docs/developing/measurements.md says how long a turbo takes.
_SECONDS = {
    "regular": {2: 180, 6: 480, 9: 420},
    "turbo": {2: 90, 6: 260, 9: 200},
    "hyper": {2: 45, 6: 90, 9: 75},
}
SCHEDULES = tuple(_SECONDS)


@cache
def built_in(schedule: str, seats: int, antes: bool = False) -> Structure:
    blinds = FULL_TURBO_BIG_BLINDS if (schedule, seats) == ("turbo", 9) else BIG_BLINDS
    levels = tuple(map(Level, blinds))
    levels = with_usual_antes(levels) if antes else levels
    timed_as = min(size for size in _SECONDS[schedule] if size >= seats)
    return Structure(stack=STARTING_STACK, levels=levels, seconds=_SECONDS[schedule][timed_as])


def with_usual_antes(levels: tuple[Level, ...], big_blind_ante: bool = False) -> tuple[Level, ...]:
    """A tenth of a big blind each, or one for the table, once the first levels are over."""
    first = min(ANTES_FROM_BLIND_LEVEL, len(levels))
    return tuple(
        Level(big, (big if big_blind_ante else usual_ante(big)) * (number >= first))
        for number, (big, _ante) in enumerate(levels, 1)
    )

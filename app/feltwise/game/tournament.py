"""A one-table tournament, of which a heads-up match is the smallest."""

from dataclasses import dataclass, replace
from typing import Self

from feltwise.game.clock import level_stakes
from feltwise.game.options import Options
from feltwise.game.table import PLAYER_CHAIR, Table
from feltwise.rules.button import Chair
from feltwise.rules.prizes import place_busts, prize_ladder


@dataclass(frozen=True)
class Finish:
    chair: Chair
    name: str
    place: int
    prize: int


@dataclass(frozen=True)
class Tournament:
    options: Options
    table: Table
    level: int = 1  # of the hand on the table; the clock may be ahead
    finishes: tuple[Finish, ...] = ()  # best first

    @property
    def prizes(self) -> tuple[int, ...]:
        return prize_ladder(self.options.seats, self.options.entry)

    @property
    def left(self) -> int:
        return len(self.table.dealt_in)

    @property
    def over(self) -> bool:
        return self.left == 1

    @property
    def on_the_bubble(self) -> bool:
        return self.options.seats > self.left == len(self.prizes) + 1

    @property
    def finish(self) -> Finish | None:
        """The person's, once they have one."""
        return next((finish for finish in self.finishes if finish.chair == PLAYER_CHAIR), None)

    def after_hand(self, stacks: tuple[int, ...]) -> Self:
        before, table = self.table.players, self.table.with_stacks(stacks)
        survivors = table.dealt_in
        busts = {c: before[c].stack for c in self.table.seating if c not in survivors}
        placed = place_busts(busts, len(survivors), self.prizes)
        if len(survivors) == 1:
            placed.insert(0, (survivors[0], 1, self.prizes[0]))
        new = [Finish(chair, before[chair].name, place, prize) for chair, place, prize in placed]
        return replace(self, table=table, finishes=(*new, *self.finishes))

    def resignation(self) -> Finish:
        """Leaving takes the lowest place that is still open."""
        person = self.table.players[PLAYER_CHAIR]
        [(_, place, prize)] = place_busts({PLAYER_CHAIR: person.stack}, self.left - 1, self.prizes)
        return Finish(PLAYER_CHAIR, person.name, place, prize)

    def for_next_hand(self, level: int) -> Self:
        chairs = tuple(player if player and player.stack else None for player in self.table.chairs)
        table = replace(self.table, chairs=chairs, stakes=level_stakes(level, self.options.ante))
        return replace(self, table=table.for_next_hand(), level=level)

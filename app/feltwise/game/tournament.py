"""A one-table tournament, of which a heads-up match is the smallest."""

from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, Self

from feltwise.game.clock import BlindClock
from feltwise.game.options import Options
from feltwise.game.protocol import Finish, Result
from feltwise.game.table import PLAYER_CHAIR, Table
from feltwise.rules.prizes import place_busts


@dataclass(frozen=True)
class Tournament:
    options: Options
    table: Table
    blind_level: int = 1  # of the hand on the table; the clock may be ahead
    finishes: tuple[Finish, ...] = ()  # best first

    room_to_top_up: ClassVar[int] = 0
    needs_rebuy: ClassVar[bool] = False

    @property
    def prizes(self) -> tuple[int, ...]:
        return self.options.prizes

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

    @property
    def bought_in(self) -> int:
        return self.options.entry

    at_stake = bought_in

    @property
    def result_of_leaving(self) -> Result:
        """Whoever is still in takes the lowest place that is open."""
        if finish := self.finish:
            return Result(self.bought_in, finish.prize, finish.place)
        return Result(self.bought_in, sum(self.prizes[self.left - 1 : self.left]), self.left)

    def clock(self, seconds: float) -> BlindClock:
        return self.options.clock(seconds)

    def after_hand(self, stacks: tuple[int, ...]) -> Self:
        before, table = self.table.players, self.table.with_stacks(stacks)
        survivors = table.dealt_in
        busts = {c: before[c].stack for c in self.table.seating if c not in survivors}
        placed = place_busts(busts, len(survivors), self.prizes)
        if len(survivors) == 1:
            placed.insert(0, (survivors[0], 1, self.prizes[0]))
        new = [Finish(chair, before[chair].name, place, prize) for chair, place, prize in placed]
        return replace(self, table=table, finishes=(*new, *self.finishes))

    def for_next_hand(self, luck: Random, seconds: float = 0, top_up: int = 0) -> Self:
        blind_level = self.clock(seconds).blind_level(now=0)
        stakes = self.options.stakes_at(blind_level)
        chairs = tuple(player if player and player.stack else None for player in self.table.chairs)
        table = replace(self.table, chairs=chairs, stakes=stakes)
        return replace(self, table=table.for_next_hand(), blind_level=blind_level)

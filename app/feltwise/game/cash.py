"""A cash game: fixed stakes, top-ups, and bots that come and go."""

from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, Self

from feltwise.game.options import Options
from feltwise.game.protocol import Finish, Result
from feltwise.game.roster import new_bot
from feltwise.game.table import PLAYER_CHAIR, Player, Table

_REBUYS = 0.6
_TOPS_UP_UNDER = 0.8  # of a full stack; a novice plays on with what is left
_LEAVES = 0.004  # for each bot, each hand
_JOINS = 0.5  # for each empty chair, each hand
_FEWEST_TO_SPARE_ONE = 4


@dataclass(frozen=True)
class CashGame:
    options: Options
    table: Table
    bought_in: int  # by the person, top-ups included

    blind_level: ClassVar[None] = None
    prizes: ClassVar[tuple[int, ...]] = ()
    finishes: ClassVar[tuple[Finish, ...]] = ()
    finish: ClassVar[None] = None
    on_the_bubble: ClassVar[bool] = False
    over: ClassVar[bool] = False

    @property
    def at_stake(self) -> int:
        return self.table.players[PLAYER_CHAIR].stack

    @property
    def room_to_top_up(self) -> int:
        return max(0, self.options.stack - self.at_stake)

    @property
    def needs_rebuy(self) -> bool:
        return not self.at_stake

    @property
    def result_of_leaving(self) -> Result:
        return Result(self.bought_in, self.at_stake)

    def clock(self, seconds: float) -> None:
        return None

    def after_hand(self, stacks: tuple[int, ...]) -> Self:
        return replace(self, table=self.table.with_stacks(stacks))

    def for_next_hand(self, luck: Random, seconds: float = 0, top_up: int = 0) -> Self:
        person = replace(self.table.players[PLAYER_CHAIR], stack=self.at_stake + top_up)
        table = self.table.with_player(PLAYER_CHAIR, person)
        for chair, player in enumerate(self.table.chairs):
            if chair != PLAYER_CHAIR:
                table = table.with_player(chair, self._stays(player, table, luck))
        return replace(self, table=table.for_next_hand(), bought_in=self.bought_in + top_up)

    def _stays(self, bot: Player | None, table: Table, luck: Random) -> Player | None:
        """Who has the chair next hand. A short table fills a chair at once. Whoever rebuys has
        missed no blind, and so does not wait."""
        full_stack = self.options.stack
        short = len(table.players) < _FEWEST_TO_SPARE_ONE
        if bot and bot.stack and (short or luck.random() >= _LEAVES):
            tops_up = bot.level != "novice" and bot.stack < _TOPS_UP_UNDER * full_stack
            return replace(bot, stack=full_stack) if tops_up else bot
        if bot and not bot.stack and luck.random() < _REBUYS:
            return replace(bot, stack=full_stack)
        if short or (not bot and luck.random() < _JOINS):
            options, seated = self.options, list(table.players.values())
            newcomer = new_bot(options.opponents, options.level, full_stack, seated, luck)
            return replace(newcomer, waiting=True)
        return None

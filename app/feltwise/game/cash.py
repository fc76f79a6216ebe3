"""A cash game: fixed stakes, top-ups, and bots that come and go."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from feltwise.game.options import Options
from feltwise.game.roster import new_bot
from feltwise.game.table import PLAYER_CHAIR, Player, Table

_REBUYS = 0.6
_LEAVES = 0.004  # for each bot, each hand
_JOINS = 0.5  # for each empty chair, each hand
_FEWEST_TO_SPARE_ONE = 4


@dataclass(frozen=True)
class CashGame:
    options: Options
    table: Table
    bought_in: int  # by the person, top-ups included

    @property
    def stack(self) -> int:
        return self.table.players[PLAYER_CHAIR].stack

    @property
    def room_to_top_up(self) -> int:
        return max(0, self.options.stack - self.stack)

    def after_hand(self, stacks: tuple[int, ...]) -> Self:
        return replace(self, table=self.table.with_stacks(stacks))

    def topped_up(self, chips: int) -> Self:
        person = replace(self.table.players[PLAYER_CHAIR], stack=self.stack + chips)
        table = self.table.with_player(PLAYER_CHAIR, person)
        return replace(self, table=table, bought_in=self.bought_in + chips)

    def for_next_hand(self, luck: Random) -> Self:
        table = self.table
        for chair, player in enumerate(self.table.chairs):
            if chair != PLAYER_CHAIR:
                table = table.with_player(chair, self._stays(player, table, luck))
        return replace(self, table=table.for_next_hand())

    def _stays(self, bot: Player | None, table: Table, luck: Random) -> Player | None:
        """Who has the chair next hand. A short table never waits for a replacement."""
        full_stack = self.options.stack
        short = len(table.players) < _FEWEST_TO_SPARE_ONE
        if bot and bot.stack and (short or luck.random() >= _LEAVES):
            return bot
        if bot and not bot.stack and luck.random() < _REBUYS:
            return replace(bot, stack=full_stack)
        if short or (not bot and luck.random() < _JOINS):
            options, seated = self.options, list(table.players.values())
            return new_bot(options.opponents, options.level, full_stack, seated, luck)
        return None

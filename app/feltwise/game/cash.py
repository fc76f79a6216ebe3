"""A cash game: fixed stakes, top-ups, and bots that come and go."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import ClassVar, Self

from feltwise.game.elsewhere import PlayHand
from feltwise.game.options import Options
from feltwise.game.party import SeatChanges
from feltwise.game.protocol import Finish, Game, Result
from feltwise.game.roster import from_the_pool, new_bot
from feltwise.game.table import PLAYER_CHAIR, Player, Table
from feltwise.rules.button import Button, Chair

TOP_UP_POINTS = (0, 50, 80, 100)  # per cent of a full stack, under which to top up unasked
_REBUYS = 0.6
_TOPS_UP_UNDER = 0.8  # of a full stack; a novice plays on with what is left
_LEAVES = 0.004  # for each bot, each hand
_JOINS = 0.5  # for each empty chair, each hand
_FEWEST_TO_SPARE_ONE = 4


@dataclass(frozen=True)
class CashGame:
    options: Options
    table: Table
    bought_in: int  # from the bankroll, top-ups included
    accounts: tuple[Result, ...] = ()  # what each of a party has bought, and has left with

    blind_level: ClassVar[None] = None
    prizes: ClassVar[tuple[int, ...]] = ()
    finishes: ClassVar[tuple[Finish, ...]] = ()
    finish: ClassVar[None] = None
    on_the_bubble: ClassVar[bool] = False
    over: ClassVar[bool] = False

    @classmethod
    def begin(cls, options: Options, table: Table, luck: Random) -> Self:
        """In a pool the person begins on the largest blind, so that none is dodged by leaving."""
        if options.pooled:
            table, chairs = _reseated(table, options, luck), range(options.seats)
            tables = [replace(table, button=Button.placed(chair, chairs)) for chair in chairs]
            table = max(tables, key=partial(_own_blind, options))
        members = options.party.members if options.party else ()
        return cls(options, table, options.buy_in, (Result(options.stack, 0),) * len(members))

    @property
    def left(self) -> int:
        return len(self.table.dealt_in)

    @property
    def people(self) -> tuple[Chair, ...]:
        return self.table.people

    @property
    def results(self) -> tuple[Result, ...]:
        return tuple(
            Result(account.paid_in, account.paid_out + (player.stack if player else 0))
            for account, player in zip(self.accounts, self.table.chairs, strict=False)
        )

    @property
    def at_stake(self) -> int:
        return 0 if self.options.party else self.table.players[PLAYER_CHAIR].stack

    @property
    def room_to_top_up(self) -> int:
        return 0 if self.options.party else max(0, self.options.stack - self.at_stake)

    @property
    def needs_rebuy(self) -> bool:
        return not (self.at_stake or self.options.party)

    @property
    def result_of_leaving(self) -> Result:
        return Result(self.bought_in, self.at_stake)

    def clock(self, seconds: float) -> None:
        return None

    def played_elsewhere(self, seconds: float, play: PlayHand) -> Self:
        return self

    def after_hand(self, stacks: tuple[int, ...]) -> Self:
        return replace(self, table=self.table.with_stacks(stacks))

    def with_changes(self, changes: SeatChanges) -> Self:
        table, accounts = self.table, list(self.accounts)
        for chair, name in enumerate(self._members):
            player, account = table.chairs[chair], accounts[chair]
            if player and chair in changes.leaving:
                accounts[chair] = replace(account, paid_out=account.paid_out + player.stack)
                table = table.with_player(chair, None)
            elif chair in changes.buying:
                player = player or Player(name, 0, waiting=True)
                chips = max(0, self.options.stack - player.stack)
                accounts[chair] = replace(account, paid_in=account.paid_in + chips)
                table = table.with_player(chair, replace(player, stack=player.stack + chips))
        return replace(self, table=table, accounts=tuple(accounts))

    def for_next_hand(self, luck: Random, seconds: float = 0, top_up: int = 0) -> Self:
        table = self.table
        if top_up:
            person = replace(table.players[PLAYER_CHAIR], stack=self.at_stake + top_up)
            table = table.with_player(PLAYER_CHAIR, person)
        if self.options.pooled:
            table = _reseated(table, self.options, luck)
        else:
            for chair in self._bots_chairs:
                table = table.with_player(chair, self._stays(table.chairs[chair], table, luck))
        return replace(self, table=table.for_next_hand(), bought_in=self.bought_in + top_up)

    @property
    def _members(self) -> tuple[str, ...]:
        return self.options.party.names if self.options.party else ()

    @property
    def _bots_chairs(self) -> Sequence[Chair]:
        """A person's chair is kept for them when they leave, and so is their name."""
        return range(len(self._members) or 1, self.options.seats)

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
            seated += [Player(name, 0) for name in self._members]
            newcomer = new_bot(options.opponents, options.level, full_stack, seated, luck)
            return replace(newcomer, waiting=True)
        return None


def _reseated(table: Table, options: Options, luck: Random) -> Table:
    """The person keeps their chair, so the button brings each blind round once in an orbit."""
    seated = list(table.players.values())
    bots = from_the_pool(options.opponents, options.level, options.stack, seated, luck)
    return replace(table, chairs=(table.chairs[PLAYER_CHAIR], *bots))


def _own_blind(options: Options, table: Table) -> int:
    return options.setup(table).blinds[table.seating.index(PLAYER_CHAIR)]


def tops_up(game: Game, under: int) -> bool:
    return 100 * game.at_stake < under * game.options.stack and game.room_to_top_up > 0

"""A tournament at any number of tables. A Sit & Go has one, and a heads-up match is the smallest.

The other tables' hands are settled whole, in the order of their deals on the blind clock. So how
the field stands at a moment depends on the seed and the person's table, and never on how often or
by which thread it has been worked out.
"""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import ClassVar, Self

from feltwise.game.clock import BlindClock
from feltwise.game.elsewhere import Deal, PlayHand
from feltwise.game.options import Options
from feltwise.game.party import SeatChanges
from feltwise.game.protocol import Finish, Result
from feltwise.game.roster import new_field
from feltwise.game.seating import TableChange, reseated, tables_for
from feltwise.game.stakes import Stakes
from feltwise.game.table import PLAYER_CHAIR, Player, Table
from feltwise.rules.button import Chair
from feltwise.rules.prizes import Prizes, place_busts, place_busts_at_tables

_WAIT = 5.0  # seconds, before a table that may not deal tries again


@dataclass(frozen=True)
class Tournament:
    options: Options
    table: Table  # the person's, or the one that they watch
    blind_level: int = 1  # of the hand on that table; the clock may be ahead
    finishes: tuple[Finish, ...] = ()  # best first
    others: tuple[Table, ...] = ()  # each between hands
    next_deals: tuple[float, ...] = ()  # on the blind clock, in the order of the tables' numbers
    seed: int = 0  # of the other tables' cards, and of every draw for seats
    elsewhere: tuple[int, ...] = ()  # their stacks as this hand was dealt, which it is judged by
    hand_for_hand: bool = False
    unrevealed: tuple[Table, ...] = ()  # hand for hand: how the others end the hand in play
    changes: tuple[TableChange, ...] = ()  # who came to this table or left it, for this hand

    room_to_top_up: ClassVar[int] = 0
    needs_rebuy: ClassVar[bool] = False

    @classmethod
    def of_a_field(cls, options: Options, person: Player, luck: Random) -> Self:
        first, *others = new_field(
            person, options.tables, options.opponents, options.level, options.stakes, luck
        )
        return cls(
            options,
            first,
            others=tuple(sorted(others, key=lambda table: table.number)),
            next_deals=(0.0,) * options.tables,
            seed=luck.getrandbits(128),
            elsewhere=_stacks(others),
        )

    @property
    def tables(self) -> tuple[Table, ...]:
        return (self.table, *self.others)

    @property
    def prizes(self) -> tuple[int, ...]:
        return Prizes(self.options.prizes, elsewhere=self.elsewhere)

    @cached_property
    def left(self) -> int:
        return sum(len(table.dealt_in) for table in self.tables)

    @property
    def over(self) -> bool:
        return self.left == 1

    @property
    def on_the_bubble(self) -> bool:
        options, left = self.options, self.left
        return left < options.entrants and Prizes(options.prizes).on_the_bubble(left)

    @property
    def at_the_final_table(self) -> bool:
        return self.options.tables > 1 and not self.others

    @property
    def people(self) -> tuple[Chair, ...]:
        return tuple(chair for chair in self.table.people if chair in self.table.dealt_in)

    @property
    def results(self) -> tuple[Result, ...]:
        """Those who are still in are placed by their chips."""
        table, party = self.table, self.options.party
        stacks = {chair: table.players[chair].stack for chair in table.dealt_in}
        placed: dict[Chair | None, tuple[int, int]] = {
            chair: (prize, place) for chair, place, prize in place_busts(stacks, 0, self.prizes)
        }
        placed |= {each.chair: (each.prize, each.place) for each in self.finishes}
        chairs = range(len(party.members) if party else 0)
        return tuple(Result(self.options.entry, *placed[chair]) for chair in chairs)

    @property
    def finish(self) -> Finish | None:
        """That of a person who plays alone, once they have one."""
        if self.options.party:
            return None
        return next((finish for finish in self.finishes if finish.chair == PLAYER_CHAIR), None)

    @property
    def bought_in(self) -> int:
        return self.options.buy_in

    at_stake = bought_in

    @property
    def result_of_leaving(self) -> Result:
        """Whoever is still in takes the lowest place that is open."""
        if self.options.party:
            return Result(0, 0)
        if finish := self.finish:
            return Result(self.bought_in, finish.prize, finish.place)
        return Result(self.bought_in, sum(self.prizes[self.left - 1 : self.left]), self.left)

    def check_the_count(self) -> None:
        """Of a field's tables, players and chips. Raises `ValueError`."""
        options, numbers = self.options, {table.number for table in self.tables}
        if len(self.next_deals) != options.tables or not numbers <= {*range(1, options.tables + 1)}:
            raise ValueError("a table is not one of the tournament's")
        if len(numbers) < len(self.tables) or any(t.person is not None for t in self.others):
            raise ValueError("a table or the person is there twice")
        if self.left + len(self.finishes) - self.over != options.entrants:
            raise ValueError("the players do not add up")
        for others in (self.others, self.unrevealed or self.others):
            if sum(_stacks([self.table, *others])) != options.entrants * options.stack:
                raise ValueError("the chips do not add up")

    def clock(self, seconds: float) -> BlindClock:
        return self.options.clock(seconds)

    def after_hand(self, stacks: tuple[int, ...]) -> Self:
        table, others = self.table.with_stacks(stacks), self.unrevealed or self.others
        game = replace(self, table=table, others=others, hand_for_hand=False, unrevealed=())
        played = zip(self.tables, (table, *self.unrevealed), strict=False)
        game = game._with_finishes(list(played))
        if self.unrevealed:
            return replace(game, others=tuple(other.without_busts() for other in others))
        return game

    def with_changes(self, changes: SeatChanges) -> Self:
        """Whoever leaves takes the lowest place that is open, the shortest stack first."""
        game, players = self, self.table.players
        for chair in sorted(changes.leaving & {*self.people}, key=lambda c: (players[c].stack, c)):
            if not game.over:
                before = game.table
                after = before.with_player(chair, replace(players[chair], stack=0))
                game = replace(game, table=after)._with_finishes([(before, after)])
        return game

    def for_next_hand(self, luck: Random, seconds: float = 0, top_up: int = 0) -> Self:
        table, others, changes = self._reseated()
        blind_level = self.clock(seconds).blind_level(now=0)
        stakes, number = self.options.stakes_at(blind_level), self.table.hand_number
        return replace(
            self,
            table=replace(table, stakes=stakes, hand_number=number).for_next_hand(),
            blind_level=blind_level,
            others=others,
            next_deals=tuple(max(due, seconds) for due in self.next_deals),  # for a table just left
            elsewhere=_stacks(others),
            hand_for_hand=bool(others) and self.on_the_bubble,
            changes=changes,
        )

    def played_elsewhere(self, seconds: float, play: PlayHand) -> Self:
        return [self, *deque(self.playing_elsewhere(seconds, play), maxlen=1)][-1]

    def playing_elsewhere(self, seconds: float, play: PlayHand) -> Iterator[Self]:
        """The game after each turn that the other tables take, until the clock reads `seconds`."""
        game = self
        if self.hand_for_hand and not self.unrevealed:
            for table in self.others:
                ended, took = self._hand_at(table, self.table.stakes, play)
                game = game._dealing_at(table, seconds + took)
                game = replace(game, unrevealed=(*game.unrevealed, ended))
            yield game
        while game.others:
            table = min(game.others, key=game.next_deal_at)
            if (due := game.next_deal_at(table)) >= seconds:
                return
            if game.is_held(table):
                game = game._dealing_at(table, due + _WAIT)
            else:
                game = game._after_a_hand_at(table, due, play)
            yield game

    def next_deal_at(self, table: Table) -> float:
        return self.next_deals[table.number - 1]

    def is_held(self, other: Table) -> bool:
        """Whether it waits for the person's hand to end: on the bubble, for a player from their
        table, or to be broken."""
        sizes = [len(table.dealt_in) for table in self.tables]
        size, spare = len(other.dealt_in), tables_for(self.left, self.options.seats) < len(sizes)
        return self.on_the_bubble or size < max(sizes) - 1 or (spare and size == min(sizes[1:]))

    def _dealing_at(self, table: Table, seconds: float) -> Self:
        next_deals = list(self.next_deals)
        next_deals[table.number - 1] = seconds
        return replace(self, next_deals=tuple(next_deals))

    def _hand_at(self, table: Table, stakes: Stakes, play: PlayHand) -> tuple[Table, float]:
        """The table after its next hand, and the seconds that takes."""
        dealt = replace(table, stakes=stakes).for_next_hand()
        setup = self.options.setup(dealt)
        seed = f"{self.seed} {dealt.number} {dealt.hand_number} {setup.stacks}"
        outcome = play(Deal(setup, tuple(dealt.seated), seed, self.on_the_bubble))
        return dealt.with_stacks(outcome.stacks), outcome.seconds

    def _after_a_hand_at(self, table: Table, seconds: float, play: PlayHand) -> Self:
        stakes = self.options.stakes_at(self.clock(seconds).blind_level(now=0))
        ended, took = self._hand_at(table, stakes, play)
        others = tuple(ended.without_busts() if each is table else each for each in self.others)
        game = replace(self._dealing_at(table, seconds + took), others=others)
        if game.left == self.left:
            return game
        game = game._with_finishes([(table, ended)])
        _table, others, changes = game._reseated()
        return game if changes else replace(game, others=others)  # the person's is in a hand

    def _with_finishes(self, played: Sequence[tuple[Table, Table]]) -> Self:
        """Of hands that end together. Each pair is a table before its hand, and after it."""
        busts = [_busts(before, after) for before, after in played]
        if not any(busts):
            return self
        placed = place_busts_at_tables(busts, self.left, self.options.prizes)
        if self.over:
            placed.insert(0, (0, self.table.dealt_in[0], 1, self.options.prizes[0]))
        new = []
        for at, chair, place, prize in placed:
            player = played[at][0].players[chair]
            keeps_a_chair = self.options.tables == 1 or not player.style
            new.append(Finish(chair if keeps_a_chair else None, player.name, place, prize))
        return replace(self, finishes=(*new, *self.finishes))

    def _reseated(self) -> tuple[Table, tuple[Table, ...], tuple[TableChange, ...]]:
        """The table to be shown, the others, and the changes that concern the first."""
        if not self.others:
            return self.table.without_busts(), (), ()
        luck = Random(f"{self.seed} seats {self.left} {self.table.hand_number}")
        tables, changes = reseated(self.tables, luck)
        was = self.table.number
        shown = max(tables, key=lambda t: (t.person is not None, t.number == was, _most_chips(t)))
        numbers = {was, shown.number}
        return (
            shown.seen_from(shown.person or PLAYER_CHAIR),
            tuple(table for table in tables if table is not shown),
            tuple(each for each in changes if numbers & {each.origin, each.destination}),
        )


def _busts(before: Table, after: Table) -> Mapping[int, int]:
    """What each began the hand with, by chair, from the button's left."""
    return {
        c: before.players[c].stack
        for c in after.button.seating(before.dealt_in)
        if not after.players[c].stack
    }


def _stacks(tables: Sequence[Table]) -> tuple[int, ...]:
    return tuple(player.stack for table in tables for player in table.players.values())


def _most_chips(table: Table) -> int:
    return max(player.stack for player in table.players.values())

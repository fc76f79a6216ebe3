"""Keeping a tournament's tables even: balancing, breaking, and the draw for the final table.

Each table is between hands, so its button is that of the hand that it played last.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from math import ceil
from random import Random

from feltwise.game.table import Player, Table
from feltwise.rules.betting import clockwise
from feltwise.rules.button import Button, Chair

FINAL_TABLE = 1  # its number
Tables = dict[int, Table]  # by number


class Reason(Enum):
    """The values are stored."""

    BALANCE = "balance"
    BREAK = "break"
    FINAL_TABLE = "final-table"


@dataclass(frozen=True)
class TableChange:
    name: str
    reason: Reason
    origin: int  # tables go by their numbers
    destination: int
    origin_had: int  # players, before the change
    destination_had: int


def tables_for(players: int, seats: int) -> int:
    return ceil(players / seats)


def reseated(tables: Sequence[Table], luck: Random) -> tuple[list[Table], list[TableChange]]:
    """As few tables as will do, within one player of each other. Lots settle every tie."""
    lots = luck.sample(tables, len(tables))
    room = {table.number: table.without_busts() for table in lots}
    needed = tables_for(sum(map(_size, tables)), len(tables[0].chairs))
    if needed == 1 < len(room):
        return _final_table(list(room.values()), luck)
    shortest = sorted(room.values(), key=_size)[: len(room) - needed]
    changes = [*_break(room, [room.pop(table.number) for table in shortest]), *_balance(room)]
    return [room[number] for number in sorted(room)], changes


def _size(table: Table) -> int:
    return len(table.dealt_in)


def _by_big_blind(table: Table) -> list[Chair]:
    """The players' chairs, in the order in which they will post it."""
    return clockwise(table.dealt_in, table.button.big_blind)


def _seat(room: Tables, number: int, player: Player) -> Chair:
    """In the free chair that will post the big blind soonest."""
    table = room[number]
    free = [chair for chair, seated in enumerate(table.chairs) if not seated]
    chair = clockwise(free, table.button.big_blind)[0]
    room[number] = table.with_player(chair, player)
    return chair


def _balance(room: Tables) -> Iterator[TableChange]:
    while True:
        full, short = max(room.values(), key=_size), min(room.values(), key=_size)
        if _size(full) - _size(short) < 2:
            return
        chair = _by_big_blind(full)[0]
        player = full.players[chair]
        room[full.number] = full.with_player(chair, None)
        _seat(room, short.number, player)
        yield _change(player, Reason.BALANCE, full, short)


def _break(room: Tables, broken: Sequence[Table]) -> Iterator[TableChange]:
    """The shortest tables take the players, who keep their order in the queue for the big blind."""
    before = dict(room)
    queue = [(wait, table, c) for table in broken for wait, c in enumerate(_by_big_blind(table))]
    seats = []
    for _wait, table, chair in queue:
        number = min(room.values(), key=_size).number
        seats.append((number, _seat(room, number, table.players[chair])))
    seats.sort(key=lambda seat: _by_big_blind(room[seat[0]]).index(seat[1]))
    queue.sort(key=lambda waiting: waiting[0])
    for (_wait, table, chair), (number, new_chair) in zip(queue, seats, strict=True):
        player = table.players[chair]
        room[number] = room[number].with_player(new_chair, player)
        yield _change(player, Reason.BREAK, table, before[number])


def _final_table(tables: Sequence[Table], luck: Random) -> tuple[list[Table], list[TableChange]]:
    """Chairs and the button are drawn afresh, but nobody posts the big blind twice running."""
    players = [(player, table) for table in tables for player in table.players.values()]
    empty = replace(tables[0], chairs=(None,) * len(tables[0].chairs), number=FINAL_TABLE)
    final = empty
    chairs = luck.sample(range(len(empty.chairs)), len(players))
    for (player, _table), chair in zip(players, chairs, strict=True):
        final = final.with_player(chair, player)
    just_posted = [table.chairs[table.button.big_blind] for table in tables]
    drawn = [replace(final, button=Button.placed(c, final.dealt_in)) for c in final.dealt_in]
    fair = [table for table in drawn if table.chairs[_by_big_blind(table)[0]] not in just_posted]
    changes = [_change(player, Reason.FINAL_TABLE, table, empty) for player, table in players]
    return [luck.choice(fair or drawn)], changes


def _change(player: Player, reason: Reason, origin: Table, destination: Table) -> TableChange:
    numbers = origin.number, destination.number
    return TableChange(player.name, reason, *numbers, _size(origin), _size(destination))

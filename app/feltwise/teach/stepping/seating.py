"""The table at which a recorded hand is drawn."""

from feltwise.game.stakes import Stakes
from feltwise.game.table import Player, Table
from feltwise.records.record import Record
from feltwise.rules.button import Button, Chair
from feltwise.rules.setup import MAX_SEATS

_LONGEST_NAME = 30


def names_of(record: Record) -> tuple[str, ...]:
    """Each on one short line, whatever the file holds."""
    names = (" ".join(name.split()) or f"p{seat}" for seat, name in enumerate(record.players, 1))
    return tuple(n if len(n) <= _LONGEST_NAME else f"{n[: _LONGEST_NAME - 1]}…" for n in names)


def table_of(record: Record, styles: tuple[str | None, ...] = ()) -> Table:
    """With the hero in the person's chair. `styles` are those of any bots that take a seat."""
    setup = record.hand.setup
    size, chairs = _chairs(record)
    turn = 0 if record.hero is None else chairs[record.hero]
    chairs = tuple((chair - turn) % size for chair in chairs)
    players = zip(names_of(record), setup.stacks, styles or (None,) * len(chairs), strict=True)
    seated = {
        chairs[seat]: Player(*player, level=record.level(seat) or Player.level)
        for seat, player in enumerate(players)
    }
    button = Button.placed(
        (chairs[0] - 1) % size if setup.dead_button else chairs[-1], sorted(seated)
    )
    return Table(tuple(map(seated.get, range(size))), button, Stakes.blinds(setup.min_bet))


def _chairs(record: Record) -> tuple[int, tuple[Chair, ...]]:
    """The record's own, if they can be drawn; or else the players side by side."""
    setup, chairs = record.hand.setup, record.chairs
    if chairs and (size := max(record.table_size or 0, max(chairs) + 1)) <= MAX_SEATS:
        round_the_table = [(chair - chairs[0]) % size for chair in chairs]
        in_order = round_the_table == sorted(set(round_the_table))
        if in_order and round_the_table[-1] + setup.dead_button < size:
            return size, chairs
    return len(setup.stacks) + setup.dead_button, tuple(setup.seats)

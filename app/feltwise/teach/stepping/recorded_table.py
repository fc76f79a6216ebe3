"""The table at which a recorded hand is drawn, and what it is called."""

from collections.abc import Iterable

from feltwise.base.language import _
from feltwise.base.plain_text import cut_short
from feltwise.game.roster import style_named
from feltwise.game.stakes import Stakes
from feltwise.game.table import Player, Table
from feltwise.records.database.sources import OWN_SITE
from feltwise.records.record import Record
from feltwise.rules.actions import Seat
from feltwise.rules.button import Button, Chair
from feltwise.rules.setup import MAX_SEATS, Setup
from feltwise.words.amounts import Amounts
from feltwise.words.stakes import stakes_text

_LONGEST_NAME = 30
_STAND_IN = "solid"


def names_of(record: Record) -> tuple[str, ...]:
    """Each on one short line, whatever the file holds."""
    names = (" ".join(name.split()) or f"p{seat}" for seat, name in enumerate(record.players, 1))
    return tuple(cut_short(name, _LONGEST_NAME) for name in names)


def table_of(record: Record, *, bots: bool = False) -> Table:
    """With the hero in the person's chair. With `bots`, they take the other seats."""
    setup = record.hand.setup
    size, chairs = _chairs(record)
    turn = 0 if record.hero is None else chairs[record.hero]
    players = [
        Player(
            name,
            setup.stacks[seat],
            _style(record, seat) if bots and seat != record.hero else None,
            level=record.level(seat) or Player.level,
        )
        for seat, name in enumerate(names_of(record))
    ]
    return table_for(setup, players, [chair - turn for chair in chairs], size)


def table_for(setup: Setup, players: Iterable[Player], chairs: Iterable[int], size: int) -> Table:
    """Players and their chairs are by seat, and the chairs count on round the table."""
    seated = {chair % size: player for chair, player in zip(chairs, players, strict=True)}
    first, *_others, last = seated
    button = Button.placed((first - 1) % size if setup.dead_button else last, sorted(seated))
    return Table(tuple(map(seated.get, range(size))), button, Stakes.of(setup))


def heading_of(record: Record) -> str:
    stakes = stakes_text(Stakes.of(record.hand.setup), Amounts(units=record.units).text)
    return _("Hand {number}").format(number=record.hand_id[:30]).strip() + f" · {stakes}"


def _style(record: Record, seat: Seat) -> str:
    """Our own bots play in character again."""
    return (record.site == OWN_SITE and style_named(record.players[seat])) or _STAND_IN


def _chairs(record: Record) -> tuple[int, tuple[Chair, ...]]:
    """The record's own, if they can be drawn; or else the players side by side."""
    setup, chairs = record.hand.setup, record.chairs
    if chairs and (size := max(record.table_size or 0, max(chairs) + 1)) <= MAX_SEATS:
        round_the_table = [(chair - chairs[0]) % size for chair in chairs]
        in_order = round_the_table == sorted(set(round_the_table))
        if in_order and round_the_table[-1] + setup.dead_button < size:
            return size, chairs
    return len(setup.stacks) + setup.dead_button, tuple(setup.seats)

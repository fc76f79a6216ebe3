"""The bots that may sit down, and seating a new table."""

from collections.abc import Collection
from random import Random

from feltwise.game.table import Player, Stakes, Table
from feltwise.rules.button import Button

MIXED = "mixed"
LEVELS = ("novice", "regular", "expert")
STYLES = ("solid", "tight", "loose", "aggressive")

# Ten to a style, so that a table of one style still has someone waiting for a chair.
_NAMES = {
    "solid": "Ines Kofi Yuna Anders Priya Mateo Leila Tomas Nadia Hugo",
    "tight": "Odile Walter Mei Gideon Astrid Samir Edith Bruno Hana Otto",
    "loose": "Benny Lola Chidi Poppy Rafa Dolores Finn Zuri Gus Tilly",
    "aggressive": "Marlowe Vera Dante Roxy Jax Kira Viktor Sasha Rocco Zelda",
}


def new_bot(opponents: str, stack: int, taken: Collection[str], luck: Random) -> Player:
    """A bot of the style asked for, or of any, whose name is not `taken`."""
    taken = {name.casefold() for name in taken}
    free = [
        Player(name, stack, style)
        for style, names in _NAMES.items()
        for name in names.split()
        if opponents in (MIXED, style) and name.casefold() not in taken
    ]
    return luck.choice(free)


def new_table(person: Player, seats: int, opponents: str, stakes: Stakes, luck: Random) -> Table:
    players = [person]
    while len(players) < seats:
        players.append(new_bot(opponents, person.stack, [p.name for p in players], luck))
    return Table(tuple(players), Button.placed(luck.randrange(seats), range(seats)), stakes)

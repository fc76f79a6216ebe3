"""The bots that may sit down, and seating a new table."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from feltwise.base.language import N_
from feltwise.game.stakes import Stakes
from feltwise.game.table import Player, Table
from feltwise.rules.button import Button

MIXED = "mixed"
LEVELS = ("novice", "regular", "expert")
STYLES = (
    *("solid", "tight", "loose", "aggressive"),  # which a whole table may have
    *("maniac", "limper", "trapper", "timid", "bluffer", "sheriff"),
)


class Character(NamedTuple):
    name: str  # it stands for one style for ever: saved games and stored hands hold both
    style: str
    tell: str  # how to know them at the table, as a novice


CAST = (
    Character("Ines", "solid", N_("Plays her level straight, with no quirk on top.")),
    Character("Kofi", "solid", N_("Steady. His only faults are those of his level.")),
    Character("Walter", "tight", N_("Quick to fold and slow to bluff. When he bets, believe him.")),
    Character("Mei", "tight", N_("Waits for good cards, and lets her blinds be stolen.")),
    Character("Benny", "loose", N_("Calls with almost anything. Bet good hands; never bluff him.")),
    Character("Lola", "loose", N_("Loves a flop, and pays too much to chase her draws.")),
    Character("Vera", "aggressive", N_("Would sooner raise than call, and pounces on a check.")),
    Character("Dante", "aggressive", N_("Bets at most pots. Let him bet your good hands.")),
    Character("Ziggy", "maniac", N_("Bets and raises far too often. Find a hand, and hold on.")),
    Character("Mabel", "limper", N_("Just calls the blind, to see a cheap flop. Make her pay.")),
    Character("Silas", "trapper", N_("Slow-plays his best hands. Beware when he wakes up.")),
    Character("Pip", "timid", N_("Gives up unless the flop hits. A bet often takes the pot.")),
    Character("Carmen", "bluffer", N_("Her bets are often empty. Call her down more lightly.")),
    Character(
        "Hank", "sheriff", N_("Calls to keep you honest. Bet for value, and save your bluffs.")
    ),
)

# For a table of one style. Ten to a style, so that someone is always waiting for a chair.
_CROWDS = {
    "solid": "Ines Kofi Yuna Anders Priya Mateo Leila Tomas Nadia Hugo",
    "tight": "Odile Walter Mei Gideon Astrid Samir Edith Bruno Hana Otto",
    "loose": "Benny Lola Chidi Poppy Rafa Dolores Finn Zuri Gus Tilly",
    "aggressive": "Marlowe Vera Dante Roxy Jax Kira Viktor Sasha Rocco Zelda",
}
TABLE_STYLES = (MIXED, *_CROWDS)
_CROWD = [(name, style) for style, names in _CROWDS.items() for name in names.split()]

# The rest of a big field, with the style that each name stands for, as above.
_ENTRANTS = {
    "solid": "Abel Bianca Cyrus Dagny Emeka Farah Goran Helga Idris Joana Kenji Lucia Marek Noor",
    "tight": "Agnes Basil Cora Dmitri Elke Fumiko Gerald Hilda Ivo Judith Klaus Lars Maud Nestor",
    "loose": "Alfie Bonnie Cleo Dougie Elvis Frida Gigi Homer Izzy Jojo Kiki Lenny Milo Nell",
    "aggressive": "Axel Brenna Cruz Delia Enzo Freya Greta Hakim Imani Jett Katya Luka Magnus Nico",
    "maniac": "Ozzy Pepper Quinn Rex Skye Taz Ulric Vince Wanda Xena Yuri Zeke Boris Coco",
    "limper": "Olive Percy Rosie Sid Thelma Una Vern Winnie Yusuf Zora Arlo Betty Cecil Doris",
    "trapper": "Omar Petra Ravi Selene Theo Ursula Vikram Wren Ximena Yara Zoltan Amara Bo Pia",
    "timid": "Oona Pablo Ruth Suki Toby Uma Violet Wally Yoko Zack Anya Bao Clem Dot",
    "bluffer": "Oscar Paloma Remy Sabine Tariq Ulla Val Willa Xavier Yasmin Zane Aldo Bex Dario",
    "sheriff": "Orla Piotr Ramona Stan Tess Ugo Vaughn Wyatt Yolanda Zainab Amos Bertha Clint Dale",
}
_STYLE_OF = {
    **dict(_CROWD),
    **{each.name: each.style for each in CAST},
    **{name: style for style, names in _ENTRANTS.items() for name in names.split()},
}
FIELD_SEATS = 9


def character_of(player: Player) -> Character | None:
    return next((c for c in CAST if (c.name, c.style) == (player.name, player.style)), None)


def style_named(name: str) -> str | None:
    """That of the bot with this name."""
    return _STYLE_OF.get(name.partition(" ")[0])


def any_name(taken: Collection[str], luck: Random) -> str:
    return luck.choice([name for name, _ in _CROWD if name not in taken])


def _bots(opponents: str) -> list[tuple[str, str]]:
    crowd = [(name, style) for name, style in _CROWD if style == opponents]
    return [(c.name, c.style) for c in CAST] if opponents == MIXED else crowd


def from_the_pool(
    opponents: str, level: str, stack: int, seated: Sequence[Player], luck: Random
) -> list[Player]:
    """One for each bot that is `seated`, and as few of those as can be. Each keeps one level."""
    people = {player.name.casefold() for player in seated if not player.style}
    pool = [
        Player(name, stack, style, LEVELS[place % len(LEVELS)] if level == MIXED else level)
        for place, (name, style) in enumerate(_bots(opponents))
        if name.casefold() not in people
    ]
    just_met = {player.name for player in seated}
    luck.shuffle(pool)
    drawn = sorted(pool, key=lambda bot: bot.name in just_met)[: len(seated) - len(people)]
    return luck.sample(drawn, len(drawn))


def new_bot(
    opponents: str, level: str, stack: int, seated: Sequence[Player], luck: Random
) -> Player:
    """One of the cast, or of a style's crowd, whose name is not at the table. A mix of levels
    is kept even."""
    taken = {player.name.casefold() for player in seated}
    name, style = luck.choice([bot for bot in _bots(opponents) if bot[0].casefold() not in taken])
    if level == MIXED:
        present = [player.level for player in seated if player.style]
        level = min(luck.sample(LEVELS, len(LEVELS)), key=present.count)
    return Player(name, stack, style, level)


def new_table(
    people: Sequence[Player], seats: int, opponents: str, level: str, stakes: Stakes, luck: Random
) -> Table:
    button = Button.placed(luck.randrange(seats), range(seats))
    players = list(people)
    while len(players) < seats:
        players.append(new_bot(opponents, level, people[0].stack, players, luck))
    return Table(tuple(players), button, stakes)


def new_field(
    person: Player, tables: int, opponents: str, level: str, stakes: Stakes, luck: Random
) -> list[Table]:
    """The person's table comes first, ready for its first hand. The others are between hands."""
    names = [name for name, style in _STYLE_OF.items() if opponents in (MIXED, style)]
    luck.shuffle(names)
    # One style has too few for a big field, so namesakes take an initial.
    names += [f"{name} {initial}" for initial in ascii_uppercase for name in names]
    names = [name for name in names if name.casefold() != person.name.casefold()]
    levels = LEVELS if level == MIXED else (level,)
    bots = [
        Player(name, person.stack, style_named(name), levels[count % len(levels)])
        for count, name in enumerate(names[: tables * FIELD_SEATS - 1])
    ]
    players, chairs = (person, *luck.sample(bots, len(bots))), range(FIELD_SEATS)
    first, *others = (
        Table(
            players[count * FIELD_SEATS :][:FIELD_SEATS],
            Button.placed(luck.choice(chairs), chairs),
            stakes,
            number=number,
        )
        for count, number in enumerate(luck.sample(range(1, tables + 1), tables))
    )
    return [first, *(replace(table, hand_number=0) for table in others)]

"""The stored forms of a tournament's structure, and of the prizes that a hand was played for."""

from feltwise.game.structure import Level, Structure
from feltwise.records.database.forms.play import Form, chips, typed
from feltwise.rules.prizes import Prizes


def write_structure(structure: Structure) -> Form:
    return {
        "name": structure.name,
        "stack": structure.stack,
        "levels": [[level.big_blind, level.ante] for level in structure.levels],
        "seconds": structure.seconds,
        "big_blind_ante": structure.big_blind_ante,
        "shares": list(structure.shares),
    }


def read_structure(form: Form) -> Structure:
    return Structure(
        name=typed(str, form["name"]),
        stack=chips(form["stack"]),
        levels=tuple(Level(chips(big_blind), chips(ante)) for big_blind, ante in form["levels"]),
        seconds=typed(int, form["seconds"]),
        big_blind_ante=typed(bool, form["big_blind_ante"]),
        shares=tuple(map(chips, form["shares"])),
    )


def write_prizes(prizes: tuple[int, ...]) -> Form:
    """To be merged into another form."""
    elsewhere = list(Prizes.of(prizes).elsewhere)
    return {"prizes": list(prizes)} | ({"elsewhere": elsewhere} if elsewhere else {})


def read_prizes(form: Form) -> Prizes:
    return Prizes(map(chips, form["prizes"]), map(chips, form.get("elsewhere", ())))

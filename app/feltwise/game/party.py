"""Several people who share one computer. They play for the table's chips, and no bankroll's."""

from dataclasses import dataclass
from typing import NamedTuple

from feltwise.base.language import _
from feltwise.rules.button import Chair
from feltwise.rules.errors import InvalidSetup

FEWEST_PEOPLE, MOST_PEOPLE = 2, 9


class Member(NamedTuple):
    name: str
    face: str
    profile: str = ""  # the key of the one that gets their hands; a guest has none


@dataclass(frozen=True)
class Party:
    members: tuple[Member, ...]  # by chair. Any bots have the chairs after theirs.
    open_cards: bool = False

    def __post_init__(self) -> None:
        members = self.members
        if not FEWEST_PEOPLE <= len(members) <= MOST_PEOPLE:
            raise InvalidSetup(_("A table takes two to nine people."))
        if twice := _repeated([each.name.casefold() for each in members]):
            text = _("Two people are called {name}. Give each a name of their own.")
            raise InvalidSetup(text.format(name=members[twice].name))
        if _repeated([each.profile for each in members]):
            raise InvalidSetup(_("A profile can have only one seat."))

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.members)


class SeatChanges(NamedTuple):
    """What the people have asked for, to be done before the next hand."""

    buying: frozenset[Chair] = frozenset()  # up to a full stack; one who has left comes back
    leaving: frozenset[Chair] = frozenset()

    def toggling_a_buy(self, chair: Chair) -> "SeatChanges":
        return SeatChanges(self.buying ^ {chair}, self.leaving - {chair})

    def toggling_a_leave(self, chair: Chair) -> "SeatChanges":
        return SeatChanges(self.buying - {chair}, self.leaving ^ {chair})


NO_CHANGES = SeatChanges()


def _repeated(words: list[str]) -> int | None:
    """The place of the first that has come before."""
    return next((at for at, word in enumerate(words) if word and word in words[:at]), None)

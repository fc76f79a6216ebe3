"""Who is spoken to, what the players are called, and how amounts are written."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from feltwise.base.language import _
from feltwise.base.phrase import WITH_YOU, with_trait
from feltwise.game.table import DEFAULT_NAME
from feltwise.rules.actions import Seat
from feltwise.words.numbers import listed, numeral


def shown_name(name: str) -> str:
    """A person who has given no name is stored as `You` in every language."""
    return _("You") if name == DEFAULT_NAME else name


@dataclass(frozen=True)
class Voice:
    names: Sequence[str]  # by seat
    chips: Callable[[float], str] = numeral
    you: Seat | None = None  # the seat that is spoken to

    def name(self, seat: Seat, *, opening: bool = True) -> str:
        """`opening` is for the start of a sentence. A player's own name is never changed."""
        if seat == self.you:
            return _("You") if opening else _("you")
        return shown_name(self.names[seat])

    def all_of(self, seats: Sequence[Seat], *, opening: bool = True) -> str:
        """`You, Ines and Kofi`, whose verb in French is not that of `Ines and Kofi`."""
        you_first = sorted(seats, key=lambda seat: seat != self.you)
        names = listed(self.name(seat, opening=opening) for seat in you_first)
        return with_trait(names, WITH_YOU) if self.you in seats else names

    def say(self, seat: Seat, to_you: str, of_another: str, /, **slots: object) -> str:
        """Of two sentences, the one that fits the seat. Another is `{name}`."""
        return (to_you if seat == self.you else of_another).format(name=self.name(seat), **slots)

    def say_of_all(
        self, seats: Sequence[Seat], to_you: str, of_one: str, of_several: str, /, **slots: object
    ) -> str:
        """Several are `{names}`, which opens the sentence."""
        if len(seats) == 1:
            return self.say(seats[0], to_you, of_one, **slots)
        return of_several.format(names=self.all_of(seats), **slots)

    def say_of_two(
        self,
        seats: Sequence[Seat],
        you_first: str,
        you_second: str,
        neither: str,
        /,
        **slots: object,
    ) -> str:
        """The first is `{name}`, and the second `{other}`."""
        first, second = seats
        of_another = you_second if second == self.you else neither
        return self.say(first, you_first, of_another, other=self.name(second), **slots)

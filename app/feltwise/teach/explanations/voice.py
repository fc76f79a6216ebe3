"""Who is spoken to, what the players are called, and how amounts are written."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from feltwise.rules.actions import Seat
from feltwise.rules.chips import chips_text

_IRREGULAR = {"have": "has", "are": "is", "were": "was"}


@dataclass(frozen=True)
class Voice:
    names: Sequence[str]  # by seat
    chips: Callable[[int], str] = chips_text
    you: Seat | None = None  # the seat that is spoken to

    def name(self, seat: Seat, *, opening: bool = True) -> str:
        """`opening` is for the start of a sentence. A player's own name is never changed."""
        if seat == self.you:
            return "You" if opening else "you"
        return self.names[seat]

    def does(self, seat: Seat, verb: str, *, opening: bool = True) -> str:
        """`You have`, `Ines has`."""
        agreed = verb if seat == self.you else _IRREGULAR.get(verb, f"{verb}s")
        return f"{self.name(seat, opening=opening)} {agreed}"

    def whose(self, seat: Seat, *, opening: bool = False) -> str:
        if seat == self.you:
            return "Your" if opening else "your"
        return f"{self.names[seat]}'s"

    def all_of(self, seats: Sequence[Seat], *, opening: bool = True) -> str:
        """`You, Ines and Kofi`."""
        you_first = sorted(seats, key=lambda seat: seat != self.you)
        return listed([self.name(seat, opening=opening) for seat in you_first])

    def all_do(self, seats: Sequence[Seat], verb: str) -> str:
        return self.does(seats[0], verb) if len(seats) == 1 else f"{self.all_of(seats)} {verb}"


def listed(words: Sequence[str]) -> str:
    *most, last = words
    return f"{', '.join(most)} and {last}" if most else last

"""Hands in groups that play alike, and how each group fares against every other."""

from __future__ import annotations

from array import array
from typing import Protocol


class Buckets(Protocol):
    @property
    def groups(self) -> array[int]:
        """The bucket of each place in a range."""

    @property
    def equity(self) -> array[float]:
        """At [one][other], the other's share of a showdown between them."""

    @property
    def gain(self) -> array[float]:
        """Likewise, what the other gains in the betting on later streets."""

    @property
    def swing(self) -> array[float]:
        """By bucket: from 0 for a settled strength, to 1 for a draw to the nuts or nothing."""

    def place(self, cards: int) -> int:
        """The bucket of a hand, given as `tables.bits`."""

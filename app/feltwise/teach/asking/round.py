"""A round of questions that comes to an end, whether on the rules or on decisions."""

from collections.abc import Callable, Sequence
from threading import Event

from feltwise.base.language import _
from feltwise.teach.asking.posed import Mark, Posed, Tableau

Dealing = Callable[[Event], Tableau]
"""Slow work, given the event that cancels it. It may raise `Refused`."""


class Round:
    """All of it is called on one thread. Only a `Dealing` runs on another, one at a time."""

    ahead = 1  # questions that may be dealt and unanswered at once
    of_decisions = False
    once = False  # it ends a lesson, and leads back there

    def __init__(self, title: str, length: int) -> None:
        self.title, self.length = title, length

    @property
    def trouble(self) -> str:
        """With saving the progress."""
        return ""

    def another(self) -> "Round | None":
        """Like this one, if there is more to ask."""
        raise NotImplementedError

    def dealing(self) -> Dealing:
        raise NotImplementedError

    def keep(self, mark: Mark) -> str:
        """With the person's progress. Returns anything to tell them of that."""
        return ""

    def pass_over(self) -> None:
        """In place of `keep`, for an answer that was a class's."""

    def sequel(self, mark: Mark) -> Dealing | None:
        """Whatever comes of an answer, before any fresh question."""
        return None

    def outlook(self) -> str:
        """At the end: where the person now stands, and what will come back."""
        raise NotImplementedError


class SecondTry(Round):
    """The very questions that were missed."""

    def __init__(self, first: Round, missed: Sequence[Posed]) -> None:
        super().__init__(first.title, len(missed))
        self.of_decisions, self._first, self._left = first.of_decisions, first, iter(missed)
        self.once = first.once

    def another(self) -> Round | None:
        return self._first.another()

    def dealing(self) -> Dealing:
        posed = next(self._left)
        return lambda _cancel: posed

    def outlook(self) -> str:
        return _("A second try does not count toward your progress.")

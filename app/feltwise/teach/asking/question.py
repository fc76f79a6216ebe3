"""What every kind of question has, and what is said to an answer."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from feltwise.base.language import _


class Feedback(NamedTuple):
    right: bool
    reason: str = ""  # about the answer that was given. It never gives the right one away
    illegal: bool = False  # a move that the rules refuse


RIGHT = Feedback(True)


class Question(ABC):
    """Each kind also has `mistakes`: likely wrong answers, with what to say to each."""

    answer: Any  # the right one, in the form that `grade` takes

    @property
    def instructions(self) -> str:
        return _("Click your answer, or press its key.")

    @property
    def keys_aloud(self) -> str:
        """What each number key chooses, for someone who cannot see the controls."""
        return ""

    @abstractmethod
    def grade(self, given: Any, /) -> Feedback:
        """Raises `Refused` for what is no answer yet, and so no miss."""

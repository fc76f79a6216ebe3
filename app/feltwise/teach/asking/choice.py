"""A question that is answered by choosing one of a few options, which may be players."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from feltwise.base.language import _
from feltwise.rules.actions import Seat
from feltwise.rules.button import Chair
from feltwise.teach.asking.question import RIGHT, Feedback, Question

Option = Seat | str | None  # whatever tells the options apart


@dataclass(frozen=True)
class ChoiceQuestion(Question):
    options: Mapping[Option, str]  # each with its words, in the order offered
    answer: Option
    mistakes: Mapping[Option, str] = field(default_factory=dict)
    chairs: Mapping[Chair, Option] = field(default_factory=dict)  # what pointing at each chooses

    @property
    def instructions(self) -> str:
        pointing = _("Click a player or an answer, or press its key.")
        return pointing if self.chairs else super().instructions

    @property
    def keys_aloud(self) -> str:
        return " ".join(f"{key}: {words}." for key, words in enumerate(self.options.values(), 1))

    def grade(self, given: Option) -> Feedback:
        return RIGHT if given == self.answer else Feedback(False, self.mistakes.get(given, ""))

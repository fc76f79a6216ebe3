"""A question that is answered by choosing one of a few options, which may be players."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from feltwise.rules.actions import Seat
from feltwise.rules.button import Chair
from feltwise.teach.asking.feedback import RIGHT, Feedback

Option = Seat | str | None  # whatever tells the options apart


@dataclass(frozen=True)
class ChoiceQuestion:
    options: Mapping[Option, str]  # each with its words, in the order offered
    answer: Option
    mistakes: Mapping[Option, str] = field(default_factory=dict)
    chairs: Mapping[Chair, Option] = field(default_factory=dict)  # what pointing at each chooses

    def grade(self, given: Option) -> Feedback:
        return RIGHT if given == self.answer else Feedback(False, self.mistakes.get(given, ""))

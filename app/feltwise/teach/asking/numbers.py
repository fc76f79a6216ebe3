"""A question that is answered by typing a number in each of its boxes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from feltwise.base.language import _
from feltwise.teach.asking.feedback import Feedback
from feltwise.teach.asking.typed import read_number
from feltwise.words.numbers import listed, numeral

Numbers = tuple[int, ...]


@dataclass(frozen=True)
class NumbersQuestion:
    labels: tuple[str, ...]  # one for each box
    answer: Numbers | None  # None when `instead` is the answer
    mistakes: Mapping[Numbers, str] = field(default_factory=dict)
    instead: str = ""  # an answer that is no number
    too_low: str = ""  # for one box, said of any other mistake. These may name the {number}
    too_high: str = ""

    def read(self, typed: Sequence[str]) -> Numbers:
        """Among several boxes, an empty one means none. Raises `Refused`."""
        blank = ("", "-") if len(typed) > 1 and any(map(str.strip, typed)) else ()
        return tuple(0 if text.strip() in blank else read_number(text) for text in typed)

    def grade(self, given: Numbers | None) -> Feedback:
        """None chooses `instead`."""
        if given == self.answer or given is None or self.answer is None:
            return Feedback(given == self.answer)
        if given in self.mistakes:
            return Feedback(False, self.mistakes[given])
        if len(given) == 1:
            reason = self.too_low if given < self.answer else self.too_high
            return Feedback(False, reason.format(number=numeral(given[0])))
        wrong = (
            _("{number} under “{box}”").format(number=numeral(own), box=name)
            for name, own, due in zip(self.labels, given, self.answer, strict=True)
            if own != due
        )
        return Feedback(False, _("You had {entries}.").format(entries=listed(wrong)))

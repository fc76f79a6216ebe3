"""A poker decision, which is answered with one of the strategy's own actions."""

from collections.abc import Mapping
from dataclasses import dataclass

from feltwise.rules.events import Acted
from feltwise.teach.asking.feedback import Feedback


@dataclass(frozen=True)
class DecisionQuestion:
    """More than one action may be right. The coach has judged each beforehand."""

    options: Mapping[Acted, str]  # each with its words, the least chips first
    answer: Acted  # what sound play does most
    mistakes: Mapping[Acted, str]
    merits: Mapping[Acted, str]  # the case for each of the others

    def grade(self, given: Acted) -> Feedback:
        right = given not in self.mistakes
        return Feedback(right, (self.merits if right else self.mistakes)[given], played=given)

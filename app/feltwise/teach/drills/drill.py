"""One question of a drill, with its position and the reasons for its answer."""

from dataclasses import dataclass

from feltwise.base.language import _
from feltwise.rules.seat_view import SeatView
from feltwise.teach.asking.aloud import cards_on_show
from feltwise.teach.asking.cards import CardsQuestion
from feltwise.teach.asking.choice import ChoiceQuestion
from feltwise.teach.asking.feedback import Feedback
from feltwise.teach.asking.posed import Mark, Posed
from feltwise.teach.explanations.explanation import Explanation


@dataclass(frozen=True)
class Drill(Posed):
    statement: str  # of the right answer
    explanations: tuple[Explanation, ...]
    outcome: SeatView  # what the table shows once the answer is in

    @property
    def aloud(self) -> str:
        said, hand = [f"{line}." for line in self.story], self.view.hand
        if self.story and isinstance(self.question, ChoiceQuestion):
            said.insert(0, _("On the button: {name}.").format(name=self.table.names[-1]))
        if hand.board and not isinstance(self.question, CardsQuestion):  # whose keys name them
            said.append(cards_on_show(self.table, hand))
        return " ".join([*said, self.text])

    def reply(self, feedback: Feedback) -> str:
        return f"{self.statement} {feedback.reason}".strip()

    def mark(self, feedback: Feedback) -> Mark:
        return Mark(self, feedback, f"{self.title} · {self.statement}")

"""A question about a position, the three ways of answering one, and the verdict."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from feltwise.game.table import Table
from feltwise.rules.actions import Seat
from feltwise.rules.best_hand import best_hand
from feltwise.rules.cards import Card, Cards, cards_symbols
from feltwise.rules.chips import chips_text
from feltwise.rules.errors import Refused
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import Variant
from feltwise.teach.asking.typed import read_number
from feltwise.teach.explanations.comparison import a_hand, hand_words
from feltwise.teach.explanations.explanation import Explanation
from feltwise.teach.explanations.voice import listed


@dataclass(frozen=True)
class Verdict:
    right: bool
    text: str  # the right answer, and what was amiss with a wrong one


@dataclass(frozen=True)
class OneOf:
    """A seat, or None for the answer that names nobody."""

    options: Mapping[Seat | None, str]
    answer: Seat | None
    statement: str

    def grade(self, chosen: Seat | None) -> Verdict:
        return Verdict(chosen == self.answer, self.statement)


@dataclass(frozen=True)
class FiveCards:
    variant: Variant
    hole: Cards
    board: Cards

    @property
    def answer(self) -> Cards:
        return best_hand(self.variant, self.hole, self.board).cards

    @property
    def statement(self) -> str:
        return f"The best five are {cards_symbols(self.answer)}."

    def grade(self, chosen: Collection[Card]) -> Verdict:
        """Any five that are as strong as the best are right."""
        own = tuple(card for card in self.hole if card in chosen)
        shared = tuple(card for card in self.board if card in chosen)
        if len(own + shared) != 5:
            raise Refused(f"Pick five cards: you have {len(own + shared)}.")
        best = best_hand(self.variant, self.hole, self.board)
        answer = self.statement
        if self.variant.must_use not in (None, len(own)):
            text = f"You took {len(own)} from your hand, and it must be exactly two. {answer}"
            return Verdict(False, text)
        made = best_hand(self.variant, own, shared)
        if made.strength == best.strength:
            return Verdict(True, f"Those five make {a_hand(best)}.")
        if hand_words(made) == hand_words(best):
            return Verdict(False, f"Yours make {a_hand(made)} too, with a lower card. {answer}")
        return Verdict(False, f"Yours make only {a_hand(made)}. {answer}")


@dataclass(frozen=True)
class Numbers:
    """Among several boxes, an empty one means none."""

    labels: tuple[str, ...]
    answer: tuple[int, ...] | None  # None when `instead` is the answer
    statement: str
    instead: str = ""  # an answer that is no number
    slip: Callable[[int], str] = field(default=lambda _: "", compare=False)  # for one box

    def grade(self, typed: Sequence[str] | None) -> Verdict:
        """None chooses `instead`. What cannot be read raises `Refused`, and is no miss."""
        given = None if typed is None else self._read(typed)
        if given == self.answer or given is None or self.answer is None:
            return Verdict(given == self.answer, self.statement)
        if len(given) == 1:
            return Verdict(False, f"{self.statement} {self.slip(given[0])}".strip())
        boxes = zip(self.labels, given, self.answer, strict=True)
        wrong = [f"{chips_text(own)} under “{name}”" for name, own, due in boxes if own != due]
        return Verdict(False, f"{self.statement} You had {listed(wrong)}.")

    def _read(self, typed: Sequence[str]) -> tuple[int, ...]:
        some = any(map(str.strip, typed))
        return tuple(
            0 if some and text.strip() in ("", "-") else read_number(text) for text in typed
        )


@dataclass(frozen=True)
class Question:
    text: str
    table: Table
    view: SeatView
    story: tuple[str, ...]  # what has happened, where the table alone does not show it
    task: OneOf | FiveCards | Numbers
    explanations: tuple[Explanation, ...]
    outcome: SeatView  # what the table shows once the answer is in

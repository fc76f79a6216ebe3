"""The five ways to answer a task, and what is said to each answer."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from feltwise.rules.actions import Bet, Discard, PlayerAction, Raise
from feltwise.rules.best_hand import best_hand
from feltwise.rules.cards import Cards, cards_symbols, parse_cards
from feltwise.rules.chips import chips_text
from feltwise.rules.errors import IllegalAction, InvalidAmount, Rule
from feltwise.rules.referee import judge
from feltwise.teach.asking.typed import read_number
from feltwise.teach.lessons.scene import YOU, Scene, move_words, read_move


class Verdict(NamedTuple):
    right: bool
    reason: str = ""  # why not, or the rule that the learner was asked to run into
    illegal: bool = False


RIGHT = Verdict(True)


@dataclass(frozen=True)
class Question:
    scene: Scene
    answer: str  # as a lesson file writes it
    mistakes: Mapping[str, str]  # likely wrong answers, each with what to say to it

    @property
    def solution(self) -> str:
        return self.answer

    def grade(self, given: str) -> Verdict:
        if given == self.answer:
            return RIGHT
        return Verdict(False, self.mistakes.get(given, ""))


class ChoiceQuestion(Question):
    @property
    def options(self) -> list[str]:
        """In an order that says nothing of the answer."""
        return sorted([self.answer, *self.mistakes])


class SeatQuestion(ChoiceQuestion):
    @property
    def options(self) -> list[str]:
        """Clockwise from the learner, and then any answer that is not a player."""
        names = [player.name for player in self.scene.table.players.values() if player.stack]
        return [*names, *(option for option in super().options if option not in names)]


class AmountQuestion(Question):
    def grade(self, given: str) -> Verdict:
        try:
            return super().grade(str(read_number(given)))
        except InvalidAmount as error:
            return Verdict(False, str(error))

    @property
    def solution(self) -> str:
        return chips_text(int(self.answer))


class CardsQuestion(Question):
    """Some of the learner's cards and the board. Any five as good as the answer's will do."""

    @property
    def cards(self) -> Cards:
        return parse_cards(self.answer)

    @property
    def hole(self) -> Cards:
        return tuple(sorted(self.scene.hand.holes[self.scene.you], reverse=True))

    @property
    def solution(self) -> str:
        return cards_symbols(self.cards)

    def grade(self, given: str) -> Verdict:
        """A mistake is named by the cards that give it away."""
        picked, hand = set(parse_cards(given)), self.scene.hand
        if picked == set(self.cards):
            return RIGHT
        if len(picked) != len(self.cards):
            return Verdict(False, f"Pick {len(self.cards)}: you have picked {len(picked)}.")
        likely = (why for cards, why in self.mistakes.items() if picked >= set(parse_cards(cards)))
        reason, variant = next(likely, ""), hand.setup.variant
        own, shared = (tuple(picked.intersection(cards)) for cards in (self.hole, hand.board))
        if len(picked) < 5:
            return Verdict(False, reason)
        if variant.must_use not in (None, len(own)):
            counted = f"That uses {len(own)} of your cards, and it must use {variant.must_use}."
            return Verdict(False, reason or counted)
        made = best_hand(variant, own, shared)
        if made.strength == variant.ranking.strength(self.cards):
            return RIGHT
        named = f"Those five make: {made.short_name.lower()}. You can do better."
        return Verdict(False, reason or named)


@dataclass(frozen=True)
class MoveQuestion(Question):
    breaks: Rule | None = None  # the task is to try a move that this rule forbids

    @property
    def move(self) -> PlayerAction:
        return read_move(self.answer, self.scene.you)

    @property
    def solution(self) -> str:
        match self.move:
            case Bet(to=to):
                return f"bet {chips_text(to)}"
            case Raise(to=to):
                return f"raise to {chips_text(to)}"
            case Discard(card=card):
                return f"discard the {cards_symbols([card])}"
        return self.answer

    def grade(self, given: str) -> Verdict:
        """A mistake is named by its verb, with or without the amount."""
        hand, action = self.scene.hand, read_move(given, self.scene.you)
        words = move_words(action)
        reason = self.mistakes.get(words) or self.mistakes.get(words.split()[0], "")
        try:
            events = judge(hand, action)
        except IllegalAction as error:
            rule = self._explain(error)
            if error.rule is self.breaks:
                return Verdict(True, rule, illegal=True)
            return Verdict(False, f"{rule} {self.mistakes.get(words, '')}".strip(), illegal=True)
        if not self.breaks and events == judge(hand, self.move):
            return RIGHT
        return Verdict(False, reason or "That is allowed, but it is not what this step asks for.")

    def _explain(self, error: IllegalAction) -> str:
        sentence = error.explain(name=self.scene.names.__getitem__)
        return sentence.replace(f"{YOU} is ", "you are ").replace(f"on {YOU}", "on you")

"""A decision in a strategy guide. It is a lesson's scene, and is checked as one."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from feltwise.rules.events import Acted
from feltwise.teach.asking.decision import DecisionQuestion
from feltwise.teach.lessons.questions import decision
from feltwise.teach.lessons.scene import Scene
from feltwise.teach.training.telling import asking, narrator_for, option_label, story_of
from feltwise.words.narration import Narrator

_SIX_SEATS = {"players": "You, Ines, Kofi, Yuna, Hugo, Priya", "past": "deal"}


@dataclass(frozen=True, eq=False)
class Advised:
    entry: Mapping[str, Any]

    @cached_property
    def scene(self) -> Scene:
        return Scene.read(_SIX_SEATS | dict(self.entry), None)

    @cached_property
    def question(self) -> DecisionQuestion:
        return decision(
            self.scene, {self.entry["right"]: ""}, dict.fromkeys(self.entry["wrong"], "")
        )

    @property
    def story(self) -> tuple[str, ...]:
        """The streets so far, once there is a board, and then what is faced."""
        hand = self.scene.view(self.scene.hand).hand
        return *(story_of(hand, self._voice) if hand.board else ()), asking(hand, self._voice)

    def label(self, move: Acted) -> str:
        return option_label(self.scene.hand, move, self._voice)

    @property
    def _voice(self) -> Narrator:
        return narrator_for(self.scene.hand.setup, self.scene.you)

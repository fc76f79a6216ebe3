"""Freshly dealt questions that a lesson ends in, or that a chapter's test draws on."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Self

from feltwise.profile import Profile
from feltwise.rules.variants import HOLDEM, PLAYED, Variant
from feltwise.teach.asking.round import Round
from feltwise.teach.drills.catalogue import DRILLS
from feltwise.teach.drills.mastery import DrillProgress
from feltwise.teach.drills.round import DrillRound
from feltwise.teach.lessons.scene import InvalidLesson
from feltwise.teach.training.built import Built
from feltwise.teach.training.lesson_topics import LESSON_TOPICS
from feltwise.teach.training.practice import Practice
from feltwise.teach.training.recipe import Recipe
from feltwise.teach.training.round import DecisionRound
from feltwise.teach.training.topics import TOPICS, Topic

PRACTICE_KEYS = {"topic": str, "spot": dict, "drill": str, "game": str, "length": int}
_USUAL, _LONGEST = 5, 20


@dataclass(frozen=True)
class Closing:
    of: Topic | Built | str  # a drill goes by its key
    game: Variant
    length: int = _USUAL
    case: str = ""  # of a drill, where a test keeps to one

    @classmethod
    def read(cls, entry: Mapping[str, Any]) -> Self:
        game, length = PLAYED[entry.get("game", HOLDEM.key)], entry.get("length", _USUAL)
        if len(entry.keys() & {"topic", "spot", "drill"}) != 1:
            raise InvalidLesson("Practice has exactly one of topic, spot and drill.")
        if not 0 < length <= _LONGEST:
            raise InvalidLesson(f"Practice is 1 to {_LONGEST} questions long.")
        if "spot" in entry:
            built = Built.read({"game": game.key} | entry["spot"])
            built.topic()
            return cls(built, built.game, length)
        topics = TOPICS | LESSON_TOPICS
        topic = DRILLS[entry["drill"]] if "drill" in entry else topics[entry["topic"]]
        if game not in topic.games:
            raise InvalidLesson(f"{topic.key} is not played in {game.name}.")
        return cls(topic if isinstance(topic, Topic) else topic.key, game, length)

    @classmethod
    def drill(cls, written: str) -> Self:
        """`who-wins`, `omaha who-wins` or `who-wins/kicker`."""
        game, _space, named = written.rpartition(" ")
        topic, _slash, case = named.partition("/")
        read = cls.read({"drill": topic, "game": game or HOLDEM.key})
        return cls(read.of, read.game, case=case)

    @property
    def recipes(self) -> list[Recipe]:
        assert not isinstance(self.of, str)
        return (self.of.topic() if isinstance(self.of, Built) else self.of).recipes_in(self.game)

    def round(self, title: str, profile: Profile) -> Round:
        made: Round
        if isinstance(self.of, str):
            made = DrillRound([self.of], self.game, DrillProgress(profile, Random()), self.length)
        else:
            practice = Practice(self.of, self.game, title, self.length, by_the_course=True)
            made = DecisionRound(practice, profile)
        made.once = True
        return made

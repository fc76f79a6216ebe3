"""How far the learner has come along the path, and what comes next."""

from enum import IntEnum
from typing import Any

from feltwise.profile import Profile
from feltwise.records.progress import ProgressFile
from feltwise.teach.lessons.catalogue import (
    Chapter,
    LessonTitle,
    PathStep,
    chapter_of,
    chapters,
    first_edition,
    lesson_opening,
    lessons,
    path,
)
from feltwise.teach.reference.glossary import terms

MOST_STARS = 3
_DONE = "done"
# No lesson's id has a space.
_OFFER, _PLACE, _PLACED, _STARS = "first-hand offer", "the place", "placed at", "stars in {}"


class Stage(IntEnum):
    """What the learner is ready to be told."""

    BEGINNER = 0
    PRICES = 1  # and outs
    RANGES = 2  # and values


class Course:
    def __init__(self, profile: Profile) -> None:
        self.progress = ProgressFile(profile, "lessons")

    @property
    def done(self) -> set[str]:
        entries = self.progress.entries
        return {lesson.id for lesson in lessons() if entries.get(lesson.id) == _DONE}

    def stars(self, chapter: Chapter) -> int:
        """The best in its test. One is a pass."""
        best = self.progress.entries.get(_STARS.format(chapter.id))
        return best if type(best) is int and 0 <= best <= MOST_STARS else 0

    def has_finished(self, step: PathStep) -> bool:
        if isinstance(step, Chapter):
            return self.stars(step) > 0
        return self.progress.entries.get(step.id) == _DONE

    @property
    def placed(self) -> Chapter | None:
        """By the placement test."""
        stored = self.progress.entries.get(_PLACED)
        return next((each for each in chapters() if each.id == stored), None)

    @property
    def known(self) -> set[str]:
        """The lessons that are done, or that a test has shown there is no need of."""
        placed = chapters().index(self.placed or chapters()[0])
        shown = (each for at, each in enumerate(chapters()) if at < placed or self.stars(each))
        return self.done | {lesson.id for chapter in shown for lesson in chapter.lessons}

    @property
    def words(self) -> set[str]:
        """The names of the glossary's terms that have been taught."""
        known = self.known
        return {term.name for term in terms() if term.lesson in known}

    def knows_word(self, term: str) -> bool:
        return term in self.words

    @property
    def stage(self) -> Stage:
        known, later = self.known, {"ranges": Stage.RANGES, "prices": Stage.PRICES}
        reached = (stage for name, stage in later.items() if lesson_opening(name).id in known)
        return next(reached, Stage.BEGINNER)

    @property
    def essentials_done(self) -> bool:
        needed = {each.id for each in lessons() if chapter_of(each).essential}
        return needed <= self.known

    @property
    def begun(self) -> bool:
        return bool(self.placed) or any(map(self.has_finished, path()))

    @property
    def offers_first_hand(self) -> bool:
        return not self.progress.entries

    def next_step(self, after: PathStep | None = None) -> PathStep | None:
        """The first still to do, on from `after` or else from the learner's place, and then round
        from the start. Passing a test covers its lessons. A test that the learner has gone on
        without waits until the end."""
        every = path()
        start = every.index(after) + 1 if after else every.index(self._place)
        left = [
            each
            for each in every[start:] + every[:start]
            if not (self.has_finished(each) or self.stars(chapter_of(each)))
        ]
        wanted = (each for each in left if (after and each is left[0]) or not self._passed_by(each))
        return next(wanted, left[0] if left else None)

    def finish(self, lesson: str) -> None:
        self._save({lesson: _DONE})

    def award(self, chapter: Chapter, stars: int) -> None:
        self.progress.read()
        self._save({_STARS.format(chapter.id): max(stars, self.stars(chapter))})

    def place_at(self, chapter: Chapter) -> None:
        self._save({_PLACED: chapter.id, _PLACE: chapter.lessons[0].id})

    def decline_offer(self) -> None:
        self._save({_OFFER: "declined"})

    @property
    def _place(self) -> LessonTitle:
        """Progress that has none is from the first edition, and goes on where that would have."""
        entries, by_id = self.progress.entries, {each.id: each for each in lessons()}
        if _PLACE in entries or not entries:
            return by_id.get(str(entries.get(_PLACE)), lessons()[0])
        beyond_the_rules = (each.id for each in lessons() if chapter_of(each).part != "rules")
        left = (each for each in (*first_edition(), *beyond_the_rules) if each not in self.done)
        return by_id.get(next(left, ""), lessons()[0])

    def _passed_by(self, step: PathStep) -> bool:
        if not isinstance(step, Chapter):
            return False
        following = chapters()[chapters().index(step) + 1 :][:1]
        return any(self.has_finished(each) for chapter in following for each in chapter.lessons)

    def _save(self, entries: dict[str, Any]) -> None:
        self.progress.read()
        self.progress.save({_PLACE: self._place.id} | entries)

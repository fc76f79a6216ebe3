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
    parts,
    path,
)
from feltwise.teach.reference.glossary import terms

MOST_STARS = 3
_DONE = "done"
# No lesson's id has a space.
_OFFER, _PLACE, _PLACED, _STARS = "first-hand offer", "the place", "placed at", "stars in {}"
_FIRST = "first of all"


class CourseStage(IntEnum):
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
        """The lessons that are done, or before the learner's place, or whose test is passed."""
        behind = lessons()[: lessons().index(self._place)]
        passed = (lesson for each in chapters() if self.stars(each) for lesson in each.lessons)
        return self.done | {lesson.id for lesson in (*behind, *passed)}

    @property
    def words(self) -> set[str]:
        """The names of the glossary's terms that have been taught."""
        known = self.known
        return {term.key for term in terms() if term.lesson in known}

    @property
    def stage(self) -> CourseStage:
        known = self.known
        if lesson_opening("prices").id not in known:
            return CourseStage.BEGINNER
        return CourseStage.RANGES if lesson_opening("ranges").id in known else CourseStage.PRICES

    @property
    def essentials_done(self) -> bool:
        needed = {each.id for each in lessons() if chapter_of(each).essential}
        return needed <= self.known

    @property
    def begun(self) -> bool:
        return bool(self.placed) or any(map(self.has_finished, path()))

    @property
    def offers_first_hand(self) -> bool:
        return self.progress.entries.keys() <= {_PLACE, _FIRST}

    def next_step(self, after: PathStep | None = None) -> PathStep | None:
        """The first still to do, on from `after` or else from the learner's place, and then round
        from the start. Passing a test covers its lessons, unless the learner is taking them
        anyway. A test that they have gone on without waits until the end."""
        every = path()
        start = every.index(after) + 1 if after else every.index(self._place)
        in_hand = chapter_of(after) if isinstance(after, LessonTitle) else None
        covered = [each for each in chapters() if self.stars(each) and each is not in_hand]
        first = None if after else self._marked(_FIRST)
        left = [
            each
            for each in (*filter(None, [first]), *every[start:], *every[:start])
            if not self.has_finished(each) and chapter_of(each) not in covered
        ]
        wanted = (each for each in left if (after and each is left[0]) or not self._passed_by(each))
        return next(wanted, left[0] if left else None)

    def finish(self, lesson: str) -> None:
        self._save({lesson: _DONE})

    def award(self, chapter: Chapter, stars: int) -> None:
        self.progress.read()
        self._save({_STARS.format(chapter.id): max(stars, self.stars(chapter))})

    def place_at(self, chapter: Chapter) -> None:
        self._save({_PLACED: chapter.id, _PLACE: chapter.lessons[0].id, _FIRST: ""})

    def begin_as_the_first_edition(self) -> None:
        """For someone who played then, and did no lesson."""
        if not (self.progress.entries or self.progress.trouble):
            self._save(dict.fromkeys((_PLACE, _FIRST), first_edition()[0]))

    def decline_offer(self) -> None:
        self._save({_OFFER: "declined"})

    @property
    def _bookmarks(self) -> dict[str, Any]:
        """Progress with none is from the first edition. It keeps the lesson that was next there,
        and goes on from it, or from the end of the rules if that is sooner."""
        entries = self.progress.entries
        if _PLACE in entries or not entries:
            return {name: entries.get(name, "") for name in (_PLACE, _FIRST)}
        first = next((each for each in first_edition() if entries.get(each) != _DONE), "")
        beyond = {each.id for part in parts()[1:] for each in part.chapters[0].lessons}
        place = next(each.id for each in lessons() if each.id in (first, *beyond))
        return {_PLACE: place, _FIRST: first}

    def _marked(self, name: str) -> LessonTitle | None:
        marked = self._bookmarks[name]
        return next((each for each in lessons() if each.id == marked), None)

    @property
    def _place(self) -> LessonTitle:
        return self._marked(_PLACE) or lessons()[0]

    def _passed_by(self, step: PathStep) -> bool:
        if not isinstance(step, Chapter):
            return False
        following = chapters()[chapters().index(step) + 1 :][:1]
        return any(self.has_finished(each) for chapter in following for each in chapter.lessons)

    def _save(self, entries: dict[str, Any]) -> None:
        self.progress.read()
        self.progress.save(self._bookmarks | entries)

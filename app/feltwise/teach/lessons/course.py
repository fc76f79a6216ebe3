"""How far the learner has come through the lessons."""

from feltwise.profile import Profile
from feltwise.records.progress import ProgressFile
from feltwise.teach.lessons.catalogue import LessonTitle, chapters, lessons

_DONE = "done"
_OFFER = "first-hand offer"  # no lesson's id has a space


class Course:
    def __init__(self, profile: Profile) -> None:
        self.progress = ProgressFile(profile, "lessons")

    @property
    def done(self) -> set[str]:
        entries = self.progress.entries
        return {lesson.id for lesson in lessons() if entries.get(lesson.id) == _DONE}

    @property
    def essentials_done(self) -> bool:
        needed = {
            each.id for chapter in chapters() if chapter.essential for each in chapter.lessons
        }
        return needed <= self.done

    @property
    def offers_first_hand(self) -> bool:
        return not self.progress.entries

    def next_lesson(self, after: str = "") -> LessonTitle | None:
        """The first still to do, looking on from `after` and then round from the start."""
        every, done = lessons(), self.done
        start = next((place + 1 for place, each in enumerate(every) if each.id == after), 0)
        return next((each for each in every[start:] + every[:start] if each.id not in done), None)

    def finish(self, lesson: str) -> None:
        self.progress.save({lesson: _DONE})

    def decline_offer(self) -> None:
        self.progress.save({_OFFER: "declined"})

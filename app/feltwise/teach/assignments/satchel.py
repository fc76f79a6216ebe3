"""What a profile keeps of assignments: its own work on each, and the results handed in to it."""

from collections.abc import Iterable
from contextlib import suppress
from random import Random
from uuid import uuid4

from feltwise.base.language import _
from feltwise.profile import Profile
from feltwise.records.progress import ProgressFile
from feltwise.rules.errors import Refused
from feltwise.rules.variants import VARIANTS
from feltwise.teach.asking.posed import Mark
from feltwise.teach.assignments.assignment import Assignment, DrillToDo, Marks, ToDo, Work
from feltwise.teach.assignments.files import fields_of, from_fields
from feltwise.teach.drills.mastery import DrillProgress
from feltwise.teach.drills.round import DrillRound
from feltwise.words.numbers import numeral

MOST_PUPILS = 500  # for one assignment
_OWN, _HANDED_IN = "work {}", "handed in {}"
_UNNAMED = "?"  # until the work is handed in


class Satchel:
    def __init__(self, profile: Profile) -> None:
        self.profile, self.progress = profile, ProgressFile(profile, "assignments")

    @property
    def assignments(self) -> list[Assignment]:
        """In the order in which they came."""
        own = (it for name, it in self.progress.entries.items() if name.startswith(_OWN.format("")))
        return [work.assignment for work in _whole(own)]

    def work(self, assignment: Assignment) -> Work | None:
        return next(iter(_whole([self.progress.entries.get(_OWN.format(assignment.key))])), None)

    def handed_in(self, assignment: Assignment) -> list[Work]:
        stored = self.progress.entries.get(_HANDED_IN.format(assignment.key))
        return _whole(stored if isinstance(stored, list) else [])

    def add(self, assignment: Assignment) -> None:
        """One that is here already keeps its work."""
        self.progress.read()
        if not self.work(assignment):
            self._keep(Work(assignment, uuid4().hex, _UNNAMED))

    def mark(self, assignment: Assignment, task: ToDo, marks: Marks) -> None:
        self.progress.read()
        if (work := self.work(assignment)) and not work.has_done(task):
            self._keep(work.with_marks(task, marks))

    def collect(self, assignment: Assignment, results: Iterable[Work]) -> None:
        """A pupil's later results replace the earlier, in any order. Raises `Refused`."""
        self.add(assignment)
        latest = {work.pupil: work for work in self.handed_in(assignment)}
        for work in results:
            if work.extent >= latest.get(work.pupil, work).extent:
                latest[work.pupil] = work
        if len(latest) > MOST_PUPILS:
            why = _("“{title}” would have the results of more than {most} pupils.")
            raise Refused(why.format(title=assignment.title, most=numeral(MOST_PUPILS)))
        self._keep_results(assignment, latest.values())

    def drop_results(self, work: Work) -> None:
        self.progress.read()
        others = [each for each in self.handed_in(work.assignment) if each.pupil != work.pupil]
        self._keep_results(work.assignment, others)

    def remove(self, assignment: Assignment) -> None:
        self.progress.save({name.format(assignment.key): None for name in (_OWN, _HANDED_IN)})

    def _keep(self, work: Work) -> None:
        self.progress.save({_OWN.format(work.assignment.key): fields_of(work)})

    def _keep_results(self, assignment: Assignment, results: Iterable[Work]) -> None:
        self.progress.save({_HANDED_IN.format(assignment.key): [*map(fields_of, results)]})


class AssignedDrill(DrillRound):
    """The questions that are left of it; or once it is done, a round for practice."""

    once = True

    def __init__(self, satchel: Satchel, work: Work, task: DrillToDo, luck: Random) -> None:
        left = task.questions - work.marks.get(task, Marks()).asked
        training = DrillProgress(satchel.profile, luck)
        super().__init__([task.drill], VARIANTS[task.game], training, left or task.questions)
        self._satchel, self._assignment, self._task = satchel, work.assignment, task

    @property
    def trouble(self) -> str:
        return super().trouble or self._satchel.progress.trouble

    def keep(self, mark: Mark) -> str:
        assert self.pick is not None
        marks = Marks(1, 1) if mark.feedback.right else Marks(0, 1, {self.pick.case: 1})
        self._satchel.mark(self._assignment, self._task, marks)
        return super().keep(mark)


def _whole(stored: Iterable[object]) -> list[Work]:
    found = []
    for fields in stored:
        with suppress(Refused):
            found.append(from_fields(fields))
    return [each for each in found if isinstance(each, Work)]

"""A chapter's test, and the placement test. Both mix the lessons' questions with fresh deals."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, cycle, islice, zip_longest
from random import Random
from threading import Event
from typing import TYPE_CHECKING, Self, TypeVar

from feltwise.base.language import _
from feltwise.base.work import stop_if
from feltwise.rules.errors import Refused
from feltwise.rules.events import Move
from feltwise.teach.asking.choice import ChoiceQuestion
from feltwise.teach.asking.decision import DecisionQuestion
from feltwise.teach.asking.feedback import Feedback
from feltwise.teach.asking.move import MoveQuestion
from feltwise.teach.asking.posed import Mark, Posed
from feltwise.teach.asking.question import Question
from feltwise.teach.asking.round import Dealing, Round
from feltwise.teach.drills.catalogue import DRILLS
from feltwise.teach.drills.drill import Drill
from feltwise.teach.lessons.catalogue import Chapter, chapters, checkpoints
from feltwise.teach.lessons.closing import Closing
from feltwise.teach.lessons.course import MOST_STARS
from feltwise.teach.lessons.lesson import LessonTask, load_lesson
from feltwise.teach.training.exercise import Exercise

if TYPE_CHECKING:
    from feltwise.teach.training.dealer import Dealer

Thing = TypeVar("Thing")
LENGTH = 8
PASS = LENGTH - MOST_STARS + 1  # and each answer more is a star more
_MOST_ALIKE = LENGTH // 2  # questions that one habit, such as always calling, may get right
_DEALS_TRIED = 3
_SETTLES = 2  # right answers that pass a chapter of the placement test, or misses that end it


@dataclass(frozen=True)
class Asked(Posed):
    source: LessonTask | Drill | Exercise
    lesson: str  # that teaches it

    @classmethod
    def of(cls, source: LessonTask | Drill | Exercise, lesson: str) -> Self:
        if isinstance(source, LessonTask):
            scene = source.scene
            view = scene.view(scene.hand)
            return cls(source.test, scene.table, view, (), source.question, source, lesson)
        shown = source.text, source.table, source.view, source.story
        return cls(*shown, source.question, source, lesson)

    def mark(self, feedback: Feedback) -> Mark:
        return Mark(self, feedback, self.text)

    def reply(self, feedback: Feedback) -> str:
        """There is no second try, so a miss is told the answer, and why."""
        source, question = self.source, self.question
        if isinstance(source, Drill):
            why = "" if feedback.right or feedback.reason else source.explanations[0].text
            return f"{source.reply(feedback)} {why}".strip()
        if isinstance(source, LessonTask):
            *hints, answer = source.hints
            why = hints[-1] if hints else source.right
        else:
            assert isinstance(question, DecisionQuestion)
            answer = _("The answer: {solution}.").format(solution=question.options[question.answer])
            why = question.merits[question.answer]
        if feedback.right and feedback.played:  # which may be another of the right ones
            return feedback.reason
        return f"{answer} {feedback.reason or ('' if feedback.right else why)}".strip()


class Setter:
    """Every other question is dealt afresh, or else is one that no lesson asks, so that knowing
    the lessons by heart will not pass. Nor will a habit, which it keeps from scoring."""

    def __init__(self, chapter: Chapter, luck: Random) -> None:
        self._luck, self._set = luck, 0
        self._habits: Counter[object] = Counter()
        self._dealer: Dealer | None = None
        read = {each.id: load_lesson(each.id) for each in self._shuffled(chapter.lessons)}
        by_lesson = (
            [Asked.of(task, key) for task in self._shuffled(each.test)]
            for key, each in read.items()
        )
        self._written = [*filter(None, chain(*zip_longest(*by_lesson)))]
        self._taught = {id(task) for each in read.values() for task in each.tasks}
        deals = [(each.practice, key) for key, each in read.items() if each.practice]
        deals += [(drill, "") for drill in map(Closing.drill, chapter.drills)]
        self._deals = cycle(self._shuffled(tuple(deals))) if deals else None

    def next(self, cancel: Event) -> Asked:
        tried = []
        for asked in self._candidates(cancel):
            tried.append(asked)
            if self._wear(asked) < _MOST_ALIKE:
                break
        spares = chain(self._written, islice(self._dealt(cancel), 2 * _DEALS_TRIED))
        while tried and min(map(self._wear, tried)) >= PASS - 1 and (spare := next(spares, None)):
            tried.append(spare)
        if not tried:
            raise Refused(_("This chapter has no more questions."))
        chosen = min(tried, key=self._wear)
        self._written = [each for each in self._written if each is not chosen]
        chosen = replace(chosen, question=self._reordered(chosen.question))
        self._habits.update(habits(chosen.question))
        self._set += 1
        return chosen

    def _candidates(self, cancel: Event) -> Iterable[Asked]:
        if self._written and not self._set % 2:
            return self._written
        if self._deals:
            return islice(self._dealt(cancel), _DEALS_TRIED)
        return sorted(self._written, key=lambda each: id(each.source) in self._taught)

    def _dealt(self, cancel: Event) -> Iterator[Asked]:
        for closing, lesson in self._deals or ():
            stop_if(cancel)
            if isinstance(closing.of, str):
                topic, game = DRILLS[closing.of], closing.game
                cases = [key for key, case in topic.cases.items() if game in case.games]
                case = closing.case or self._luck.choice(cases)
                drill = topic.drill(case, game, self._luck.getrandbits(64))
                yield Asked.of(drill, lesson or topic.lesson_for(case, game))
            else:
                from feltwise.teach.training.dealer import Dealer  # with NumPy

                self._dealer = self._dealer or Dealer(self._luck, False, by_the_course=True)
                yield Asked.of(self._dealer.by_recipe(closing.recipes, cancel), lesson)

    def _wear(self, asked: Asked) -> int:
        """The most questions so far that a habit which answers this one has answered."""
        found = habits(asked.question)
        if _movable(asked.question):
            found = {each for each in found if not isinstance(each, int)}
        return max((self._habits[each] for each in found), default=0)

    def _reordered(self, question: Question) -> Question:
        if not (isinstance(question, ChoiceQuestion) and _movable(question)):
            return question
        order = self._shuffled(tuple(each for each in question.options if each != question.answer))
        count = len(question.options)
        wear = {at: max(self._habits[at], self._habits[at - count]) for at in range(count)}
        open_places = [at for at in wear if wear[at] < _MOST_ALIKE]
        place = self._luck.choice(open_places or [min(wear, key=wear.__getitem__)])
        order.insert(place, question.answer)
        return replace(question, options={each: question.options[each] for each in order})

    def _shuffled(self, things: tuple[Thing, ...]) -> list[Thing]:
        return self._luck.sample(things, len(things))


def _movable(question: Question) -> bool:
    """Players keep the order of their seats."""
    return isinstance(question, ChoiceQuestion) and not question.chairs


def habits(question: Question) -> set[object]:
    """The ways of answering without a thought that get it right: an option by its place from
    either end, by its first word, or by its kind of move."""
    if isinstance(question, MoveQuestion):
        kind = type(question.answer).__name__.lower()
        return {{"check": "call", "bet": "raise", "allin": "raise"}.get(kind, kind)}
    if isinstance(question, ChoiceQuestion):
        places = [list(question.options).index(question.answer)]
        named = {question.options[question.answer].split()[0].strip(",")}
    elif isinstance(question, DecisionQuestion):
        places = [at for at, each in enumerate(question.options) if each in question.merits]
        moves = (each.move for each in question.merits)
        named = {"raise" if m.aggressive else "fold" if m is Move.FOLD else "call" for m in moves}
    else:
        return set()
    return {*named, *places, *(place - len(question.options) for place in places)}


class ChapterTest(Round):
    ahead = 3

    def __init__(self, chapter: Chapter, luck: Random) -> None:
        super().__init__(_("Test: {chapter}").format(chapter=chapter.title), LENGTH)
        self.chapter, self.right = chapter, 0
        self._luck, self._setters = luck, dict[Chapter, Setter]()

    @property
    def stars(self) -> int:
        return max(0, self.right - PASS + 1)

    def dealing(self) -> Dealing:
        chapter = self.chapter

        def deal(cancel: Event) -> Asked:
            if chapter not in self._setters:
                self._setters[chapter] = Setter(chapter, self._luck)
            return self._setters[chapter].next(cancel)

        return deal

    def keep(self, mark: Mark) -> str:
        self.right += mark.feedback.right
        return ""


class PlacementTest(ChapterTest):
    """It goes on through the checkpoints until one is missed."""

    ahead = 1

    def __init__(self, luck: Random) -> None:
        super().__init__(checkpoints()[0], luck)
        self.title, self.length = _("Placement test"), (2 * _SETTLES - 1) * len(checkpoints())
        self.place = chapters()[0]  # where the answers so far put the learner
        self._asked = self._missed = 0

    def keep(self, mark: Mark) -> str:
        self._asked += 1
        self.right += mark.feedback.right
        self._missed += not mark.feedback.right
        later = checkpoints()[checkpoints().index(self.chapter) + 1 :]
        if self.right == _SETTLES:
            self.place = chapters()[min(chapters().index(self.chapter) + 1, len(chapters()) - 1)]
        if self._missed == _SETTLES or (self.right == _SETTLES and not later):
            self.length = self._asked
        elif self.right == _SETTLES:
            self.chapter, self.right, self._missed = later[0], 0, 0
        return ""

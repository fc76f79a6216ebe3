"""Taking a chapter's test, or the placement test: one try at each question, and no hints."""

from functools import partial
from random import Random

from PySide6.QtGui import QShowEvent

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.play.cues import Step
from feltwise.control.training import RoundRunner
from feltwise.teach.asking.feedback import Feedback
from feltwise.teach.drills.drill import Drill
from feltwise.teach.lessons.catalogue import PathStep, chapter_named, listing, step_title
from feltwise.teach.lessons.course import Course
from feltwise.teach.lessons.exam import LENGTH, PASS, Asked, ChapterTest, PlacementTest
from feltwise.teach.lessons.lesson import LessonTask
from feltwise.teach.lessons.streak import Streak
from feltwise.teach.training.exercise import Exercise
from feltwise.ui.screens.lessons.ending import LESSON, Feat
from feltwise.ui.screens.lessons.feats import after_test
from feltwise.ui.screens.lessons.keys import LessonKeys
from feltwise.ui.screens.lessons.marks import standings
from feltwise.ui.screens.lessons.table import LessonTable
from feltwise.ui.widgets.controls import label, progress_bar
from feltwise.ui.widgets.screen import Header, Screen
from feltwise.words.speech import sentences

_MOST_LINKS = 4


class ExamScreen(Screen):
    keys = LessonKeys

    def __init__(self, chapter: str, context: Context) -> None:
        """With no chapter, it is the placement test."""
        super().__init__(context)
        self._chapter = chapter_named(chapter) if chapter else None
        self._course, self.luck = Course(context.profile), Random()
        table = self.table = LessonTable(context)
        panel = self.panel = table.panel
        table.tabs.setTabText(0, _("Test"))
        self.count, self._progress = label(kind="muted"), progress_bar(_("Answered"), "clock")
        self.header = Header(_("Back"), tools=[self._progress, self.count])
        self.lay_out(self.header, table)
        self.setFocusProxy(table)
        table.ready.connect(self._ask)
        table.answers.graded.connect(self._reply)
        self.bind({LessonKeys.REPEAT: panel.repeat, LessonKeys.CLOSE: self.done.emit})
        LessonKeys.CONTINUE.bind(table, panel.go_on.click, lambda: not panel.go_on.isHidden())
        LessonKeys.RANKINGS.bind(table, self._refuse_rankings, lambda: table.answers.controls.open)
        self.asked: Asked | None = None
        self._begun = False

    def shut(self) -> None:
        self.table.shut()

    def showEvent(self, event: QShowEvent) -> None:
        if not self._begun:
            self._begun = True
            self._introduce()

    def _introduce(self) -> None:
        if chapter := self._chapter:
            title, stars = step_title(chapter), self._course.stars(chapter)
            terms = _("{needed} right earn a star, and all {asked} earn three.")
            about = _("{asked} questions, one try at each, and no hints."), terms
            lines = [each.format(needed=PASS, asked=LENGTH) for each in about]
            feat = Feat(title, tuple(lines), standings(self._course, chapter.steps), stars)
            told = [_("Take it as often as you like. The questions change, and your best is kept.")]
        else:
            title = _("Placement test")
            harder = _("The questions get harder until your place is found.")
            feat = Feat(title, (harder, _("It takes about three minutes.")), {})
            told = [
                _("Do not guess: “I don't know” finds your place sooner."),
                _("Every lesson stays open, whatever the result."),
            ]
        self.header.title.setText(title)
        self._progress.hide()
        self.panel.open_page(told, _("Ready?"))
        self.table.celebrate(feat)
        self.panel.await_continue(_("Start"), self._begin)

    def _begin(self) -> None:
        for earlier in self.findChildren(RoundRunner):
            earlier.deleteLater()
        chapter = self._chapter
        self.test = ChapterTest(chapter, self.luck) if chapter else PlacementTest(self.luck)
        self.runner = RoundRunner(self.test, self)
        self.runner.dealt.connect(self._set_out)
        self.runner.failed.connect(self._fail)
        self.runner.finished.connect(self._end if chapter else self._place)
        self._progress.setRange(0, LENGTH)
        self._progress.setValue(0)
        self._progress.setVisible(bool(chapter))
        self._advance()

    def _advance(self) -> None:
        self.asked = None
        self.table.setFocus()
        self.panel.open_page([])
        self.panel.task.setText(_("Dealing…"))
        self.panel.task.show()
        self.runner.advance()

    def _fail(self, why: str) -> None:
        self.panel.open_page([])
        self.panel.remark("wrong", _("Nothing could be dealt"), why)
        self.panel.await_continue(_("Deal again"), self._advance)

    def _set_out(self, asked: Asked) -> None:
        self.asked, source = asked, asked.source
        told = _("Question {number} of {asked}") if self._chapter else _("Question {number}")
        self.count.setText(told.format(number=len(self.runner.marks) + 1, asked=LENGTH))
        self.table.keep_to_words_of(self.test.chapter.lessons[-1].id)
        self.table.tabs.setCurrentWidget(self.panel)
        stakes = source.stakes if isinstance(source, Exercise) else ""
        story = (sentences(asked.story),) if isinstance(source, Drill) else asked.story
        position = "" if isinstance(source, LessonTask) else source.aloud.removesuffix(asked.text)
        aloud = f"{self.count.text()}. {position}"
        self.panel.open_page([*filter(None, (stakes, *story))], aloud=aloud)
        if isinstance(source, LessonTask):
            self.table.lead_up_to(source)
        else:
            self.table.set_out(asked, in_blinds=isinstance(source, Exercise))
            self._ask()

    def _ask(self) -> None:
        assert self.asked is not None
        self.table.ask(self.asked.text, self.asked.question)
        self.panel.offer(_("I don't know"), partial(self._reply, Feedback(False)))

    def _refuse_rankings(self) -> None:
        self.panel.remark(
            "hint", _("Not in a test"), _("The rankings open once you have answered.")
        )

    def _reply(self, feedback: Feedback) -> None:
        asked, runner, table = self.asked, self.runner, self.table
        assert asked is not None
        runner.answer(feedback)
        self._progress.setValue(len(runner.marks))
        if isinstance(asked.source, Drill):
            table.step = Step(asked.table, asked.source.outcome, 0)
        table.close_question()
        table.tabs.setCurrentWidget(self.panel)
        table.setFocus()
        tone, title = ("right", _("✓ Right")) if feedback.right else ("wrong", _("✗ Missed"))
        self.panel.remark(tone, title, asked.reply(feedback))
        onward = _("See the result") if runner.at_the_end else _("Next")
        self.panel.await_continue(onward, self._advance)
        if runner.at_the_end:
            self._keep()

    def _keep(self) -> None:
        """At once, so that leaving before the result loses nothing."""
        test, course = self.test, self._course
        if isinstance(test, PlacementTest):
            course.place_at(test.place)
        else:
            self._first_pass = bool(test.stars) and not course.stars(test.chapter)
            course.award(test.chapter, test.stars)
        Streak(self.context.profile).keep()

    def _end(self) -> None:
        test, panel = self.test, self.panel
        missed = (mark.posed for mark in self.runner.marks if not mark.feedback.right)
        lessons = dict.fromkeys(each.lesson for each in missed if isinstance(each, Asked))
        self.count.clear()
        told = (
            _("These lessons cover what you missed:") if lessons else _("Every answer was right.")
        )
        panel.open_page([told], _("Passed") if test.stars else _("Not passed yet"))
        panel.link_to([*map(listing, lessons)][:_MOST_LINKS])
        self.table.celebrate(after_test(test, self._course, self.context, self._first_pass))
        following = self._course.next_step(after=test.chapter)
        if test.stars:
            self._offer(following)
            panel.offer(_("Take it again"), self._begin)
        else:
            panel.await_continue(_("Take it again"), self._begin)
            panel.offer(_("Done for now"), self.done.emit)
        self._report()

    def _place(self) -> None:
        test = self.test
        assert isinstance(test, PlacementTest)
        self.count.clear()
        told = _("Today now starts here. Earlier lessons are not marked done, and all stay open.")
        self.panel.open_page([told], _("Your place"))
        headline = _("Start at “{chapter}”").format(chapter=test.place.title)
        right = sum(mark.feedback.right for mark in self.runner.marks)
        tally = _("{right} of {asked} right").format(right=right, asked=test.length)
        trail = standings(self._course, test.place.steps)
        self.table.celebrate(Feat(headline, (tally,), trail, None, LESSON))
        self._offer(self._course.next_step())
        self.panel.offer(_("Done for now"), self.done.emit)
        self._report()

    def _offer(self, following: PathStep | None) -> None:
        if following:
            self.panel.point_to(_("Next: {title}").format(title=step_title(following)))
        onward = _("Go on") if following else _("Finish")
        self.panel.await_continue(onward, partial(self._leave_for, following))

    def _leave_for(self, following: PathStep | None) -> None:
        self.done.emit()
        if following:
            self.context.routes.open_step(following)

    def _report(self) -> None:
        if trouble := self._course.progress.trouble:
            self.panel.remark("wrong", _("About your progress"), trouble)

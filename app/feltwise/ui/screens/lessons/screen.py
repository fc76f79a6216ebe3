"""Taking a lesson: one step after another, any practice, and then on along the path."""

from typing import Self

from PySide6.QtGui import QResizeEvent, QShowEvent

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.routes import AssignedLesson, PageId
from feltwise.teach.asking.choice import ChoiceQuestion
from feltwise.teach.asking.feedback import RIGHT, Feedback
from feltwise.teach.asking.numbers import NumbersQuestion
from feltwise.teach.lessons.catalogue import (
    Chapter,
    LessonTitle,
    lesson_opening,
    lessons,
    listing,
    step_title,
)
from feltwise.teach.lessons.course import Course
from feltwise.teach.lessons.lesson import LessonStep, LessonTask, load_lesson
from feltwise.teach.lessons.scene import Scene
from feltwise.teach.lessons.streak import Streak
from feltwise.ui.panels.projector import Projector
from feltwise.ui.panels.rankings.chart import close_rankings
from feltwise.ui.screens.lessons.ending import LESSON, Feat
from feltwise.ui.screens.lessons.feats import after_lesson
from feltwise.ui.screens.lessons.keys import LessonKeys
from feltwise.ui.screens.lessons.table import LessonTable
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import Aside, button, forbid, label, progress_bar
from feltwise.ui.widgets.screen import Header, Screen
from feltwise.words.numbers import plural


class LessonScreen(Screen):
    keys = LessonKeys

    def __init__(self, lesson: str, context: Context) -> None:
        super().__init__(context)
        self._course = Course(context.profile)
        table = self.table = LessonTable(context)
        panel = self.panel = table.panel
        self._chapter, self.step = Aside(kind="muted"), label(kind="muted")
        self._progress = progress_bar(_("Steps done"), "clock")
        self.back = button(_("Previous"), lambda: self._turn(-1), "quiet", name=_("Previous step"))
        self.forward = button(_("Next"), lambda: self._turn(1), "quiet", name=_("Next step"))
        rankings = button(_("Rankings"), table.toggle_rankings, "quiet")
        again = button(_("Start again"), lambda: self.begin(self.lesson), "quiet")
        tools = [self._progress, self.step, self.back, self.forward, rankings, again]
        self.header = Header(_("Back"), notes=[self._chapter], tools=tools)
        self.projector = Projector(self, backstage=(self.header.back, again))
        # On the answers too, or the scroll area round them would take Page Down.
        self.header.add_tool(self.projector.reveal_button(self._reveal, table, table.answers))
        self.header.add_tool(self.projector.button)
        self.projector.switched.connect(self._fit_header)
        self.lay_out(self.header, table)
        self.setFocusProxy(table)
        table.ready.connect(self._ask)
        table.answers.graded.connect(self._reply)
        panel.hint_wanted.connect(self._hint)
        self.bind({LessonKeys.REPEAT: panel.repeat, LessonKeys.CLOSE: self.projector.escape})
        LessonKeys.HINT.bind(table, self._hint, lambda: not panel.hint.isHidden())
        LessonKeys.CONTINUE.bind(table, panel.go_on.click, lambda: not panel.go_on.isHidden())
        LessonKeys.BACK.bind(table, self.back.click, self.back.isEnabled)
        LessonKeys.FORWARD.bind(table, self.forward.click, self._may_go_forward)
        self.lesson, self._steps = lesson, load_lesson(lesson).steps
        self._begun = self._practising = False
        self._assigned: AssignedLesson | None = None
        self._right_at_once: dict[int, bool] = {}  # by step; starting again does not clear it

    @classmethod
    def assigned(cls, lesson: AssignedLesson, context: Context) -> Self:
        screen = cls(lesson.id, context)
        screen._assigned = lesson
        return screen

    @property
    def current(self) -> LessonStep:
        return self._steps[self._place]

    @property
    def task(self) -> LessonTask:
        step = self.current
        assert isinstance(step, LessonTask)
        return step

    def begin(self, lesson: str) -> None:
        self.lesson, self._steps = lesson, load_lesson(lesson).steps
        self._place = self._furthest = 0
        self._for_a_class = False  # once any step has been passed in the projector view
        self.header.title.setText(listing(lesson).title)
        self._chapter.setText(listing(lesson).chapter)
        self._progress.setMaximum(len(self._steps))
        self._was_ready = self._course.essentials_done
        self.table.keep_to_words_of(lesson)
        announce(self, _("Lesson: {title}.").format(title=listing(lesson).title))
        self._open()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_header()

    def _fit_header(self) -> None:
        """The bar gives way to the lesson's title, and then the words for turning do."""
        for brevity in range(3):
            self._progress.setVisible(not (brevity or self.projector.on))
            self.back.setText("‹" if brevity > 1 else _("Previous"))
            self.forward.setText("›" if brevity > 1 else _("Next"))
            if self.header.wanted_width() <= self.window().width():
                break

    def shut(self) -> None:
        self.projector.shut()
        self.table.shut()

    def showEvent(self, event: QShowEvent) -> None:
        if not self._begun:  # any sooner, and a screen reader would miss the opening
            self._begun = True
            self.begin(self.lesson)
        elif self._practising:
            self._practising = False
            self._sum_up()

    def _may_go_forward(self) -> bool:
        """A presenter's remote has one key to reveal an answer and to go on."""
        return self.forward.isEnabled() and not self.projector.revealing

    def _turn(self, by: int) -> None:
        self._place += by
        self._open()

    def _go_on(self) -> None:
        step = self.current
        self._place += 1
        self._open(step.after if isinstance(step, LessonTask) else step.scene)

    def _open(self, standing: Scene | None = None) -> None:
        self._hints_given = self._misses = 0
        self.projector.offer_answer(False)
        self._uncover_lesson()
        self.table.setFocus()
        self._count()
        if self._place < len(self._steps):
            self.panel.open_page(self.current.say)
            self.table.lead_up_to(self.current, standing)
            return
        self._finish()
        self._offer_practice() if load_lesson(self.lesson).practice else self._sum_up()

    def _count(self) -> None:
        steps, place = len(self._steps), self._place
        told = _("Step {step} of {steps}").format(step=min(place + 1, steps), steps=steps)
        self.step.setText(told)
        self._fit_header()
        self._progress.setValue(self._furthest)
        forbid(self.back, "" if place else _("This is the first step."), LessonKeys.BACK.tip())
        not_yet = "" if place < self._furthest else _("Finish this step first.")
        forbid(self.forward, not_yet, LessonKeys.FORWARD.tip())

    def _ask(self) -> None:
        if isinstance(step := self.current, LessonTask):
            self.table.ask(step.ask, step.question)
            self.panel.hint.show()
            self.projector.offer_answer(True)
        else:
            self.table.close_question()
            self._pass()

    def _pass(self) -> None:
        self._for_a_class |= self.projector.on
        self.projector.offer_answer(False)
        self._furthest = max(self._furthest, self._place + 1)
        self._count()
        self.panel.await_continue(_("Continue"), self._go_on)

    def _hint(self) -> None:
        hints = self.task.hints
        place = min(self._hints_given, len(hints) - 1)
        self._hints_given += 1
        self._right_at_once.setdefault(self._place, False)
        self._uncover_lesson()
        title = _("Hint {hint} of {hints}").format(hint=place + 1, hints=len(hints))
        self.panel.remark("hint", title, hints[place])

    def _reveal(self) -> None:
        self._reply(RIGHT._replace(revealed=True))

    def _reply(self, feedback: Feedback) -> None:
        task = self.task
        self._right_at_once.setdefault(self._place, feedback.right and not feedback.revealed)
        self._uncover_lesson()
        if not feedback.right:
            self._misses += 1
            title = _("Not allowed") if feedback.illegal else _("Not quite")
            if self._misses > 1:
                title = _("{title} (try {count})").format(title=title, count=self._misses)
            self.panel.remark("wrong", title, feedback.reason or task.hints[0])
            return
        self.table.setFocus()
        title = _("The table refuses") if feedback.illegal else _("✓ Right")
        if isinstance(task.question, NumbersQuestion | ChoiceQuestion):  # its controls will go
            title = _("✓ Right: {solution}").format(solution=task.solution)
        words = f"{feedback.reason} {task.right}".strip()
        if feedback.played and feedback.played != task.question.answer:
            title = _("✓ Right too. Here we {solution}").format(solution=task.solution)
            words = feedback.reason or task.right
        if feedback.revealed:
            title = _("The answer: {solution}.").format(solution=task.solution)
        self.panel.remark("right", title, words)
        self._pass()
        self.table.play_on(task)
        if self._steps[-1] is task:
            self._finish()

    def _finish(self) -> None:
        if self._for_a_class:
            return
        if self._assigned:
            self._assigned.finished(sum(self._right_at_once.values()), len(self._right_at_once))
        self._course.finish(self.lesson)
        Streak(self.context.profile).keep()

    def _offer_practice(self) -> None:
        lesson, panel = load_lesson(self.lesson), self.panel
        assert lesson.practice is not None
        self.table.close_question()
        panel.open_page(lesson.recap, _("To remember"))
        deals = lesson.practice.length
        panel.point_to(
            plural("Now try it on {count} new hand.", "Now try it on {count} new hands.", deals)
        )
        panel.await_continue(_("Practise"), self._practise)
        panel.offer(_("Skip the practice"), self._sum_up)

    def _practise(self) -> None:
        practice = load_lesson(self.lesson).practice
        assert practice is not None
        self._practising = True
        round = practice.round(listing(self.lesson).title, self.context.profile)
        self.context.routes.train.emit(round)

    def _sum_up(self) -> None:
        if self._for_a_class:
            self._sum_up_for_a_class()
            return
        course, panel, lesson = self._course, self.panel, listing(self.lesson)
        following = course.next_step(after=lesson)
        self.table.setFocus()
        panel.open_page(load_lesson(self.lesson).recap, _("Lesson done"))
        self.table.celebrate(after_lesson(lesson, course, self.context))
        if self._assigned:
            panel.await_continue(_("Back to the assignment"), self.done.emit)
            return
        if following:
            panel.point_to(_("Next: {title}").format(title=step_title(following)))
        first_game = lesson == lesson_opening("game")
        if course.progress.trouble:
            panel.remark("wrong", _("About your progress"), course.progress.trouble)
        elif first_game:
            ready = _(
                "Press “Play a game”, and choose Texas Hold'em. The chips are free, nobody "
                "hurries you, and a coach says what to do. Your next lesson will keep."
            )
            panel.remark("right", _("Ready for your first game"), ready)
        elif course.essentials_done and not self._was_ready:
            ready = _("You know enough to play with friends and real cards.")
            panel.remark("right", _("Ready for a home game"), ready)
        if isinstance(following, LessonTitle):
            panel.await_continue(_("Next lesson"), lambda: self.begin(following.id))
        elif following:
            panel.await_continue(_("Take the test"), lambda: self._take_test(following))
        else:
            panel.await_continue(_("Finish"), self.done.emit)
        if first_game:
            panel.offer(_("Play a game"), self._leave_for_the_tables)
        elif following:
            panel.offer(_("Done for now"), self.done.emit)

    def _sum_up_for_a_class(self) -> None:
        """With nothing of the teacher's own progress."""
        panel, lesson = self.panel, listing(self.lesson)
        self.table.setFocus()
        panel.open_page(load_lesson(self.lesson).recap, _("Lesson done"))
        headline = _("{lesson}: done!").format(lesson=lesson.title)
        uncounted = _("Answers in the projector view do not count toward your progress.")
        self.table.celebrate(Feat(headline, (uncounted,), {}, None, LESSON))
        later = lessons()[lessons().index(lesson) + 1 :]
        if later and not self._assigned:
            panel.point_to(_("Next: {title}").format(title=later[0].title))
            panel.await_continue(_("Next lesson"), lambda: self.begin(later[0].id))
            panel.offer(_("Done for now"), self.done.emit)
        else:
            panel.await_continue(_("Finish"), self.done.emit)

    def _leave_for_the_tables(self) -> None:
        self.done.emit()
        self.context.routes.page.emit(PageId.PLAY)

    def _take_test(self, chapter: Chapter) -> None:
        self.done.emit()
        self.context.routes.open_step(chapter)

    def _uncover_lesson(self) -> None:
        self.table.tabs.setCurrentWidget(self.panel)
        close_rankings(self)

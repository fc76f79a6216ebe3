"""Taking a lesson: one task after another, and then on to the next lesson."""

from PySide6.QtGui import QShowEvent

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.teach.asking.aloud import cards_on_show
from feltwise.teach.asking.cards import CardsQuestion
from feltwise.teach.asking.choice import ChoiceQuestion
from feltwise.teach.asking.feedback import Feedback
from feltwise.teach.asking.move import MoveQuestion
from feltwise.teach.asking.numbers import NumbersQuestion
from feltwise.teach.lessons.catalogue import lessons, listing
from feltwise.teach.lessons.course import Course
from feltwise.teach.lessons.lesson import LessonTask, load_lesson
from feltwise.ui.panels.rankings.chart import close_rankings
from feltwise.ui.screens.lessons.keys import LessonKeys
from feltwise.ui.screens.lessons.table import LessonTable
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import button, label, progress_bar
from feltwise.ui.widgets.screen import Header, Screen


class LessonScreen(Screen):
    keys = LessonKeys

    def __init__(self, lesson: str, context: Context) -> None:
        super().__init__(context)
        self._course = Course(context.profile)
        table = self.table = LessonTable(context)
        panel = self.panel = table.panel
        self._chapter, self.step = label(kind="muted"), label(kind="muted")
        self._progress = progress_bar(_("Steps done"), "clock")
        rankings = button(_("Rankings"), table.toggle_rankings, "quiet")
        again = button(_("Start again"), lambda: self.begin(self.lesson), "quiet")
        tools = [self._progress, self.step, rankings, again]
        self.header = Header(_("Back"), notes=[self._chapter], tools=tools)
        self.lay_out(self.header, table)
        self.setFocusProxy(table)
        table.ready.connect(self._ask)
        table.answers.graded.connect(self._reply)
        panel.hint_wanted.connect(self._hint)
        panel.continued.connect(self._go_on)
        self.bind({LessonKeys.REPEAT: panel.repeat, LessonKeys.CLOSE: self.done.emit})
        LessonKeys.HINT.bind(table, self._hint, lambda: not panel.hint.isHidden())
        LessonKeys.CONTINUE.bind(table, self._go_on, lambda: not panel.go_on.isHidden())
        self.lesson, self._tasks, self._begun = lesson, load_lesson(lesson).tasks, False

    @property
    def task(self) -> LessonTask:
        return self._tasks[self._place]

    def begin(self, lesson: str) -> None:
        self.lesson, self._tasks, self._place = lesson, load_lesson(lesson).tasks, 0
        self.header.title.setText(listing(lesson).title)
        self._chapter.setText(listing(lesson).chapter)
        self._progress.setMaximum(len(self._tasks))
        self._was_ready = self._course.essentials_done
        self.table.keep_to_words_of(lesson)
        announce(self, _("Lesson: {title}.").format(title=listing(lesson).title))
        self._open_task()

    def shut(self) -> None:
        self.table.shut()

    def showEvent(self, event: QShowEvent) -> None:
        if not self._begun:  # any sooner, and a screen reader would miss the opening
            self._begun = True
            self.begin(self.lesson)

    def _open_task(self) -> None:
        self._hints_given = self._misses = 0
        step = _("Step {step} of {steps}").format(step=self._place + 1, steps=len(self._tasks))
        self.step.setText(step)
        self._progress.setValue(self._place)
        self._uncover_lesson()
        self.table.setFocus()
        self.panel.open_page(self.task.say)
        self.table.lead_up_to(self.task)

    def _ask(self) -> None:
        question, scene = self.task.question, self.task.scene
        self.table.commentator.speak()  # what led up to the question comes before it
        if scene.face_up or isinstance(question, CardsQuestion):  # the answer is in the cards
            self.panel.read_out(cards_on_show(scene.table, scene.view(scene.hand).hand))
        self.panel.ask(self.task.ask, question)
        if not isinstance(question, MoveQuestion):
            self.table.ask_elsewhere(self.table.answers.controls.instructions)

    def _hint(self) -> None:
        hints = self.task.hints
        place = min(self._hints_given, len(hints) - 1)
        self._hints_given += 1
        self._uncover_lesson()
        title = _("Hint {hint} of {hints}").format(hint=place + 1, hints=len(hints))
        self.panel.remark("hint", title, hints[place])

    def _reply(self, feedback: Feedback) -> None:
        task = self.task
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
        self.panel.remark("right", title, f"{feedback.reason} {task.right}".strip())
        self.panel.await_continue(_("Continue"))
        self._progress.setValue(self._place + 1)
        self.table.play_on(task)
        if task is self._tasks[-1]:
            self._course.finish(self.lesson)

    def _go_on(self) -> None:
        self._place += 1
        if self._place < len(self._tasks):
            self._open_task()
        elif self._place == len(self._tasks):
            self._sum_up()
        elif following := self._course.next_lesson(after=self.lesson):
            self.begin(following.id)
        else:
            self.done.emit()

    def _sum_up(self) -> None:
        course, panel = self._course, self.panel
        following = course.next_lesson(after=self.lesson)
        self._uncover_lesson()
        self.table.setFocus()
        tally = _("{done} of {lessons} lessons done")
        self.step.setText(tally.format(done=len(course.done), lessons=len(lessons())))
        panel.open_page(load_lesson(self.lesson).recap, _("Lesson done"))
        if following:
            panel.point_to(_("Next: {title}").format(title=following.title))
        if course.progress.trouble:
            panel.remark("wrong", _("About your progress"), course.progress.trouble)
        elif not following:
            panel.remark("right", _("That is every lesson"), _("Train will keep it all fresh."))
        elif course.essentials_done and not self._was_ready:
            ready = _("You know enough to sit down and play. The other lessons can wait.")
            panel.remark("right", _("Ready for a home game"), ready)
        panel.await_continue(_("Next lesson") if following else _("Finish"))

    def _uncover_lesson(self) -> None:
        self.table.tabs.setCurrentWidget(self.panel)
        close_rankings(self)

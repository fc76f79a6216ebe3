"""Taking a lesson: one task after another, and then on to the next lesson."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QProgressBar

from feltwise.control.context import Context
from feltwise.teach.asking.aloud import cards_on_show
from feltwise.teach.lessons.catalogue import lessons, listing
from feltwise.teach.lessons.course import Course
from feltwise.teach.lessons.lesson import Task, load_lesson
from feltwise.teach.lessons.questions import (
    AmountQuestion,
    CardsQuestion,
    ChoiceQuestion,
    MoveQuestion,
    SeatQuestion,
)
from feltwise.ui.panels.rankings.chart import close_rankings
from feltwise.ui.screens.lessons.panel import LessonPanel
from feltwise.ui.screens.lessons.table import LessonTable
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.ui.widgets.screen import Screen

_WHERE_TO_ANSWER = {
    SeatQuestion: "Click a player, or answer in the lesson on the right.",
    CardsQuestion: "Click a card to pick it, and again to put it back.",
}


class LessonScreen(Screen):
    def __init__(self, lesson: str, context: Context) -> None:
        super().__init__(context)
        self._course = Course(context.profile)
        self.panel = LessonPanel(context)
        self.table = LessonTable(context, self.panel)
        self.title, self._chapter = label(kind="strong"), label(kind="muted")
        self.step, self._progress = label(kind="muted"), QProgressBar(textVisible=False)
        self._progress.setProperty("kind", "clock")
        self._progress.setAccessibleName("Steps done")
        header = row(
            button("‹  Back", self.done.emit, "quiet"),
            *(self.title, self._chapter, STRETCH, self._progress, self.step),
            button("Rankings", self.table.toggle_rankings, "quiet"),
            button("Start again", lambda: self.begin(self.lesson), "quiet"),
            gap=12,
            margins=(6, 2),
        )
        self.setLayout(column(frame("header", header), self.table, gap=0, grow=self.table))
        self.setFocusProxy(self.table)
        self.table.ready.connect(self._ask)
        self.table.moved.connect(self._grade)
        self.panel.answers.given.connect(self._grade)
        self.panel.hint_wanted.connect(self._hint)
        self.panel.continued.connect(self._go_on)
        QShortcut(QKeySequence("Ctrl+R"), self, self.panel.repeat)
        self.lesson, self._tasks, self._begun = lesson, load_lesson(lesson).tasks, False

    @property
    def task(self) -> Task:
        return self._tasks[self._place]

    def begin(self, lesson: str) -> None:
        self.lesson, self._tasks, self._place = lesson, load_lesson(lesson).tasks, 0
        self.title.setText(listing(lesson).title)
        self._chapter.setText(listing(lesson).chapter)
        self._progress.setMaximum(len(self._tasks))
        self._was_ready = self._course.essentials_done
        self.table.keep_to_words_of(lesson)
        announce(self, f"Lesson: {self.title.text()}.")
        self._open_task()

    def shut(self) -> None:
        self.table.shut()

    def showEvent(self, event: QShowEvent) -> None:
        if not self._begun:  # any sooner, and a screen reader would miss the opening
            self._begun = True
            self.begin(self.lesson)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.done.emit()
        else:
            event.ignore()

    def _open_task(self) -> None:
        self._hints_given = self._misses = 0
        self.step.setText(f"Step {self._place + 1} of {len(self._tasks)}")
        self._progress.setValue(self._place)
        self._turn_to_lesson()
        self.panel.open_page(self.task.say)
        self.table.lead_up_to(self.task)

    def _ask(self) -> None:
        question = self.task.question
        self.table.commentator.speak()  # what led up to the question comes before it
        if self.task.asks_about_cards:
            scene = question.scene
            self.panel.read_out(cards_on_show(scene.table, scene.view(scene.hand).hand))
        self.panel.ask(self.task.ask, question)
        if isinstance(question, MoveQuestion):
            self.table.offer(question)
        else:
            usual = "Answer in the lesson on the right."
            self.table.ask_elsewhere(_WHERE_TO_ANSWER.get(type(question), usual))

    def _hint(self) -> None:
        hints = self.task.hints
        place = min(self._hints_given, len(hints) - 1)
        self._hints_given += 1
        self._uncover_lesson()
        self.panel.remark("hint", f"Hint {place + 1} of {len(hints)}", hints[place])

    def _grade(self, given: str) -> None:
        task = self.task
        verdict = task.question.grade(given)
        self._uncover_lesson()
        if not verdict.right:
            self._misses += 1
            title = "Not allowed" if verdict.illegal else "Not quite"
            again = f" (try {self._misses})" if self._misses > 1 else ""
            self.panel.remark("wrong", title + again, verdict.reason or task.hints[0])
            return
        self._turn_to_lesson()
        title = "The table refuses" if verdict.illegal else "✓ Right"
        if isinstance(task.question, AmountQuestion | ChoiceQuestion):
            title += f": {task.question.solution}"  # its controls are about to go
        self.panel.remark("right", title, f"{verdict.reason} {task.right}".strip())
        self.panel.await_continue("Continue  (Enter)")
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
        self._turn_to_lesson()
        self.step.setText(f"{len(course.done)} of {len(lessons())} lessons done")
        panel.open_page(load_lesson(self.lesson).recap, "Lesson done")
        if following:
            panel.point_to(f"Next: {following.title}")
        if course.trouble:
            panel.remark("wrong", "About your progress", course.trouble)
        elif not following:
            panel.remark("right", "That is every lesson", "Drills will keep it all fresh.")
        elif course.essentials_done and not self._was_ready:
            ready = "You know enough to sit down and play. The other lessons can wait."
            panel.remark("right", "Ready for a home game", ready)
        panel.await_continue("Next lesson  (Enter)" if following else "Finish  (Enter)")

    def _turn_to_lesson(self) -> None:
        """The keys go back to the table before the control that has them is taken away."""
        self._uncover_lesson()
        self.table.setFocus()

    def _uncover_lesson(self) -> None:
        self.table.tabs.setCurrentWidget(self.panel)
        close_rankings(self)

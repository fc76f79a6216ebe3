"""A pupil's side: the tasks in their order, the way into the next, and handing in."""

from dataclasses import replace
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.routes import AssignedLesson
from feltwise.game.table import DEFAULT_NAME
from feltwise.teach.assignments.assignment import LessonToDo, Marks, ToDo, Work
from feltwise.teach.assignments.files import LONGEST_TEXT, one_line
from feltwise.teach.assignments.satchel import AssignedDrill, Satchel
from feltwise.ui.screens.classwork.marks_table import MarksTable, task_rows
from feltwise.ui.widgets.controls import button, forbid, label, restyle
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.forms import form, line_edit
from feltwise.ui.widgets.layouts import column, frame, row
from feltwise.words.numbers import plural


class WorkTab(QWidget):
    handed_in = Signal(object)  # the Work, under the pupil's name

    def __init__(self, context: Context, satchel: Satchel) -> None:
        super().__init__()
        self._context, self._satchel, self.luck = context, satchel, Random()
        self.tasks = MarksTable(_("Tasks"), [_("Task"), _("Progress"), _("Score")])
        self.standing = label(kind="muted", wrap=True)
        self.hand_in = button(_("Hand in…"), self._ask_for_a_name)
        self.start = button("", lambda: self._open(self.work.assignment.tasks[self.tasks.place]))
        foot = row(self.standing, self.hand_in, self.start, grow=self.standing)
        self.setLayout(column(self.tasks, foot, margins=(0, 8), grow=self.tasks))
        self.tasks.opened.connect(self.start.click)
        self.tasks.chosen.connect(self._offer)

    def show_work(self, work: Work) -> None:
        """With the next task chosen, so that one button leads through them all."""
        self.work, tasks, left = work, work.assignment.tasks, work.left
        self.tasks.fill(task_rows(work), tasks.index(left[0]) if left else 0)
        to_do = plural(
            "{count} task is left. Only your first answers count.",
            "{count} tasks are left. Only your first answers count.",
            len(left),
        )
        done = _("All is done. Hand in your results, and give the file to your teacher.")
        self.standing.setText(to_do if left else done)
        forbid(self.hand_in, "" if work.marks else _("There is nothing to hand in yet."))
        restyle(self.hand_in, kind="" if left else "primary")
        restyle(self.start, kind="primary" if left else "")
        self._offer()

    def take_focus(self) -> None:
        (self.start if self.work.left else self.hand_in).setFocus()

    def _offer(self) -> None:
        work = self.work
        task = work.assignment.tasks[self.tasks.place]
        onward = _("Continue") if work.marks else _("Start")
        self.start.setText(_("Do it again") if work.has_done(task) else onward)
        self.start.setAccessibleDescription(task.title)

    def _open(self, task: ToDo) -> None:
        routes, satchel, work = self._context.routes, self._satchel, self.work
        if isinstance(task, LessonToDo):

            def finished(right: int, asked: int) -> None:
                satchel.mark(work.assignment, task, Marks(right, asked))

            routes.assigned_lesson.emit(AssignedLesson(task.lesson, finished))
        else:
            routes.train.emit(AssignedDrill(satchel, work, task, self.luck))

    def _ask_for_a_name(self) -> None:
        work, own = self.work, self._context.settings.now.name
        name = line_edit("" if own == DEFAULT_NAME else own, name=_("Your name"), most=LONGEST_TEXT)
        about = _("The file holds this name and your marks for this assignment, and nothing else.")
        body = column(form((_("Your name"), name)), label(about, "muted", wrap=True))
        dialog = Dialog(
            self,
            _("Hand in your results"),
            frame("dialog", body),
            _("Save…"),
            lambda: self.handed_in.emit(replace(work, name=one_line(name.text()))),
        )

        def check() -> None:
            forbid(dialog.yes, "" if one_line(name.text()) else _("Type a name."))

        name.textChanged.connect(check)
        check()
        dialog.open()
        name.setFocus()

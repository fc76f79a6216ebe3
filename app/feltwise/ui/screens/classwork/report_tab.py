"""The teacher's side: the pupils, and beside them the tasks of the class or of one pupil."""

from collections import Counter

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from feltwise.base.language import N_, _
from feltwise.teach.assignments.assignment import DrillToDo, Marks
from feltwise.teach.assignments.report import ClassReport, MarksSource, Pupil
from feltwise.teach.drills.catalogue import DRILLS
from feltwise.ui.screens.classwork.marks_table import MarksTable, part_of, task_rows
from feltwise.ui.widgets.controls import button, forbid, label
from feltwise.ui.widgets.layouts import column, row
from feltwise.words.numbers import numeral, plural
from feltwise.words.voice import shown_name

_CASES_TOLD = 3
_SOURCES = {
    MarksSource.FILE: N_("From a results file."),
    MarksSource.PROFILE: N_("From a profile on this computer."),
    MarksSource.UNOPENED: N_("From the earlier progress of a profile that has not opened this."),
}


class ReportTab(QWidget):
    to_export = Signal()
    to_drop = Signal(object)  # the Work of a results file

    def __init__(self) -> None:
        super().__init__()
        self.pupils = MarksTable(_("Pupils"), [_("Pupil"), _("Progress"), _("Score")])
        self.tasks = MarksTable(_("Tasks"), [_("Task"), _("Progress"), _("Score")])
        self.remark = label(kind="muted", wrap=True)
        self.drop = button(_("Remove these results"), self._drop, "quiet")
        self.export = button(_("Export CSV…"), self.to_export.emit)
        sheets = row(self.pupils, self.tasks, gap=10)
        sheets.setStretch(0, 2)
        sheets.setStretch(1, 3)
        foot = row(self.remark, self.drop, self.export, grow=self.remark)
        self.setLayout(column(sheets, foot, margins=(0, 8), grow=sheets))
        self.pupils.chosen.connect(self._show_tasks)

    @property
    def _pupil(self) -> Pupil | None:
        """None for the whole class, which is the first row."""
        return self.report.pupils[self.pupils.place - 1] if self.pupils.place else None

    def show_report(self, report: ClassReport) -> None:
        self.report = report
        works = [pupil.work for pupil in report.pupils]
        finished, total = sum(not it.left for it in works), sum((w.total for w in works), Marks())
        rows = [(shown_name(it.work.name), _progress(it), it.work.total) for it in report.pupils]
        through = plural("{count} finished", "{count} finished", finished)
        self.pupils.fill([(_("Whole class"), through, total), *rows])
        forbid(self.export, "" if works else _("There are no pupils yet."))
        self._show_tasks()

    def _show_tasks(self) -> None:
        report, pupil = self.report, self._pupil
        self.drop.setVisible(pupil is not None and pupil.source is MarksSource.FILE)
        self.tasks.head(1, _("Progress") if pupil else _("Pupils done"))
        if pupil:
            self.tasks.fill(task_rows(pupil.earlier or pupil.work))
            self.remark.setText(_(_SOURCES[pupil.source]))
            return
        size, outcomes = len(report.pupils), report.outcomes
        self.tasks.fill([(it.task.title, part_of(it.done, size), it.marks) for it in outcomes])
        missed: Counter[str] = Counter()
        for task, _done, marks in outcomes:
            if isinstance(task, DrillToDo):
                cases = DRILLS[task.drill].cases
                missed.update({_(cases[case].title): n for case, n in marks.missed.items()})
        worst = " · ".join(f"{case} ({numeral(n)})" for case, n in missed.most_common(_CASES_TOLD))
        told = _("The worst answered come first.")
        if not size:
            told = _("Open your pupils' results files, or give each a profile on this computer.")
        elif worst:
            told = _("Missed most in the drills: {cases}").format(cases=worst)
        self.remark.setText(told)

    def _drop(self) -> None:
        if pupil := self._pupil:
            self.pupils.setFocus()
            self.to_drop.emit(pupil.work)


def _progress(pupil: Pupil) -> str:
    if pupil.source is MarksSource.UNOPENED:
        return _("Not opened")
    return part_of(pupil.work.done, len(pupil.work.assignment.tasks))

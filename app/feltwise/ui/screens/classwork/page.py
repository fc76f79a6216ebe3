"""The Class page, for teacher and pupil alike: one assignment at a time, and its files."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile
from pathlib import Path
from threading import Event

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QBoxLayout

from feltwise.base.language import _
from feltwise.base.work import Progress
from feltwise.control.context import Context
from feltwise.control.jobs import Job
from feltwise.control.people import People
from feltwise.control.timers import timer
from feltwise.records.whole_files import saving
from feltwise.rules.errors import Refused
from feltwise.teach.assignments import files
from feltwise.teach.assignments.assignment import Assignment, Work
from feltwise.teach.assignments.report import ClassReport
from feltwise.teach.assignments.satchel import MOST_PUPILS, Satchel
from feltwise.teach.assignments.suffixes import ASSIGNMENT, RESULTS
from feltwise.ui.art.canvas import CENTRE
from feltwise.ui.screens.classwork.editor import AssignmentEditor
from feltwise.ui.screens.classwork.report_tab import ReportTab
from feltwise.ui.screens.classwork.work_tab import WorkTab
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import ElidedLabel, button, label, menu_button, show_text
from feltwise.ui.widgets.dialogs import tell, warn
from feltwise.ui.widgets.file_dialogs import choose_file_to_save, choose_files, file_name
from feltwise.ui.widgets.forms import ComboBox
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.ui.widgets.screen import Screen, page_tabs
from feltwise.words.numbers import numeral, plural

_CAUSES_TOLD = 10
Opened = tuple[list[Assignment | Work], list[str]]  # and why each of the others was refused


class ClassPage(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.satchel = Satchel(context.profile)
        self.assignment: Assignment | None = None
        self.menu = ComboBox({None: ""}, None, self._choose, name=_("Assignment"), kind="filter")
        ways = {_("Save the assignment…"): self._save_again, _("Remove…"): self._ask_to_remove}
        self.more = menu_button(_("More"), ways)
        self._title = label(_("A class"), "title")
        tools = button(_("New assignment…"), self._new), button(_("Open files…"), self._ask_to_open)
        top = row(self._title, self.menu, self.more, *tools, grow=self.menu)
        top.setStretchFactor(self._title, 1)
        self.work, self.report = WorkTab(context, self.satchel), ReportTab()
        self.tabs = page_tabs(_("Assignment"), {_("Tasks"): self.work, _("Report"): self.report})
        self.news = ElidedLabel(kind="notice")
        self.trouble = label(kind="error", wrap=True)
        self._welcome = frame("", column(STRETCH, *_welcome(), STRETCH, gap=28))
        body = column(self._welcome, self.tabs)
        self.setLayout(
            column(top, body, self.news, self.trouble, gap=4, margins=(16, 10), grow=body)
        )
        self._reading = Job(self, done=self._take, failed=partial(self._refuse, ""))
        self._coming_back = timer(self, 0, self._lead_on)
        self.tabs.currentChanged.connect(self._refresh)
        self.work.handed_in.connect(self._save)
        self.report.to_export.connect(self._export)
        self.report.to_drop.connect(self._drop)

    def open_files(self, paths: Sequence[Path]) -> None:
        if len(paths) > MOST_PUPILS:
            why = _("Open at most {most} files at a time.")
            self._refuse("", why.format(most=numeral(MOST_PUPILS)))
        else:
            self._reading.start(partial(_read, paths))

    def showEvent(self, event: QShowEvent) -> None:
        self._choose(self.assignment)
        self._coming_back.start()  # once the window has given the focus back

    def _lead_on(self) -> None:
        if self.work.isVisible() and self.window().focusWidget() in (self, self.work.start):
            self.work.take_focus()

    def _choose(self, assignment: Assignment | None, news: str = "") -> None:
        self.assignment = assignment
        self._say(news)
        self._refresh()

    def _say(self, news: str) -> None:
        show_text(self.news, news)
        announce(self, news)

    def _refresh(self) -> None:
        satchel = self.satchel
        satchel.progress.read()
        show_text(self.trouble, satchel.progress.trouble)
        every = satchel.assignments[::-1]
        if self.assignment not in every:
            self.assignment = next(iter(every), None)
        for part in (self.menu, self.more, self.tabs):
            part.setVisible(bool(every))
        for words in (self._title, self._welcome):
            words.setVisible(not every)
        if not ((assignment := self.assignment) and (work := satchel.work(assignment))):
            return
        self.menu.offer({each: each.title for each in every}, assignment)
        self.work.show_work(work)
        if self.tabs.currentWidget() is self.report:
            people = People(self.context.profiles).everyone()
            profiles = {person.name: person.profile for person in people}
            self.report.show_report(ClassReport.of(assignment, satchel, profiles))

    def _new(self) -> None:
        AssignmentEditor(self, self._set).open()

    def _set(self, assignment: Assignment) -> None:
        self.satchel.add(assignment)
        self._choose(assignment)
        self._save(assignment)

    def _save_again(self) -> None:
        if self.assignment:
            self._save(self.assignment)

    def _save(self, what: Assignment | Work) -> None:
        if isinstance(what, Assignment):
            title, kind = _("Save the assignment"), _("Feltwise assignment")
            name = file_name(what.title) + ASSIGNMENT
        else:
            title, kind = _("Save your results"), _("Feltwise results")
            name = file_name(what.assignment.title, what.name) + RESULTS

        def write(path: Path, overwrite: bool) -> None:
            files.save(path, what, self.context.profile, overwrite)

        choose_file_to_save(self, title, kind, name, partial(self._write, write))

    def _export(self) -> None:
        report = self.report.report

        def write(path: Path, overwrite: bool) -> None:
            with saving(path, self.context.profile, overwrite) as file:
                file.write(report.as_csv())

        name = f"{file_name(report.assignment.title)}.csv"
        choose_file_to_save(self, _("Export the report"), "CSV", name, partial(self._write, write))

    def _write(self, write: Callable[[Path, bool], None], path: Path, overwrite: bool) -> None:
        try:
            write(path, overwrite)
        except Refused as refusal:
            self._refuse(_("Nothing was saved"), str(refusal))
        else:
            self._say(_("Saved as {file}.").format(file=path.name))

    def _ask_to_open(self) -> None:
        kinds = _("Assignments and results ({patterns});;All files (*)")
        patterns = f"*{ASSIGNMENT} *{RESULTS}"
        choose_files(self, _("Open files"), kinds.format(patterns=patterns), self.open_files)

    def _take(self, opened: Opened) -> None:
        found, causes = opened
        results: dict[Assignment, list[Work]] = {}
        for each in found:
            if isinstance(each, Work):
                results.setdefault(each.assignment, []).append(each)
            else:
                results.setdefault(each, [])
        count = 0
        for assignment, works in results.items():
            try:
                self.satchel.collect(assignment, works)
                count += len(works)
            except Refused as refusal:
                causes.append(str(refusal))
        if results:
            read = plural(
                "{count} results file was read.", "{count} results files were read.", count
            )
            self._choose(max(results, key=lambda it: len(results[it])), read if count else "")
            self.tabs.setCurrentWidget(self.report if count else self.work)
            self.report.pupils.setFocus() if count else self.work.take_focus()
        if causes:
            more = len(causes) - _CAUSES_TOLD
            rest = [plural("and {count} more", "and {count} more", more)] if more > 0 else []
            title = _("Some files were not opened") if results else ""
            self._refuse(title, "\n\n".join(causes[:_CAUSES_TOLD] + rest))

    def _refuse(self, title: str, why: str) -> None:
        tell(self, title or _("This cannot be opened"), why)

    def _drop(self, work: Work) -> None:
        self.satchel.drop_results(work)
        self._choose(self.assignment, _("To bring the results back, open their file again."))

    def _ask_to_remove(self) -> None:
        if not (assignment := self.assignment):
            return

        def remove() -> None:
            self.satchel.remove(assignment)
            self._choose(None)

        text = _("“{title}” goes, with your marks for it and the results handed in. Files stay.")
        text = text.format(title=assignment.title)
        warn(self, _("Remove this assignment?"), text, _("Remove"), remove)


def _welcome() -> list[QBoxLayout]:
    teacher = _(
        "Pick lessons and drills with “New assignment…”, and give the file to your pupils. "
        "Open the results that they hand back, to see who has done what."
    )
    pupil = _("Open your teacher's file with “Open files…”, and it leads you through the work.")
    parts = []
    for heading, words in ((_("For a teacher"), teacher), (_("For a pupil"), pupil)):
        lines = label(heading, "heading"), label(words, "notice-text", wrap=True, align=CENTRE)
        parts.append(column(*(row(STRETCH, each, STRETCH) for each in lines)))
    return parts


def _read(paths: Sequence[Path], cancel: Event, _progress: Progress) -> Opened:
    found, causes = [], []
    for path in takewhile(lambda _path: not cancel.is_set(), paths):
        try:
            found.append(files.read(path))
        except Refused as refusal:
            causes.append(f"{path.name}\n{refusal}")
    return found, causes

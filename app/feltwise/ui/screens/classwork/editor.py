"""Picking the lessons and the drills of a new assignment."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from feltwise.base.language import _
from feltwise.rules.variants import HOLDEM, VARIANTS
from feltwise.teach.assignments.assignment import Assignment, DrillToDo, LessonToDo
from feltwise.teach.assignments.files import LONGEST_TEXT, one_line
from feltwise.teach.drills.catalogue import DRILLS
from feltwise.teach.lessons.catalogue import chapters
from feltwise.ui.widgets.controls import forbid, label
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.forms import ComboBox, filter_menu, line_edit
from feltwise.ui.widgets.layouts import column, frame, grid
from feltwise.ui.widgets.wrap import Wrap
from feltwise.words.numbers import plural

_LENGTHS = (5, 10, 20)


class TickList(QListWidget):
    """A click anywhere on a row ticks it, where Qt's takes one only on the box."""

    ticked_changed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setProperty("kind", "tasks")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.rows: dict[str, QListWidgetItem] = {}
        self.itemClicked.connect(self._toggle)

    @property
    def ticked(self) -> list[str]:
        return [key for key, it in self.rows.items() if it.checkState() is Qt.CheckState.Checked]

    def add_heading(self, title: str) -> None:
        QListWidgetItem(title, self).setFlags(Qt.ItemFlag.NoItemFlags)

    def add_row(self, key: str, title: str) -> None:
        item = self.rows[key] = QListWidgetItem(title, self)
        item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
        item.setCheckState(Qt.CheckState.Unchecked)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and (item := self.currentItem()):
            self._toggle(item)
        else:
            super().keyPressEvent(event)

    def _toggle(self, item: QListWidgetItem) -> None:
        if item.flags() & Qt.ItemFlag.ItemIsEnabled:
            was = item.checkState() is Qt.CheckState.Checked
            item.setCheckState(Qt.CheckState.Unchecked if was else Qt.CheckState.Checked)
            self.ticked_changed.emit()


class AssignmentEditor(Dialog):
    def __init__(self, parent: QWidget, then: Callable[[Assignment], object]) -> None:
        self.title = line_edit(
            name=_("Title"), hint=_("A title, such as Week 1"), most=LONGEST_TEXT
        )
        self.lessons, self.drills = TickList(_("Lessons")), TickList(_("Drills"))
        for chapter in chapters():
            self.lessons.add_heading(chapter.title)
            for lesson in chapter.lessons:
                self.lessons.add_row(lesson.id, lesson.title)
        for key, topic in DRILLS.items():
            self.drills.add_row(key, _(topic.title))
        games = {game: game.name for game in VARIANTS.values()}
        self.game = filter_menu(_("The drills' game"), games, lambda _game: None)
        self.game.show_value(HOLDEM)
        lengths = {n: plural("{count} question", "{count} questions", n) for n in _LENGTHS}
        self.length = ComboBox(lengths, 10, name=_("Questions in each drill"), kind="filter")
        self.summary = label(kind="muted", wrap=True)
        self.game.hug()
        menus = Wrap(self.game, self.length, grow=(self.game, self.length))
        drills = column(self.drills, menus, gap=6)
        captions = label(_("Lessons"), "caption"), label(_("Drills"), "caption")
        lists = grid([captions, (self.lessons, drills)], shares=(1, 1))
        body = frame("assignment", column(self.title, lists, self.summary))
        super().__init__(
            parent, _("New assignment"), body, _("Save…"), lambda: then(self.assignment)
        )
        for changed in (self.lessons.ticked_changed, self.drills.ticked_changed):
            changed.connect(self._refresh)
        self.title.textChanged.connect(self._refresh)
        self._refresh()
        self.title.setFocus()

    @property
    def assignment(self) -> Assignment:
        """A drill that the chosen game lacks is set in a game that has it."""
        drills = []
        for key in self.drills.ticked:
            games = DRILLS[key].games
            game = self.game.value if self.game.value in games else games[0]
            drills.append(DrillToDo(key, game.key, self.length.value))
        lessons = map(LessonToDo, self.lessons.ticked)
        return Assignment(one_line(self.title.text()), (*lessons, *drills))

    def _refresh(self) -> None:
        made, why_not = self.assignment, ""
        if not made.tasks:
            why_not = _("Tick at least one lesson or drill.")
        elif not made.title:
            why_not = _("Give the assignment a title.")
        forbid(self.yes, why_not)
        ticked = plural("{count} task is ticked.", "{count} tasks are ticked.", len(made.tasks))
        self.summary.setText(why_not or ticked)

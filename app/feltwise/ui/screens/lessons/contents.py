"""Every lesson and test by its title, under its chapter, with a box to search them."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from feltwise.base.language import N_, _
from feltwise.control.routes import Routes
from feltwise.teach.lessons.catalogue import Chapter, PathStep, chapter_of, chapters, step_title
from feltwise.teach.lessons.course import MOST_STARS, Course
from feltwise.teach.lessons.finding import find_steps
from feltwise.ui.art.canvas import Density, canvas
from feltwise.ui.screens.lessons.marks import StepState, draw_stop, standings
from feltwise.ui.theme import BOLD, colour, current_scale, font
from feltwise.ui.widgets.announcing import AfterTyping
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.keys import PRESS
from feltwise.ui.widgets.layouts import Frame, column
from feltwise.ui.widgets.models import Index
from feltwise.words.numbers import plural

_ICON, _LONGEST_QUERY = 18, 80
_ALOUD = {
    StepState.DONE: N_("{title}, done"),
    StepState.NEXT: N_("{title}, next"),
    StepState.TO_DO: N_("{title}, to do"),
}


class Contents(Frame):
    def __init__(self, course: Course, routes: Routes) -> None:
        super().__init__("path-side")
        self._course, self._routes = course, routes
        self.box = _SearchBox(placeholderText=_("Find a lesson"), maxLength=_LONGEST_QUERY)
        self.box.setAccessibleName(_("Find a lesson"))
        self.list = _StepList()
        self.list.setWordWrap(True)
        self.list.setItemDelegate(_Wrapping(self.list))
        self.list.setAccessibleName(_("Lessons"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.items: dict[PathStep, QListWidgetItem] = {}
        self._headings: dict[Chapter, QListWidgetItem] = {}
        for chapter in chapters():
            heading = self._headings[chapter] = QListWidgetItem(chapter.title, self.list)
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            for step in chapter.steps:
                self.items[step] = QListWidgetItem(step.title, self.list)
        self.nothing = label(_("No lesson has those words."), "muted", wrap=True)
        self.elsewhere = button(_("Search the rule book  ›"), self._ask_the_book, "link")
        parts = self.box, self.nothing, self.elsewhere, self.list
        self.setLayout(column(*parts, gap=6, margins=8, grow=self.list))
        self._found, self._drawn_at = AfterTyping(self), 0.0
        self.box.textChanged.connect(self._search)
        self.box.returnPressed.connect(lambda: self._open(self.list.currentItem()))
        self.box.left_downward.connect(self.list.setFocus)
        self.list.itemClicked.connect(self._open)
        self.list.entered_by_key.connect(self._open)
        self.nothing.hide()
        self.elsewhere.hide()

    def refresh(self) -> None:
        scale = self._drawn_at = current_scale()
        density, icons = Density(scale, self.devicePixelRatioF()), {}
        self.list.setIconSize(QSize(_ICON, _ICON) * scale)
        for heading in self._headings.values():
            heading.setFont(font(14 * scale, BOLD))
        for step, standing in standings(self._course, [*self.items]).items():
            item, aloud = self.items[step], _(_ALOUD[standing]).format(title=step_title(step))
            if (kind := (type(step), standing)) not in icons:
                with canvas(_ICON, _ICON, density) as (art, painter):
                    draw_stop(painter, QRectF(1, 1, _ICON - 2, _ICON - 2), step, standing)
                icons[kind] = QIcon(art)
                icons[kind].addPixmap(art, QIcon.Mode.Selected)
            if isinstance(step, Chapter):
                stars = self._course.stars(step)
                item.setText(_("Test  {stars}").format(stars=("★" * stars).ljust(MOST_STARS, "☆")))
                aloud += ", " + plural("{count} star", "{count} stars", stars)
            item.setIcon(icons[kind])
            item.setForeground(colour("gold" if standing is StepState.NEXT else "text"))
            item.setData(Qt.ItemDataRole.AccessibleTextRole, aloud)

    def turn_to(self, chapter: Chapter) -> None:
        """At its first step that is still to do."""
        self.box.clear()
        left = (each for each in chapter.lessons if not self._course.has_finished(each))
        self.list.setCurrentItem(self.items[next(left, chapter)])
        self.list.scrollToItem(self._headings[chapter], QListWidget.ScrollHint.PositionAtTop)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._drawn_at != current_scale():
            self.refresh()

    def _search(self, query: str) -> None:
        found = find_steps(query)
        for step, item in self.items.items():
            item.setHidden(step not in found)
        showing = set(map(chapter_of, found))
        for chapter, heading in self._headings.items():
            heading.setHidden(chapter not in showing)
        self.nothing.setVisible(not found)
        self.elsewhere.setVisible(bool(query.strip()))
        if found:
            titled = (each for each in found if query.strip().casefold() in each.title.casefold())
            self.list.setCurrentItem(self.items[next(titled, found[0])])
        self.list.scrollToTop()
        self._found.say(plural("{count} found", "{count} found", len(found)) if query else "")

    def _open(self, item: QListWidgetItem | None) -> None:
        for step, own in self.items.items():
            if own is item and not own.isHidden():
                self._routes.open_step(step)

    def _ask_the_book(self) -> None:
        self._routes.reference.emit(self.box.text())


class _SearchBox(QLineEdit):
    left_downward = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down:
            self.left_downward.emit()
        elif event.key() == Qt.Key.Key_Escape and self.text():
            self.clear()
        else:
            super().keyPressEvent(event)


class _Wrapping(QStyledItemDelegate):
    """Qt's own measures a row without the style sheet's padding, and then cuts its words short."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        scale, view = current_scale(), self.parent()
        assert isinstance(view, QListWidget)
        room = QRect(0, 0, view.viewport().width() - round((_ICON + 24) * scale), 0)
        words = view.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, index.data())
        heading = not index.flags() & Qt.ItemFlag.ItemIsEnabled
        return QSize(0, words.height() + round((20 if heading else 10) * scale))


class _StepList(QListWidget):
    """Some styles activate an item by one click and some by two, so a key is told apart."""

    entered_by_key = Signal(object)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not PRESS.matches(event):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.entered_by_key.emit(self.currentItem())

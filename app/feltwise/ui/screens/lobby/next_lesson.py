"""The lobby's way into the next lesson, with how many are done."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy

from feltwise.base.language import _
from feltwise.control.routes import PageId, Routes
from feltwise.teach.lessons.catalogue import lessons
from feltwise.teach.lessons.course import Course
from feltwise.ui.widgets.controls import PushButton, label, progress_bar
from feltwise.ui.widgets.layouts import column, row


class NextLessonCard(PushButton):
    def __init__(self, course: Course, routes: Routes) -> None:
        super().__init__(kind="next-lesson")
        self._course, self._routes = course, routes
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
        self.title, self.count = label(kind="strong"), label(kind="muted")
        self.bar = progress_bar(_("Lessons done"), most=len(lessons()))
        self.bar.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        below = row(self.bar, self.count, gap=14, grow=self.bar)
        self.setLayout(column(self.title, below, gap=4, margins=(16, 12)))
        self.clicked.connect(self._open)

    def refresh(self) -> None:
        following, done = self._course.next_lesson(), len(self._course.done)
        self.title.setText(f"Next lesson: {following.title}" if following else "Every lesson done")
        self.count.setText(f"{done} of {len(lessons())}")
        self.bar.setValue(done)
        self.setAccessibleName(f"{self.title.text()}, {self.count.text()} done")

    def _open(self) -> None:
        if following := self._course.next_lesson():
            self._routes.lesson.emit(following.id)
        else:
            self._routes.page.emit(PageId.LEARN)

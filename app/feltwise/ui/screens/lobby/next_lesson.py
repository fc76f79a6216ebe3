"""The lobby's way into today's step, with how many are done."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy

from feltwise.base.language import _
from feltwise.control.routes import PageId, Routes
from feltwise.teach.lessons.catalogue import Chapter, lessons, step_title
from feltwise.teach.lessons.course import Course
from feltwise.ui.widgets.controls import ElidedLabel, PushButton, label, progress_bar
from feltwise.ui.widgets.layouts import column, row


class NextLessonCard(PushButton):
    def __init__(self, course: Course, routes: Routes) -> None:
        super().__init__(kind="next-lesson")
        self._course, self._routes = course, routes
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
        self.title, self.count = ElidedLabel(kind="strong"), label(kind="muted")
        self.bar = progress_bar(_("Lessons done"), most=len(lessons()))
        self.bar.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        below = row(self.bar, self.count, gap=14, grow=self.bar)
        self.setLayout(column(self.title, below, gap=4, margins=(16, 12)))
        self.clicked.connect(self._open)

    def refresh(self) -> None:
        following, done = self._course.next_step(), len(self._course.done)
        told = "{title}" if isinstance(following, Chapter) else _("Next lesson: {title}")
        finished = _("You have finished the course")
        self.title.setText(told.format(title=step_title(following)) if following else finished)
        self.count.setText(_("{done} of {lessons}").format(done=done, lessons=len(lessons())))
        self.setToolTip(self.title.text())
        self.bar.setValue(done)
        aloud = _("{step}, {done} of {lessons} done")
        self.setAccessibleName(
            aloud.format(step=self.title.text(), done=done, lessons=len(lessons()))
        )

    def _open(self) -> None:
        if following := self._course.next_step():
            self._routes.open_step(following)
        else:
            self._routes.page.emit(PageId.LEARN)

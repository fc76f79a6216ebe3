"""The Learn page: the chapters, what is done, and where to go on."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLabel, QWidget

from feltwise.base.language import N_, _
from feltwise.control.context import Context
from feltwise.teach.lessons.catalogue import Chapter, LessonTitle, chapters, lessons
from feltwise.teach.lessons.course import Course
from feltwise.ui.screens.lessons.keys import LessonKeys
from feltwise.ui.widgets.controls import button, label, progress_bar, restyle
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.ui.widgets.reflow import Reflow
from feltwise.ui.widgets.screen import Screen

_COLUMNS = 4
_PARTS = {
    True: N_("Before your first home game: about half an hour"),
    False: N_("When you want more"),
}
_STATES = {  # each with its mark, and as it is read out
    "done": ("✓", N_("{lesson}, done")),
    "next": ("▶", N_("{lesson}, next")),
    "to do": ("○", N_("{lesson}, to do")),
}


class LearnPage(Screen):
    keys = LessonKeys

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._course = Course(context.profile)
        self.headline, self.count = label(kind="heading"), label(kind="muted")
        self.trouble = label(kind="error", wrap=True)
        self._bar = progress_bar(_("Lessons done"), most=len(lessons()))
        self.go_on = button("", self._go_on, "primary")
        self.buttons = {
            each.id: button("", partial(context.routes.lesson.emit, each.id), "lesson")
            for each in lessons()
        }
        self._tallies: dict[Chapter, QLabel] = {}
        words = column(self.headline, row(self._bar, self.count, gap=14, grow=self._bar), gap=4)
        banner = frame("card", row(words, self.go_on, gap=28, margins=(16, 12), grow=words))
        body = column(banner, self.trouble, gap=8, margins=(20, 16))
        for essential, caption in _PARTS.items():
            cards = [self._card(each) for each in chapters() if each.essential is essential]
            body.addWidget(label(_(caption), "caption"))
            body.addWidget(Reflow(cards, min(_COLUMNS, len(cards)), gap=10), 1)
        self.setLayout(body)

    def showEvent(self, event: QShowEvent) -> None:
        course = self._course
        course.progress.read()
        done, following = course.done, course.next_lesson()
        self.headline.setText(
            _("Next lesson: {title}").format(title=following.title) if following else _("All done")
        )
        self.count.setText(_tally(done, lessons()))
        self._bar.setValue(len(done))
        self.go_on.setText(_("Continue") if done else _("Start"))
        self.go_on.setVisible(following is not None)
        self.trouble.setText(course.progress.trouble)
        self.trouble.setVisible(bool(course.progress.trouble))
        for each in lessons():
            state = "done" if each.id in done else "next" if each == following else "to do"
            link, (mark, aloud) = self.buttons[each.id], _STATES[state]
            link.setText(f"{mark}  {each.title}".replace("&", "&&"))
            link.setAccessibleName(_(aloud).format(lesson=each.title))
            restyle(link, state=state)
        for chapter, tally in self._tallies.items():
            tally.setText(_tally(done, chapter.lessons))

    def _card(self, chapter: Chapter) -> QWidget:
        self._tallies[chapter] = label(kind="muted")
        top = column(label(chapter.title, "strong"), self._tallies[chapter], gap=1, margins=(7, 3))
        links = [self.buttons[each.id] for each in chapter.lessons]
        return frame("card", column(top, *links, STRETCH, gap=0, margins=(6, 8)))

    def _go_on(self) -> None:
        if following := self._course.next_lesson():
            self.context.routes.lesson.emit(following.id)


def _tally(done: set[str], among: Sequence[LessonTitle]) -> str:
    finished = sum(each.id in done for each in among)
    return _("{done} of {lessons} done").format(done=finished, lessons=len(among))

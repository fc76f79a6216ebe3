"""Today: one next step, the mistakes that are due, and a streak for whoever wants one."""

from datetime import date
from functools import partial

from PySide6.QtCore import QLocale, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.jobs import Job
from feltwise.control.routes import PageId
from feltwise.records.database.library import Library
from feltwise.teach.lessons.catalogue import Chapter, PathStep, chapter_of, step_title
from feltwise.teach.lessons.course import Course
from feltwise.teach.lessons.streak import Streak
from feltwise.teach.training.mistakes import Mistake, Mistakes, mistakes_in_play
from feltwise.teach.training.practice import Own, Practice
from feltwise.ui.art.canvas import rounded, text_width, write
from feltwise.ui.screens.lessons.marks import draw_tick
from feltwise.ui.theme import BOLD, REGULAR, colour, current_scale, font
from feltwise.ui.widgets.controls import ElidedLabel, PushButton, button, label, restyle
from feltwise.ui.widgets.drawing import DrawnWidget
from feltwise.ui.widgets.layouts import STRETCH, Frame, column, frame, row
from feltwise.words.numbers import plural

_DOT, _PITCH, _BESIDE_WORDS = 15, 19, 68


class Today(Frame):
    def __init__(self, course: Course, context: Context) -> None:
        super().__init__("card")
        self._course, self._context = course, context
        self.mistakes, self.streak = Mistakes(context.profile), Streak(context.profile)
        self.go_on = _NextButton()
        self.go_on.clicked.connect(self._go_on)
        first = column(label(_("Today"), "heading"), self.go_on, gap=4)

        self.due = label(kind="heading")
        self.mend = button(_("Mend them  ›"), self._mend, "link")
        told = column(label(_("Past mistakes"), "caption"), self.due, self.mend, STRETCH, gap=3)
        self._mending = frame("today-part", told)

        self.wanted = QCheckBox(_("Keep a streak"))
        self.wanted.setToolTip(_("Count the days in a row with a lesson, a test or a round."))
        self.wanted.clicked.connect(self._choose_streak)
        self.days, self._week = label(kind="strong"), _Week()
        self._days = frame(
            "today-streak", column(self.wanted, self.days, self._week, STRETCH, gap=1)
        )
        self.setLayout(row(first, self._mending, self._days, gap=14, margins=(14, 9), grow=first))
        self._finding = Job(self, done=self._learn_of)

    def refresh(self) -> None:
        for progress in (self.mistakes.progress, self.streak.progress):
            progress.read()
        course, due = self._course, len(self.mistakes.due)
        self.go_on.offer(*_words_for(course.next_step(), course.begun))
        self.due.setText(plural("{count} is due", "{count} are due", due))
        self.mend.setAccessibleDescription(self.due.text())
        self._mending.setVisible(course.begun and due > 0)
        wanted = self._context.settings.now.streak
        self.wanted.setChecked(wanted)
        self.days.setText(plural("{count} day in a row", "{count} days in a row", self.streak.days))
        self.wanted.setAccessibleDescription(self.days.text() * wanted)
        self._week.days = self.streak.week
        for part in (self.days, self._week):
            part.setVisible(wanted)
            part.update()
        self._days.setVisible(course.begun)

    def look_for_mistakes(self) -> None:
        """In the person's own hands, as Train does."""
        if self._course.begun:
            self._finding.start(partial(_look_through, Library(self._context.profile.folder)))

    def _learn_of(self, found: list[Mistake] | None) -> None:
        self.mistakes.learn_of(found or ())
        self.refresh()

    def _go_on(self) -> None:
        if following := self._course.next_step():
            self._context.routes.open_step(following)
        else:
            self._context.routes.page.emit(PageId.TRAIN)

    def _mend(self) -> None:
        self._context.routes.train.emit(Practice(Own.MISTAKES))

    def _choose_streak(self, wanted: bool) -> None:
        self._context.settings.change(streak=wanted)
        self.refresh()


def _look_through(library: Library, *_job: object) -> list[Mistake]:
    return mistakes_in_play(library)


def _words_for(step: PathStep | None, begun: bool) -> tuple[str, str]:
    if not step:
        return _("You have finished the course"), _("Keep it fresh in Train")
    if isinstance(step, Chapter):
        return step_title(step), _("A few questions, for up to three stars")
    if not begun:
        return step.title, _("Start here. It takes a few minutes.")
    own = chapter_of(step).lessons
    where = _("{chapter}, lesson {place} of {lessons}")
    return step.title, where.format(
        chapter=step.chapter, place=own.index(step) + 1, lessons=len(own)
    )


class _NextButton(PushButton):
    def __init__(self) -> None:
        super().__init__(kind="today")
        self.title, self.detail = label(kind="heading", wrap=True), ElidedLabel()
        words = column(STRETCH, self.title, self.detail, STRETCH, gap=1)
        self.setLayout(row(label("▶", "heading"), words, gap=12, margins=(16, 4), grow=words))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        for part in self.findChildren(QWidget):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def offer(self, title: str, detail: str) -> None:
        self.title.setText(title)
        self.detail.setText(detail)
        self.setAccessibleName(_("Today: {title}").format(title=title))
        self.setAccessibleDescription(detail)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """The title is never cut short: it takes the other line too, if it must."""
        room = self.width() / current_scale() - _BESIDE_WORDS
        fits = text_width(self.title.text(), font(17, BOLD)) < room
        restyle(self.title, kind="heading" if fits else "strong")
        self.detail.setVisible(fits and text_width(self.detail.text(), font()) < room)


class _Week(DrawnWidget):
    def __init__(self) -> None:
        super().__init__()
        self.days: dict[date, bool] = {}

    def height_at(self, width: float) -> float:
        return _DOT + 18

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.heightForWidth(0))

    def draw(self, painter: QPainter, width: float) -> None:
        for place, (day, kept) in enumerate(self.days.items()):
            dot, today = QRectF(1 + place * _PITCH, 2, _DOT, _DOT), place == len(self.days) - 1
            edge = "gold" if kept or today else "disabled"
            rounded(painter, dot, _DOT / 2, colour("gold") if kept else None, edge, 1.2)
            if kept:
                draw_tick(painter, dot, "on_gold")
            name = QLocale().dayName(day.isoweekday(), QLocale.FormatType.ShortFormat)[:1]
            letters, ink = (font(weight=BOLD), "text") if today else (font(weight=REGULAR), "muted")
            write(painter, dot.translated(0, _DOT + 1), name, letters, colour(ink))

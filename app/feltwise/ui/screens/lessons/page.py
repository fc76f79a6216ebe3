"""The Learn page: today's step, the path of chapters, and every lesson by its title."""

from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QLabel

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.timers import timer
from feltwise.teach.lessons.catalogue import Chapter, Part, chapter_of, chapters, parts, path
from feltwise.teach.lessons.course import MOST_STARS, Course
from feltwise.ui.screens.lessons.chapter_card import ChapterCard
from feltwise.ui.screens.lessons.contents import Contents
from feltwise.ui.screens.lessons.keys import LessonKeys
from feltwise.ui.screens.lessons.marks import standings
from feltwise.ui.screens.lessons.today import Today
from feltwise.ui.widgets.controls import ElidedLabel, button, label, show_text
from feltwise.ui.widgets.layouts import STRETCH, Frame, column, frame, row
from feltwise.ui.widgets.reflow import Reflow
from feltwise.ui.widgets.screen import Screen
from feltwise.ui.widgets.scroller import card_area
from feltwise.ui.widgets.wrap import Wrap

_MOST_ACROSS = 6
_MINUTE_MS = 60_000  # mistakes fall due, and midnight comes, while the page is open


class LearnPage(Screen):
    keys = LessonKeys

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._course = Course(context.profile)
        self.today = Today(self._course, context)
        self.placed = label(kind="muted", wrap=True)
        self.placement = button(_("Take the placement test"), partial(context.routes.exam.emit, ""))
        offer = column(STRETCH, self.placed, self.placement, STRETCH, gap=6, margins=(12, 8))
        self.trouble = label(kind="error", wrap=True)
        self.cards = {chapter: ChapterCard(chapter) for chapter in chapters()}
        self.tallies: dict[Part, QLabel] = {}
        shelves = column(gap=6)
        for part in parts():
            self._shelve(part, shelves)
        self.area = card_area(frame("shelves", shelves))
        self.contents = Contents(self._course, context.routes)
        top = row(self.today, frame("path-side", offer), gap=10, grow=self.today)
        below = row(self.area, self.contents, gap=10, grow=self.area)
        self.setLayout(column(top, self.trouble, below, gap=10, margins=(14, 12), grow=below))
        for chapter, card in self.cards.items():
            card.clicked.connect(partial(self._choose, chapter))
        LessonKeys.FIND.bind(self, self.contents.box.setFocus)
        self._clock = timer(self, _MINUTE_MS, self.today.refresh, repeats=True)
        self._settling = timer(self, 0, self._show_the_place)
        self._here: Chapter | None = None

    def showEvent(self, event: QShowEvent) -> None:
        course = self._course
        course.progress.read()
        self.today.refresh()
        self.today.look_for_mistakes()
        self.contents.refresh()
        show_text(self.trouble, course.progress.trouble)
        told = _("You were placed at “{chapter}”.") if course.placed else _("Already play poker?")
        self.placed.setText(told.format(chapter=course.placed and course.placed.title))
        every = standings(course, path())
        for chapter, card in self.cards.items():
            trail = {step: every[step] for step in chapter.steps}
            card.show_progress(trail, course.stars(chapter), self.context.settings.now.face)
        for part, tally in self.tallies.items():
            stars, most = sum(map(course.stars, part.chapters)), MOST_STARS * len(part.chapters)
            tally.setText(_("★ {stars} of {most}").format(stars=stars, most=most))
            tally.setAccessibleName(_("{stars} of {most} stars").format(stars=stars, most=most))
        if self._here != (here := chapter_of(course.next_step() or path()[0])):
            self._here = here
            self._settling.start()  # once all is laid out
        self._clock.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._clock.stop()

    def _shelve(self, part: Part, shelves: QBoxLayout) -> None:
        tally = self.tallies[part] = label(kind="gold")
        blurb = ElidedLabel(part.blurb, "muted")
        words = Wrap(label(part.title, "heading"), blurb, gap=12, grow=[blurb])
        shelves.addLayout(row(words, tally, gap=12, margins=(4, 0), grow=words))
        across = min(_MOST_ACROSS, max(len(each.chapters) for each in parts()))
        gaps = [Frame("chapter-gap") for _gap in range(across - len(part.chapters))]
        shelves.addWidget(
            Reflow([*map(self.cards.__getitem__, part.chapters), *gaps], across, gap=8), 1
        )

    def _show_the_place(self) -> None:
        assert self._here is not None
        self._turn_to(self._here)
        self.area.ensureWidgetVisible(self.cards[self._here])

    def _turn_to(self, chapter: Chapter) -> None:
        for other, card in self.cards.items():
            card.setChecked(other is chapter)
        self.contents.turn_to(chapter)

    def _choose(self, chapter: Chapter, *_checked: object) -> None:
        self._turn_to(chapter)
        self.contents.list.setFocus()

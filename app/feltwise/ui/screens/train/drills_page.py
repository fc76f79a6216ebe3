"""The drills on the rules, each with how well it is known."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from PySide6.QtGui import QShowEvent

from feltwise.base.language import N_, _, lowered
from feltwise.control.context import Context
from feltwise.control.routes import Routes
from feltwise.rules.variants import VARIANTS
from feltwise.teach.drills.catalogue import DRILLS
from feltwise.teach.drills.mastery import MASTERED, RECENT, DrillProgress, Mastery
from feltwise.teach.drills.round import DrillRound
from feltwise.teach.drills.topic import DrillTopic
from feltwise.ui.screens.train.keys import TrainKeys
from feltwise.ui.screens.train.options import GameMenu, RoundOptions
from feltwise.ui.widgets.controls import button, label, progress_bar, restyle
from feltwise.ui.widgets.layouts import STRETCH, Frame, column, frame, row
from feltwise.ui.widgets.screen import Screen
from feltwise.words.numbers import numeral

_HOW = N_(
    "A topic is mastered with {right} right in the last {recent} and nothing left to review. "
    "Whatever you miss comes back with new cards, until you have it right twice."
)


class DrillsPage(Screen):
    keys = TrainKeys

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.training = DrillProgress(context.profile, Random())
        self.games = GameMenu(context.profile, VARIANTS)
        self.options = RoundOptions(context.settings, decisions=False)
        self.summary, self.note = label(kind="muted", wrap=True), label(kind="muted", wrap=True)
        mixed = button(_("Practise everything"), partial(self._practise, *DRILLS), "primary")
        self.rows = {
            key: TopicRow(topic, partial(self._practise, key), context.routes)
            for key, topic in DRILLS.items()
        }
        rows = column(*self.rows.values(), gap=7)
        head = row(self.games, self.options, mixed, gap=12, grow=self.options)
        self.setLayout(column(head, self.summary, rows, self.note, margins=(14, 10), grow=rows))

    def showEvent(self, event: QShowEvent) -> None:
        self.training.progress.read()
        self.games.follow()
        masteries = {key: self.training.mastery(key) for key in DRILLS}
        for key, mastery in masteries.items():
            self.rows[key].show_mastery(mastery)
        mastered = sum(mastery.mastered for mastery in masteries.values())
        asked = sum(mastery.asked for mastery in masteries.values())
        so_far = _("{mastered} of {topics} topics mastered · {asked} answered")
        so_far = so_far.format(mastered=mastered, topics=len(DRILLS), asked=numeral(asked))
        self.summary.setText(
            so_far if asked else _("Quick questions on the rules, with every answer explained.")
        )
        trouble = self.training.progress.trouble
        self.note.setText(trouble or _(_HOW).format(right=MASTERED, recent=RECENT))
        restyle(self.note, kind="error" if trouble else "muted")

    def _practise(self, *topics: str) -> None:
        length = self.context.settings.now.round_length
        self.context.routes.train.emit(DrillRound(topics, self.games.value, self.training, length))


class TopicRow(Frame):
    def __init__(
        self, topic: DrillTopic[Any], practise: Callable[[], None], routes: Routes
    ) -> None:
        super().__init__("card")
        self._topic, title = topic, _(topic.title)
        self.blurb = label(kind="muted", wrap=True)
        self.level, self.score = label(kind="level"), label(kind="muted")
        right = _("Right in the last {recent}: {topic}").format(recent=RECENT, topic=title)
        self.bar = progress_bar(right, most=RECENT)
        self.practise = button(_("Practise"), practise)
        self.practise.setAccessibleName(_("Practise: {topic}").format(topic=title))
        self._lesson = topic.lesson
        self.lesson = button(_("Lesson"), lambda: routes.lesson.emit(self._lesson), "quiet")
        self.lesson.setAccessibleName(_("Lesson: {topic}").format(topic=title))
        words = column(STRETCH, label(title, "question"), self.blurb, STRETCH, gap=1)
        meter = column(STRETCH, row(self.level, STRETCH, self.score), self.bar, STRETCH, gap=5)
        parts = (words, frame("meter", meter), self.lesson, self.practise)
        self.setLayout(row(*parts, gap=12, margins=(16, 4), grow=words))

    def show_mastery(self, mastery: Mastery) -> None:
        cases = self._topic.cases
        missed = list(dict.fromkeys(_(cases[miss.case].title) for miss in mastery.misses))
        named = (self._topic.lesson_for(miss.case, VARIANTS[miss.game]) for miss in mastery.misses)
        self._lesson = next(named, self._topic.lesson)
        first, *more = missed or [""]
        review = _("To review: {case}, and {more} more") if more else _("To review: {case}")
        review = review.format(case=lowered(first), more=len(more))
        self.blurb.setText(review if first else _(self._topic.blurb))
        restyle(self.blurb, kind="notice" if first else "muted")
        self.level.setText(mastery.level)
        score = _("{right} of last {recent}").format(
            right=mastery.score, recent=len(mastery.recent)
        )
        self.score.setText(score if mastery.asked else "")
        self.bar.setValue(mastery.score)
        self.practise.setAccessibleDescription(f"{mastery.level}. {self.blurb.text()}")
        for part in (self.level, self.bar):
            restyle(part, mark="right" if mastery.mastered else "")

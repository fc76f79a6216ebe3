"""The topics of decisions, the person's own mistakes, and spots of their own."""

from functools import partial
from importlib import import_module
from math import ceil
from threading import Event

from PySide6.QtGui import QHideEvent, QShowEvent

from feltwise.base.language import _
from feltwise.base.work import Progress
from feltwise.control.context import Context
from feltwise.control.jobs import Job
from feltwise.control.routes import PageId
from feltwise.control.timers import timer
from feltwise.records.database.library import Library
from feltwise.rules.variants import PLAYED
from feltwise.teach.study.saved import SavedSpots
from feltwise.teach.training.built import Built
from feltwise.teach.training.mistakes import Mistake, Mistakes, mistakes_in_play
from feltwise.teach.training.practice import Own, Practice
from feltwise.teach.training.scores import Scores
from feltwise.teach.training.topics import BUILT, STUDIED, TOPICS, Topic
from feltwise.ui.screens.train.builder import Builder
from feltwise.ui.screens.train.cards import TopicCard
from feltwise.ui.screens.train.keys import TrainKeys
from feltwise.ui.screens.train.options import GameMenu, RoundOptions
from feltwise.ui.widgets.controls import button, label, restyle, show_text
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.ui.widgets.reflow import Reflow
from feltwise.ui.widgets.screen import Screen
from feltwise.words.numbers import plural

_MINUTE, _HOUR, _DAY = 60, 3_600, 86_400


class SpotsPage(Screen):
    keys = TrainKeys

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.scores, self.mistakes = Scores(context.profile), Mistakes(context.profile)
        self._spots = SavedSpots(context.profile)
        self.games = GameMenu(context.profile, PLAYED, self._refresh)
        self.options = RoundOptions(context.settings, decisions=True)
        self.due, self.about = label(kind="heading"), label(kind="muted", wrap=True)
        self.mend = button(_("Mend them"), partial(self._start, Practice(Own.MISTAKES)), "primary")
        words = column(STRETCH, self.due, self.about, STRETCH, gap=1)
        self._own = frame("card", row(words, self.mend, gap=12, margins=(14, 7), grow=words))
        self.cards = {
            key: TopicCard(key, _(topic.title), _(topic.blurb), partial(self._practise, topic))
            for key, topic in TOPICS.items()
        }
        self.cards[BUILT] = TopicCard(
            BUILT, _("Build a spot…"), _("By seats, depth and street."), self._build
        )
        self.cards[STUDIED] = TopicCard(STUDIED, _("The spot in Study"), "", self._train_studied)
        self.trouble = label(kind="error", wrap=True)
        head = row(column(self.games, STRETCH, gap=0), self.options, gap=12, grow=self.options)
        own = row(self._own, self.cards[STUDIED], gap=8)
        own.setStretch(0, 3)
        own.setStretch(1, 1)
        topics = Reflow([self.cards[key] for key in (*TOPICS, BUILT)], most=4, gap=8)
        self.setLayout(
            column(head, own, topics, self.trouble, gap=10, margins=(14, 10), grow=topics)
        )
        self._finding = Job(self, done=self._learn_of, failed=self._report)
        self._clock = timer(self, _MINUTE * 1000, self._refresh, repeats=True)

    def showEvent(self, event: QShowEvent) -> None:
        self.games.follow()
        self._refresh()
        self._clock.start()
        self._finding.start(partial(_look_through, Library(self.context.profile.folder)))

    def hideEvent(self, event: QHideEvent) -> None:
        self._clock.stop()

    def _learn_of(self, found: list[Mistake] | None) -> None:
        self.mistakes.learn_of(found or ())
        self._refresh()

    def _refresh(self) -> None:
        for progress in (self.scores.progress, self.mistakes.progress):
            progress.read()
        due, game = self.mistakes.due, self.games.value
        for key, card in self.cards.items():
            blurb = _(topic.blurb) if (topic := TOPICS.get(key)) else ""
            if topic and game and game not in topic.games:
                blurb = _("Played in {game}.").format(game=topic.games[0].name)
            if key == STUDIED:
                blurb = _("As you left it.") if self._spots.last else _("Open one there first.")
            card.show_score(self.scores.of(key), sum(each.topic == key for each in due), blurb)
        self._tell_of(due, self.mistakes.waiting)
        self._report(self.scores.progress.trouble or self.mistakes.progress.trouble)

    def _tell_of(self, due: list[Mistake], waiting: list[Mistake]) -> None:
        told = [_("They come back from Train and from your own hands, with other cards.")]
        if due:
            title = plural("{count} mistake is due", "{count} mistakes are due", len(due))
        elif waiting:
            title = plural(
                "{count} mistake is waiting", "{count} mistakes are waiting", len(waiting)
            )
            told = [_next_due(self.mistakes.seconds_to(waiting[0]))]
        else:
            title = _("No mistakes to mend")
        if mended := self.mistakes.mended:
            told.append(plural("You have mended {count}.", "You have mended {count}.", mended))
        self.due.setText(title)
        self.about.setText(" ".join(told))
        self.mend.setText(_("Mend them") if due or not waiting else _("Practise early"))
        self.mend.setAccessibleDescription(f"{title}. {self.about.text()}")
        self.mend.setVisible(bool(waiting))
        restyle(self.mend, kind="primary" if due else "")
        restyle(self._own, kind="habit" if due else "card")

    def _report(self, trouble: str) -> None:
        show_text(self.trouble, trouble)

    def _start(self, practice: Practice) -> None:
        self.context.routes.train.emit(practice)

    def _practise(self, topic: Topic) -> None:
        self._start(Practice(topic, self.games.value))

    def _build(self) -> None:
        def start(built: Built) -> None:
            self.scores.remember(built)
            self._start(Practice(built))

        Builder(self, self.scores.built, start).open()

    def _train_studied(self) -> None:
        if study := self._spots.last:
            self._start(Practice(study))
        else:
            self.context.routes.page.emit(PageId.STUDY)


def _look_through(library: Library, _cancel: Event, _progress: Progress) -> list[Mistake]:
    import_module("feltwise.teach.training.dealer")  # so that the first deal need not wait for it
    return mistakes_in_play(library)


def _next_due(seconds: float) -> str:
    if seconds < _HOUR:
        count = ceil(seconds / _MINUTE)
        return plural(
            "The next is due in {count} minute.", "The next is due in {count} minutes.", count
        )
    if seconds < _DAY:
        count = round(seconds / _HOUR)
        return plural(
            "The next is due in {count} hour.", "The next is due in {count} hours.", count
        )
    count = round(seconds / _DAY)
    return plural("The next is due in {count} day.", "The next is due in {count} days.", count)

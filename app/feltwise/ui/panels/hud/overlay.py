"""The opponents' figures on the felt, from the hands stored before the one being shown.

Most tables have them off, so whatever only they need is imported late.
"""

from threading import Event

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QGraphicsPixmapItem

from feltwise.base.work import Progress
from feltwise.control.context import Context
from feltwise.control.jobs import Job
from feltwise.control.play.cues import Cue, Step
from feltwise.game.habits import Habits
from feltwise.records.database.store import stored_id
from feltwise.ui.felt.picture import DECK, Artist
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.table.view import TableView
from feltwise.ui.widgets.announcing import announce

Bot = tuple[str, str]  # its name and its level


class Hud(QObject):
    """It asks once for each hand. The hand may be stored before it is shown, so is left out."""

    def __init__(self, table: TableView, sitting: str, game: str, context: Context) -> None:
        super().__init__(table)
        self._table, self._sitting, self._game = table, sitting, game
        self._settings, self._folder = context.settings, context.profile.folder
        self._known: dict[Bot, Habits] = {}
        self._artist: Artist | None = None
        self._drawn_for: object = None
        self.cards: dict[int, QGraphicsPixmapItem] = {}  # by chair
        self._job = Job(self, done=self._learn)
        table.queue.reached.connect(self._follow)
        table.felt.drawn.connect(self._felt_drawn)
        TableKeys.OPPONENTS.bind(table, self._read_out, lambda: self.showing)
        context.settings.changed.connect(self._ask)

    @property
    def showing(self) -> dict[int, Habits]:
        if not self._settings.now.hud:
            return {}
        return {c: self._known[bot] for c, bot in self._bots().items() if bot in self._known}

    def _bots(self) -> dict[int, Bot]:
        seated = self._table.step.table.players if self._table.step else {}
        return {chair: (bot.name, bot.level) for chair, bot in seated.items() if bot.style}

    def _read_out(self) -> None:
        from feltwise.ui.panels.hud.art import hud_words

        bots = self._bots()
        told = (hud_words(bots[chair][0], habits) for chair, habits in self.showing.items())
        announce(self._table, " ".join(told), urgent=True)

    def _follow(self, cue: Cue) -> None:
        if isinstance(cue, Step) and cue.event is None:
            self._ask()

    def _ask(self) -> None:
        self._draw()
        if (step := self._table.step) and self._settings.now.hud:
            from feltwise.records.database.library import Library
            from feltwise.records.statistics.hands import opponents

            folder, game, bots = self._folder, self._game, list(self._bots().values())
            this_hand = self._sitting, step.table.hand_number

            def look_up(cancel: Event, _progress: Progress) -> dict[Bot, Habits]:
                Library(folder).catch_up(cancel)
                return opponents(folder, game, bots, but_for=stored_id(folder, *this_hand))

            self._job.start(look_up)

    def _learn(self, habits: dict[Bot, Habits]) -> None:
        self._known = habits
        self._draw()

    def _felt_drawn(self, artist: Artist) -> None:
        self._artist = artist
        self._draw()

    def _draw(self) -> None:
        artist, step, stage = self._artist, self._table.step, self._table.felt.stage
        if not (artist and step):
            return
        showing, bots, layout, density = self.showing, self._bots(), artist.layout, artist.density
        if self._drawn_for == (wanted := (showing, bots, layout.room, density)):
            return
        self._drawn_for = wanted
        while self.cards:
            stage.removeItem(self.cards.popitem()[1])
        if not showing:
            return
        from feltwise.ui.panels.hud.art import hud_art, hud_tip
        from feltwise.ui.panels.hud.places import hud_places

        places = hud_places(layout)
        for chair in showing.keys() & places.keys():
            art = hud_art(bots[chair][0], showing[chair], places[chair].size(), density)
            card = self.cards[chair] = QGraphicsPixmapItem(art)
            card.setPos((places[chair].topLeft() * density.scale).toPoint())
            card.setZValue(DECK / 2)  # whatever flies past goes over it
            card.setToolTip(hud_tip(bots[chair][0], showing[chair]))
            stage.addItem(card)

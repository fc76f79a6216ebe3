"""Whose hands Statistics shows. Its tabs each have the filters, and share the answer."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.control.jobs import Job
from feltwise.control.saving.room import Room
from feltwise.game.sitting import Sitting
from feltwise.records.database.library import Library
from feltwise.records.database.skips import Skipped, skipped
from feltwise.records.database.sources import OWN_SITE, Source, game_name
from feltwise.records.database.store import stored_id
from feltwise.records.statistics.hands import KnownPlayer, Scope, players
from feltwise.records.statistics.seats import Seats, read_seats
from feltwise.records.statistics.totals import Figures
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import label, restyle, show_text
from feltwise.ui.widgets.forms import ComboBox, filter_menu, line_edit
from feltwise.ui.widgets.layouts import column
from feltwise.ui.widgets.wrap import Wrap
from feltwise.words.hand_parts import position_label
from feltwise.words.numbers import plural
from feltwise.words.statistics import bias

MOST_PLAYERS = 100  # in the menu; the rest are found by name


@dataclass(frozen=True)
class HandsReport:
    sources: list[Source]
    players: list[KnownPlayer]
    question: Scope
    seats: Seats  # of all games and positions
    found: bool  # whether any name has the text that was typed
    skipped: Skipped

    @property
    def figures(self) -> Figures:
        return self.seats.figures

    @property
    def chosen(self) -> Figures:
        return self.figures.within(self.question.game, self.question.position)


def answer(
    folder: Path, asked: Scope | None, name: str, unseen: Sitting | None
) -> HandsReport | None:
    """The nearest question that the hands can answer, or None if there are no hands."""
    if not (sources := Library(folder).sources()):
        return None
    if not (asked and asked.source in sources):
        asked = Scope(_most_played(folder, sources))
    named = players(folder, asked.source, MOST_PLAYERS, name)
    listed = named or players(folder, asked.source, MOST_PLAYERS)
    if asked.player not in [player.name for player in listed]:
        asked = replace(asked, player=listed[0].name)
    but_for = stored_id(folder, unseen.id, unseen.game.table.hand_number) if unseen else None
    seats = read_seats(folder, Scope(asked.source, asked.player, but_for=but_for))
    game = asked.game if asked.game in seats.figures.games else None
    position = asked.position if asked.position in seats.figures.positions else None
    asked = replace(asked, game=game, position=position, but_for=but_for)
    left_out = skipped(folder, asked.source)
    return HandsReport(sources, listed, asked, seats, bool(named), left_out)


def _most_played(folder: Path, sources: list[Source]) -> Source:
    """By the person, who may have watched far more, and here before anywhere else."""
    own = [source for source in sources if source.site == OWN_SITE]
    return max(own or sources, key=lambda source: sum(n for _, n in players(folder, source, 0)))


class Asker(QObject):
    answered = Signal()
    refused = Signal(str)

    def __init__(self, owner: QObject, folder: Path, room: Room) -> None:
        super().__init__(owner)
        self.folder, self._room = folder, room
        self.answer: HandsReport | None = None
        self.name = ""  # part of a player's
        self._job = Job(self, done=self._take, failed=self.refused)

    def refresh(self) -> None:
        self._ask(self.answer.question if self.answer else None)

    def find(self, name: str) -> None:
        self.name = name
        self.refresh()

    def choose(self, part: str, value: Any) -> None:
        assert self.answer is not None
        question = replace(self.answer.question, **{part: value})
        if part == "source":
            self.name = ""
            self._ask(replace(question, player=None))
        elif part == "player":
            self._ask(question)
        else:  # the figures already hold every game and position
            self._take(replace(self.answer, question=question))

    def _ask(self, question: Scope | None) -> None:
        folder, name, unseen = self.folder, self.name, self._room.unseen
        self._job.start(lambda *_: answer(folder, question, name, unseen))

    def _take(self, found: HandsReport | None) -> None:
        self.answer = found
        self.answered.emit()


class FilteredTab(QWidget):
    """It takes up an answer only when it is in sight."""

    def __init__(self, asker: Asker) -> None:
        super().__init__()
        self.asker = asker
        self.answer: HandsReport | None = None  # as shown
        self.source = self._menu("source", _("Source"))
        self.player = self._menu("player", _("Player"))
        self.game = self._menu("game", _("Game"))
        self.position = self._menu("position", _("Position"))
        self.name = line_edit(hint=_("Find a player"), most=100, name=_("Find a player"))
        self.name.textEdited.connect(asker.find)
        self.bias = label(kind="notice", wrap=True)
        asker.answered.connect(self._take_up)

    def lay_out(self, body: QWidget) -> None:
        fields = self.source, self.player, self.name, self.game, self.position
        menus = Wrap(*fields, grow=fields)
        self.setLayout(column(menus, self.bias, body, gap=10, margins=(0, 10), grow=body))

    def tell(self, found: HandsReport) -> str:
        """Show the answer, and give its gist to be read aloud."""
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self._take_up()

    def _menu(self, part: str, name: str) -> ComboBox:
        menu = filter_menu(name, {None: ""}, partial(self.asker.choose, part))
        menu.hug()
        return menu

    def _take_up(self) -> None:
        was, found = self.answer, self.asker.answer
        if found and found is not was and self.isVisible():
            self.answer = found
            self._offer(found)
            show_text(self.bias, bias(*found.skipped.of(found.question.game)))
            gist = self.tell(found)
            if gist and was and was.question != found.question:
                announce(self, gist)

    def _offer(self, found: HandsReport) -> None:
        asked, played = found.question, found.figures
        self.source.offer({source: source.label for source in found.sources}, asked.source)
        names = {
            name: plural(
                "{name} · {count} hand",
                "{name} · {count} hands",
                hands,
                name=_("You") if name is None else name,
            )
            for name, hands in found.players
        }
        self.player.offer(names, asked.player)
        if self.name.text() != self.asker.name:
            self.name.setText(self.asker.name)
        self.name.setVisible(len(found.players) >= MOST_PLAYERS or bool(self.asker.name))
        restyle(self.name, wrong=not found.found)
        games = {game: game_name(game) for game in played.games}
        self.game.offer({None: _("All games"), **games}, asked.game)
        positions = {position: position_label(position) for position in played.positions}
        self.position.offer({None: _("All positions"), **positions}, asked.position)

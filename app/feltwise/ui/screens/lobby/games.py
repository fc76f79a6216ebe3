"""The six games, under the offer to resume a saved one and the next lesson."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.game.sitting import Sitting
from feltwise.game.table import PLAYER_CHAIR
from feltwise.teach.lessons.course import Course
from feltwise.ui.screens.lobby.game_card import POSTERS, GameCard
from feltwise.ui.screens.lobby.levels import LevelCard
from feltwise.ui.screens.lobby.next_lesson import NextLessonCard
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.layouts import column, frame, row
from feltwise.ui.widgets.reflow import Reflow
from feltwise.ui.widgets.screen import Screen
from feltwise.words.numbers import listed, numeral
from feltwise.words.stakes import stakes_text


class GamesPage(Screen):
    chosen = Signal(object)  # the Options
    resumed = Signal()
    abandoned = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._room, self._course = context.room, Course(context.profile)
        self._headline = label(kind="heading", wrap=True)
        self._detail = label(kind="beside-buttons", wrap=True)
        self.resume = button(_("Resume"), self.resumed.emit, "primary")
        self.leave = button(_("Leave"), self.abandoned.emit)
        words = column(self._headline, self._detail, gap=2)
        self.next_lesson = NextLessonCard(self._course, context.routes)
        self.guide = button(_("Start learning"), self.next_lesson.click, "primary")
        self.decline = button(_("No thanks"), self._decline)
        buttons = (self.decline, self.guide, self.leave, self.resume)
        banner = frame("card", row(words, *buttons, margins=(16, 12), grow=words))
        top = Reflow([banner, self.next_lesson], most=2, even=False)
        self.levels = LevelCard(context.settings)
        self.cards = {game: GameCard(game, context) for game in POSTERS}
        grid = Reflow(self.cards.values(), most=3)
        for card in self.cards.values():
            card.chosen.connect(self.chosen)
        self.setLayout(column(top, self.levels, grid, gap=14, margins=20, grow=grid))
        self.refresh()

    def refresh(self) -> None:
        saved = self._room.saved
        self.resume.setVisible(saved is not None)
        self.leave.setVisible(saved is not None)
        offering = not saved and self._course.offers_first_hand
        self.guide.setVisible(offering)
        self.decline.setVisible(offering)
        self.next_lesson.setVisible(not offering)
        self.next_lesson.refresh()
        if offering:
            headline = _("New to poker?")
            detail = _("Meet the cards, and then be talked through a hand, step by step.")
            if self._course.known:
                detail = _("Be talked through a hand, step by step.")
        elif saved:
            headline = _("Your {game} game is waiting").format(game=saved.game.options.title)
            if saved.game.options.tables > 1:
                headline = _("Your tournament is waiting")
            detail = _where_it_stands(saved)
            self.leave.setText(_("End game") if saved.game.options.party else _("Leave"))
        else:
            headline = _("Pick a table")
            detail = _("Every game is for play money, and is saved as you go.")
        self._headline.setText(headline)
        self._detail.setText(detail)

    def showEvent(self, event: QShowEvent) -> None:
        self._course.progress.read()
        self.refresh()

    def _decline(self) -> None:
        self._course.decline_offer()
        self.refresh()


def _where_it_stands(sitting: Sitting) -> str:
    game = sitting.game
    # The hand may have run on past what the table showed, so its result is not given away.
    table = game.table
    if party := game.options.party:
        text = _("Hand {number} · {names}")
        return text.format(number=numeral(table.hand_number), names=listed(party.names))
    if game.blind_level is None:
        text = _("Hand {number} · {stakes} · {chips} chips at the deal")
    elif game.on_the_bubble:
        text = _(
            "Level {level} · {left} of {seats} left · on the bubble, {chips} chips at the deal"
        )
    else:
        text = _("Level {level} · {left} of {seats} left · {chips} chips at the deal")
    return text.format(
        number=numeral(table.hand_number),
        stakes=stakes_text(table.stakes),
        level=game.blind_level,
        left=game.left,
        seats=game.options.entrants,
        chips=numeral(table.players[PLAYER_CHAIR].stack),
    )

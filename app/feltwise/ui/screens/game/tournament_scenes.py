"""What only a tournament brings to the table: its news, the final table, the person's result, and
watching or skipping the rest."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.control.play.controller import Controller, Pause
from feltwise.control.play.cues import Break, Step
from feltwise.control.timers import timer
from feltwise.game.protocol import Game
from feltwise.game.tournament import Tournament
from feltwise.teach.explanations.tables import about_the_tables
from feltwise.ui.screens.game.between_hands import BetweenHands
from feltwise.ui.screens.game.pause import PauseButton
from feltwise.ui.screens.game.tournament_overlays import final_table_overlay, result_overlay
from feltwise.ui.table.choice_button import Offer
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.table.view import TableView
from feltwise.ui.widgets.controls import button
from feltwise.words.stakes import stakes_text
from feltwise.words.tournament import (
    final_table_drawn,
    news_of_the_deal,
    own_change,
    why_you_move,
)


class TournamentScenes(QObject):
    explained = Signal(object)  # an Explanation, for the coach to add
    watching = Signal()  # the person stays on, after their result
    to_report = Signal()

    def __init__(
        self,
        screen: QWidget,
        table: TableView,
        controller: Controller,
        pause: PauseButton,
        between: BetweenHands,
    ) -> None:
        super().__init__(screen)
        self._table, self._controller = table, controller
        self._pause, self._between = pause, between
        self._game: Game | None = None
        self._soon_introduced = timer(self, 0, self._introduce_the_final_table)
        controller.blind_level_reached.connect(self._announce_blinds)
        between.placed.connect(self._show_result)
        TableKeys.NEXT.bind(
            screen, self._take_the_seat, lambda: Pause.FINAL_TABLE in controller.pauses
        )

    def follow(self, game: Game) -> None:
        """As far as the table has shown."""
        self._game = game

    def reached(self, step: Step) -> None:
        if step.event is None and isinstance(step.game, Tournament):
            self._tell_of_the_tables(step.game)
        if step.view.seat is None and not step.party:
            self._offer_skipping()

    def _tell_of_the_tables(self, game: Tournament) -> None:
        """As a hand is dealt."""
        self._table.felt.set_final(game.at_the_final_table)
        if told := about_the_tables(game):
            self.explained.emit(told)
        for news in news_of_the_deal(game):
            self._table.log.announce(news)
        if (change := own_change(game)) and final_table_drawn(game):
            self._soon_introduced.start()  # the queue cannot be paused while it begins a cue
        elif change:
            self._table.felt.caption.put_up(why_you_move(change))

    def _introduce_the_final_table(self) -> None:
        if self._game and not (self._table.overlay or self._game.finish):
            self._table.queue.land()  # or the last table's cards would lie at this one
            sit = button(_("Take your seat"), self._take_the_seat, "primary")
            self._pause.hold(Pause.FINAL_TABLE, final_table_overlay(self._game, [sit]))
            sit.setFocus()

    def _take_the_seat(self) -> None:
        self._pause.release(Pause.FINAL_TABLE)

    def _offer_skipping(self) -> None:
        bar = self._table.bar
        if self._controller.hurried:
            bar.offer([])
            bar.say(_("Skipping to the end. You need not wait: your result stands."))
        else:
            bar.offer(
                [Offer(_("Skip to the end"), TableKeys.NEXT, "primary", self.skip_to_the_end)]
            )
            bar.say(_("You are watching. Space skips a hand."))

    def _show_result(self, pause: Break) -> None:
        game = pause.game
        buttons = []
        if not game.over:
            buttons.append(button(_("Watch"), self._watch))
            buttons.append(button(_("Skip to the end"), self.skip_to_the_end))
        buttons.append(button(_("Your report"), self.to_report.emit, "primary"))
        self._table.bar.offer([])
        self._controller.pay_prize()
        self._pause.hold(Pause.RESULT, result_overlay(game, buttons))
        buttons[-1 if game.over else -2].setFocus()

    def _watch(self) -> None:
        self.watching.emit()
        self._table.cover(None)
        self._pause.release(Pause.RESULT)
        if self._between.current:
            self._controller.next_hand(self._between.current.token)

    def skip_to_the_end(self) -> None:
        self._controller.hurried = self._table.commentator.news_only = True
        self._offer_skipping()  # a big field shows no more steps until its last hand
        self._table.queue.skip()
        if self._table.overlay and Pause.RESULT in self._controller.pauses:
            self._watch()

    def _announce_blinds(self, blind_level: int) -> None:
        news = _("Level {level}: the blinds go up to {stakes}")
        stakes = stakes_text(self._controller.sitting.game.options.stakes_at(blind_level))
        self._table.log.announce(news.format(level=blind_level, stakes=stakes))

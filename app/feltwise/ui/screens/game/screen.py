"""A game being played: the table view joined to its controller."""

from PySide6.QtCore import Signal, Slot

from feltwise.base.language import N_, _
from feltwise.control.context import Context
from feltwise.control.play.controller import Controller, Pause
from feltwise.control.play.cues import Break, Cue, Prompt, Step
from feltwise.control.play.pre_actions import Intent
from feltwise.control.routes import Replay
from feltwise.control.timers import timer
from feltwise.game.options import Options
from feltwise.game.protocol import Game
from feltwise.game.tournament import Tournament
from feltwise.records.record import Record
from feltwise.rules.actions import Check, Fold, PlayerAction
from feltwise.rules.dealer import undealt
from feltwise.teach.coach.account import BotAccount
from feltwise.teach.explanations.comforts import fast_fold, out_of_time
from feltwise.teach.explanations.tables import about_the_tables
from feltwise.ui.panels.coach.bot_account import AskABot
from feltwise.ui.panels.coach.panel import add_coach
from feltwise.ui.panels.hud.overlay import Hud
from feltwise.ui.screens.game.between_hands import BetweenHands
from feltwise.ui.screens.game.hand_over import HandOverBar
from feltwise.ui.screens.game.header import GameHeader
from feltwise.ui.screens.game.party_seats import PartySeats
from feltwise.ui.screens.game.shot_clock import ShotClockFace
from feltwise.ui.screens.game.standings import Standings
from feltwise.ui.screens.game.tip import TipCard
from feltwise.ui.screens.game.top_up import TopUpButton
from feltwise.ui.screens.game.tournament_panel import TournamentPanel
from feltwise.ui.screens.game.undealt import Undealt
from feltwise.ui.table.choice_button import Offer
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.table.overlay import Overlay, final_table_overlay, result_overlay
from feltwise.ui.table.view import TableView
from feltwise.ui.widgets.controls import button, forbid
from feltwise.ui.widgets.dialogs import ask
from feltwise.ui.widgets.screen import Screen
from feltwise.words.numbers import numeral
from feltwise.words.party import cost_of_ending, purchases
from feltwise.words.stakes import stakes_text
from feltwise.words.tournament import (
    final_table_drawn,
    news_of,
    news_of_the_deal,
    own_change,
    why_you_move,
)


class GameScreen(Screen):
    keys = TableKeys
    to_settings = Signal()

    def __init__(self, controller: Controller, options: Options, context: Context) -> None:
        super().__init__(context)
        self.controller, self.options = controller, options
        self.game: Game | None = None  # as far as the table has shown
        self._last_hand: Record | None = None
        self.table = TableView(context)
        self.standings = TournamentPanel() if options.tables > 1 else Standings()
        self._soon_introduced = timer(self, 0, self._introduce_the_final_table)
        self.coach = add_coach(self.table, context)
        hints = self.coach.advise()
        self.ask_a_bot = AskABot(self.coach, self.table, controller, context)
        self.tip = TipCard(self.coach, self.table, context, alone=not options.party)
        self.undealt = Undealt(self.table, self.coach)
        self.shot_clock = ShotClockFace(controller.turn_timer, context.settings)
        self.table.pin(self.shot_clock)
        self._explained_until = 0  # the last hand in which the coach's aside is shown
        if options.pooled:
            fold = Offer(_("Fast fold"), TableKeys.FOLD, "fold", self._fold_ahead, early=True)
            self.table.fast_fold = fold
            self.coach.say_too(fast_fold())
            self._explained_until = 1
        self.coach.learner_changed.connect(self._fit_the_learner)
        self._fit_the_learner()
        self.hud = Hud(self.table, controller.sitting.id, options.key, context)
        self.table.tabs.addTab(self.standings, _("Standings"))
        self.top_up = TopUpButton(controller)
        self.pause = button(_("Pause"), self.toggle_pause, "quiet")
        self.leave = button(_("Leave"), self.ask_to_leave, "quiet")
        rankings = button(_("Rankings"), self.table.toggle_rankings, "quiet")
        to_settings = button(_("Settings"), self.to_settings.emit, "quiet")
        buttons = [self.top_up, self.pause, rankings, to_settings, self.leave]
        self.hand_over: HandOverBar | None = None
        self.party: PartySeats | None = None
        if party := options.party:
            self.hand_over = HandOverBar(self.table, controller, party, context.settings)
            self.party = PartySeats(self, self.table, controller, party)
            self.leave.setText(_("End game"))
            buttons.insert(0, self.party.button)
        self._between = BetweenHands(
            self, self.table, controller, context.settings, self.undealt, self.party, self.replay
        )
        self.header = GameHeader(buttons, lambda: controller.clock)
        waits = _(_PRACTICE) if controller.practice else _("The game waits for you.")
        self.header.back.setToolTip(waits)
        if options.tournament or party:
            self.top_up.hide()  # and not left out: with no parent it would never be freed
        self.lay_out(self.header, self.table)
        self.bind({TableKeys.REPLAY: self.replay})
        TableKeys.NEXT.bind(
            self, self._take_the_seat, lambda: Pause.FINAL_TABLE in controller.pauses
        )
        self.setFocusProxy(self.table)
        controller.cued.connect(hints.foresee)
        self._join_to_the_controller()
        context.settings.changed.connect(self._apply_settings)
        self._apply_settings()

    def _join_to_the_controller(self) -> None:
        controller, queue = self.controller, self.table.queue
        controller.cued.connect(queue.push)
        controller.paused_changed.connect(self._pause_changed)
        controller.blind_level_reached.connect(self._announce_blinds)
        controller.played_elsewhere.connect(self._show_game)
        queue.reached.connect(self._reached)
        queue.time_saved.connect(controller.credit)
        self.table.turn.answered.connect(controller.act)
        self.table.skipped.connect(self._skip)
        controller.timed_out.connect(self._timed_out)
        controller.moved_on.connect(self._moved_on)
        controller.left_hand_ended.connect(self._left_hand_ended)
        self._between.placed.connect(self._show_result)

    def shut(self) -> None:
        self.table.shut()
        self.controller.close()

    def toggle_pause(self) -> None:
        if self.pause.isEnabled():
            self.controller.set_paused(Pause.USER, Pause.USER not in self.controller.pauses)

    def replay(self) -> None:
        if self._last_hand:
            self.context.routes.replay.emit(Replay([self._last_hand]))
        else:
            self.table.bar.say(_("There is nothing to replay until a hand has ended."), "notice")

    def ask_to_leave(self) -> None:
        game = self.game
        if game and self.party:
            ask(
                self, _("End the game?"), cost_of_ending(game), _("End game"), self.controller.leave
            )
        elif game and game.finish:
            self.controller.pay_prize()
            self.done.emit()
        elif game and not (
            self.options.tournament or (self.table.in_hand and not self._between.current)
        ):
            self.controller.leave()
        elif game:
            cost = _(_PRACTICE) if self.controller.practice else cost_of_leaving(game)
            ask(self, _("Leave the table?"), cost, _("Leave"), self.controller.leave)

    @Slot()
    def _apply_settings(self) -> None:
        now, controller = self.context.settings.now, self.controller
        was, controller.top_up_under = controller.top_up_under, now.top_up_under
        controller.lingers = now.show_undealt
        controller.turn_timer.allow(0 if self.party else now.shot_clock)
        if was != now.top_up_under and (pause := self._between.current) and pause.game.needs_rebuy:
            self._begin_break(pause)

    def _timed_out(self, action: PlayerAction) -> None:
        self.table.turn.end()
        self.table.bar.wait()
        done = {Check: _("Out of time: the app checks."), Fold: _("Out of time: the app folds.")}
        discards = _("Out of time: the app discards your lowest card.")
        self.table.log.announce(done.get(type(action), discards))
        self.coach.say_too(out_of_time())
        self._explained_until = self.controller.sitting.game.table.hand_number + 1

    def _fold_ahead(self) -> None:
        table = self.table
        assert table.step is not None
        fold_in_turn = table.bar.pre_actions.boxes[Intent.CHECK_FOLD]
        if self.controller.fold_ahead(table.step.table.hand_number):
            return
        if not fold_in_turn.isChecked():
            fold_in_turn.click()

    def _moved_on(self) -> None:
        table = self.table
        assert table.step is not None
        if table.step.view.seat in self.controller.sitting.hand.claimants:
            table.log.announce(_("You fold, ahead of your turn"))
        table.shut()
        table.felt.settle()
        table.bar.wait()

    def _left_hand_ended(self, record: Record, remembered: BotAccount) -> None:
        if not self._last_hand or int(self._last_hand.hand_id) < int(record.hand_id):
            self._last_hand = record
            self.undealt.hand_ended(record, undealt(record.hand), in_sight=False)
            self.ask_a_bot.remember(remembered)

    def _begin_hand(self, game: Game) -> None:
        self.table.queue.skipping = self.controller.hurried
        self.undealt.hand_began()
        if game.table.hand_number > self._explained_until:
            self.coach.say_too(None)
        if self.game and (added := game.bought_in - self.game.bought_in):
            told = _("You top up with {chips} from your bankroll")
            told = _("You top up with {chips}") if self.controller.practice else told
            self.table.log.announce(told.format(chips=numeral(added)))
        for news in purchases(self.game, game) if self.game else ():
            self.table.log.announce(news)
        self._show_game(game)

    def _fit_the_learner(self) -> None:
        self.standings.speak_to(self.coach.learner)
        self.table.speak_to(self.coach.learner)

    def _reached(self, cue: Cue) -> None:
        if isinstance(cue, Step):
            self._between.end()
            if self.party and cue.game:
                self.party.follow(cue.game, None)
            if cue.event is None and cue.game:
                self._begin_hand(cue.game)
                if isinstance(cue.game, Tournament):
                    self._tell_of_the_tables(cue.game)
            if cue.view.seat is None and not self.party:
                self._offer_skipping()
        elif isinstance(cue, Break):
            self._begin_break(cue)
        elif isinstance(cue, Prompt) and self.table.turn.prompt is cue:
            self.controller.asked(cue)

    def _tell_of_the_tables(self, game: Tournament) -> None:
        """As a hand is dealt."""
        self.table.felt.set_final(game.at_the_final_table)
        if told := about_the_tables(game):
            self.coach.say_too(told)
        for news in news_of_the_deal(game):
            self.table.log.announce(news)
        if (change := own_change(game)) and final_table_drawn(game):
            self._soon_introduced.start()  # the queue cannot be paused while it begins a cue
        elif change:
            self.table.felt.caption.put_up(why_you_move(change))

    def _introduce_the_final_table(self) -> None:
        if self.game and not (self.table.overlay or self.game.finish):
            self.table.queue.land()  # or the last table's cards would lie at this one
            sit = button(_("Take your seat"), self._take_the_seat, "primary")
            self.table.cover(final_table_overlay(self.game, [sit]))
            forbid(self.pause, _("The table is already waiting for you."))
            self.controller.set_paused(Pause.FINAL_TABLE, True)
            sit.setFocus()

    def _take_the_seat(self) -> None:
        forbid(self.pause, "")
        self.controller.set_paused(Pause.FINAL_TABLE, False)

    def _offer_skipping(self) -> None:
        bar = self.table.bar
        if self.controller.hurried:
            bar.offer([])
            bar.say(_("Skipping to the end. You need not wait: your result stands."))
        else:
            bar.offer(
                [Offer(_("Skip to the end"), TableKeys.NEXT, "primary", self._skip_to_the_end)]
            )
            bar.say(_("You are watching. Space skips a hand."))

    def _show_game(self, game: Game) -> None:
        was, self.game = self.game, game
        for news in news_of(was, game) if was else ():
            self.table.log.announce(news)
        self.header.show_game(game, self.controller.practice)
        self.standings.show_game(game)
        self.top_up.follow(game)

    def _begin_break(self, pause: Break) -> None:
        self._last_hand = self.controller.hand_seen()
        self._show_game(pause.game)
        self._between.begin(pause, self._last_hand)

    def _skip(self) -> None:
        if self._between.current:
            self._between.hurry()
        elif not (self.table.turn.prompt or (self.hand_over and self.hand_over.waiting)):
            self.table.queue.skip()

    def _show_result(self, pause: Break) -> None:
        game = pause.game
        buttons = []
        if not game.over:
            buttons.append(button(_("Watch"), self._watch))
            buttons.append(button(_("Skip to the end"), self._skip_to_the_end))
        buttons.append(button(_("Your report"), self.done.emit, "primary"))
        self.table.bar.offer([])
        self.controller.pay_prize()
        self.table.cover(result_overlay(game, buttons))
        forbid(self.pause, _("The table is already waiting for you."))
        self.controller.set_paused(Pause.RESULT, True)
        buttons[-1 if game.over else -2].setFocus()

    def _watch(self) -> None:
        self.ask_a_bot.close()
        self.table.cover(None)
        forbid(self.pause, "")
        self.controller.set_paused(Pause.RESULT, False)
        if self._between.current:
            self.controller.next_hand(self._between.current.token)

    def _skip_to_the_end(self) -> None:
        self.controller.hurried = self.table.commentator.news_only = True
        self.table.queue.skip()
        if self.table.overlay and Pause.RESULT in self.controller.pauses:
            self._watch()

    def _pause_changed(self) -> None:
        pauses = self.controller.pauses
        self.pause.setText(_("Resume") if Pause.USER in pauses else _("Pause"))
        if Pause.USER in pauses and not self.table.overlay:
            resume = button(_("Resume"), self.toggle_pause, "primary")
            away = _("Are you there?"), _("You ran out of time twice, so the table is waiting.")
            paused = _("Paused"), _("The table will wait for you.")
            self.table.cover(Overlay(*(away if self.controller.away else paused), [resume]))
            resume.setFocus()
        elif self.table.overlay and not pauses & {Pause.USER, Pause.RESULT, Pause.FINAL_TABLE}:
            self.table.cover(None)
        self.table.set_paused(bool(pauses))

    def _announce_blinds(self, blind_level: int) -> None:
        news = _("Level {level}: the blinds go up to {stakes}")
        stakes = stakes_text(self.options.stakes_at(blind_level))
        self.table.log.announce(news.format(level=blind_level, stakes=stakes))


_PRACTICE = N_("This is a practice table: it cannot be resumed, and your bankroll does not change.")


def cost_of_leaving(game: Game) -> str:
    if game.options.party:
        return cost_of_ending(game)
    hand = _("Any hand that you are in is folded, or played out if you are all-in.")
    then = _("Then your stack goes back to your bankroll.")
    if game.options.tournament:
        then = _("Then you take the lowest place still open, and its prize if it has one.")
    return f"{hand} {then}"

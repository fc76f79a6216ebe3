"""A game being played: the table view joined to its controller, and all that is between hands."""

from functools import partial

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
from feltwise.rules.actions import Check, Fold, PlayerAction, Show
from feltwise.rules.dealer import undealt
from feltwise.teach.coach.account import BotAccount
from feltwise.teach.explanations.comforts import fast_fold, out_of_time
from feltwise.teach.explanations.tables import about_the_tables
from feltwise.ui.panels.coach.bot_account import AskABot
from feltwise.ui.panels.coach.panel import add_coach
from feltwise.ui.panels.hud.overlay import Hud
from feltwise.ui.screens.game.hand_over import HandOverBar
from feltwise.ui.screens.game.header import GameHeader
from feltwise.ui.screens.game.party_seats import PartySeats
from feltwise.ui.screens.game.shot_clock import ShotClockFace
from feltwise.ui.screens.game.standings import Standings
from feltwise.ui.screens.game.tip import TipCard
from feltwise.ui.screens.game.tournament_panel import TournamentPanel
from feltwise.ui.screens.game.undealt import Undealt
from feltwise.ui.table.choice_button import Offer
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.table.overlay import Overlay, final_table_overlay, result_overlay
from feltwise.ui.table.view import TableView
from feltwise.ui.widgets.controls import button, forbid
from feltwise.ui.widgets.dialogs import ask
from feltwise.ui.widgets.screen import Screen
from feltwise.words.narration import Narrator
from feltwise.words.numbers import numeral
from feltwise.words.party import cost_of_ending, purchases
from feltwise.words.stakes import stakes_text
from feltwise.words.tournament import (
    final_table_drawn,
    news_of,
    news_of_the_deal,
    own_change,
    the_bubble,
    why_you_move,
)


class GameScreen(Screen):
    keys = TableKeys
    to_settings = Signal()

    def __init__(self, controller: Controller, options: Options, context: Context) -> None:
        super().__init__(context)
        self.controller, self.options = controller, options
        self.game: Game | None = None  # as far as the table has shown
        self._break: Break | None = None
        self._last_hand: Record | None = None
        self._to_the_end = False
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
        self.hud = Hud(self.table, controller.sitting_id, options.key, context)
        self.table.tabs.addTab(self.standings, _("Standings"))
        self.top_up = button(_("Top up"), self.toggle_top_up, "quiet")
        self.top_up.setEnabled(False)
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
            self.party.changed.connect(self._offer_the_next_hand)
            self.leave.setText(_("End game"))
            buttons.insert(0, self.party.button)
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

        queue = self.table.queue
        controller.cued.connect(hints.foresee)
        controller.cued.connect(queue.push)
        controller.paused_changed.connect(self._pause_changed)
        controller.blind_level_reached.connect(self._announce_blinds)
        controller.played_elsewhere.connect(self._show_game)
        queue.reached.connect(self._reached)
        queue.break_over.connect(self._break_over)
        queue.time_saved.connect(controller.credit)
        self.table.turn.answered.connect(controller.act)
        self.table.skipped.connect(self._skip)
        controller.timed_out.connect(self._timed_out)
        controller.moved_on.connect(self._moved_on)
        controller.left_hand_ended.connect(self._left_hand_ended)
        context.settings.changed.connect(self._apply_settings)
        self._apply_settings()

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

    def toggle_top_up(self) -> None:
        if self.top_up.isEnabled():
            self.controller.topping_up = not self.controller.topping_up
            self._offer_top_up()

    def ask_to_leave(self) -> None:
        game = self.game
        if game and self.party:
            ask(
                self, _("End the game?"), cost_of_ending(game), _("End game"), self.controller.leave
            )
        elif game and game.finish:
            self.controller.pay_prize()
            self.done.emit()
        elif game and not (self.options.tournament or (self.table.in_hand and not self._break)):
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
        if was != now.top_up_under and self._break and self._break.game.needs_rebuy:
            self._begin_break(self._break)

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
        self.table.queue.skipping = self._to_the_end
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
            self._break = None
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
        if self._to_the_end:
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
        self._offer_top_up()

    def _offer_top_up(self) -> None:
        assert self.game is not None
        wanted, chips = self.controller.topping_up, self.controller.top_up_to_full(self.game)
        self.top_up.setText(_("Cancel top-up") if wanted else _("Top up"))
        stack = numeral(self.options.stack)
        full = _("You already have a full stack of {stack}.").format(stack=stack)
        short = self.game.room_to_top_up
        why_not = _("Your bankroll is empty.") if short else full
        tip = _("Add chips before the next hand, up to a full stack of {stack}").format(stack=stack)
        forbid(self.top_up, "" if wanted or chips else why_not, tip)

    def _begin_break(self, pause: Break) -> None:
        self._break, self._last_hand = pause, self.controller.hand_seen()
        self._show_game(pause.game)
        if self.party:
            self.party.follow(pause.game, pause)
        if self.table.in_hand or self.party:
            self.table.queue.skipping = False  # a person's own result is always seen
        to_come = undealt(self.controller.sitting.hand)
        self.undealt.hand_ended(self._last_hand, to_come, in_sight=True)
        if self.context.settings.now.show_undealt and not self._to_the_end:
            self.undealt.reveal()
        self._offer_the_next_hand()

    def _offer_the_next_hand(self) -> None:
        if not (pause := self._break):
            return
        bar, game, hand, seat = self.table.bar, pause.game, pause.view.hand, pause.view.seat
        self._say_outcome(pause)
        if self.party and self.party.hold_up():
            return
        unasked = self.controller.top_up_due(game) and not self.controller.topping_up
        if game.needs_rebuy and not unasked:
            self._offer_rebuy(game)
        elif self._has_result(pause):
            bar.offer([Offer(_("See the result"), TableKeys.NEXT, "primary", self._hurry)])
        elif seat is not None or self.party:
            choices = [Offer(_("Replay"), TableKeys.REPLAY, choose=self.replay)]
            choices.append(Offer(_("Next hand"), TableKeys.NEXT, "primary", self._hurry))
            if seat is not None and seat in hand.claimants and seat not in hand.shown:
                show = partial(self.controller.act, pause.token, Show(seat))
                choices.insert(0, Offer(_("Show cards"), TableKeys.SHOW, choose=show))
            bar.offer(choices, self.undealt if self.undealt.on_offer else None)
            if self._waits_between_hands:
                self.table.commentator.tell(_("{key} deals").format(key=TableKeys.NEXT.cap))

    @property
    def _waits_between_hands(self) -> bool:
        """A party always does, so that all of them see how the hand ended."""
        wanted = self.context.settings.now.wait_between_hands and not self.table.queue.skipping
        return wanted or bool(self.party)

    def _outcome(self, pause: Break) -> str:
        assert self.table.step is not None
        names = self.table.step.table.names
        return Narrator(names, self.table.amounts.text, pause.view.seat).outcome(pause.view.hand)

    def _say_outcome(self, pause: Break) -> None:
        if pause.game.on_the_bubble and 0 in pause.view.hand.stacks:
            self.table.bar.say(f"{self._outcome(pause)} {the_bubble()}", "notice", aloud="")
        else:
            self.table.bar.say(self._outcome(pause))

    def _offer_rebuy(self, game: Game) -> None:
        bar, chips = self.table.bar, self.controller.top_up_to_full(game)
        news = _("Buy in again to keep your seat.")
        news = news if chips else _("Your bankroll is empty too: reset it in Settings.")
        bar.say(f"{bar.status.text()} {news}", "notice", aloud=news)
        words = _("Rebuy {chips}").format(chips=numeral(chips))
        rebuy = Offer(words, TableKeys.NEXT, "primary", self._rebuy) if chips else None
        bar.offer([Offer(_("Leave"), choose=self.controller.leave), None, rebuy])

    def _rebuy(self) -> None:
        self.table.queue.finish()  # first, while the table is still held up
        self.controller.topping_up = True
        self._hurry()

    def _has_result(self, pause: Break) -> bool:
        game = pause.game
        just_out = pause.view.seat is not None
        return bool(game.finish) and (game.over or just_out)

    def _break_over(self, pause: Break) -> None:
        watching = pause.view.seat is None and not self.party
        if self._has_result(pause):
            self._show_result(pause)
        elif watching or not (self._waits_between_hands or self.undealt.holding):
            held_up = pause.game.needs_rebuy and not self.controller.top_up_due(pause.game)
            swept_away = not (self.table.queue.speed or held_up)
            if swept_away and pause.view.seat in pause.view.hand.shown:
                last_hand = _("Last hand: {outcome}").format(outcome=self._outcome(pause))
                self.table.felt.caption.put_up(last_hand)
            self.controller.next_hand(pause.token)

    def _hurry(self) -> None:
        """End the break now."""
        if pause := self._break:
            self.table.queue.finish()
            if not self._has_result(pause):
                self.controller.next_hand(pause.token)

    def _skip(self) -> None:
        if self._break:
            self._hurry()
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
        if self._break:
            self.controller.next_hand(self._break.token)

    def _skip_to_the_end(self) -> None:
        self._to_the_end = self.controller.hurried = self.table.commentator.news_only = True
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

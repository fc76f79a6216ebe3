"""A game being played: the table view joined to its controller.

What only a party, a pool or a tournament needs is imported for one, so that the launch stays quick.
"""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal, Slot

from feltwise.base.language import N_, _
from feltwise.control.context import Context
from feltwise.control.play.controller import Controller
from feltwise.control.play.cues import Break, Cue, Prompt, Step
from feltwise.control.routes import Replay
from feltwise.game.options import Options
from feltwise.game.protocol import Game
from feltwise.records.record import Record
from feltwise.rules.actions import Check, Fold, PlayerAction
from feltwise.rules.dealer import undealt
from feltwise.teach.coach.account import BotAccount
from feltwise.teach.explanations.comforts import fast_fold, out_of_time
from feltwise.ui.panels.coach.bot_account import AskABot
from feltwise.ui.panels.coach.panel import add_coach
from feltwise.ui.panels.hud.overlay import Hud
from feltwise.ui.screens.game.between_hands import BetweenHands
from feltwise.ui.screens.game.header import GameHeader
from feltwise.ui.screens.game.leaving import confirm_leaving
from feltwise.ui.screens.game.pause import PauseButton
from feltwise.ui.screens.game.shot_clock import ShotClockFace
from feltwise.ui.screens.game.standings import Standings
from feltwise.ui.screens.game.tip import TipCard
from feltwise.ui.screens.game.top_up import TopUpButton
from feltwise.ui.screens.game.undealt import Undealt
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.table.view import TableView
from feltwise.ui.widgets.controls import button
from feltwise.ui.widgets.dialogs import ask
from feltwise.ui.widgets.screen import Screen
from feltwise.words.numbers import numeral
from feltwise.words.party import purchases
from feltwise.words.tournament import (
    news_of,
)

if TYPE_CHECKING:
    from feltwise.game.party import Party
    from feltwise.ui.screens.game.hand_over import HandOverBar
    from feltwise.ui.screens.game.party_seats import PartySeats
    from feltwise.ui.screens.game.tournament_scenes import TournamentScenes


class GameScreen(Screen):
    keys = TableKeys
    to_settings = Signal()

    def __init__(self, controller: Controller, options: Options, context: Context) -> None:
        super().__init__(context)
        self.controller, self.options = controller, options
        self.game: Game | None = None  # as far as the table has shown
        self._last_hand: Record | None = None
        self.table = TableView(context)
        self.standings = _standings(options)
        self.coach = add_coach(self.table, context)
        hints = self.coach.advise()
        self.ask_a_bot = AskABot(self.coach, self.table, controller, context)
        self.tip = TipCard(self.coach, self.table, context, alone=not options.party)
        self.undealt = Undealt(self.table, self.coach)
        self.shot_clock = ShotClockFace(controller.turn_timer, context.settings)
        self.table.pin(self.shot_clock)
        self._explained_until = 0  # the last hand in which the coach's aside is shown
        if options.pooled:
            self._join_the_pool()
        self.coach.learner_changed.connect(self._fit_the_learner)
        self._fit_the_learner()
        self.hud = Hud(self.table, controller.sitting.id, options.key, context)
        self.table.tabs.addTab(self.standings, _("Standings"))
        self.top_up = TopUpButton(controller)
        self.pause = PauseButton(self.table, controller)
        self.leave = button(_("Leave"), self.ask_to_leave, "quiet")
        rankings = button(_("Rankings"), self.table.toggle_rankings, "quiet")
        to_settings = button(_("Settings"), self.to_settings.emit, "quiet")
        buttons = [self.top_up, self.pause, rankings, to_settings, self.leave]
        self.hand_over: HandOverBar | None = None
        self.party: PartySeats | None = None
        if party := options.party:
            buttons.insert(0, self._seat_the_party(party).button)
        self._between = BetweenHands(
            self, self.table, controller, context.settings, self.undealt, self.party, self.replay
        )
        self.tournament = self._stage_the_tournament() if options.tournament else None
        self.header = GameHeader(buttons, lambda: controller.clock)
        waits = _(_PRACTICE) if controller.practice else _("The game waits for you.")
        self.header.back.setToolTip(waits)
        if options.tournament or party:
            self.top_up.hide()  # and not left out: with no parent it would never be freed
        self.lay_out(self.header, self.table)
        self.bind({TableKeys.REPLAY: self.replay})
        self.setFocusProxy(self.table)
        controller.cued.connect(hints.foresee)
        self._join_to_the_controller()
        context.settings.changed.connect(self._apply_settings)
        self._apply_settings()

    def _join_the_pool(self) -> None:
        from feltwise.ui.screens.game.fast_fold import FastFold

        FastFold(self.table, self.controller)
        self.controller.left_hand_ended.connect(self._left_hand_ended)
        self.coach.say_too(fast_fold())
        self._explained_until = 1

    def _seat_the_party(self, party: "Party") -> "PartySeats":
        from feltwise.ui.screens.game.hand_over import HandOverBar
        from feltwise.ui.screens.game.party_seats import PartySeats

        self.hand_over = HandOverBar(self.table, self.controller, party, self.context.settings)
        self.party = PartySeats(self, self.table, self.controller, party)
        self.leave.setText(_("End game"))
        return self.party

    def _stage_the_tournament(self) -> "TournamentScenes":
        from feltwise.ui.screens.game.tournament_scenes import TournamentScenes

        scenes = TournamentScenes(self, self.table, self.controller, self.pause, self._between)
        scenes.explained.connect(self.coach.say_too)
        scenes.watching.connect(self.ask_a_bot.close)
        scenes.to_report.connect(self.done)
        return scenes

    def _join_to_the_controller(self) -> None:
        controller, queue = self.controller, self.table.queue
        controller.cued.connect(queue.push)
        controller.played_elsewhere.connect(self._show_game)
        queue.reached.connect(self._reached)
        queue.time_saved.connect(controller.credit)
        self.table.turn.answered.connect(controller.act)
        self.table.skipped.connect(self._skip)
        controller.timed_out.connect(self._timed_out)

    def shut(self) -> None:
        self.table.shut()
        self.controller.close()

    def toggle_pause(self) -> None:
        self.pause.click()

    def replay(self) -> None:
        if self._last_hand:
            self.context.routes.replay.emit(Replay([self._last_hand]))
        else:
            self.table.bar.say(_("There is nothing to replay until a hand has ended."), "notice")

    def ask_to_leave(self) -> None:
        game = self.game
        if game and self.party:
            confirm_leaving(self, _("End the game?"), game, self.controller.leave)
        elif game and game.finish:
            self.controller.pay_prize()
            self.done.emit()
        elif game and not (
            self.options.tournament or (self.table.in_hand and not self._between.current)
        ):
            self.controller.leave()
        elif game and self.controller.practice:
            ask(self, _("Leave the table?"), _(_PRACTICE), _("Leave"), self.controller.leave)
        elif game:
            aside = _("To take a break and keep your seat, choose Lobby instead.")
            confirm_leaving(self, _("Leave the table?"), game, self.controller.leave, aside)

    @Slot()
    def _apply_settings(self) -> None:
        now, controller = self.context.settings.now, self.controller
        was, controller.top_up_under = controller.top_up_under, now.top_up_under
        controller.lingers = now.show_undealt
        self.standings.count_in(now.big_blinds)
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
            if self.tournament:
                self.tournament.reached(cue)
        elif isinstance(cue, Break):
            self._begin_break(cue)
        elif isinstance(cue, Prompt) and self.table.turn.prompt is cue:
            self.controller.asked(cue)

    def _show_game(self, game: Game) -> None:
        was, self.game = self.game, game
        for news in news_of(was, game) if was else ():
            self.table.log.announce(news)
        self.header.show_game(game, self.controller.practice)
        self.standings.show_game(game)
        self.top_up.follow(game)
        if self.tournament:
            self.tournament.follow(game)

    def _begin_break(self, pause: Break) -> None:
        self._last_hand = self.controller.hand_seen()
        self._show_game(pause.game)
        self._between.begin(pause, self._last_hand)

    def _skip(self) -> None:
        if self._between.current:
            self._between.hurry()
        elif not (self.table.turn.prompt or (self.hand_over and self.hand_over.waiting)):
            self.table.queue.skip()


_PRACTICE = N_("This is a practice table: it cannot be resumed, and your bankroll does not change.")


def _standings(options: Options) -> Standings:
    if options.tables == 1:
        return Standings()
    from feltwise.ui.screens.game.tournament_panel import TournamentPanel

    return TournamentPanel()

"""The table as it is seen: the felt, the action bar and the side panel, fed by one queue.

It shows cues and asks for answers, and knows nothing of who is running the game.
"""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QGridLayout, QTabWidget, QWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.play.cues import Break, Cue, Prompt, Step
from feltwise.game.pace import SPEEDS
from feltwise.game.sitting import bound_to_act
from feltwise.game.sizes import parse_sizes
from feltwise.game.table import DEFAULT_NAME, PLAYER_CHAIR
from feltwise.records.units import Units
from feltwise.rules.hand import Phase
from feltwise.rules.seat_view import SeatView
from feltwise.teach.coach.learner import Learner
from feltwise.ui.felt.seats_model import SeatsModel
from feltwise.ui.felt.view import FeltView
from feltwise.ui.table.action_bar import GUARD_MS, ActionBar
from feltwise.ui.table.animation_queue import AnimationQueue
from feltwise.ui.table.chances import Chances
from feltwise.ui.table.choice_button import Offer
from feltwise.ui.table.commentator import Commentator
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.table.log_model import LogModel
from feltwise.ui.table.log_view import LogView
from feltwise.ui.table.sounds import play_sound, sound_of
from feltwise.ui.table.turn import TurnControls
from feltwise.ui.widgets.commands import KeyPress
from feltwise.ui.widgets.controls import holds_focus
from feltwise.ui.widgets.layouts import column, frame, row, spaced
from feltwise.words.amounts import Amounts
from feltwise.words.numbers import numeral

_WHEEL_NOTCH = 120


class TableView(QWidget):
    skipped = Signal()
    animated = True  # or else Space has nothing to skip, and is the screen's

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(_("Poker table"))
        self.setAccessibleDescription(_("F1 lists the keys."))
        self._context = context
        self._wheel = 0
        self._private = False  # one of a party has their cards up
        self.step: Step | None = None  # the last one shown
        self.units = Units()  # a recorded hand may be in cents, and in a currency
        self.overlay: QWidget | None = None
        self.fast_fold: Offer | None = None  # out of turn
        self.seats, self.log = SeatsModel(), LogModel()
        self.felt, self.bar, self._log_view = FeltView(self.seats), ActionBar(), LogView(self.log)
        self.queue, self.turn = AnimationQueue(self.felt), TurnControls(self.bar)
        self._chances = Chances(self.seats, self)
        self.commentator = Commentator(self.felt, self.queue)
        self.tabs = QTabWidget(usesScrollButtons=False, elideMode=Qt.TextElideMode.ElideRight)
        self.tabs.tabBar().setAccessibleName(_("Side panel"))
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.addTab(self._log_view, _("Hand log"))

        self._over_felt = spaced(QGridLayout(), gap=0)
        self._over_felt.addWidget(self.felt, 0, 0)
        table = self._column = column(self._over_felt, self.bar, gap=0, grow=self._over_felt)
        self._side = frame("side", column(self.tabs))
        self._row = row(table, self._side, gap=0, grow=table)
        self.setLayout(self._row)

        self.queue.reached.connect(self._show)
        self.queue.seen.connect(self._put_in_words)
        self.felt.card_clicked.connect(self.turn.choose_card)
        self.turn.card_chosen.connect(self.felt.choose)
        self.log.announced.connect(self.commentator.tell)
        self.bar.warned.connect(self.commentator.tell)
        self._chances.changed.connect(self.commentator.forget_chances)
        self._chances.given.connect(self.commentator.tell_chances)
        context.settings.changed.connect(self._apply_settings)
        self._apply_settings()
        self._bind_keys()

    @property
    def amounts(self) -> Amounts:
        if self.step and self._context.settings.now.big_blinds:
            return Amounts(self.step.view.hand.setup.min_bet, self.units)
        return Amounts(units=self.units)

    @property
    def in_hand(self) -> bool:
        """Whether the person still holds cards, as far as the table has shown."""
        return self.step is not None and self.step.view.seat in self.step.view.hand.claimants

    def cover(self, overlay: QWidget | None) -> None:
        if self.overlay:
            self.overlay.hide()
            self.overlay.deleteLater()
        self.overlay = overlay
        if overlay:
            self._over_felt.addWidget(overlay, 0, 0)
            overlay.show()
            self.commentator.tell(overlay.accessibleName())
        self.setFocus()

    def pin(self, widget: QWidget) -> None:
        """Over the felt, in the corner above the buttons."""
        corner = Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignRight
        self._over_felt.addWidget(widget, 0, 0, corner)

    def replace_bar(self, footer: QWidget) -> None:
        """For a table at which nobody acts. Its keys then go to the screen."""
        self._column.addWidget(footer)
        self.bar.hide()
        self.bar.setEnabled(False)

    def toggle_rankings(self) -> None:
        """The chart stays open, so it marks no hand of a party's."""
        view = self.step.view if self.step else None
        if view and self.step and self.step.party:
            view = SeatView.of(view.hand, None)
        self._context.routes.rankings.emit(view)

    def shut(self) -> None:
        """Call this before the view is deleted."""
        self.queue.stop()
        self.turn.end()

    def set_paused(self, paused: bool) -> None:
        if holds_focus(self.bar):
            self.setFocus()  # or Qt would pass it from the disabled bar to the next button
        self.bar.setEnabled(not paused)
        self.bar.setToolTip(_("The table is paused.") if paused else "")
        self.turn.set_paused(paused)
        self.queue.set_paused(paused)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.bar.sizing and not self.tabs.underMouse():
            # A touchpad sends a notch in many small parts.
            self._wheel += event.angleDelta().y() or event.angleDelta().x()
            if notches := int(self._wheel / _WHEEL_NOTCH):
                self._wheel -= notches * _WHEEL_NOTCH
                fine = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
                self.bar.sizer.nudge(notches, bool(fine))

    def _bind_keys(self) -> None:
        """Only the rankings work while the bar is disabled, as it is at a paused table."""
        keys, bar, sizer = TableKeys, self.bar, self.bar.sizer
        for command in (keys.FOLD, keys.CALL, keys.RAISE, keys.CONFIRM, keys.NEXT, keys.SHOW):
            command.bind(self, partial(bar.press, command), partial(bar.button_for, command))
        keys.CONFIRM.bind(self, partial(bar.press, keys.RAISE), sizer.box.hasFocus)
        keys.ALL_IN.bind(self, sizer.choose_all_in, lambda: bar.sizing)
        keys.PRESET.bind_keys(
            self, lambda press: sizer.choose_preset(press.digit - 1), lambda: bar.sizing
        )
        keys.SIZE.bind_keys(self, self._nudge, lambda: bar.sizing)
        keys.TYPE.bind_keys(self, lambda press: sizer.start_typing(press.key), lambda: bar.sizing)
        keys.DISCARD.bind_keys(
            self, self._discard, lambda: bar.isEnabled() and self.turn.discarding
        )
        keys.ESCAPE.bind(self, self.setFocus, self._keys_are_elsewhere)
        keys.SKIP.bind(self, self._skip, lambda: self.animated and bar.isEnabled())
        keys.RANKINGS.bind(self, self.toggle_rankings)

    def _keys_are_elsewhere(self) -> bool:
        on_the_felt = holds_focus(self.felt)
        return self.bar.isEnabled() and (on_the_felt or self.bar.sizer.box.hasFocus())

    def speak_to(self, learner: Learner) -> None:
        """A beginner is spared the kickers and the seats' names, until their lessons."""
        kickers, seats = (not learner.beginner or learner.knows(t) for t in ("Kicker", "Position"))
        self.felt.verbosity = replace(self.felt.verbosity, names_kickers=kickers)
        self.seats.disguise = partial(replace) if seats else partial(replace, position=None)

    def _nudge(self, press: KeyPress) -> None:
        across, down = press.arrow
        self.bar.sizer.nudge(across - down, fine=press.shifted)

    def _discard(self, press: KeyPress) -> None:
        assert self.turn.prompt is not None
        self.turn.choose_card(sorted(self.turn.prompt.view.hole, reverse=True)[press.digit - 1])

    def _show(self, cue: Cue) -> None:
        if isinstance(cue, Step):
            self._show_step(cue)
        elif isinstance(cue, Prompt):
            self.queue.skipping = False
            self.turn.begin(cue, self.amounts, self._context.settings.now.auto_muck)
            if self.turn.prompt is cue:  # and not answered ahead
                self.felt.verbosity = replace(self.felt.verbosity, explains=True)
                self.commentator.tell_turn()
        elif isinstance(cue, Break):
            self.commentator.speak_soon()
        now = self._context.settings.now
        shown = self.queue.speed and not self.queue.skipping
        heard = self.turn.prompt if isinstance(cue, Prompt) else shown
        if now.sound and heard and (sound := sound_of(cue)):
            play_sound(sound, now.volume)

    def _show_step(self, step: Step) -> None:
        self.step = step
        hand, seat, table = step.view.hand, step.view.seat, step.table
        explains = bool(step.game) or self.seats.looking_back
        by_name = step.party.open_cards if step.party else step.again
        self.felt.verbosity = replace(self.felt.verbosity, explains=explains, by_name=by_name)
        self.felt.faces = self._faces_at(step)
        self.seats.show(table, step.view)
        if step.party and step.again:
            self._change_hands(step)
        self._chances.follow(hand)
        if step.event is None:
            self.felt.set_amounts(self.amounts)
            self.felt.show_undealt(())
        self.bar.pre_actions.follow(step.view, self.amounts)
        if step.party:  # nobody chooses ahead, as the others would see it
            self.bar.wait()
        elif seat is not None and not self.in_hand:
            self.bar.offer([Offer(_("Skip hand"), TableKeys.SKIP, choose=self._skip)])
        elif seat is not None:
            bets_to_come = seat in hand.betting.with_chips and not hand.all_in_ended_betting
            fold = self.fast_fold if bound_to_act(hand, seat) else None
            self.bar.wait(bets_to_come and not hand.shown and not hand.pots_awarded, fold)
        if hand.phase is Phase.BET and hand.to_act not in (None, seat):
            self.bar.say(_("Waiting for {name}.").format(name=table.seated[hand.to_act or 0].name))
        else:
            self.bar.say("")

    def _change_hands(self, step: Step) -> None:
        """Nothing of one person's view may last into the next, even for a frame."""
        self.turn.end()
        self.turn.names = step.table.names
        self.felt.caption.put_away()
        self.felt.draw()
        if self._private and step.view.seat is None:
            self.commentator.start_over()
        self._private = step.view.seat is not None

    def _faces_at(self, step: Step) -> dict[int, str]:
        """A hand from a file may have anyone in the person's chair."""
        if step.party:
            faces = {each.name: each.face for each in step.party.members}
            return {chair: faces[step.table.players[chair].name] for chair in step.table.people}
        now, seated = self._context.settings.now, step.table.chairs[PLAYER_CHAIR]
        own = step.game or (seated and seated.name in (now.name, DEFAULT_NAME, _("You")))
        return {PLAYER_CHAIR: now.face if own else ""}

    def _put_in_words(self, step: Step) -> None:
        self.log.add_step(step, self.amounts)
        number = _("Hand {number}").format(number=numeral(step.table.hand_number))
        self.commentator.follow(
            step, self.log.heading or (number if step.game else _("A new hand"))
        )
        best = None if step.view.seat is None else step.view.hand.best(step.view.seat)
        # With two boards there are two hands, and the felt says which is which.
        named = best if self.in_hand and not step.view.hand.run else None
        self.bar.name_hand(named, self.felt.verbosity.names_kickers)

    def _skip(self) -> None:
        self.skipped.emit()

    def _apply_settings(self) -> None:
        now = self._context.settings.now
        self.queue.speed, self.queue.moving = SPEEDS[now.speed], not now.reduced_motion
        self.bar.guard_ms = GUARD_MS if self.queue.speed else 0
        self.felt.set_felt(now.felt)
        self.felt.set_amounts(self.amounts)
        self.turn.count_in(self.amounts, *map(parse_sizes, (now.sizes_before, now.sizes_after)))

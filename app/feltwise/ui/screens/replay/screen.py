"""Recorded hands on the real table, to step through."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from textwrap import fill

from PySide6.QtGui import QHideEvent, QShowEvent

from feltwise.base.language import _, pgettext
from feltwise.control.context import Context
from feltwise.control.play.play_on import PlayOn
from feltwise.control.play.replayer import Replayer
from feltwise.control.routes import HandToStudy, RecordList, Replay
from feltwise.control.timers import timer
from feltwise.game import pace
from feltwise.game.chair_state import ChairState
from feltwise.records.database.library import Library
from feltwise.records.record import Record
from feltwise.rules.errors import Refused
from feltwise.rules.retelling import automatic_events
from feltwise.teach.review.grades import prizes_of
from feltwise.teach.stepping.captions import headline, what_next
from feltwise.teach.stepping.recorded_table import heading_of
from feltwise.ui.panels.coach.panel import add_coach
from feltwise.ui.screens.replay.deck_tab import DeckTab
from feltwise.ui.screens.replay.grades import HandGrades
from feltwise.ui.screens.replay.header import ReplayHeader
from feltwise.ui.screens.replay.keys import ReplayKeys as Keys
from feltwise.ui.screens.replay.marks import MarkButtons
from feltwise.ui.screens.replay.play_on import PlayOnScreen
from feltwise.ui.screens.replay.transport import Transport
from feltwise.ui.table.choice_button import Offer
from feltwise.ui.table.overlay import Overlay
from feltwise.ui.table.playback import Playback
from feltwise.ui.table.view import TableView
from feltwise.ui.widgets.controls import button, forbid
from feltwise.ui.widgets.dialogs import tell
from feltwise.ui.widgets.screen import Screen
from feltwise.words.narration import Narrator

REST_MS = 700  # at each stop while playing, at normal speed


class ReplayScreen(Screen):
    keys = Keys

    def __init__(self, hands: RecordList, context: Context) -> None:
        super().__init__(context)
        self.hands, self.place = hands, 0
        self.events: Sequence[int] = ()  # as in `Replay`
        self.replayer: Replayer | None = None
        self.playing = False
        self._wants_cards: bool | None = None  # until the person says

        self.table, self.deck = TableView(context), DeckTab()
        self.marks = MarkButtons(Library(context.profile.folder))
        self.transport = Transport(self.marks)
        self.coach = add_coach(self.table, context)
        self.coach.back.hide()
        self.grades = HandGrades(self.table, self.coach, self.transport.scrubber)
        self.table.tabs.addTab(self.deck, _("Deck"))
        self.table.replace_bar(self.transport)
        self.table.seats.looking_back = True
        self.table.seats.disguise = self._with_its_action
        self.reveal = button("", self.toggle_cards, "faces")
        self.review = button(_("Review"), self.grades.review, "step")
        self.study = button(_("Study this spot"), self._study, "step")
        self.header = ReplayHeader(self.review, self.study, self.reveal)
        self.lay_out(self.header, self.marks.strip, self.table)
        self.setFocusProxy(self.table)

        self._playback = Playback(self.table)
        self._rest = timer(self, REST_MS, self._step_on)
        self._playback.left.connect(self._rest.stop)
        self._playback.left.connect(self._offer)
        self._playback.arrived.connect(self._arrive)
        self.transport.chosen.connect(self.go)
        self.grades.chosen.connect(self.go)
        self.header.hand_chosen.connect(self.open_hand)
        context.settings.changed.connect(self._show_again)
        self._bind_keys()
        self._show_record(None)

    @classmethod
    def of(cls, replay: Replay, context: Context) -> "ReplayScreen":
        screen = cls(replay.hands, context)
        screen.done.connect(lambda: replay.left_at(screen.place))
        screen.events = replay.events
        screen.open_hand(replay.place)
        return screen

    @property
    def stop(self) -> int:
        """The present one's number."""
        return self.replayer.stops.at.number if self.replayer else 0

    def open_hand(self, place: int) -> None:
        self.place, events = place, self.events[place] if self.events else 0
        self.header.show_place(place, len(self.hands))
        try:
            self._show_record(self.hands[place], events)
        except Refused as refusal:
            self._show_record(None)
            self.table.cover(Overlay(_("This hand cannot be shown"), fill(str(refusal)[:300]), []))

    def go(self, stop: int) -> None:
        if self.replayer:
            self.playing = False
            self.replayer.go(self.replayer.stops.line[stop])

    def forward(self) -> None:
        self.playing = False
        self._step_on()

    def back(self) -> None:
        self.go(max(0, self.stop - 1))

    def toggle_playing(self) -> None:
        if not self.replayer:
            return
        self.playing = not self.playing
        self._rest.stop()
        if self.playing and not self.replayer.stops.at.followed:
            self.replayer.to_start()
        elif self.playing and self.table.queue.idle:
            self._step_on()
        self._offer()

    def toggle_cards(self) -> None:
        if self.replayer and self.reveal.isEnabled():
            self.replayer.turn_cards()
            self._wants_cards = self.replayer.revealed

    def play_on(self) -> None:
        if self.replayer and (decision := self.replayer.stops.decision_near()):
            stop, seat = decision
            try:
                play_on = PlayOn(self.replayer.record, stop.hand, seat)
            except Refused as refusal:
                tell(self, _("This hand cannot be played on"), str(refusal))
            else:
                self.context.routes.screen.emit(screen := PlayOnScreen(play_on, self.context))
                screen.same_cards()

    def shut(self) -> None:
        self._rest.stop()
        self.context.settings.changed.disconnect(self._show_again)
        self.table.shut()

    def showEvent(self, event: QShowEvent) -> None:
        self.marks.read_again()  # the same hand may have been open on top

    def hideEvent(self, event: QHideEvent) -> None:
        if self.playing:
            self.toggle_playing()

    def _bind_keys(self) -> None:
        self.bind(
            {
                Keys.BACK: self.back,
                Keys.FORWARD: self.forward,
                Keys.PLAY: self.toggle_playing,
                Keys.START: partial(self.go, 0),
                Keys.END: partial(self.go, -1),
                Keys.PREVIOUS: partial(self.header.turn, -1),
                Keys.NEXT: partial(self.header.turn, 1),
                Keys.REVEAL: self.toggle_cards,
                Keys.PLAY_ON: self.play_on,
                Keys.REVIEW: self.grades.review,
                Keys.NEXT_GRADE: partial(self.grades.turn, 1),
                Keys.PREVIOUS_GRADE: partial(self.grades.turn, -1),
                Keys.STUDY: self._study,
                Keys.BOOKMARK: self.marks.toggle_bookmark,
                Keys.NOTE: self.marks.edit_note,
                Keys.CLOSE: self.done.emit,
            }
        )
        Keys.STREET.bind_keys(self, lambda press: self.transport.choose_mark(press.digit - 1))

    def _show_record(self, record: Record | None, events: int = 0) -> None:
        self.replayer = replayer = Replayer(record, self._wants_cards) if record else None
        self.playing = False
        self._playback.follow(replayer)
        self.grades.follow(replayer, events)
        self.header.show_record(record)
        self.marks.show_record(record)
        self.table.cover(None)
        self.table.tabs.setEnabled(record is not None)
        self.transport.setEnabled(record is not None)
        tabs = self.table.tabs
        tabs.setTabVisible(tabs.indexOf(self.deck), bool(record and record.deck))
        if record and replayer:
            self.table.units, self.table.log.heading = record.units, heading_of(record)
            self.table.log.automatic = automatic_events(record.hand, record.automatic)
            self.coach.by_name = record.hero is None
            self.transport.lay_out(replayer.stops)
            self.deck.show_deck(record, replayer.table.names)
            replayer.go(replayer.stops.after_events(events))
        else:
            self.transport.say("", "")
            self._offer()

    def _study(self) -> None:
        """The decision whose grade is on show, or else the nearest."""
        if self.replayer and (view := self.replayer.betting_near()):
            graded = self.grades.on_show
            view = graded.grade.view if graded else view
            self.context.routes.study.emit(HandToStudy(view, prizes_of(self.replayer.record)))

    def _show_again(self) -> None:
        if self.replayer:
            self.replayer.show_again()

    def _step_on(self) -> None:
        if self.replayer and self.replayer.stops.at.followed:
            self.replayer.forward()
        else:
            self._playback.hurry()
            self._offer()

    def _arrive(self) -> None:
        assert self.replayer is not None
        record, stop = self.replayer.record, self.replayer.stops.at
        narrator = Narrator(self.replayer.table.names, self.table.amounts.text, record.hero)
        coming = what_next(stop, record, narrator)
        self.transport.say(headline(stop, narrator), coming)
        self.grades.arrive()
        if not stop.followed:
            self.playing = False
            self.table.commentator.tell(coming)
        elif not stop.before and (note := self.marks.note.text()):
            self.table.commentator.tell(_("Your note: {note}").format(note=note))
        if self.playing:
            self._rest.start(round(REST_MS * max(self.table.queue.speed, pace.SPEEDS["fast"])))
        self._offer()

    def _offer(self) -> None:
        stops = self.replayer.stops if self.replayer else None
        more = stops and stops.has_more_to_reveal
        hiding = more and self.replayer and self.replayer.revealed
        self.reveal.setText(_("Hide cards") if hiding else _("Reveal cards"))
        tip = Keys.REVEAL.tip(_("Turn up every card that the record gives, or hide them again"))
        forbid(self.reveal, "" if more else _("The record gives no other cards."), tip)
        nothing = _("The record has no decision to grade, or does not give the cards.")
        tip = Keys.REVIEW.tip(_("Go to the costliest decision"))
        forbid(self.review, "" if self.grades.any else nothing, tip)
        first = "" if self.stop else _("This is the deal.")
        last = "" if stops and stops.at.followed else _("This is the end.")
        decision = stops and stops.decision_near()
        no_decision = "" if decision else _("Nobody has a decision to make in this hand.")
        betting = self.replayer and self.replayer.betting_near()
        why_not = "" if betting else _("Nobody has a bet to decide on in this hand.")
        forbid(self.study, why_not, Keys.STUDY.tip())
        self.transport.offer(
            Offer(_("Back"), Keys.BACK, choose=self.back, why_not=first),
            Offer(
                _("Pause") if self.playing else pgettext("start the replay", "Play"),
                Keys.PLAY,
                choose=self.toggle_playing,
            ),
            Offer(_("Forward"), Keys.FORWARD, choose=self.forward, why_not=last),
            Offer(_("Play on from here"), Keys.PLAY_ON, "primary", self.play_on, no_decision),
        )
        if stops:
            self.transport.show_stop(self.stop)

    def _with_its_action(self, state: ChairState) -> ChairState:
        """Before a showdown, what a player did matters more than the name of their hand."""
        view = self.table.seats.view
        early = view is not None and not view.hand.shown
        return replace(state, best=None) if early and state.last and not state.own else state

"""Recorded hands on the real table, to step through."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from textwrap import fill

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent

from feltwise.control.context import Context
from feltwise.control.play.cues import Step
from feltwise.control.routes import RecordList, Replay, Review
from feltwise.game import pace
from feltwise.records.database.library import Library
from feltwise.records.record import Record
from feltwise.rules.errors import Refused
from feltwise.teach.narration import Narrator
from feltwise.teach.review.grades import gradable
from feltwise.teach.stepping import words
from feltwise.teach.stepping.branch import Branch
from feltwise.teach.stepping.seating import names_of, table_of
from feltwise.teach.stepping.stops import Stops
from feltwise.ui.felt.seats_model import ChairState
from feltwise.ui.panels.coach.panel import add_coach
from feltwise.ui.screens.replay.deck import DeckTab
from feltwise.ui.screens.replay.header import ReplayHeader
from feltwise.ui.screens.replay.marks import MarkButtons
from feltwise.ui.screens.replay.play_on import PlayOnScreen
from feltwise.ui.screens.replay.transport import MARKS, Transport
from feltwise.ui.table.choice_button import Offer
from feltwise.ui.table.log_model import MOST_LINES
from feltwise.ui.table.overlay import Overlay
from feltwise.ui.table.playback import Playback
from feltwise.ui.table.view import SHORTCUT, TableView
from feltwise.ui.widgets.controls import button, forbid
from feltwise.ui.widgets.dialogs import tell
from feltwise.ui.widgets.layouts import column
from feltwise.ui.widgets.screen import Screen

Key = Qt.Key
REST_MS = 700  # at each stop while playing, at normal speed
_REVEAL = "Turn up every card that the record gives, or hide them again (U)"
_NO_HERO = "The record does not say which cards were yours."
_NO_DECISION = "Nobody has a decision to make in this hand."
_NO_MORE = "The record gives no other cards."


class ReplayScreen(Screen):
    def __init__(self, hands: RecordList, context: Context) -> None:
        super().__init__(context)
        self.hands = hands
        self.place = self.stop = 0
        self.stops: Stops | None = None
        self.playing = False
        self._wants_cards: bool | None = None  # until the person says
        self._steps: dict[int, Step] = {}

        self.table, self.deck = TableView(context), DeckTab()
        self.marks = MarkButtons(Library(context.profile.folder))
        self.transport = Transport(self.marks)
        self.coach = add_coach(self.table, context)
        self.coach.back.hide()
        self.table.tabs.addTab(self.deck, "Deck")
        self.table.replace_bar(self.transport)
        self.table.seats.looking_back = True
        self.table.seats.disguise = self._with_its_action
        self.reveal = button("", self.toggle_cards, "faces")
        self.review = button("Review", self.open_review, "step")
        self.header = ReplayHeader(self.done.emit, self.review, self.reveal)
        self.setLayout(column(self.header, self.marks.strip, self.table, gap=0, grow=self.table))
        self.setFocusProxy(self.table)

        self._playback = Playback(self.table)
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._step_on)
        self._playback.arrived.connect(self._arrive)
        self.transport.chosen.connect(self.go)
        self.header.hand_chosen.connect(self.open_hand)
        context.settings.changed.connect(self._show_again)
        self._show_record(None)

    @classmethod
    def of(cls, replay: Replay, context: Context) -> "ReplayScreen":
        screen = cls(replay.hands, context)
        screen.done.connect(lambda: replay.left_at(screen.place))
        screen.open_hand(replay.place, replay.events)
        return screen

    @property
    def revealed(self) -> bool:
        """With no hero there is nobody's view to keep to."""
        no_hero = self.stops is not None and self.stops.record.hero is None
        return no_hero if self._wants_cards is None else self._wants_cards

    def open_hand(self, place: int, events: int = 0) -> None:
        """At the stop where so many of its events had happened."""
        self.place = place
        self.header.show_place(place, len(self.hands))
        try:
            self._show_record(self.hands[place], events)
        except Refused as refusal:
            self._show_record(None)
            self.table.cover(Overlay("This hand cannot be shown", fill(str(refusal)[:300]), []))

    def go(self, stop: int) -> None:
        if self.stops:
            self.playing = False
            self.stop = min(max(stop, 0), self.stops.last)
            self._show_again()

    def forward(self) -> None:
        self.playing = False
        self._step_on()

    def back(self) -> None:
        self.go(self.stop - 1)

    def toggle_playing(self) -> None:
        if self.stops and self.stop == self.stops.last and not self.playing:
            self.go(0)
            self.playing = True
            self._arrive()
        elif self.stops:
            self.playing = not self.playing
            self._rest.stop()
            if self.playing and self.table.queue.idle:
                self._step_on()
        self._offer()

    def toggle_cards(self) -> None:
        if self.reveal.isEnabled():
            self._wants_cards = not self.revealed
            self._steps.clear()
            self._show_again()

    def play_on(self) -> None:
        if self.stops and (decision := self.stops.decision_near(self.stop)):
            try:
                screen = PlayOnScreen(Branch(self.stops, *decision), self.context)
            except Refused as refusal:
                tell(self, "This hand cannot be played on", str(refusal))
            else:
                self.context.routes.screen.emit(screen)
                screen.begin()

    def open_review(self) -> None:
        if self.stops and self.review.isEnabled():
            hands = [self.stops.record]
            self.context.routes.review.emit(Review(lambda: hands, 1))

    def shut(self) -> None:
        self._rest.stop()
        self.context.settings.changed.disconnect(self._show_again)
        self.table.shut()

    def showEvent(self, event: QShowEvent) -> None:
        self.marks.read_again()  # the same hand may have been open on top

    def hideEvent(self, event: QHideEvent) -> None:
        if self.playing:
            self.toggle_playing()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        held: dict[int, Callable[[], object]] = {
            Key.Key_Left: self.back,
            Key.Key_Right: self.forward,
            **dict.fromkeys((Key.Key_P, Key.Key_PageUp), partial(self.header.turn, -1)),
            **dict.fromkeys((Key.Key_N, Key.Key_PageDown), partial(self.header.turn, 1)),
        }
        once: dict[int, Callable[[], object]] = {
            Key.Key_Space: self.toggle_playing,
            Key.Key_Home: partial(self.transport.choose_mark, 0),
            Key.Key_End: partial(self.transport.choose_mark, -1),
            **{Key.Key_1 + n: partial(self.transport.choose_mark, n) for n in range(len(MARKS))},
            Key.Key_U: self.toggle_cards,
            Key.Key_T: self.play_on,
            Key.Key_R: self.open_review,
            Key.Key_B: self.marks.toggle_bookmark,
            Key.Key_E: self.marks.edit_note,
            Key.Key_K: self.table.toggle_rankings,
            Key.Key_Escape: self.done.emit,
        }
        act = (held if event.isAutoRepeat() else held | once).get(event.key())
        if act and not event.modifiers() & SHORTCUT:
            act()
        else:
            event.ignore()

    def _show_record(self, record: Record | None, events: int = 0) -> None:
        self.stops = Stops(record) if record else None
        self.playing = False
        self._steps.clear()
        self.header.show_record(record)
        self.marks.show_record(record)
        self.table.cover(None)
        self.table.tabs.setEnabled(record is not None)
        self.transport.setEnabled(record is not None)
        tabs = self.table.tabs
        tabs.setTabVisible(tabs.indexOf(self.deck), bool(record and record.deck))
        if record and self.stops:
            self.table.units, self.table.log.heading = record.units, words.heading_of(record)
            self.coach.by_name = record.hero is None
            self.transport.lay_out(self.stops)
            self.deck.show_deck(record, names_of(record), self.context.settings.now.four_colours)
            self.go(self.stops.after_events(events))
        else:
            self._playback.clear()
            self.transport.say("", "")
            self._offer()

    def _step(self, number: int) -> Step:
        assert self.stops is not None
        if number not in self._steps:
            table = self._steps[0].table if number else table_of(self.stops.record)
            view = self.stops.view(number, self.revealed)
            self._steps[number] = Step(table, view, pace.of_step(view.hand))
        return self._steps[number]

    def _cues(self, numbers: Iterable[int]) -> list[Step]:
        """With no hero, the coach explains each decision as the seat to act faces it."""
        steps = [self._step(number) for number in numbers]
        view = steps[-1].view
        if view.seat is None and view.hand.legal:
            facing = replace(view, seat=view.hand.to_act)
            steps.append(replace(steps[-1], view=facing, ms=0, again=True))
        return steps

    def _show_again(self) -> None:
        if self.stops:
            self._rest.stop()
            self._offer()
            after_the_start = range(1, self.stops.ends[self.stop] + 1)[-MOST_LINES:]
            self._playback.jump(self._cues([0, *after_the_start]))

    def _step_on(self) -> None:
        self._rest.stop()
        if self.stops and self.stop < self.stops.last:
            shown, wanted = self.stops.ends[self.stop : self.stop + 2]
            self.stop += 1
            self._playback.advance(self._cues(range(shown + 1, wanted + 1)))
        else:
            self._playback.hurry()
        self._offer()

    def _arrive(self) -> None:
        assert self.stops is not None
        record, last = self.stops.record, self.stop == self.stops.last
        hand = self._step(self.stops.ends[self.stop]).view.hand
        narrator = Narrator(names_of(record), self.table.amounts.text, record.hero)
        coming = words.coming(record, hand, narrator, last)
        self.transport.say(words.latest(hand, narrator), coming)
        if last:
            self.table.commentator.tell(coming)
        elif not self.stop and (note := self.marks.note.text()):
            self.table.commentator.tell(f"Your note: {note}")
        self.playing = self.playing and not last
        if self.playing:
            self._rest.start(round(REST_MS * max(self.table.queue.speed, pace.SPEEDS["fast"])))
        self._offer()

    def _offer(self) -> None:
        stops = self.stops
        more = stops is not None and stops.has_more_to_reveal
        self.reveal.setText("Hide cards" if self.revealed and more else "Reveal cards")
        forbid(self.reveal, "" if more else _NO_MORE, _REVEAL)
        own = stops is not None and gradable(stops.record)
        forbid(self.review, "" if own else _NO_HERO, "Have the coach grade your decisions (R)")
        at_the_end = not stops or self.stop == stops.last
        decision = stops and stops.decision_near(self.stop)
        self.transport.offer(
            _choice("Back", "←", self.back, "" if self.stop else "This is the deal."),
            Offer("Pause" if self.playing else "Play", "Space", choose=self.toggle_playing),
            _choice("Forward", "→", self.forward, "This is the end." if at_the_end else ""),
            replace(
                _choice("Play on from here", "T", self.play_on, "" if decision else _NO_DECISION),
                tone="call",
            ),
        )
        if stops:
            self.transport.show_stop(self.stop)

    def _with_its_action(self, state: ChairState) -> ChairState:
        """Before a showdown, what a player did matters more than the name of their hand."""
        view = self.table.seats.view
        early = view is not None and not view.hand.shown
        return replace(state, best=None) if early and state.last and not state.own else state


def _choice(label: str, key: str, choose: Callable[[], object], why_not: str) -> Offer:
    return Offer(label, key, choose=None if why_not else choose, why_not=why_not)

"""A recorded hand played on against the bots, as often as the person likes."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from feltwise.control.context import Context
from feltwise.control.play.cues import Cue
from feltwise.control.play.play_on import PlayOn
from feltwise.rules.actions import Show
from feltwise.rules.hand import Phase
from feltwise.rules.showdown import beaten
from feltwise.teach.narration import Narrator
from feltwise.teach.stepping import words
from feltwise.teach.stepping.branch import Branch
from feltwise.ui.panels.coach.panel import add_coach
from feltwise.ui.table.choice_button import Offer
from feltwise.ui.table.playback import Playback
from feltwise.ui.table.view import TableView
from feltwise.ui.widgets.controls import ElidedLabel, button, label
from feltwise.ui.widgets.layouts import column, frame, row
from feltwise.ui.widgets.screen import Screen

_SAME = "Back to the decision, with the same cards to come (T)"
_NEW = "Back to the decision, with the cards to come shuffled, so that you cannot know them (N)"


class PlayOnScreen(Screen):
    def __init__(self, branch: Branch, context: Context) -> None:
        """Raises `Refused` for a hand that cannot be dealt from a real deck."""
        self.play_on = play_on = PlayOn(branch)
        super().__init__(context)
        self._record, self._seat = branch.stops.record, branch.seat
        self._skipping = False
        self.table = table = TableView(context)
        table.units, table.log.heading = self._record.units, words.heading_of(self._record)
        self.coach = add_coach(table, context)
        self.coach.back.hide()
        self.coach.advise()

        name = play_on.situation.names[self._seat]
        title = "Playing on" if self._seat == self._record.hero else f"Playing on as {name}"
        self.terms = ElidedLabel(kind="muted")
        same, new = button("Same cards", self._same, "step"), button("New cards", self._new, "step")
        same.setToolTip(_SAME)
        new.setToolTip(_NEW)
        leave = button("‹  Replay", self.done.emit, "quiet")
        again = row(label("Try again:", "muted"), same, new, gap=6)
        parts = row(
            leave, label(title, "strong"), self.terms, again, margins=(6, 2), grow=self.terms
        )
        self.setLayout(column(frame("header", parts), table, gap=0, grow=table))
        self.setFocusProxy(table)

        play_on.open(context.make_bot)
        self._playback = Playback(table)
        play_on.advanced.connect(self._advance)
        play_on.jumped.connect(self._playback.jump)
        # Queued, as arriving may set the table moving again.
        self._playback.arrived.connect(self._arrive, Qt.ConnectionType.QueuedConnection)
        table.turn.answered.connect(play_on.act)
        table.skipped.connect(self._skip)

    def begin(self) -> None:
        self._same()

    def shut(self) -> None:
        self._playback.arrived.disconnect(self._arrive)
        self.table.shut()
        self.play_on.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = {
            Qt.Key.Key_T: self._same,
            Qt.Key.Key_N: self._new,
            Qt.Key.Key_Escape: self.done.emit,
        }
        if (act := keys.get(Qt.Key(event.key()))) and not event.isAutoRepeat():
            act()
        else:
            event.ignore()

    def _same(self) -> None:
        self._try_again(same_cards=True)

    def _new(self) -> None:
        self._try_again(same_cards=False)

    def _try_again(self, same_cards: bool) -> None:
        self._skipping = False
        self.terms.setText(words.terms_of(self.play_on.branch, same_cards))
        self.play_on.try_again(same_cards)

    def _advance(self, cues: list[Cue]) -> None:
        self._playback.advance(cues)
        if self._skipping:
            self._playback.hurry()

    def _skip(self) -> None:
        if not self.table.turn.prompt:
            self._skipping = True
            self._playback.hurry()

    def _arrive(self) -> None:
        play_on, hand = self.play_on, self.play_on.hand
        if not self.table.queue.idle or self.table.turn.prompt:
            return  # another try has begun since
        if hand.over:
            self._sum_up()
        elif hand.to_act != self._seat:
            play_on.arrive()
        elif hand.phase is Phase.SHOW and not beaten(hand, self._seat):
            play_on.act(play_on.token, Show(self._seat))
        else:
            self._skipping = False
            self.table.queue.push(play_on.prompt)

    def _sum_up(self) -> None:
        hand, bar = self.play_on.hand, self.table.bar
        narrator = Narrator(self.play_on.situation.names, self.table.amounts.text, self._seat)
        bar.offer(
            [
                Offer("Replay", "Esc", choose=self.done.emit),
                Offer("Same cards", "T", choose=self._same),
                Offer("New cards", "N", "call", self._new),
            ]
        )
        bar.say(outcome := words.compared(self._record, hand, self._seat, narrator))
        self.table.commentator.tell(outcome)

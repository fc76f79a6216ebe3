"""The bar under a replay: the streets, the scrubber, what has just happened, and the steps."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from feltwise.base.language import N_, NC_, _
from feltwise.rules.events import Street
from feltwise.teach.stepping.recorded_hand import RecordedHand
from feltwise.ui.art.canvas import TOP
from feltwise.ui.screens.replay.keys import ReplayKeys
from feltwise.ui.screens.replay.scrubber import Scrubber
from feltwise.ui.table.choice_button import ChoiceButton, Offer
from feltwise.ui.theme import current_scale
from feltwise.ui.widgets.controls import ElidedLabel, button, forbid, label
from feltwise.ui.widgets.layouts import Frame, column, frame, row

MARKS = (N_("Pre-flop"), N_("Flop"), NC_("street", "Turn"), N_("River"), NC_("of a hand", "End"))
_ROOM_FOR_WORDS = 640  # the least width at which they fit beside the steps


class Transport(Frame):
    chosen = Signal(int)  # a stop's number

    def __init__(self, tools: QWidget) -> None:
        super().__init__("footer")
        self._marked: list[int | None] = [None] * len(MARKS)
        self._mark_at: list[int] = []  # by stop; a second board goes through the streets again
        self.marks = [
            button(name, partial(self.choose_mark, place), "segment", checkable=True)
            for place, name in enumerate(map(_, MARKS))
        ]
        self.scrubber = Scrubber()
        self.scrubber.valueChanged.connect(self.chosen)
        self.latest = ElidedLabel(kind="hand")
        self.coming = label(kind="muted", wrap=True, align=TOP)
        self.coming.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.buttons = [ChoiceButton() for _each in range(4)]
        steps = row(*self.buttons, gap=6)
        for place, share in enumerate((4, 4, 4, 7)):
            steps.setStretch(place, share)
        words = column(self.latest, self.coming, gap=1, grow=self.coming)
        above = row(row(*self.marks, gap=3), self.scrubber, tools, gap=14, grow=self.scrubber)
        self._below = row(words, frame("steps", steps), gap=10, grow=words)
        self.setLayout(column(frame("above-choices", above), self._below, margins=10))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """With larger text in a small window, the words shrink to one line over the steps."""
        narrow, ways = self.width() < _ROOM_FOR_WORDS * current_scale(), QBoxLayout.Direction
        self._below.setDirection(ways.TopToBottom if narrow else ways.LeftToRight)
        self.coming.setVisible(not narrow)

    def lay_out(self, stops: RecordedHand) -> None:
        last, streets = stops.line[-1].number, stops.streets
        self._marked = [*(streets[s].number if s in streets else None for s in Street), last]
        self._mark_at = [*(list(Street).index(s.hand.street) for s in stops.line[:-1]), len(Street)]
        for key, (mark, stop) in enumerate(zip(self.marks, self._marked, strict=True), 1):
            why_not = _("The hand does not get this far.") if stop is None else ""
            forbid(mark, why_not, ReplayKeys.STREET.only(key).tip(_("Jump there")))
        with QSignalBlocker(self.scrubber):
            self.scrubber.setMaximum(last)

    def show_stop(self, stop: int) -> None:
        for place, mark in enumerate(self.marks):
            mark.setChecked(place == self._mark_at[stop])
        with QSignalBlocker(self.scrubber):
            self.scrubber.setValue(stop)

    def offer(self, *choices: Offer) -> None:
        for each, choice in zip(self.buttons, choices, strict=True):
            each.relabel(choice)

    def say(self, latest: str, coming: str) -> None:
        self.latest.setText(latest)
        self.coming.setText(coming)

    def choose_mark(self, place: int) -> None:
        if (stop := self._marked[place]) is not None:
            self.chosen.emit(stop)

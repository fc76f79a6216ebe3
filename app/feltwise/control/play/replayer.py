"""Steps through a recorded hand, as its hero saw it or with the known cards face up."""

from collections.abc import Sequence
from dataclasses import replace

from feltwise.control.play.cues import Step
from feltwise.control.play.stepper import Stepper
from feltwise.records.record import Record
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.hand import Hand
from feltwise.rules.seat_view import SeatView
from feltwise.teach.stepping.recorded_hand import RecordedHand
from feltwise.teach.stepping.recorded_table import table_of


class Replayer(Stepper):
    stops: RecordedHand

    def __init__(self, record: Record, revealed: bool | None) -> None:
        """Until the person says, the cards lie face up only if there is no hero's view to keep."""
        super().__init__(table_of(record), RecordedHand(record))
        self.record = record
        self.revealed = record.hero is None if revealed is None else revealed
        self._views: dict[tuple[int, bool], SeatView] = {}

    def on_show(self, hand: Hand) -> SeatView:
        """Each is kept, as a step back shows all the steps so far again."""
        if (key := (len(hand.events), self.revealed)) not in self._views:
            face_up = hand.setup.seats if self.revealed else ()
            self._views[key] = SeatView.of(hand, self.record.hero, face_up=face_up)
        return self._views[key]

    def cues(self, hands: Sequence[Hand]) -> list[Step]:
        """With no hero, the coach explains each decision as the seat to act faces it."""
        steps = super().cues(hands)
        if self.record.hero is None and self.hand.legal:
            facing = replace(steps[-1].view, seat=self.hand.to_act)
            steps.append(replace(steps[-1], view=facing, ms=0, again=True))
        return steps

    def betting_near(self) -> SeatView | None:
        """The decision to bet at this stop, or the last before it, or else the first. It has the
        cards of the seat to act only if they are on show."""
        line, number = self.stops.line, self.stops.at.number
        near = (stop.hand for stop in (*line[number::-1], *line[number:]) if stop.hand.legal)
        if not (hand := next(near, None)):
            return None
        seat = hand.betting.to_act
        known = seat is not None and UNKNOWN not in self.on_show(hand).hand.holes[seat]
        return SeatView.of(hand, seat if known else None)

    def turn_cards(self) -> None:
        self.revealed = not self.revealed
        self.show_again()

"""Plays on from a recorded decision, with bots in the other seats."""

from dataclasses import replace
from random import Random

from feltwise.control.play.cues import Prompt
from feltwise.control.play.pre_actions import forced_action
from feltwise.control.play.sandbox import Sandbox
from feltwise.records.record import Record
from feltwise.rules.actions import Seat
from feltwise.rules.hand import Hand
from feltwise.rules.seat_view import SeatView
from feltwise.teach.review.grades import prizes_of
from feltwise.teach.stepping.recorded_table import table_of
from feltwise.teach.stepping.redeal import dealt_as_far_as


class PlayOn(Sandbox):
    def __init__(self, record: Record, decision: Hand, seat: Seat) -> None:
        """Raises `Refused` for a hand that cannot be dealt from a real deck."""
        same = dealt_as_far_as(decision, record, Random(), same_cards=True)
        super().__init__(table_of(replace(record, hero=seat), bots=True), same, prizes_of(record))
        self.record, self.decision, self.seat = record, decision, seat
        self._same, self._first_stop = same, same.at

    def on_show(self, hand: Hand) -> SeatView:
        return SeatView.of(hand, self.seat)

    def try_again(self, same_cards: bool) -> None:
        """The same cards are the same on every try, even those that the record left open."""
        if same_cards:
            self.stops = self._same
            self.go(self._first_stop)
        else:
            self.stops = dealt_as_far_as(self.decision, self.record, Random(), same_cards=False)
            self.show_again()

    def carry_on(self) -> Prompt | None:
        """Do what needs no decision of the person's, or else ask for it. The bots never just
        repeat an earlier try."""
        hand = self.hand
        if hand.to_act is None:
            self.forward()
        elif hand.to_act != self.seat:
            self.let_bot_act()
        elif forced := forced_action(self.on_show(hand)):
            self.act(self.token, forced)
        else:
            return Prompt(self.token, self.on_show(hand))
        return None

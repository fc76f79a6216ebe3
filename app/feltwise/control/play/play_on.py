"""Plays on from a recorded decision. Like any classroom, it stores nothing."""

from random import Random

from feltwise.control.play.classroom import Classroom
from feltwise.rules.actions import Seat
from feltwise.rules.hand import Hand
from feltwise.rules.seat_view import SeatView
from feltwise.teach.review.grades import prizes_of
from feltwise.teach.stepping.branch import Branch
from feltwise.teach.stepping.situation_lines import Lines


class PlayOn(Classroom):
    def __init__(self, branch: Branch) -> None:
        same = branch.lines(same_cards=True, luck=Random())
        super().__init__(branch.situation(same_cards=True), same)
        self.branch, self.prizes = branch, prizes_of(branch.stops.record)
        self._same, self._decision = same, same.at

    def on_show(self, hand: Hand, seat: Seat | None = None) -> SeatView:
        return SeatView.of(hand, self.branch.seat)

    def try_again(self, same_cards: bool) -> None:
        """The same cards are the same on every try, even those that the record left open."""
        self._same.go(self._decision)
        self.lines: Lines = self._same if same_cards else self.branch.lines(False, self._luck)
        self.live = True
        self.show_again()

    def arrive(self) -> None:
        """Cards and pots follow by themselves. The bots never just repeat an earlier try."""
        if self.hand.to_act is None:
            self.forward()
        else:
            self.let_bot_act()

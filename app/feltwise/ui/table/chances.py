"""Each hand's chance of winning, once an all-in has turned them all up, or a replay has."""

import threading
from functools import partial

from PySide6.QtCore import QObject, Signal

from feltwise.base.work import Progress
from feltwise.control.jobs import Job
from feltwise.odds.equity import equity
from feltwise.rules.actions import Seat
from feltwise.rules.cards import UNKNOWN, Cards
from feltwise.rules.hand import Hand
from feltwise.rules.variants import Variant
from feltwise.ui.felt.seats_model import SeatsModel

# The game, the hands, the board, and the cards of an earlier board.
Race = tuple[Variant, tuple[tuple[Seat, Cards], ...], Cards, Cards]


class Chances(QObject):
    changed = Signal()  # the race has, so the figures on show are old
    given = Signal()

    def __init__(self, seats: SeatsModel, parent: QObject) -> None:
        super().__init__(parent)
        self._seats = seats
        self._race: Race | None = None
        self._job = Job(self, done=seats.show_chances)
        self._job.done.connect(self.given)

    def follow(self, hand: Hand) -> None:
        race = _race(hand, self._seats.looking_back)
        if race != self._race:
            self._race = race
            self._job.cancel()
            self.changed.emit()
            if race:
                self._job.start(partial(_run, race))
            else:
                self._seats.show_chances({})


def _race(hand: Hand, looking_back: bool) -> Race | None:
    hands = tuple((seat, hand.holes[seat]) for seat in hand.claimants)
    face_up = looking_back or all(seat in hand.shown for seat, _ in hands)
    known = all(hole and UNKNOWN not in hole + hand.board for _, hole in hands)
    if face_up and known and len(hands) > 1 and len(hand.board) < 5:
        return hand.setup.variant, hands, hand.board, hand.first_run
    return None


def _run(race: Race, cancel: threading.Event, _progress: Progress) -> dict[Seat, float]:
    variant, hands, board, dead = race
    seats, holes = zip(*hands, strict=True)
    # One thread, which leaves a core for the animation.
    shares = equity(variant, holes, board, dead, threads=1, cancel=cancel).equity
    return dict(zip(seats, shares, strict=True))

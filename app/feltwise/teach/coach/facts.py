"""The facts of one betting decision, from which its reasons are written."""

from dataclasses import dataclass
from functools import cached_property

from feltwise.base.language import _
from feltwise.bots.advice import Advice
from feltwise.rules.actions import Seat
from feltwise.rules.events import Acted, BoardDealt, Move, Street
from feltwise.rules.hand import Hand
from feltwise.rules.positions import Position, positions
from feltwise.rules.seat_view import SeatView
from feltwise.teach.coach.holding import Holding, holding
from feltwise.words.voice import Voice

ANY_HAND = 0.97  # a range as wide as this says nothing

_WEAK = 0.4
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_PLACES = {
    Position.SMALL_BLIND: "from the small blind",
    Position.BIG_BLIND: "from the big blind",
    Position.UNDER_THE_GUN: "under the gun",
    Position.LOJACK: "from the lojack",
    Position.HIJACK: "from the hijack",
    Position.CUT_OFF: "from the cut-off",
    Position.BUTTON: "on the button",
}


def count(number: int, thing: str) -> str:
    words = _NUMBERS[number] if number < len(_NUMBERS) else f"{number:,}"
    return f"{words} {thing}" if number == 1 else f"{words} {thing}s"


def rough(share: float) -> str:
    """An estimate never claims a certainty."""
    if not 0.01 <= share <= 0.99:
        return "under 1%" if share < 0.5 else "over 99%"
    return f"about {share:.0%}"


@dataclass(frozen=True)
class DecisionFacts:
    view: SeatView
    advice: Advice
    voice: Voice

    @property
    def hand(self) -> Hand:
        return self.view.hand

    @property
    def seat(self) -> Seat:
        assert self.view.seat is not None
        return self.view.seat

    @cached_property
    def holding(self) -> Holding:
        return holding(self.hand.setup.variant, self.view.hole, self.hand.board)

    @property
    def call(self) -> int:
        return self.hand.betting.to_call(self.seat)

    @property
    def opponents(self) -> list[Seat]:
        return [seat for seat in self.hand.betting.live if seat != self.seat]

    @property
    def unraised(self) -> bool:
        return not self.hand.board and self.hand.betting.aggressor is None

    @property
    def behind(self) -> list[Seat]:
        """Who would still have to act after a check or a call."""
        betting = self.hand.betting
        others = (seat for seat in betting.with_chips if seat != self.seat)
        return [seat for seat in others if betting.bet_last_faced[seat] != betting.bet]

    @property
    def last_raiser(self) -> Seat | None:
        """Whoever last bet or raised, if that was on the street before this one."""
        streets, found = 0, None
        for event in self.hand.events:
            if isinstance(event, BoardDealt):
                streets += 1
            elif isinstance(event, Acted) and event.move.aggressive:
                streets, found = 0, event.seat
        return found if streets == 1 else None

    @property
    def in_position(self) -> bool:
        """Against those who have come in: the rest will mostly fold."""
        stacks = self.hand.betting.stacks
        return all(seat < self.seat for seat in self.advice.against if stacks[seat])

    @property
    def all_in(self) -> list[Seat]:
        """The opponents whom no bet can drive out."""
        return [seat for seat in self.opponents if not self.hand.betting.stacks[seat]]

    @property
    def place(self) -> str:
        return _PLACES.get(positions(self.hand.setup)[self.seat], "from an early seat")

    @property
    def left_to_bet(self) -> int:
        """The effective stack, after a call."""
        betting = self.hand.betting
        most = min(betting.reach(self.seat), max(map(betting.reach, self.opponents)))
        return max(0, most - betting.bet)

    @property
    def cards_to_come(self) -> bool:
        return self.hand.street is not Street.RIVER

    @property
    def betting_to_come(self) -> bool:
        return self.cards_to_come and self.left_to_bet > 0

    @property
    def strength(self) -> float:
        """The equity beside the average opponent's: a half is par, however many there are."""
        equity = self.advice.equity
        return equity / (equity + (1 - equity) / max(1, len(self.advice.against)))

    @property
    def weak(self) -> bool:
        return self.strength < _WEAK

    @property
    def against(self) -> str:
        seats, widths = self.advice.against, self.advice.widths
        if all(widths[seat] >= ANY_HAND for seat in seats):
            hands = count(len(seats), "random hand") if len(seats) > 1 else "a random hand"
            return f"against {hands}"
        if len(seats) == 1:
            return _("against {name}'s likely range").format(name=self.voice.name(seats[0]))
        return f"against {count(len(seats), 'likely range')}"


def unopened(hand: Hand) -> bool:
    """Before the flop, with nobody yet in the pot by choice."""
    moves = (event.move for event in hand.events if isinstance(event, Acted))
    return not hand.board and all(move is Move.FOLD for move in moves)

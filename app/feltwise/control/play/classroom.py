"""Runs a teacher's situation."""

from dataclasses import replace
from enum import Enum, auto
from random import Random

from feltwise.control.play.cues import Prompt, Token
from feltwise.control.play.sandbox import Sandbox
from feltwise.rules.actions import PlayerAction, Seat, Show
from feltwise.rules.button import Chair
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.seat_view import SeatView
from feltwise.teach.stepping.library import FOLLOWING, Example
from feltwise.teach.stepping.situation import Situation
from feltwise.teach.stepping.stops import Stop, StopTree


class FaceUp(Enum):
    """Whose cards the class sees."""

    EVERYONE = auto()
    TO_ACT = auto()
    NOBODY = auto()


class Classroom(Sandbox):
    def __init__(
        self, situation: Situation, stops: StopTree | None = None, example: Example | None = None
    ) -> None:
        super().__init__(situation.table, stops or situation.dealt(Random()))
        self.situation, self.face_up = situation, FaceUp.EVERYONE
        self.live = stops is None  # bots act by themselves, until the teacher steps back
        self.last_example, self._asked_at_stop, self.revealed = example, self.stops.at, False

    @property
    def example(self) -> Example | None:
        """Of the library, while the table stands where its question is asked."""
        return self.last_example if self.stops.at is self._asked_at_stop else None

    @property
    def asking(self) -> bool:
        return bool(self.example) and not self.revealed

    @property
    def goes_forward(self) -> bool:
        """Whether the next step needs no choice of the teacher's."""
        return bool(self.stops.at.followed) or self.bot_to_act or self.hand.phase is Phase.SHOW

    @property
    def next_example(self) -> Example | None:
        """Once this one has no more to show, and unless the teacher is playing it on."""
        at_rest = self.example or (self.hand.over and self._asked_at_stop in self.stops.at.path)
        done = at_rest and not (self.asking or self.goes_forward)
        return FOLLOWING.get(self.last_example) if done and self.last_example else None

    @property
    def prompt(self) -> Prompt:
        """For the seat to act. With the cards down, it sees its own only to discard one."""
        hand = self.hand
        blind = self.face_up is FaceUp.NOBODY and hand.phase is not Phase.DISCARD
        seen = SeatView.of(hand, None if blind else hand.to_act)
        return Prompt(self.token, replace(seen, seat=hand.to_act))

    @property
    def betting(self) -> SeatView | None:
        """A decision to bet, with the seat's own cards unless they lie face down."""
        hand = self.hand
        hidden = self.face_up is FaceUp.NOBODY or (
            self.face_up is FaceUp.TO_ACT and self.bot_to_act
        )
        return SeatView.of(hand, None if hidden else hand.to_act) if hand.legal else None

    def on_show(self, hand: Hand, seat: Seat | None = None) -> SeatView:
        """What the class sees, while the teacher plays `seat`."""
        if self.face_up is FaceUp.EVERYONE:
            return SeatView.of(hand, seat, face_up=hand.setup.seats)
        return SeatView.of(hand, None) if seat is None else self.prompt.view

    def begin(self) -> None:
        """The deal is seen in its own time."""
        if self.stops.at.before or self.example:
            self.show_again()
        else:
            self._advance()

    def act(self, token: Token, action: PlayerAction, pause: int = 0) -> None:
        self.live |= token == self.token
        super().act(token, action, pause)

    def forward(self) -> None:
        if stop := self.stops.at.followed:
            self.live = not stop.followed
            super().forward()
        elif self.bot_to_act:
            self.let_bot_act()
        elif self.hand.phase is Phase.SHOW and (seat := self.hand.to_act) is not None:
            self.act(self.token, Show(seat))

    def go(self, stop: Stop) -> None:
        self.live = False
        super().go(stop)

    def deal_again(self) -> None:
        """The chosen cards stay, and the rest are shuffled."""
        self.stops, self.live = self.situation.dealt(Random()), True
        self.begin()

    def next_hand(self) -> None:
        """Once this one is over. Raises `InvalidSetup`."""
        self.situation = self.situation.after(self.hand)
        self.table = self.situation.table
        self.deal_again()

    def pose(self, situation: Situation, stops: StopTree, example: Example | None) -> None:
        """Another situation takes this one's place, with the cards up as its question needs."""
        self.situation, self.table, self.stops = situation, situation.table, stops
        self.last_example, self._asked_at_stop, self.revealed = example, stops.at, False
        self.face_up, self.live = FaceUp.EVERYONE, False
        self.begin()

    def reveal(self) -> None:
        self.revealed = True
        self.show_again()

    def give_seat(self, chair: Chair, style: str | None) -> None:
        """To a bot of this style, or with none to the teacher."""
        player = replace(self.table.players[chair], style=style)
        self.table = self.table.with_player(chair, player)
        self.situation = replace(self.situation, table=self.table)
        self.go(self.stops.at)

    def turn_cards(self) -> None:
        order = list(FaceUp)
        self.face_up = order[(order.index(self.face_up) + 1) % len(order)]
        self.show_again()

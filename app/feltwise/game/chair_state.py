"""A chair as one viewer sees it: what the felt draws, and what a screen reader is told."""

from dataclasses import dataclass

from feltwise.game.table import Player
from feltwise.rules import events as ev
from feltwise.rules.best_hand import BestHand
from feltwise.rules.cards import Cards
from feltwise.rules.positions import Position


@dataclass(frozen=True)
class ChairState:
    name: str
    stack: int
    position: Position | None = None
    cards: Cards = ()  # face up or UNKNOWN, in the order shown
    bet: int = 0
    won: int = 0
    last: ev.Acted | ev.Mucked | ev.Discarded | None = None
    best: BestHand | None = None
    own: bool = False
    in_hand: bool = False
    waiting: bool = False  # for the big blind
    straddles: bool = False  # and has yet to act
    to_act: bool = False
    chance: float | None = None  # of winning, once an all-in has turned the hands up
    bot: Player | None = None  # as it sat down to the hand
    staged: bool = False  # a part that a teacher plays, and so not the person, in any chair

    @property
    def all_in(self) -> bool:
        return self.in_hand and not self.stack

"""A game in progress: all that it takes to carry on from here."""

from dataclasses import dataclass, replace
from typing import Self
from uuid import uuid4

from feltwise.game.cash import CashGame
from feltwise.game.chance import Chance
from feltwise.game.clock import BlindClock
from feltwise.game.options import Options
from feltwise.game.protocol import Game, Result
from feltwise.game.roster import new_table
from feltwise.game.table import PLAYER_CHAIR, Player
from feltwise.game.tournament import Tournament
from feltwise.rules.actions import PlayerAction, Seat
from feltwise.rules.cards import Cards
from feltwise.rules.dealer import play_by_steps, start_by_steps
from feltwise.rules.hand import Hand
from feltwise.rules.retelling import SeatTurn, seat_turns
from feltwise.rules.setup import Setup


@dataclass(frozen=True)
class Sitting:
    id: str
    chance: Chance
    game: Game  # as it stood at the deal
    deck: Cards
    actions: tuple[PlayerAction, ...]
    steps: tuple[Hand, ...]  # the hand before its first event, and after each
    seconds: float = 0.0  # on the blind clock
    automatic: frozenset[SeatTurn] = frozenset()  # what was done for the person in this hand

    @classmethod
    def begin(cls, options: Options, name: str, seed: int | None = None) -> Self:
        chance = Chance(seed)
        person = Player(name, options.stack)
        luck = chance.stream("seats")
        table = new_table(
            person, options.seats, options.opponents, options.level, options.stakes, luck
        )
        game: Game = (
            Tournament(options, table)
            if options.tournament
            else CashGame(options, table, person.stack)
        )
        return cls.dealt(uuid4().hex, chance, game, chance.deck(options.variant, table.hand_number))

    @classmethod
    def dealt(
        cls, id: str, chance: Chance, game: Game, deck: Cards, setup: Setup | None = None
    ) -> Self:
        """A saved hand brings its `setup`, as it ends under the rules that it was dealt under."""
        steps = start_by_steps(setup or game.options.setup(game.table), deck)
        return cls(id, chance, game, deck, (), tuple(steps))

    @property
    def hand(self) -> Hand:
        return self.steps[-1]

    @property
    def seat(self) -> Seat | None:
        """The person's seat, or None once they are only watching."""
        return self.game.table.seat_of(PLAYER_CHAIR)

    @property
    def settled(self) -> Game:
        """The game with this hand's result, once it has one."""
        return self.game.after_hand(self.hand.stacks) if self.hand.over else self.game

    @property
    def clock(self) -> BlindClock | None:
        """Stopped, at the time saved."""
        return self.game.clock(self.seconds)

    @property
    def result(self) -> Result | None:
        """Set when a tournament has placed the person."""
        game = self.settled
        return game.result_of_leaving if game.finish else None

    def after(self, action: PlayerAction) -> Self:
        steps = play_by_steps(self.hand, action)
        return replace(self, actions=(*self.actions, action), steps=(*self.steps, *steps))

    def after_automatic(self, action: PlayerAction) -> Self:
        """The person did not choose it."""
        later = self.after(action)
        turn = seat_turns(later.hand).get(len(self.hand.events))
        return replace(later, automatic=self.automatic | {turn}) if turn else later

    def next_hand(self, top_up: int = 0) -> "Sitting":
        luck = self.chance.stream("seats", self.game.table.hand_number)
        game = self.settled.for_next_hand(luck, self.seconds, top_up)
        deck = self.chance.deck(game.options.variant, game.table.hand_number)
        return replace(self.dealt(self.id, self.chance, game, deck), seconds=self.seconds)

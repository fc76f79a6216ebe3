"""A game in progress: all that it takes to carry on from here."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple, Self
from uuid import uuid4

from feltwise.game.cash import CashGame
from feltwise.game.chance import Chance
from feltwise.game.clock import BlindClock
from feltwise.game.elsewhere import PlayHand
from feltwise.game.options import Options
from feltwise.game.party import NO_CHANGES, SeatChanges
from feltwise.game.protocol import Game, Result
from feltwise.game.roster import new_table
from feltwise.game.shot_clock import FULL_BANK, refilled
from feltwise.game.table import Player
from feltwise.game.tournament import Tournament
from feltwise.rules.actions import PlayerAction, Seat
from feltwise.rules.button import Chair
from feltwise.rules.cards import Cards
from feltwise.rules.dealer import play_by_steps, start_by_steps
from feltwise.rules.hand import Hand
from feltwise.rules.retelling import SeatTurn, seat_turns
from feltwise.rules.seat_view import SeatView
from feltwise.rules.setup import Setup


class LeftHand(NamedTuple):
    """One that the person folded in a pool, for the bots to finish. The fold may be still to come,
    if it was made out of turn."""

    sitting: "Sitting"
    at: float  # Unix time


@dataclass(frozen=True)
class Sitting:
    id: str
    chance: Chance
    game: Game  # with its table as it stood at the deal; any others play on
    deck: Cards
    actions: tuple[PlayerAction, ...]
    steps: tuple[Hand, ...]  # the hand before its first event, and after each
    seconds: float = 0.0  # on the blind clock
    automatic: frozenset[SeatTurn] = frozenset()  # what was done for the person in this hand
    time_bank: float = FULL_BANK  # seconds
    left: tuple[LeftHand, ...] = ()  # unfinished, the oldest first
    changes: SeatChanges = NO_CHANGES  # that a party wants for the next hand

    @classmethod
    def begin(cls, options: Options, name: str, seed: int | None = None) -> Self:
        """`name` is for a person who plays alone."""
        chance, names = Chance(seed), options.party.names if options.party else (name,)
        people = [Player(each, options.stack) for each in names]
        luck = chance.stream("seats")
        game = _new_game(options, people, luck)
        deck = chance.deck(options.variant, game.table.hand_number)
        return cls.dealt(uuid4().hex, chance, game, deck)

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
        """That from which the table is shown. None if the person is only watching, and for a
        party, who all see the one screen."""
        return None if self.game.options.party else self.game.table.own_seat

    @property
    def people(self) -> tuple[Seat, ...]:
        """The seats in this hand that no bot plays."""
        return tuple(seat for seat, each in enumerate(self.game.table.seated) if not each.style)

    def on_show(self, hand: Hand, seat: Seat | None = None) -> SeatView:
        """What the screen may show of this hand: to all who are at it, or to one of a party."""
        party = self.game.options.party
        face_up = hand.setup.seats if party and party.open_cards else ()
        return SeatView.of(hand, self.seat if seat is None else seat, face_up=face_up)

    @property
    def settled(self) -> Game:
        """The game with this hand's result, once it has one."""
        return self.game.after_hand(self.hand.stacks) if self.hand.over else self.game

    @property
    def between_hands(self) -> Game:
        """With a party's changes made too. A hand that is not over counts for nothing."""
        return self.settled.with_changes(self.changes)

    @property
    def held_up(self) -> bool:
        """Whether a party has no next hand, or none until someone has bought chips or left."""
        game = self.between_hands
        return bool(game.options.party and out_of_chips(game)) or breaks_up(game)

    def is_leaving(self, seat: Seat | None) -> bool:
        """Of a party."""
        return seat is not None and self.game.table.seating[seat] in self.changes.leaving

    def called_off(self) -> Self:
        """A party's game, with nobody buying chips for a hand that will not come."""
        return replace(self, changes=SeatChanges(leaving=self.changes.leaving))

    @property
    def clock(self) -> BlindClock | None:
        """Stopped, at the time saved."""
        return self.game.clock(self.seconds)

    @property
    def result(self) -> Result | None:
        """Set when a tournament has placed the person, or all of a party."""
        game = self.settled
        return game.result_of_leaving if game.over or not game.people else None

    def after(self, action: PlayerAction) -> Self:
        steps = play_by_steps(self.hand, action)
        return replace(self, actions=(*self.actions, action), steps=(*self.steps, *steps))

    def after_automatic(self, action: PlayerAction) -> Self:
        """The person did not choose it."""
        later = self.after(action)
        turn = seat_turns(later.hand).get(len(self.hand.events))
        return replace(later, automatic=self.automatic | {turn}) if turn else later

    def played_elsewhere(self, play: PlayHand) -> Self:
        """With a tournament's other tables brought up to the clock, while the hand is in play."""
        return replace(self, game=self.game.played_elsewhere(self.seconds, play))

    def next_hand(self, top_up: int = 0, play: PlayHand | None = None) -> "Sitting":
        """A tournament's other tables stand still, unless there is a way to `play` their hands."""
        game = self.between_hands
        if not play:
            return self._next_in(game, top_up)
        dealt = self._next_in(game.played_elsewhere(self.seconds, play), top_up)
        return dealt.played_elsewhere(play)  # hand for hand, they deal with this table

    @property
    def deserted(self) -> Game:
        """The game if the person leaves this hand: all that they have put in is lost."""
        return self.game.after_hand(self.hand.stacks)

    def moved_on(self, now: float, top_up: int = 0) -> "Sitting":
        """To the next hand of a pool. The person has folded, or is `bound_to_act`."""
        left = (*self.left, LeftHand(replace(self, left=(), time_bank=FULL_BANK), now))
        return replace(self._next_in(self.deserted, top_up), left=left)

    def _next_in(self, game: Game, top_up: int) -> "Sitting":
        luck = self.chance.stream("seats", self.game.table.hand_number)
        game = game.for_next_hand(luck, self.seconds, top_up)
        deck = self.chance.deck(game.options.variant, game.table.hand_number)
        dealt = self.dealt(self.id, self.chance, game, deck)
        bank = refilled(self.time_bank)
        return replace(dealt, seconds=self.seconds, time_bank=bank, left=self.left)


def bound_to_act(hand: Hand, seat: Seat | None) -> bool:
    """Whether the seat will have to answer a bet, whatever the others do. Only then is the cost
    of folding known ahead: a big blind may yet win unopposed."""
    betting = hand.betting
    if seat is None or betting.to_act is None or seat not in betting.with_chips:
        return False
    return max(betting.bets[each] for each in betting.live) > betting.bets[seat]


def out_of_chips(game: Game) -> list[Chair]:
    """Of the people who are still seated."""
    return [chair for chair in game.people if not game.table.players[chair].stack]


def breaks_up(game: Game) -> bool:
    """Whether a party's game can have no next hand. A cash game fills its bots' chairs again."""
    party = game.options.party
    alone = party and len(game.people) == 1 and game.options.seats == len(party.members)
    return bool(party) and (game.over or not game.people or bool(alone))


def _new_game(options: Options, people: list[Player], luck: Random) -> Game:
    if options.tables > 1:
        return Tournament.of_a_field(options, people[0], luck)
    table = new_table(people, options.seats, options.opponents, options.level, options.stakes, luck)
    if options.tournament:
        return Tournament(options, table)
    return CashGame.begin(options, table, luck)

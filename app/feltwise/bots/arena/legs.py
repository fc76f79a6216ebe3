"""Playing one leg of a match: a block of cash hands, or a tournament."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from feltwise.bots.arena.lineup import HAND, PLAYED, TOURNAMENT, LegPosition, Lineup
from feltwise.bots.arena.match import Leg, Match
from feltwise.game.chance import Chance
from feltwise.game.habits import Habits, habits
from feltwise.game.table import Player, Table
from feltwise.game.tournament import Tournament
from feltwise.odds.all_in import expected_stacks
from feltwise.rules.button import Button
from feltwise.rules.hand import Hand

PARTS = 10**6  # of a big blind. Whole numbers add up alike in any order, and cancel exactly
SECONDS_PER_HAND = 12  # on a tournament's clock, so that every rotation meets the same blinds


@dataclass
class Ledger:
    """What each bot did, by deal."""

    hands: list[int]
    won: list[list[int]]  # in PARTS
    prizes: list[list[int]]
    habits: list[Habits]  # over all the deals

    @classmethod
    def blank(cls, bots: int, deals: int) -> "Ledger":
        won, prizes = ([[0] * deals for _ in range(bots)] for _ in range(2))
        return cls([0] * deals, won, prizes, [Habits()] * bots)

    def enter(self, deal: int, hand: Hand, seated: Sequence[int]) -> None:
        self.hands[deal] += 1
        for bot, won, counts in zip(seated, _winnings(hand), habits(hand), strict=True):
            self.won[bot][deal] += won
            self.habits[bot] += counts

    def merge(self, first_deal: int, leg: "Ledger") -> None:
        own, theirs = [self.hands, *self.won, *self.prizes], [leg.hands, *leg.won, *leg.prizes]
        for totals, amounts in zip(own, theirs, strict=True):
            for deal, amount in enumerate(amounts, first_deal):
                totals[deal] += amount
        self.habits = [a + b for a, b in zip(self.habits, leg.habits, strict=True)]


def play_leg(match: Match, leg: Leg, position: LegPosition) -> Ledger:
    # A plug-in that calls `random.random()` in place of its turn's luck still repeats.
    random.seed(f"{match.seed} {leg.deals.start} {leg.rotation}")
    ledger = Ledger.blank(match.seats, len(leg.deals))
    play = _play_tournament if match.options.tournament else _play_cash
    play(match, leg, Lineup(match, position), ledger, position)
    return ledger


def _play_cash(
    match: Match, leg: Leg, lineup: Lineup, ledger: Ledger, position: LegPosition
) -> None:
    setup = match.options.setup(_new_table(match))
    chance, seats = Chance(match.seed), match.seats
    for place, deal in enumerate(leg.deals):
        position[HAND] = deal * seats + leg.rotation + 1
        seated = [(seat + deal + leg.rotation) % seats for seat in setup.seats]  # the button moves
        ledger.enter(place, lineup.play(setup, seated, chance, deal), seated)
        position[PLAYED] += 1


def _play_tournament(
    match: Match, leg: Leg, lineup: Lineup, ledger: Ledger, position: LegPosition
) -> None:
    [deal], options, seats = leg.deals, match.options, match.seats
    position[TOURNAMENT] = deal * seats + leg.rotation + 1
    chance = Chance(Chance(match.seed).stream("tournament", deal).getrandbits(64))
    game, luck = Tournament(options, _new_table(match)), chance.stream("seats")
    while True:
        table = game.table
        position[HAND] = table.hand_number
        seated = [(chair + leg.rotation) % seats for chair in table.seating]
        hand = lineup.play(options.setup(table), seated, chance, table.hand_number, game.prizes)
        ledger.enter(0, hand, seated)
        game = game.after_hand(hand.stacks)
        if game.over:
            break
        game = game.for_next_hand(luck, table.hand_number * SECONDS_PER_HAND)
    for finish in game.finishes:
        assert finish.chair is not None  # at one table
        ledger.prizes[(finish.chair + leg.rotation) % seats][0] = finish.prize
    position[PLAYED] += 1


def _new_table(match: Match) -> Table:
    chairs = range(match.seats)
    players = (Player("", match.stack),) * match.seats
    return Table(players, Button.placed(chairs[-1], chairs), match.options.stakes)


def _winnings(hand: Hand) -> list[int]:
    """By seat, in PARTS. The biggest winner takes up the rounding."""
    setup = hand.setup
    stacks = zip(setup.stacks, expected_stacks(hand), strict=True)
    won = [round((after - before) * PARTS / setup.min_bet) for before, after in stacks]
    won[won.index(max(won))] -= sum(won)
    return won

"""Two ways to measure one bot against a table of another, with the mean of the chips that it would
win and far less of their noise. Both give big blinds per hand, over one hand in each seat.

A line counts for what it is worth over every deal that fits it, less the luck of each shared card
and of each choice. All that is taken out has a mean of zero (AIVAT; Burch and others, 2018).
"""

from dataclasses import replace
from random import Random
from statistics import mean

import numpy as np

from feltwise.bots.protocol import Turn, WatchingBot
from feltwise.game.options import Options
from feltwise.game.table import Player, Table
from feltwise.odds.discard import best_discard
from feltwise.rules import dealer
from feltwise.rules.actions import Discard
from feltwise.rules.button import Button
from feltwise.rules.events import Acted
from feltwise.rules.hand import Phase
from feltwise.rules.retelling import wager_of
from feltwise.rules.seat_view import SeatView
from feltwise.rules.stacking import shuffled_in, stacked
from feltwise.solver.moves import letter
from tests.benchmarks.deals import cards_of
from tests.benchmarks.players import Asked, player_for
from tests.benchmarks.public_line import Line

_OPENING_DEALS, _OPENING_DEALS_OF_A_TREE = 1_000, 12_000
# By the board's size: the noise still to come in a pot, over the root of what it costs to go on.
_WORTH_A_LOOK = {0: 12, 3: 1, 4: 0.75, 5: 0.55}


def cash_setup(game, seats):
    options, chairs = Options(game=game, seats=seats, stake=100), range(seats)
    players = (Player("", options.stack),) * seats
    return options.setup(Table(players, Button.placed(chairs[-1], chairs), options.stakes))


def played(setup, bots, orbits, luck):
    """Hand after hand, as at a table, so that the bots take their notes. The first is measured."""
    seats, players = len(bots), [*map(player_for, bots)]
    deals = 1 if any(isinstance(player, Asked) for player in players) else _OPENING_DEALS

    def hand(hero):
        seated = [(seat - hero) % seats for seat in setup.seats]
        names = tuple(f"Player {bot + 1}" for bot in seated)
        for player in players:
            player.names = names
        table = tuple(players[bot] for bot in seated)
        score, line = _follow(Line.opening(setup, table, hero, deals, luck))
        _finish(line, [player.bot for player in table], names)
        return score / setup.min_bet

    return [mean(map(hand, setup.seats)) for _ in range(orbits)]


def explored(setup, own, rival, grain, luck):
    """Between `Stranger`s, over the tree of lines. Every line is followed whose chance times its
    pot comes to `grain` big blinds, and smaller ones by lot. So the openings are counted in full,
    a hand that ends before the flop costs nothing, and the large pots get most of the work.

    As in duplicate bridge, each seat's hand has the same lots and cards, so most luck cancels."""
    opening = Line.opening(setup, (rival,) * len(setup.stacks), 0, _OPENING_DEALS_OF_A_TREE, luck)
    weight, seed = 1 / (grain * setup.min_bet), (int(luck.integers(2**62)),)

    def hand(hero):
        table = tuple(own if seat == hero else rival for seat in setup.seats)
        return _explore(replace(opening, players=table, hero=hero), weight, seed)

    return mean(map(hand, setup.seats)) / setup.min_bet


def _follow(line):
    score = 0
    while not line.decided:
        if line.hand.legal:
            chances, lines = zip(*line.branches(), strict=True)
            line = lines[line.luck.choice(len(lines), p=chances)]
            if len(lines) > 1:
                score += sum(p * each.guess for p, each in zip(chances, lines, strict=True))
                score -= line.guess
        elif (line := line.afresh()).at_showdown:
            return score + line.checked_down, line
        else:
            line, luck = line.next_street()
            score -= luck
    return score + line.gained, line


def _finish(line, bots, names):
    """Play the line out with one of its deals, and let the bots see how it ended."""
    setup, luck = line.hand.setup, Random(int(line.luck.integers(2**62)))
    deck = stacked(setup, [*map(cards_of, line.pick())], line.hand.board)
    hand = dealer.start(setup, shuffled_in(setup, deck, luck))
    wagers = map(wager_of, line.hand.events_of(Acted))
    while (seat := hand.to_act) is not None:
        if hand.phase is Phase.DISCARD:
            action = Discard(seat, best_discard(hand.holes[seat], hand.board))
        elif not (action := next(wagers, None)):
            action = bots[seat].act(Turn(SeatView.of(hand, seat), luck, names))
        hand = dealer.after(hand, action)
    for seat, bot in enumerate(bots):
        if isinstance(bot, WatchingBot):
            bot.watch(SeatView.of(hand, seat), names)


def _explore(line, weight, seed):
    """`weight` is how many looks the line deserves for each chip in its pot."""
    line = _seeded(line, seed)
    if not line.hand.legal:
        if line.at_showdown:
            return line.afresh().checked_down
        boards = max(1, round(weight * _at_stake(line)))
        return mean(_on_a_board(line, weight / boards, (*seed, n + 1)) for n in range(boards))
    score, lot = 0, line.luck.random()
    for chance, after in line.branches():
        looks = 0 if after.hand.over else min(1, weight * chance * _at_stake(after))
        lot += looks  # one lot for all the moves spreads the looks evenly
        drawn, lot = lot >= 1, lot % 1
        if not drawn or after.decided:
            score += chance * after.guess
            continue
        kind = ord(letter(line.hand.betting, after.chosen[-1][0]))
        found = _explore(after, weight * chance / looks, (*seed, kind))
        score += chance * (found if looks == 1 else after.guess + (found - after.guess) / looks)
    return score


def _on_a_board(line, weight, seed):
    later, luck = _seeded(_seeded(line, seed).afresh(), (*seed, 1)).next_street()
    return _explore(later, weight, (*seed, 2)) - luck


def _seeded(line, seed):
    return replace(line, luck=np.random.default_rng(seed))


def _at_stake(line):
    hand, board = line.hand, len(line.hand.board)
    if hand.legal:
        return (hand.pot + hand.legal.call) * _WORTH_A_LOOK[board]
    return hand.pot * _WORTH_A_LOOK[min(5, max(3, board + 1))]

"""A heads-up match between two bots whose strategies are known, scored range against range.

Cards are dealt and played as ever, but a hand's score depends on its public line alone. It is
what that line is worth over both ranges, less the luck of each shared card and of each choice,
measured by what checking down would be worth. All that is taken out has a mean of zero (AIVAT;
Burch and others, 2018), so the score has the mean of the real result and much less of its noise.
"""

from collections import Counter, namedtuple
from functools import cache
from operator import mul
from random import Random

import numpy as np

from feltwise.bots.arena.entrant import Exploiter
from feltwise.bots.arena.open_book import by_hand, every_hand
from feltwise.bots.protocol import Turn
from feltwise.odds.tables import bits
from feltwise.rules.dealer import play, start
from feltwise.rules.retelling import wager_of
from feltwise.rules.seat_view import SeatView
from feltwise.rules.setup import Setup
from feltwise.rules.variants import HOLDEM
from feltwise.solver.combos import combos_of
from feltwise.solver.rollout import Rollout
from feltwise.solver.weights import dot, normalised, total

BIG_BLIND = 100
SAMPLES = {0: 40, 3: 1}  # drawn afresh for each hand, so that their errors cancel

Outcome = namedtuple("Outcome", "shares weight ranges")


class Scorer:
    """Values are the chips that seat 0 stands to gain."""

    def __init__(self, setup, luck):
        self.setup, self.combos = setup, combos_of(setup.variant)
        seed = luck.getrandbits(60)
        self.rollout = cache(
            lambda board: Rollout(self.combos, board, SAMPLES.get(len(board), 0), seed=seed)
        )
        self.against = cache(self._against)

    def _against(self, board, weights):
        held = np.frombuffer(weights, np.float32).copy()
        return self.rollout(board).equities(held), self.combos.met(held)

    def weight(self, ranges):
        return dot(ranges[0], self.combos.met(ranges[1]))

    def value(self, hand, ranges, viewpoint):
        """If all that is left is to fold or call the bet in hand, whichever is better."""
        betting = hand.betting
        paid = [before - now for before, now in zip(self.setup.stacks, hand.stacks, strict=True)]
        if len(betting.live) == 1:
            return paid[1] if betting.live == (0,) else -paid[0]
        seat = paid.index(min(paid)) if paid[0] != paid[1] else viewpoint
        equities, others = self.against(hand.board, ranges[1 - seat].tobytes())
        weights = ranges[seat].astype(float) * others
        gains = np.maximum(max(paid) * (2 * equities.astype(float) - 1), -min(paid))
        return (1 - 2 * seat) * dot(weights, gains) / total(weights)


def outcomes(bot, names, hand, ranges, scorer):
    """By move: each hand's chance of making it, its weight, and the ranges after it."""
    seat, found = hand.to_act, {}
    strategy = bot.strategy(Turn(SeatView.of(hand, seat), players=names))
    for index, move in enumerate(strategy.moves):
        shares, after = by_hand(strategy, index, hand), [*ranges]
        after[seat] = ranges[seat] * shares
        if (weight := scorer.weight(after)) > 1e-12:
            found[move] = Outcome(shares, weight, after)
    return found


def mean(found, values):
    weights = [outcome.weight for outcome in found.values()]
    return sum(map(mul, weights, values)) / sum(weights)


def play_hand(bots, names, setup, luck):
    """Seat 0's score, by the street on which it was earned; and the hand."""

    def value(move, after):
        then = hand.after(move)
        if not (move.move.aggressive and isinstance(bots[seat], Exploiter)):
            return scorer.value(then, after, seat)
        # An exploiter has already had the real reply worked out, and it is the better guess.
        replies = outcomes(bots[1 - seat], names, then, after, scorer)
        each = [scorer.value(then.after(r), o.ranges, 1 - seat) for r, o in replies.items()]
        return mean(replies, each)

    hand, score = start(setup, luck.sample(setup.variant.deck, len(setup.variant.deck))), Counter()
    scorer, ranges = Scorer(setup, luck), [every_hand(hand)] * 2
    standing = score[hand.street] = scorer.value(hand, ranges, 0)
    while hand.legal:
        seat, board = hand.to_act, hand.board
        found = outcomes(bots[seat], names, hand, ranges, scorer)
        values = {move: value(move, outcome.ranges) for move, outcome in found.items()}
        score[hand.street] += mean(found, values.values()) - standing
        own = scorer.combos.place(bits(hand.holes[seat]))
        [move] = luck.choices([*found], [float(outcome.shares[own]) for outcome in found.values()])
        standing, (hand, _) = values[move], play(hand, wager_of(move))
        ranges = found[move].ranges
        if hand.board != board and hand.legal:
            possible = every_hand(hand)
            ranges = [normalised(each * possible) for each in ranges]
            standing = scorer.value(hand, ranges, hand.to_act)
    while not hand.over:
        hand, _ = play(hand, bots[hand.to_act].act(Turn(SeatView.of(hand, hand.to_act))))
    for seat, bot in enumerate(bots):
        bot.watch(SeatView.of(hand, seat), names)
    return score, hand


def play_block(makers, hands, seed, depth=100, variant=HOLDEM):
    """For each two hands, one in each seat: the first bot's score by street, and its chips."""
    bots, luck = [make() for make in makers], Random(seed)
    for bot, other in (bots, bots[::-1]):
        if isinstance(bot, Exploiter):
            bot.meet_opponent(other)
    stacks, blinds = (depth * BIG_BLIND,) * 2, (BIG_BLIND, BIG_BLIND // 2)
    setup = Setup(variant=variant, stacks=stacks, min_bet=BIG_BLIND, blinds=blinds)
    pairs = []
    for _ in range(hands // 2):
        earned, chips = Counter(), 0
        for sign in (1, -1):
            score, hand = play_hand(bots[::sign], ("first", "second")[::sign], setup, luck)
            earned.update({street: sign * gain for street, gain in score.items()})
            chips += sign * (hand.stacks[0] - stacks[0])
        pairs.append((earned, chips))
    return pairs

"""Trees and ranges for the solver."""

import random
from array import array
from functools import cache
from itertools import combinations

from feltwise.odds.grid import combo
from feltwise.odds.range_text import parse_range
from feltwise.rules.actions import Bet, Call, Check, Fold, Raise
from feltwise.rules.betting import Betting
from feltwise.rules.variants import HOLDEM
from feltwise.solver.tree import grow

ALL_IN = 1_000  # as a share of the pot


def sizes(*levels):
    """A menu: the shares of the pot that may be bet, then raised, then raised again."""

    def menu(betting, pot, line):
        seat = betting.to_act
        legal = betting.legal(seat, None)
        wagers = [Fold(seat), Call(seat)] if legal.call else [Check(seat)]
        level = sum(move.to > 0 for move in line)
        if legal.raise_to and level < len(levels):
            least, most = legal.raise_to
            totals = (betting.bet + round(share * (pot + legal.call)) for share in levels[level])
            kind = Raise if betting.bet else Bet
            wagers += [kind(seat, to) for to in sorted({min(max(t, least), most) for t in totals})]
        return [betting.judge(wager, None) for wager in wagers]

    return menu


def street(menu, pot=100, stacks=(950, 950), live=(0, 1)):
    return grow(Betting.unopened(stacks, live, 10).passed_on(-1), pot, menu)


def rivers(menu):
    return cache(lambda leaf: street(menu, leaf.pot, leaf.betting.stacks, leaf.betting.live))


@cache
def holes(variant=HOLDEM):
    return [combo(hole) for hole in combinations(variant.deck, 2)]


def weights(text, variant=HOLDEM):
    given = parse_range(text, variant).weights
    return array("f", [given.get(hole, 0) for hole in holes(variant)])


def uneven(text, seed, variant=HOLDEM):
    """A range as tracking leaves it: no two hands weigh the same."""
    luck = random.Random(seed)
    return array("f", [weight * luck.uniform(0.3, 1) for weight in weights(text, variant)])

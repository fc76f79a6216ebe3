"""What a best response would gain against the expert's push or fold, as a share of the prize pool.

Only the strategy comes from the bot. Real cards are dealt to every seat, and real pots are won and
valued by ICM. The response picks among the bot's own moves, for each class of hand at each turn.

A response fitted to a sample gains too much on that sample, and too little on another. So the deals
are halved, and each half's response is tried on both: the truth lies between the two figures.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import cache, cached_property, partial
from itertools import chain

import numpy as np

from feltwise.bots.house.bot import HouseBot
from feltwise.bots.policy import do_least
from feltwise.odds.grid import grid
from feltwise.odds.icm import icm
from feltwise.odds.tables import bits
from feltwise.rules import dealer
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.events import Acted
from feltwise.rules.prizes import place_busts, prize_ladder
from feltwise.rules.retelling import wager_of
from feltwise.rules.variants import HOLDEM
from feltwise.teach.charts.push_fold import PushFold
from tests.benchmarks.deals import deal, strengths
from tests.benchmarks.samples import luck_of, options, timed
from tests.support.hands import table
from tests.support.strategies import turn_of

DEALS, TARGET = 6_000_000, 0.0005
BUY_IN, BATCH = 1_000, 50_000
# The seats that began, the ante, and the stacks from the button's left, in big blinds.
SPOTS = [
    (2, 0, (10, 10)),
    (9, 0.1, (12, 5)),
    (6, 0, (3, 11)),
    (6, 0, (8, 8, 8)),
    (6, 0.1, (12, 7, 3)),
    (6, 0, (4, 10, 12)),
    (9, 0.1, (6, 11, 9)),
    (9, 0, (10, 10, 10, 10)),
    (9, 0.1, (12, 8, 3, 6)),
    (9, 0, (5, 9, 12, 3)),
    (6, 0.1, (7, 4, 11, 9)),
    (9, 0.1, (9, 12, 4, 7, 10)),
    (9, 0, (6, 10, 8, 12, 3, 9)),
]
CLASSES = [*chain(*grid(HOLDEM))]
OWN, FITTED, TRIED = range(3)  # the bot's play; a half's own response; the other half's
# Where the others come this seldom, a seat takes its first move and nothing is solved.
_NEGLIGIBLE = 1e-4


@cache
def dealt(seed, batches):
    """At [seat, deal]: a cell, for the class of hand and the half of the deals; and a strength."""
    luck, seats = luck_of(seed, "push or fold"), max(len(stacks) for *_, stacks in SPOTS)
    classes = sorted((bits(hole), n) for n, each in enumerate(CLASSES) for hole in each.combos)
    holes, numbers = np.array(classes, np.uint64).T
    cells, values = np.empty((2, seats, batches, BATCH), np.int16)
    for batch in range(batches):
        boards = taken = deal(HOLDEM, np.zeros(BATCH, np.uint64), 5, luck)
        for seat in range(seats):
            hole = deal(HOLDEM, taken, 2, luck)
            taken = taken | hole
            cells[seat, batch] = numbers[holes.searchsorted(hole)] + batch % 2 * len(CLASSES)
            values[seat, batch] = strengths(HOLDEM, hole, boards)
    return cells.reshape(seats, -1), values.reshape(seats, -1)


class Node:
    def __init__(self, bot, hand, prizes):
        self.bot, self.hand, self.prizes = bot, hand, prizes
        self.worth = cache(self._worth)

    @cached_property
    def branches(self):
        """Each move's shares, by class of hand in both halves, and where it leads."""
        strategy = self.bot.strategy(turn_of(self.hand, prizes=self.prizes))
        shares = strategy.shares[:, [strategy.place(bits(each.combos[0])) for each in CLASSES]]
        return [
            *zip(np.tile(shares, 2), map(self.after, map(wager_of, strategy.moves)), strict=True)
        ]

    def after(self, wager):
        return Node(self.bot, dealer.after(self.hand, wager), self.prizes)

    def _worth(self, ranks):
        """By seat, given the live hands' order. Any chips left behind are checked down."""
        hand, rank = self.hand, dict(zip(self.hand.betting.live, ranks, strict=True))
        stacks = [*hand.stacks]
        for pot in hand.pots:
            winners = [s for s in pot.eligible if rank[s] == max(map(rank.get, pot.eligible))]
            for seat in winners:
                stacks[seat] += pot.chips / len(winners)
        busts = {seat: hand.setup.stacks[seat] for seat, stack in enumerate(stacks) if not stack}
        worth = [*icm(stacks, self.prizes)]
        for seat, _, prize in place_busts(busts, len(stacks) - len(busts), self.prizes):
            worth[seat] = prize
        return worth


def gain(root, seat, cells, values):
    """The least and the most, as shares of the pool."""
    count = len(cells[seat])

    def by_class(node, which, weights):
        """At [way, cell]: the seat's prizes, over the deals with which the others come here."""
        hand = node.hand
        if not hand.legal:
            live, held = hand.betting.live, [values[s][which] for s in hand.betting.live]
            shape = (len(live),) * len(live)
            orders = np.ravel_multi_index([sum(a > b for b in held) for a in held], shape)
            worth = np.bincount(orders).astype(float)
            for order in np.flatnonzero(worth):
                worth[order] = node.worth(np.unravel_index(order, shape))[seat]
            totals = np.bincount(cells[seat][which], weights * worth[orders], 2 * len(CLASSES))
            return np.array([totals] * 3)
        if weights.sum() < _NEGLIGIBLE * count:
            return by_class(node.after(do_least(turn_of(hand).view)), which, weights)
        if hand.to_act != seat:
            theirs, totals = cells[hand.to_act][which], 0
            for shares, after in node.branches:
                later = weights * shares[theirs]
                if (come := np.flatnonzero(later)).size:
                    totals = totals + by_class(after, which[come], later[come])
            return totals
        shares, afters = zip(*node.branches, strict=True)
        found = np.array([by_class(after, which, weights) for after in afters])
        others = np.roll(found[:, FITTED].argmax(axis=0), len(CLASSES))
        tried = np.take_along_axis(found[:, TRIED], others[None], axis=0)[0]
        return np.array([(found[:, OWN] * shares).sum(axis=0), found[:, FITTED].max(axis=0), tried])

    totals = by_class(root, np.arange(count), np.ones(count, np.float32)).sum(axis=1)
    return (totals[[TRIED, FITTED]] - totals[OWN]) / count / sum(root.prizes)


def gains(bot, spot, deals):
    """By seat."""
    began, ante, stacks = spot
    setup = table([100 * stack for stack in stacks], ante=round(100 * ante))
    hand = dealer.deal(dealer.start(setup), [(UNKNOWN,) * 2] * len(stacks))
    root = Node(bot, hand, prize_ladder(began, BUY_IN))
    return [gain(root, seat, *deals) for seat in setup.seats]


class Charted:
    """Plays by the push-or-fold charts of Study."""

    def __init__(self):
        self._solved = cache(PushFold.solve)

    def strategy(self, turn):
        hand = turn.view.hand
        pushed = {each.seat for each in hand.events if isinstance(each, Acted) and each.chips}
        return self._solved(hand.setup, turn.prizes).line(pushed)[hand.to_act][0].strategy


def measure(arguments, spot):
    deals = dealt(arguments.seed, max(2, round(DEALS * arguments.share / BATCH)))
    return timed(gains, Charted() if arguments.charts else HouseBot(arguments.level), spot, deals)


if __name__ == "__main__":
    parser = options(__doc__)
    parser.add_argument("--spots", type=int, nargs="+", default=range(len(SPOTS)), help="from 0")
    parser.add_argument("--charts", action="store_true", help="Study's charts, in place of a bot")
    arguments, worst = parser.parse_args(), []
    with ProcessPoolExecutor(arguments.jobs) as pool:
        done = pool.map(partial(measure, arguments), [SPOTS[n] for n in arguments.spots])
        for number, (found, seconds) in zip(arguments.spots, done, strict=True):
            began, ante, stacks = SPOTS[number]
            seats = ", ".join(f"{100 * least:.3f} to {100 * most:.3f}" for least, most in found)
            print(
                f"{number}: {stacks} of {began}, ante {ante}: {seats} ({seconds:.0f} s)", flush=True
            )
            worst.append(np.max(found, axis=0))
    least, most = np.max(worst, axis=0)
    within = sum(most <= TARGET for _, most in worst)
    print(
        f"The most that a seat gains is {least:.3%} to {most:.3%} of the pool. "
        f"{within} of {len(worst)} spots are within {TARGET:.2%}."
    )

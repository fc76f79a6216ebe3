"""What the expert's flop gives away against an exact solve, on the spots in flops.toml.

Each spot is solved exactly once, in up to a few minutes and 2 GB, and kept in build/flops.
"""

import argparse
import hashlib
import time
import tomllib
from collections import defaultdict
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple

import numpy as np

from feltwise.bots.advice import Basis
from feltwise.bots.house.margins import error_of
from feltwise.bots.house.skills import EXPERT
from feltwise.odds.range_text import parse_range
from feltwise.rules.cards import parse_cards
from feltwise.rules.events import Move, Street
from feltwise.rules.variants import HOLDEM
from feltwise.solver.budget import EVERY_HAND
from feltwise.solver.combos import combos_of
from feltwise.solver.sizing import Sizing
from feltwise.solver.solve import solve
from feltwise.solver.spot import Spot
from feltwise.solver.tree import breadth_first, grow
from feltwise.solver.weights import blended, least_of_the_best
from tests.support.best_response import arrivals, played_by
from tests.support.endgames import in_full, sizes

BIG_BLIND = 100
TARGET, STRICT_TARGET = 0.005, 0.002
BET_AND_RAISE = sizes((0.7,), (0.7,), committed=0.55)
SURPRISE = 0.03  # the share of another's range that a reading takes to have come by any line
CLOSE = 0.25  # of the pot: nobody cares just how large a wider gap between two moves is
CHIPS = 0.5, 1, 2, np.inf  # classes of the larger move, in pots
HABITS = "lead", "first bet", "bet", "fold", "raise"


class Flop(NamedTuple):
    name: str
    spot: Spot
    raiser: int  # before the flop

    def tree(self):
        return grow(self.spot.betting, self.spot.pot, self.spot.menu)


def stored():
    pots = tomllib.loads(Path(__file__).with_name("flops.toml").read_text())["pots"]
    for name, pot in pots.items():
        ranges = [parse_range(text, HOLDEM) for text in pot["ranges"]]
        chips = [round(pot[each] * BIG_BLIND) for each in ("pot", "stack")]
        for board in pot["boards"]:
            spot = Spot.of(ranges, parse_cards(board), *chips, EXPERT.sizes[Street.FLOP], BIG_BLIND)
            yield Flop(f"{name}-{board}", spot.checked(), pot["raiser"])


def solved_to(target, spot, **changes):
    spot = replace(spot, turn_menu=BET_AND_RAISE, river_menu=BET_AND_RAISE, **changes)
    return in_full(spot, target, most_bytes=10**10)


def decisions(root):
    return [node for node in breadth_first(root) if node.moves]


def exactly(flop, cache):
    """The shares and values at each decision, breadth first."""
    spot, nodes = flop.spot, decisions(flop.tree())
    moves = [(node.pot, *node.betting.stacks, move.chips) for node in nodes for move in node.moves]
    key = np.array(moves).tobytes() + spot.ranges[0].tobytes() + spot.ranges[1].tobytes()
    path = cache / f"{flop.name}-{hashlib.sha256(key).hexdigest()[:8]}.npz"
    if not path.exists():
        started = time.process_time()
        solved = solved_to(TARGET, spot).solution
        strategies = [solved.strategy_at(node) for node in decisions(solved.node)]
        cache.mkdir(parents=True, exist_ok=True)
        np.savez_compressed(
            path,
            shares=np.concatenate([each.shares for each in strategies]),
            values=np.concatenate([each.values() for each in strategies]),
        )
        print(
            f"  {flop.name}: solved to {solved.exploitability:.2%} in {solved.iterations} "
            f"iterations and {time.process_time() - started:.0f} s",
            flush=True,
        )
    ends = np.cumsum([len(node.moves) for node in nodes])[:-1]
    with np.load(path) as kept:
        return np.split(kept["shares"], ends), np.split(kept["values"], ends)


def as_played(solved):
    """The shares and values by hand at each decision, breadth first."""
    found = [solved.strategy_at(node) for node in decisions(solved.node)]
    shares = [each.played.take(each.groups, axis=1) for each in found]
    return shares, [each.values().take(each.groups, axis=1) for each in found]


def a_turn_after(flop):
    """By a line and a card drawn by lot, with what the expert's flop leaves and promises."""
    spot, luck = flop.spot, Random(flop.name)
    solved = solve(spot, EXPERT.budget)
    reach = arrivals(solved.node, played_by(solved), spot.ranges)
    ends = [
        (node, move, leaf)
        for node in reach
        for move, leaf in enumerate(node.children)
        if not leaf.moves and len(leaf.betting.with_chips) == len(leaf.betting.live) == 2
    ]
    chances = [reach[leaf][0].sum() * reach[leaf][1].sum() for *_, leaf in ends]
    ((node, move, leaf),) = luck.choices(ends, chances)
    card = luck.choice([card for card in HOLDEM.deck if card not in spot.board])
    return following(spot, replace(solved, node=node), move, card, reach[leaf])


def following(spot, solved, move, card, reach):
    """The next street, as the expert reads it."""
    leaf, street = solved.node.children[move], Street(len(spot.board) + 1)
    return replace(
        spot,
        board=(*spot.board, card),
        betting=leaf.betting.next_street(BIG_BLIND),
        pot=leaf.pot,
        terms=replace(spot.terms, street=street),
        ranges={seat: blended([(1, reach[seat]), (SURPRISE, spot.ranges[seat])]) for seat in reach},
        menu=Sizing(street, BIG_BLIND, EXPERT.sizes[street]),
        promised=solved.promised(move, card),
    ).checked()


def presence(spot, root, shares):
    """At each decision, the share of all deals in which each hand of the seat to act is there.

    `shares` has a strategy for each seat.
    """
    met, ranges = combos_of(HOLDEM).met, spot.ranges
    deals, reaching = float((ranges[0] * met(ranges[1])).sum()), {root: ranges}
    for index, node in enumerate(decisions(root)):
        seat, reach = node.betting.to_act, reaching[node]
        for child, share in zip(node.children, shares[seat][index], strict=True):
            reaching[child] = reach | {seat: reach[seat] * share}
        yield reach[seat].astype(float) * met(reach[1 - seat]) / deals


def loss(flop, seat, ours, exact, values):
    """The seat plays our flop, and all else is the exact solution. As a share of the pot.

    The difference between two strategies' worth is the sum, wherever one goes, of what its moves
    lose by the other's values.
    """
    root = flop.tree()
    weights = presence(flop.spot, root, {seat: ours, 1 - seat: exact})
    each = zip(decisions(root), weights, ours, exact, values, strict=True)
    return sum(
        float((weight * (best - played) * worth).sum()) / root.pot
        for node, weight, played, best, worth in each
        if node.betting.to_act == seat
    )


def kinds(node, shares):
    """The shares of folding, of checking or calling, and of betting or raising."""
    kind = np.array([(move.move is not Move.FOLD) + move.move.aggressive for move in node.moves])
    return np.array([shares[kind == each].sum(axis=0) for each in range(3)])


def habits(flop, shares):
    """How often each thing is done, where both seats play by these shares."""
    root, done, chances = flop.tree(), defaultdict(float), defaultdict(float)
    checked = root.children[0]
    counted = {root: {"lead" if flop.raiser else "first bet": 2}, checked: {"bet": 2}}
    for facing in root.children[1:] + checked.children[1:]:
        counted[facing] = {"fold": 0, "raise": 2}
    weights = presence(flop.spot, root, [shares, shares])
    for node, weight, each in zip(decisions(root), weights, shares, strict=True):
        for habit, kind in counted.get(node, {}).items():
            done[habit] += (weight * kinds(node, each)[kind]).sum()
            chances[habit] += weight.sum()
    return {habit: done[habit] / chances[habit] for habit in done if chances[habit]}


def agreement(flop, ours, exact):
    """How often the commonest move is the same, over the decisions that the exact solution meets:
    by its kind, and by its size too."""
    root, same = flop.tree(), np.zeros(3)
    weights = presence(flop.spot, root, [exact, exact])
    for node, weight, played, best in zip(decisions(root), weights, ours, exact, strict=True):
        in_kind = kinds(node, played).argmax(0) == kinds(node, best).argmax(0)
        same += (
            weight[in_kind].sum(),
            weight[played.argmax(0) == best.argmax(0)].sum(),
            weight.sum(),
        )
    return same[:2] / same[2]


def strict_loss(flop, ours):
    """Each seat in turn is held to our flop, while the other's flop and both later streets are
    solved. Returns what the other then wins, and as an upper bound what its best response does."""
    root, won = flop.tree(), np.zeros(2)
    lines = {root: ()}
    for node in decisions(root):
        lines |= {to: (*lines[node], m) for m, to in zip(node.moves, node.children, strict=True)}
    for seat in 0, 1:
        each = zip(decisions(root), ours, strict=True)
        locks = {lines[node]: shares for node, shares in each if node.betting.to_act == seat}
        held = solved_to(STRICT_TARGET, flop.spot, locks=locks)
        gained = held.value(1 - seat) / root.pot - 1 / 2
        won += gained, gained + 2 * held.exploitability
    return won / 2


def gap_errors(spot, root, shares, values, ours, basis):
    """Beside the exact `values`, how far off our gap is between a hand's best move and each other.

    As rows of weights, errors and chips as shares of the pot, and whether the stated error holds.
    """
    weights, found = presence(spot, root, [shares, shares]), []
    for node, weight, exact, own in zip(decisions(root), weights, values, ours, strict=True):
        best, hands = exact.argmax(axis=0), np.arange(len(weight))
        gaps = [each[best, hands] - each for each in (exact, own)]
        chips = np.array([move.chips for move in node.moves])
        chips, off = np.maximum(chips[:, None], chips[best]), np.abs(gaps[0] - gaps[1])
        holds = off <= np.vectorize(partial(error_of, basis, spot.terms.street, node.pot))(chips)
        close = (np.abs(gaps).min(axis=0) < CLOSE * node.pot) & (weight > 0)
        close[best, hands] = False
        rows = np.broadcast_arrays(weight, off / node.pot, chips / node.pot, holds)
        found.append(np.array(rows)[:, close])
    return np.hstack(found)


def turn_errors(flop):
    spot = a_turn_after(flop)
    unmerged = replace(EXPERT.budget.exact, turn_hands=EVERY_HAND, turn_iterations=150, doubt=0)
    exact = solve(spot, replace(EXPERT.budget, exact=unmerged))
    _, ours = as_played(solve(spot, EXPERT.budget))
    return gap_errors(spot, exact.node, *as_played(exact), ours, Basis.SOLVED)


def print_errors(street, found):
    weight, off, chips, holds = np.hstack(found)
    print(f"On the {street}, the error covers {np.average(holds, weights=weight):.0%} of gaps.")
    for kind in np.unique(kinds := np.searchsorted(CHIPS, chips)):
        of = kinds == kind
        print(
            f"  With {np.average(chips[of], weights=weight[of]):.2f} pots in, 9 in 10 are within "
            f"{least_of_the_best(off[of], weight[of], weight[of].sum() / 10):.1%} of the pot, "
            f"and it covers {np.average(holds[of], weights=weight[of]):.0%}"
        )


def row(name, losses, agreed, ours, exact):
    pairs = [f"{ours[h]:4.0%}/{exact[h]:<4.0%}" if h in ours and h in exact else "" for h in HABITS]
    figures = [f"{each:.2%}" for each in losses] + [f"{each:.0%}" for each in agreed]
    print(line(name, figures, pairs), flush=True)


def line(name, figures, pairs):
    cells = [f"{each:>7}" for each in figures] + [f"{each:>10}" for each in pairs]
    return f"{name:34}{''.join(cells)}"


def means(found):
    return {h: mean(of) for h in HABITS if (of := [each[h] for each in found if h in each])}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="parts of the names of the spots to take")
    parser.add_argument("--cache", type=Path, default=Path("build/flops"))
    parser.add_argument("--strict", action="store_true", help="re-solve against our flop: slow")
    parser.add_argument("--turns", action="store_true", help="the errors of a turn after each too")
    asked = parser.parse_args()
    print("Each seat's loss; agreement in kind and in size; and habits, as ours/exact.")
    print(line("", ["first", "last", "kind", "size"], HABITS))
    rows, errors, later_errors = [], [], []
    for flop in stored():
        if asked.only and not any(part in flop.name for part in asked.only):
            continue
        exact, values = exactly(flop, asked.cache)
        ours, valued = as_played(solve(flop.spot, EXPERT.budget))
        errors.append(gap_errors(flop.spot, flop.tree(), exact, values, valued, Basis.ESTIMATED))
        later_errors += [turn_errors(flop)] if asked.turns else []
        losses = [loss(flop, seat, ours, exact, values) for seat in (0, 1)]
        rows.append((losses, agreement(flop, ours, exact), habits(flop, ours), habits(flop, exact)))
        row(flop.name, *rows[-1])
        if asked.strict:
            print(
                "  re-solved against: {:.2%}, and at most {:.2%}".format(*strict_loss(flop, ours))
            )
    losses, agreed, ours, exact = zip(*rows, strict=True)
    row(f"Mean of {len(rows)}", np.mean(losses, 0), np.mean(agreed, 0), means(ours), means(exact))
    print(f"A seat loses {np.mean(losses):.2%} of the pot, and at most {np.max(losses):.2%}.")
    print_errors("flop", errors)
    if later_errors:
        print_errors("turn", later_errors)


if __name__ == "__main__":
    main()

"""Spots solved in full, beside plain solvers that deal every card and know no symmetry."""

import gc
import threading
import tracemalloc
import weakref
from dataclasses import replace
from functools import cache
from itertools import combinations

import numpy as np
import pytest

from feltwise.base.work import Cancelled
from feltwise.odds.errors import InvalidRange, InvalidSpot
from feltwise.odds.icm import icm
from feltwise.odds.range_text import parse_range
from feltwise.odds.tables import BITS, bits
from feltwise.rules.cards import parse_cards
from feltwise.rules.events import Move
from feltwise.rules.variants import HOLDEM, OMAHA, PINEAPPLE, SHORT_DECK
from feltwise.solver import sharpening
from feltwise.solver.combos import combos_of
from feltwise.solver.menus import ALL_IN, Menu
from feltwise.solver.payoffs import Terms
from feltwise.solver.room import TooLarge, bytes_needed
from feltwise.solver.solve import Solving
from feltwise.solver.spot import Spot
from feltwise.solver.symmetry import runout_of
from feltwise.solver.tree import breadth_first, grow
from tests.support.best_response import Matchups, arrivals, paid_at, played_by, winnings
from tests.support.endgames import dealt, in_full, sizes, street, uneven, weights

TWO_TONE = parse_cards("Kh9h7c")
POT_BET = Menu((1,))


def every_river(variant, flop, among):
    """The match-ups as [turn, river, ours, theirs], each times the chance of its cards."""
    cards = [card for card in variant.deck if card not in flop]
    count = len(among)
    found = np.zeros((2, len(cards), len(cards), count, count), np.float32)
    for (one, turn), (other, river) in combinations(enumerate(cards), 2):
        found[:, one, other] = Matchups.on(variant, (*flop, turn, river), among)
        found[:, other, one] = found[:, one, other]
    return Matchups(*found / ((len(cards) - 4) * (len(cards) - 5)))


class PlainSolver:
    """CFR+, with every figure as [turn, river, hand]; an axis is 1 long until its card falls."""

    def __init__(self, variant, flop, start, ranges):
        among = np.flatnonzero(ranges[0] + ranges[1])
        self.ranges = [ranges[seat][among].reshape(1, 1, -1) for seat in (0, 1)]
        self.matchups, self.menu = every_river(variant, flop, among), start.menu
        self.root, self.regrets = grow(start.betting, start.pot, start.menu), {}
        self.following = cache(
            lambda leaf: grow(leaf.betting.next_street(start.min_bet), leaf.pot, self.menu)
        )

    def value(self, iterations):
        """What the first seat gains, as the mean of the later iterations."""
        won = []
        for _ in range(iterations):
            stacks = [self.stack(self.root, seat, self.ranges[1 - seat], 0) for seat in (0, 1)]
            won.append((self.ranges[0] * stacks[0]).sum())
        deals = (self.ranges[0] * self.paid(self.matchups.meets, self.ranges[1], 0)).sum()
        return np.mean(won[iterations // 2 :]) / deals - self.root.betting.stacks[0]

    def paid(self, matrix, reach, dealt):
        seen = matrix.sum(axis=(0, 1)[dealt:], keepdims=True)
        return np.einsum("trab,trb->tra", seen, np.broadcast_to(reach, seen.shape[:3]))

    def stack(self, node, seat, reach, dealt):
        betting = node.betting
        if node.moves:
            regrets = self.regrets.get(node, np.zeros((len(node.moves), 1, 1, 1))) + 1e-15
            shares = regrets / regrets.sum(axis=0)
            if betting.to_act != seat:
                ways = zip(node.children, shares, strict=True)
                return sum(self.stack(child, seat, reach * share, dealt) for child, share in ways)
            after = np.array([self.stack(child, seat, reach, dealt) for child in node.children])
            mean = (shares * after).sum(axis=0)
            self.regrets[node] = np.maximum(0, regrets + after - mean)
            return mean
        if len(betting.with_chips) == len(betting.live) == 2 and dealt < 2:
            later = self.stack(self.following(node), seat, reach, dealt + 1)
            return later.sum(axis=dealt, keepdims=True)
        met, wins = (self.paid(matrix, reach, dealt) for matrix in self.matchups)
        share = wins if len(betting.live) == 2 else met * (seat in betting.live)
        return betting.stacks[seat] * met + node.pot * share


def test_three_streets_of_betting_are_worth_what_a_plain_solver_finds():
    menu = sizes((1,))
    start, variant = street(menu, stacks=(400, 400)), SHORT_DECK
    ranges = {
        0: weights("KsKd, AhJh, QsJs, QdJd", variant),
        1: weights("AsKs, AdKd, Th8h", variant),
    }

    def gained(later):
        spot = dealt(start, TWO_TONE, ranges, later, turn_menu=later, variant=variant)
        return in_full(spot, 0.002).value(0)

    expected = PlainSolver(variant, TWO_TONE, start, ranges).value(80)
    assert gained(menu) == pytest.approx(expected, abs=0.3)
    assert abs(gained(None) - expected) > 2


@pytest.mark.parametrize("flop", ["Kh9h7c", "Kh9h7h", "Kh9d7c", "KhKd7c"])
@pytest.mark.parametrize("even", [True, False], ids=["suits alike", "all differ"])
def test_a_flop_that_is_checked_down_has_the_values_of_brute_force(flop, even):
    flop, variant = parse_cards(flop), SHORT_DECK
    start = street(sizes((0.7, 9), (9,)), stacks=(700, 260))
    possible = combos_of(variant).possible(flop)
    ranges = {
        seat: possible * (weights(text, variant) if even else uneven(text, seat, variant))
        for seat, text in enumerate(("AA, KQs, 98s", "AKs, T8s, KQs, 77"))
    }
    found = in_full(dealt(start, flop, ranges, variant=variant))
    solved = found.solution
    root, among = solved.node, np.flatnonzero(ranges[0] + ranges[1])
    matchups = Matchups(*(each.sum(axis=(0, 1)) for each in every_river(variant, flop, among)))
    ranges, gained = {seat: each[among] for seat, each in ranges.items()}, -root.pot

    def shares_at(node):
        return played_by(solved)(node)[:, among]

    reach, leaves = (
        arrivals(root, shares_at, ranges),
        [n for n in breadth_first(root) if not n.moves],
    )
    for seat, held in ranges.items():
        paid = dict(zip(leaves, paid_at(leaves, seat, reach, matchups), strict=True))
        met, stack = matchups.meets @ ranges[1 - seat], root.betting.stacks[seat]
        expected = winnings(root, seat, paid, shares_at) / met - stack
        assert found.values(seat)[among][held > 0] == pytest.approx(expected[held > 0], abs=0.02)
        equities = matchups.wins @ ranges[1 - seat] / met
        assert found.equities(seat)[among][held > 0] == pytest.approx(equities[held > 0], abs=1e-4)
        gained += held @ winnings(root, seat, paid) / (held @ met) - stack
    assert solved.exploitability == pytest.approx(gained / 2 / root.pot, abs=1e-4)


@pytest.mark.parametrize(
    ("flop", "text", "turns"),
    [("Kh9d7c", "AA", 49), ("Kh9h7c", "AA", 36), ("Kh9h7h", "AA", 23), ("Kh9h7h", "AsAd", 36)],
)
def test_cards_are_dealt_once_for_all_the_suits_that_nothing_tells_apart(flop, text, turns):
    runout = runout_of(HOLDEM, parse_cards(flop), [weights(text), weights("QJs")])
    assert runout.boards(1) == turns
    unseen = sum(BITS[card] for card in HOLDEM.deck if card not in parse_cards(flop))
    assert sum(turn.cards for turn in runout.later) == unseen
    assert {sum(river.cards for river in turn.later).bit_count() for turn in runout.later} == {48}


def typed(*texts, board="Kh9h7c", stack=200, menu=POT_BET, variant=HOLDEM):
    ranges = [parse_range(text, variant) for text in texts or ("KK, AhJh, 76s", "AKs, T8s")]
    return Spot.of(ranges, parse_cards(board), 100, stack, menu)


def place(hole):
    return combos_of(HOLDEM).place(bits(parse_cards(hole)))


def nuts_or_air(board="Ah9h7c2sTd", **more):
    return typed("AsAd, 4c3c, 4d3d, 4s3s", "QsQd", board=board, **more)


def test_a_flop_starts_as_an_estimate_and_sharpens_to_its_target():
    told = []
    first, *later = Solving(typed(variant=SHORT_DECK)).sharpen(0.005, progress=told.append)
    errors = [each.exploitability for each in later]
    assert first.exploitability is None and errors == sorted(errors, reverse=True)
    assert 0 < errors[-1] <= 0.005 < errors[-2]
    assert told == sorted(told) and told[-1] == 1
    held = first.ranges[0] > 0
    assert later[0].shares[:, held] == pytest.approx(first.shares[:, held], abs=0.02)
    for found in later[-1].decisions():
        assert found.value(0) + found.value(1) == pytest.approx(found.node.pot, rel=1e-3)
    assert first.value(1) == pytest.approx(later[-1].value(1), abs=10)


def test_two_streets_are_worth_what_the_textbook_says():
    """Each bet of the pot wins it for half as many hands again as could bet for value."""
    texts, menu = ("AhAc, 97s, 86s", "KsQd, KdJc, KcTs"), Menu((1,), (1,))
    found = in_full(typed(*texts, board="AsAdKh2c", stack=400, menu=menu, variant=PINEAPPLE), 0.003)
    assert found.exploitability <= 0.003
    assert found.value(0) == pytest.approx(100 * 1.5**2 / 9, abs=0.3)


def test_a_turn_s_error_is_what_a_best_response_wins_on_every_river():
    """One seat only checks and calls, whatever is learnt, so the other's best is easily known."""

    def menu(betting, *at):
        return Menu(())(betting, *at)[-1:] if betting.to_act else Menu((0.5, 1))(betting, *at)

    spot = typed("20%", "T8s, 99, AQs, 65s", board="Kh9h7c2s", stack=1_000)
    spot = spot.with_menus(menu, menu, menu).checked()
    among = np.flatnonzero(spot.ranges[0] + spot.ranges[1])
    ours, theirs = (spot.ranges[seat][among] for seat in (0, 1))
    cards = [card for card in HOLDEM.deck if card not in spot.board]
    rivers = [Matchups.on(HOLDEM, (*spot.board, card), among) for card in cards]
    met, lead = np.array([(m @ theirs, (2 * w - m) @ theirs) for m, w in rivers]).swapaxes(0, 1)
    by_turn_bet = [(pot / 2 * np.maximum(lead, 3 * lead)).sum(axis=0) for pot in (100, 200, 300)]
    best = 50 + ours @ np.max(by_turn_bet, axis=0) / (ours @ met.sum(axis=0))
    found = in_full(spot)
    assert found.exploitability > 1e-4
    assert found.value(0) + 200 * found.exploitability == pytest.approx(best, abs=0.005)


@pytest.mark.parametrize("board", ["Kh9h7c", "Kh9h7c6s"])
def test_neither_the_cores_nor_stopping_and_going_on_change_the_answer(board, monkeypatch):
    spot, cancel, calls = typed(board=board, variant=SHORT_DECK), threading.Event(), []
    monkeypatch.setattr(sharpening, "cores", lambda: 1)
    expected = in_full(spot, 0.02)
    monkeypatch.setattr(sharpening, "cores", lambda: 3)

    def progress(share):
        calls.append(share)
        if len(calls) % 7 == 0:
            cancel.set()

    solving, stops = Solving(spot), 0
    while not calls or cancel.is_set():
        cancel.clear()
        try:
            list(solving.sharpen(0.02, progress=progress, cancel=cancel))
        except Cancelled:
            stops += 1
    assert stops > 2 and solving.best.exploitability == expected.exploitability
    assert np.array_equal(solving.best.move_values, expected.move_values)
    *_, refined = solving.sharpen(expected.exploitability / 2)
    assert refined.iterations > expected.iterations


def test_a_solve_with_no_target_ends_and_its_answer_keeps_no_tables():
    solving = Solving(nuts_or_air())
    gc.disable()  # as it is beside the window
    try:
        *_, last = solving.sharpen(0)
        kept = weakref.ref(solving._under_way[0])
        del solving
        assert kept() is None
    finally:
        gc.enable()
    assert last.exploitability < 1e-4


def lock(moves, **shares):
    held = np.zeros((moves, 1326), np.float32)
    for hole, each in shares.items():
        held[:, place(hole)] = each
    return held


@pytest.mark.parametrize(("calls", "bluffs", "value"), [(0.7, 0, 42.5), (0.2, 1, 75)])
def test_a_locked_caller_is_exploited(calls, bluffs, value):
    spot = nuts_or_air()
    bet = in_full(spot).after(1).line
    found = in_full(replace(spot, locks={bet: lock(2, QsQd=(1 - calls, calls))}), 0.0005)
    assert found.exploitability <= 0.0005
    assert found.shares[1, place("4c3c")] == pytest.approx(bluffs, abs=0.01)
    assert found.value(0) == pytest.approx(value, abs=0.15)


def test_the_hands_that_are_not_locked_make_up_for_those_that_are():
    found = in_full(replace(nuts_or_air(), locks={(): lock(2, **{"4c3c": (3, 2)})}), 0.0002)
    bets = [found.shares[1, place(hole)] for hole in ("4c3c", "4d3d", "4s3s")]
    assert bets == pytest.approx([0.4, 0.05, 0.05], abs=0.01)


@pytest.mark.parametrize("board", ["Kh9h7h", "Kh9h7h6h"])
def test_a_lock_on_one_suit_leaves_the_others_free(board):
    spot = typed("AsAd, AsAc, AdAc", "QQ", board=board, stack=50)
    bet = in_full(spot).after(1).line
    found = in_full(replace(spot, locks={bet: lock(2, QhQs=(1, 0))}), 0.005)
    shares = found.solution.after(1).strategy.shares
    assert shares[0, place("QhQs")] > 0.999 and shares[1, place("QhQd")] > 0.95


def test_a_line_leaves_the_ranges_that_play_it():
    texts = "AhAc, 97s, 86s", "KsQd, KdJc, KcTs"
    called = in_full(typed(*texts, board="AsAdKh2c", stack=(400, 900)), 0.003).after(1).after(1)
    assert called.chance == pytest.approx(1.5**2 / 9 / 2, abs=0.01)
    assert called.ranges[0].sum() == pytest.approx(1.5**2, abs=0.05)


def on_the_bubble(spot, stacks=(300, 100, 20)):
    betting = replace(spot.betting, stacks=stacks, bets=(0,) * 3, bet_last_faced=(None,) * 3)
    return replace(
        spot, betting=betting, terms=Terms(spot.terms.street, (50, 50, 0), (0,) * 3, (60, 40))
    )


def test_on_the_bubble_a_bluff_catcher_is_bluffed_as_its_prizes_dictate():
    won, folded, lost = (icm(s, (60, 40)) for s in ((200, 300, 20), (400, 100, 20), (500, 0, 20)))
    checked = icm((300, 200, 20), (60, 40))
    found = in_full(on_the_bubble(nuts_or_air()), 0.0005)
    bluffs = (folded[1] - lost[1]) / (won[1] - folded[1])
    assert found.frequencies[1] == pytest.approx((1 + min(bluffs, 3)) / 4, abs=0.01) and bluffs > 1
    calls = (folded[0] - checked[0]) / (folded[0] - won[0]) if bluffs < 3 else 0
    assert found.after(1).frequencies[1] == pytest.approx(calls, abs=0.01)


@pytest.mark.parametrize("board", ["9s9d9h9cAs", "9s9d9h9c"])
def test_on_the_bubble_a_split_pot_risks_nothing(board):
    facing = in_full(on_the_bubble(typed("KK", "KK", board=board)), 0.001).after(1)
    folded, split, won = (icm((400 - n, 100 + n, 20), (60, 40))[1] for n in (0, 50, 100))
    expected = 100 * (split - folded) / (won - folded)
    assert facing.move_values[:, place("KhKs")] == pytest.approx([0, expected], abs=0.01)


def test_crowds_and_omaha_get_one_estimate_and_no_lock():
    crowd = typed("AA, 76s", "KK, T8s", "QQ+, JTs", board="Kh9h7c6s")
    anything = dict.fromkeys((0, 1), combos_of(OMAHA).possible(parse_cards("Kh9h7c6s2d")))
    omaha = replace(typed(board="Kh9h7c6s2d"), variant=OMAHA, ranges=anything)
    for spot in crowd, omaha:
        (found,) = Solving(spot).sharpen()
        seats = spot.betting.live
        assert found.exploitability is None
        equities = [found.presence(seat) @ found.equities(seat) for seat in seats]
        assert sum(equities) == pytest.approx(1, abs=0.15)
        assert sum(map(found.value, seats)) == pytest.approx(100, abs=15)
    with pytest.raises(InvalidSpot, match="locked"):
        in_full(replace(crowd, locks={(): lock(2)}))


def totals(menu, *line, stack=1_000):
    node = grow(typed(stack=stack).betting, 100, menu)
    for move in line:
        node = node.children[move]
    return [move.to for move in node.moves if move.move not in (Move.FOLD, Move.CHECK, Move.CALL)]


def test_a_menu_has_the_sizes_asked_for_and_no_others():
    menu = Menu((0.33, 0.75, 9), (0.1, 1))
    assert totals(menu) == [33, 75, 900] and totals(menu, stack=80) == [33, 75, 80]
    assert totals(menu, 2) == [150, 325]  # the least raise, and the pot after calling
    assert totals(replace(menu, committed=0.67)) == [33, 75, 1_000]
    assert totals(replace(menu, most_raises=1), 2, 2) == []
    limited = replace(typed(stack=1_000).betting, limit=OMAHA.limit)
    assert [move.to for move in Menu((ALL_IN,))(limited, 100)] == [0, 100]


def test_the_memory_that_is_foreseen_covers_the_tables():
    spot = typed("60%", "50%", board="Kh9d7c", variant=SHORT_DECK, menu=Menu((0.5,), (1,)))
    spot, root = spot.checked(), grow(spot.betting, 100, spot.menu)
    tracemalloc.start()
    sharpening.Sharpening(spot, root, None)
    taken = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert taken < bytes_needed(spot) < 1.5 * taken


@pytest.mark.parametrize(
    ("spot", "error", "words"),
    [
        (
            typed("100%", "100%", stack=2_000, menu=Menu((0.3, 1), (1,))),
            TooLarge,
            r"needs [\d,]+ MB, and the limit is 2,600 MB",
        ),
        (typed(stack=10**6, menu=Menu((0.01,), (0.001,))), TooLarge, "too many lines"),
        (typed("AsAd", "AsKs"), InvalidRange, "dealt together"),
        (replace(typed(), locks={(): lock(3)}), InvalidSpot, "each move"),
        (replace(typed(), locks={(): lock(2, AsAd=(-1, 2))}), InvalidSpot, "negative"),
    ],
)
def test_what_cannot_be_solved_is_refused_before_any_answer(spot, error, words):
    with pytest.raises(error, match=words):
        next(Solving(spot).sharpen())

# cython: infer_types=True
"""Discounted CFR (Brown and Sandholm, 2019) over whole ranges, with alternating updates.

Alpha is 1.5 and beta 0, as in the paper; gamma is 4, which forgets the wild start sooner.
"""

import cython
import numpy as np
from cython.cimports.feltwise.solver.kernels.blocks import BlockOwner
from cython.cimports.feltwise.solver.kernels.exact.layout import (
    LANES,
    MAX_HANDS,
    Side,
    Stage,
    padded,
    part_for,
)
from cython.cimports.feltwise.solver.kernels.exact.packed import GOLDEN
from cython.cimports.feltwise.solver.kernels.exact.passes import (
    FOLDED,
    SHOWN,
    Forest,
    Leaf,
    Step,
    Tree,
    cells_of,
    choice_at,
    meet,
    play,
    row_size,
    skip,
)
from cython.cimports.feltwise.solver.kernels.exact.payoffs import ROOM, End
from cython.cimports.feltwise.solver.kernels.exact.rows import Choice, blend, divide, expect
from cython.cimports.feltwise.solver.kernels.exact.stages import Layout
from cython.cimports.libc.math import sqrt
from cython.cimports.libc.stdint import uint32_t, uintptr_t
from cython.cimports.libc.string import memcpy

FOLD, SHOWDOWN = FOLDED, SHOWN
# A head start's average weighs only as much as six iterations: enough for moves never made again.
START = cython.declare(cython.double, 10_000)
NO_LEAKS = cython.declare(cython.float[2], [0, 0])


@cython.cclass
class ExactCfr(BlockOwner):
    """Each street lists its lines, as the line and step that one follows, and then its tree.

    A tree lists (player, moves, leak, stakes) for each node, breadth first. A player's stake is
    what they would lose by folding; at a fold, what they win; and at a showdown, what the better
    hand wins. For prizes it is there what the worse hand loses, and is followed by what each
    player gets for a win, and then for a tie.

    If the last street is `packed`, each of its decisions must have two moves, and no leak.
    """

    def __init__(self, hands: Layout, streets: list, packed: cython.bint = False):
        self.hands, self.later_lines = hands, len(streets[1]) if streets[1:] else 0
        street = cython.address(hands.street)
        places = None
        for depth in range(len(streets)):
            forest = self.forests + depth
            forest.later = forest + 1 if depth + 1 < len(streets) else cython.NULL
            forest.widest[0], forest.widest[1] = _widest(street, depth - 1), _widest(street, depth)
            places = self._plant_street(forest, streets[depth], places, packed and not forest.later)
            make_room(self, forest, depth > 0)
        self.root, self.met = self.forests[0].trees, self.floats(MAX_HANDS + LANES)
        self.most_steps = max([len(steps) for lines in streets for _, steps in lines])
        equip(self, cython.address(self.fresh), self.most_steps)
        self.fresh.lesson.per_pot = 1 / max(1, abs(sum(streets[0][0][1][0][3])))
        cells = cython.declare(cython.Py_ssize_t[2], [0, 0])
        skip(self.forests, street, cells)
        tables: cython.float[::1] = np.zeros(cells[0] + cells[1] + LANES, np.float32)
        first = cython.address(tables[0])
        first += -cython.cast(uintptr_t, first) // cython.sizeof(cython.float) % LANES
        self.tables, self.fresh.regrets, self.fresh.averages = tables, first, first + cells[0]
        self.root.regrets, self.root.averages = self.fresh.regrets, self.fresh.averages

    def _plant_street(self, forest, lines, before, packed):
        """Returns the tree and lane of each line, as `before` has them for the street before."""
        shapes, places = {}, {}
        for line, (_, steps) in enumerate(lines):
            shapes.setdefault(tuple([step[:3] for step in steps]), []).append(line)
        lanes: cython.int = LANES
        groups = [
            each[at : at + lanes] for each in shapes.values() for at in range(0, len(each), lanes)
        ]
        forest.count = len(groups)
        forest.trees = cython.cast(
            cython.pointer[Tree], self.take(len(groups), cython.sizeof(Tree))
        )
        for index in range(forest.count):
            tree, group = forest.trees + index, groups[index]
            tree.packed = packed
            self._plant(tree, lines[group[0]][1])
            tree.lines = len(group)
            for lane in range(tree.lines):
                (followed, leaf), steps = lines[group[lane]]
                tree.places[lane], places[group[lane]] = group[lane], (index, lane)
                if before:
                    tree.follows[lane] = Leaf(before[followed][0], leaf, before[followed][1])
                for each in range(tree.count):
                    step, stakes = tree.steps + each, steps[each][3]
                    step.stakes[0][lane], step.stakes[1][lane] = stakes[:2]
                    if len(stakes) > 2:
                        step.prizes = step.prizes or self.floats(4 * LANES)
                        for row in range(4):
                            step.prizes[row * LANES + lane] = stakes[2 + row // 2 + row % 2 * 2]
        return places

    def _plant(self, tree, steps):
        tree.count = len(steps)
        tree.steps = cython.cast(cython.pointer[Step], self.take(tree.count, cython.sizeof(Step)))
        tree.leaks = self.floats(tree.count)
        child: cython.int = 1
        for index in range(tree.count):
            step = tree.steps + index
            step.player, step.moves, tree.leaks[index] = steps[index][:3]
            step.child, step.free = child, 1
            child += step.moves
            if step.moves:
                step.row = tree.rows[step.player]
                tree.rows[step.player] += 1 if tree.packed else step.moves
        for index in range(tree.count):
            step = tree.steps + index
            for child in range(step.child, step.child + step.moves):
                step.free -= tree.leaks[child]
        return 0

    def doubt(self, player: cython.int, share: cython.float, promised: cython.float[::1]):
        """Adds this share to the player's range, over all hands, of which each plays on only if
        that is worth more than the chips that it was promised."""
        gadget, side = self.gadgets + player, self.hands.street.sides + player
        size = padded(side.width)
        gadget.weights, gadget.promised = self.floats(size), self.floats(size)
        gadget.regrets, gadget.averages = self.floats(2 * size), self.floats(2 * size)
        gadget.reaches, gadget.values = self.floats(2 * size + LANES), self.floats(2 * size + LANES)
        hands: cython.int = 0
        for hand in range(self.hands.count):
            if (slot := side.slot[hand]) >= 0:
                gadget.weights[slot] += 1
                gadget.promised[slot] += promised[hand] - self.root.steps.stakes[player][0]
                hands += 1
        for slot in range(side.width):
            gadget.promised[slot] /= max(1, gadget.weights[slot])
            gadget.weights[slot] *= share / hands

    def trust(self):
        """Takes the doubted hands out of both ranges again, and keeps what was learnt."""
        for player in range(2):
            self.gadgets[player].weights = cython.NULL

    def adopt(self, solver, player: cython.int):
        """Takes the player's average strategy from a solver of the same hands and streets."""
        other: ExactCfr = solver
        street = cython.address(self.hands.street)
        assert len(self.tables) == len(other.tables)
        _copy_rows(self.forests, street, player, self.fresh.averages, other.fresh.averages)

    def learn(self, iterations: cython.int):
        with cython.nogil:
            for _ in range(iterations):
                for player in range(2):
                    run = self.learning(player)
                    run.met = self.met if self.gadgets[player].weights else cython.NULL
                    self._run(run)
                    if run.met:
                        self._weigh_promises(player, run.lesson.kept)

    def learning(self, player):
        """The next pass, of which the first player's begins an iteration."""
        self.iterations += player == 0
        age: cython.double = self.iterations
        run, aged = self.fresh, age + self.head_start
        run.player, run.lesson.learns = player, True
        run.lesson.kept = aged * sqrt(aged) / (aged * sqrt(aged) + 1)
        # A pass averages the opponent, and by the second pass player 0 has moved on.
        squared = (age + player) * (age + player)
        run.weight = squared * squared
        self.averaged[player] += run.weight
        run.lesson.fresh = run.weight / self.averaged[player]
        run.lesson.dither = GOLDEN * self.iterations
        return run

    def judging(self, player, best_response):
        run = self.fresh
        run.player, run.best_response, run.met = player, best_response, self.met
        return run

    def _run(self, run):
        self.root.steps.reach = self._range(1 - run.player, run.lesson.learns, run.weight)
        play(self.forests, cython.address(self.hands.street), cython.address(run))

    def _range(self, player, learns, weight):
        """With the doubted hands that play on."""
        gadget, weights = self.gadgets + player, self.hands.street.sides[player].weights
        if not gadget.weights:
            return weights
        choice = self._opting(player, learns)
        divide(cython.address(choice), gadget.weights, gadget.weights, weight, gadget.reaches)
        blend(gadget.reaches, 1, weights, 1, choice.size)
        return gadget.reaches

    def _opting(self, player, learns):
        """To play on, or to take what was promised."""
        gadget = self.gadgets + player
        source = gadget.regrets if learns else gadget.averages
        return Choice(
            size=padded(self.hands.street.sides[player].width),
            moves=2,
            source=source,
            averages=gadget.averages,
            leaks=cython.address(NO_LEAKS[0]),
            free=1,
            learns=learns,
        )

    def _weigh_promises(self, player, kept):
        gadget, choice = self.gadgets + player, self._opting(player, True)
        playing, taking = gadget.values, gadget.values + choice.size + LANES
        for slot in range(choice.size):
            playing[slot] = self.root.values[slot]
            taking[slot] = gadget.promised[slot] * self.met[slot]
        expect(cython.address(choice), gadget.values, kept, self.met)

    def start_from(self, solver):
        """Goes on from a solver that has learnt the same streets with merged hands. A turn's
        rivers must be packed."""
        rough: ExactCfr = solver
        ours, theirs = cython.address(self.hands.street), cython.address(rough.hands.street)
        self.head_start = rough.iterations
        self.averaged[0] = self.averaged[1] = START / 5
        with cython.nogil:
            _copy_rivers(self.forests, ours, rough.forests, theirs)
        for index in range(self.root.count):
            step = self.root.steps + index
            if step.moves:
                to = choice_at(self.root, ours, step, True)
                self._copy(to, rough, choice_at(rough.root, theirs, step, True), step.player)
        for player in range(2):
            if self.gadgets[player].weights:
                self._copy(self._opting(player, True), rough, rough._opting(player, True), player)

    def _copy(self, to, rough, source, player):
        ours, theirs = self.hands.street.sides + player, rough.hands.street.sides + player
        scale: cython.float = START / cython.cast(cython.double, rough.iterations + 1) ** 5
        for hand in range(self.hands.count):
            slot, merged = ours.slot[hand], theirs.slot[hand]
            if slot >= 0:
                part = scale * ours.weights[slot] / theirs.weights[merged]
                for move in range(to.moves):
                    cell, copied = move * to.size + slot, move * source.size + merged
                    to.source[cell] = source.source[copied]
                    to.averages[cell] = part * source.averages[copied]

    def worth(self, player: cython.int, best_response: cython.bint):
        """What the player wins beyond half of the pot, against the other's average strategy."""
        with cython.nogil:
            self._run(self.judging(player, best_response))
        return self.won(player)

    def won(self, player):
        """In the pass that has just been judged."""
        won: cython.double = 0
        deals: cython.double = 0
        weights = self._range(player, False, 0)
        for slot in range(self.hands.street.sides[player].width):
            won += weights[slot] * self.root.values[slot]
            deals += weights[slot] * self.met[slot]
        return won / deals

    def results(self):
        """What `read` gives for both players. Then what each hand is worth on the next street, as
        [player][stage][line][slot], if that is the last."""
        street, following = cython.address(self.hands.street), self.forests + 1
        found, last = [], bool(self.later_lines) and not following.later
        shape = 2, street.later_count if last else 0, self.later_lines, _widest(street, 1)
        later: cython.float[:, :, :, ::1] = np.zeros(shape, np.float32)
        for player in range(2):
            following.worth = cython.address(later[player, 0, 0, 0]) if last else cython.NULL
            self.worth(player, False)
            following.worth = cython.NULL
            found.append(self.read(player, False))
        return found, later.base

    def read(self, player: cython.int, ends: cython.bint):
        """Once the player's average strategy has been judged: by step, the shares and the values as
        [move][slot]. Where the player waits, or at the `ends`, no shares and one row of values."""
        found = {}
        for index in range(self.root.count):
            step = self.root.steps + index
            if step.player == player:
                found[index] = self._shares(step), self._values(player, step, step.child)
            elif step.moves or (ends and step.player == SHOWN):
                found[index] = None, self._values(player, step, index)
        return found

    def _shares(self, step):
        choice = choice_at(self.root, cython.address(self.hands.street), step, False)
        rows: cython.float[:, ::1] = np.ones((step.moves + 1, choice.size + LANES), np.float32)
        ones = cython.address(rows[step.moves, 0])
        divide(cython.address(choice), ones, ones, 0, cython.address(rows[0, 0]))
        return rows.base[: step.moves, : choice.size].copy()

    def _values(self, player, step, first):
        """Chips gained over giving up: after each move, or at the step for the one who waits."""
        street, met, run = cython.address(self.hands.street), self.met, self.fresh
        run.player, size = player, padded(street.sides[player].width)
        meet(street, step.reach, met, 1, cython.address(run))
        count = step.moves if step.player == player else 1
        rows: cython.float[:, ::1] = np.empty((count, size), np.float32)
        for move in range(count):
            row, stake = cython.address(rows[move, 0]), step.stakes[player][0]
            values = self.root.values + (first + move) * (size + LANES)
            memcpy(row, values, size * cython.sizeof(cython.float))
            for slot in range(size):
                row[slot] = (row[slot] + stake * met[slot]) / met[slot] if met[slot] > 0 else 0
        return rows.base

    def hold(self, index: cython.int, strategy: cython.float[:, ::1]):
        """Fixes a decision's strategy, given as [move][hand]. A hand with no shares is free, and
        goes on from those that it last had as its regrets. Twins play their mean."""
        step, street = self.root.steps + index, cython.address(self.hands.street)
        side, size = street.sides + step.player, row_size(self.root, street, step.player)
        step.lock = self.floats(step.moves * size)
        for move in range(step.moves):
            row = step.lock + move * size
            for hand in range(self.hands.count):
                if (slot := side.slot[hand]) >= 0:
                    row[side.hands[slot].twin if street.has_twins else slot] += strategy[move, hand]
            for slot in range(side.width if street.has_twins else 0):
                row[slot] = row[side.hands[slot].twin]


def make_room(owner, forest, follows):
    """The rows that a street's trees work in."""
    cells: cython.Py_ssize_t = 0
    for index in range(forest.count):
        cells = max(cells, _rows_of(forest, index))
    for index in range(forest.count):
        tree = forest.trees + index
        if index and not forest.later:
            tree.reaches, tree.values = forest.trees.reaches, forest.trees.values
        else:
            cells = _rows_of(forest, index) if forest.later else cells
            tree.reaches, tree.values = owner.floats(cells), owner.floats(cells)
        if follows:
            tree.crossing = padded(forest.widest[0] * part_for(tree.lines))
            tree.arriving, tree.leaving = owner.floats(tree.crossing), owner.floats(tree.crossing)
    return 0


@cython.cfunc
def _rows_of(forest: cython.pointer[Forest], index: cython.int) -> cython.Py_ssize_t:
    tree = forest.trees + index
    return (tree.count + 1) * (padded(forest.widest[1] * tree.lines) + LANES)


def equip(owner, run, steps):
    run.ends = cython.cast(cython.pointer[End], owner.take(steps + 1, cython.sizeof(End)))
    run.start, run.room = owner.floats(ROOM), owner.floats(ROOM)
    return 0


@cython.cfunc
def _widest(stage: cython.pointer[Stage], depth: cython.int) -> cython.int:
    """The most slots of any side, so many streets on."""
    if depth <= 0:
        return max(stage.sides[0].width, stage.sides[1].width)
    most: cython.int = 0
    for index in range(stage.later_count):
        most = max(most, _widest(stage.later + index, depth - 1))
    return most


@cython.cfunc
def _copy_rows(
    forest: cython.pointer[Forest],
    stage: cython.pointer[Stage],
    player: cython.int,
    to: cython.p_float,
    source: cython.p_float,
) -> cython.Py_ssize_t:
    """One player's part of a table, in the order of a pass. Returns the cells gone over."""
    at: cython.Py_ssize_t = 0
    for index in range(forest.count):
        tree = forest.trees + index
        for each in range(2):
            cells = tree.rows[each] * row_size(tree, stage, each)
            if each == player:
                memcpy(to + at, source + at, cells * cython.sizeof(cython.float))
            at += cells
    for index in range(stage.later_count if forest.later else 0):
        at += _copy_rows(forest.later, stage.later + index, player, to + at, source + at)
    return at


@cython.cfunc
@cython.nogil
def _copy_rivers(
    forests: cython.pointer[Forest],
    turn: cython.pointer[Stage],
    rough_forests: cython.pointer[Forest],
    rough_turn: cython.pointer[Stage],
) -> cython.void:
    """Each hand takes the words of its bucket, on the river that stands for its own."""
    to = cython.cast(
        cython.pointer[uint32_t], forests.trees.regrets + cells_of(forests.trees, turn)
    )
    cells = cython.declare(cython.Py_ssize_t[2])
    for card in range(turn.later_count):
        river, rough = turn.later + card, rough_turn.later
        cells[0] = cells[1] = cells_of(rough_forests.trees, rough_turn)
        while not rough.cards & river.cards:
            skip(rough_forests.later, rough, cells)
            rough += 1
        source = cython.cast(cython.pointer[uint32_t], rough_forests.trees.regrets + cells[0])
        for index in range(forests.later.count):
            tree = forests.later.trees + index
            for player in range(2):
                for _ in range(tree.rows[player]):
                    _spread(to, river.sides + player, source, rough.sides + player, tree.lines)
                    to += row_size(tree, river, player)
                    source += row_size(tree, rough, player)


@cython.cfunc
@cython.nogil
def _spread(
    to: cython.pointer[uint32_t],
    side: cython.pointer[Side],
    source: cython.pointer[uint32_t],
    rough: cython.pointer[Side],
    lines: cython.int,
) -> cython.void:
    for slot in range(side.width):
        bucket = source + rough.slot[side.hands[slot].hand] * lines
        for line in range(lines):
            to[slot * lines + line] = bucket[line]

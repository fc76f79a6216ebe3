# cython: infer_types=True
"""Discounted CFR (Brown and Sandholm, 2019) over whole ranges, with alternating updates.

Alpha is 1.5 and beta 0, as in the paper; gamma is 4, which forgets the wild start sooner.

A pass works for one player. It carries the opponent's range down the tree, pays all the ends, and
carries the player's values back up. Every step is a loop over a row of slots.
"""

from array import array

import cython
from cython.cimports.feltwise.odds.kernels.endgame_hands import Hands, Memory
from cython.cimports.feltwise.odds.kernels.endgame_payoffs import End, Stage, pay
from cython.cimports.feltwise.odds.kernels.endgame_quads import Quad
from cython.cimports.feltwise.odds.kernels.endgame_regrets import Choice, divide, expect
from cython.cimports.libc.math import sqrt
from cython.cimports.libc.string import memcpy, memset

FOLD, SHOWDOWN = -1, -2  # in place of the player, at an end

_FOLD = cython.declare(cython.int, FOLD)

Step = cython.struct(
    player=cython.int,
    moves=cython.int,
    child=cython.int,  # the first; the others follow it
    stake=cython.float,
    free=cython.float,  # what the habits leave to be learnt
    held=cython.bint,
    reach=cython.p_float,
)
Tree = cython.struct(
    steps=cython.pointer[Step],
    count=cython.int,
    leaf=cython.int,  # of the turn, which a river's tree follows
    habits=cython.p_float,  # how often the move to each step is made whatever the cards
    regrets=cython.p_float,  # these two are [stage][step - 1][slot]
    averages=cython.p_float,
    reaches=cython.p_float,  # these two are [step][slot], for the pass in hand
    values=cython.p_float,
    ends=cython.pointer[End],
)
Pass = cython.struct(
    player=cython.int,
    learns=cython.bint,  # or else plays the average strategy
    best_response=cython.bint,
    weight=cython.float,  # of this iteration in the average
    kept=cython.float,  # of positive regrets; negative ones are halved
)


@cython.cclass
class Solver(Memory):
    """A tree lists (player, moves, stake, habit) for each node, breadth first.

    A stake is what the player to act would lose by folding; at a fold, what player 0 wins; and at
    a showdown, what the better hand wins. `rivers` pairs leaves of the turn with their trees.
    """

    hands: Hands
    street: Tree
    rivers: cython.pointer[Tree]
    river_count: cython.int
    met: cython.p_float  # room for one row
    iterations = cython.declare(cython.int, visibility="readonly")

    def __init__(self, hands: Hands, tree, rivers):
        self.met = self.floats(hands.street.size)
        self.hands, self.river_count = hands, len(rivers)
        self._plant(cython.address(self.street), tree, hands.street.size)
        self._make_room(cython.address(self.street), len(tree), hands.street.size)
        self.rivers = cython.cast(cython.pointer[Tree], self.take(len(rivers), cython.sizeof(Tree)))
        if not rivers:
            return
        room = cython.declare(Tree)
        self._make_room(
            cython.address(room), max([len(steps) for _, steps in rivers]), hands.rivers.size
        )
        slots: cython.int = 0
        for index in range(hands.river_stages):
            slots += hands.rivers[index].size
        for index in range(self.river_count):
            self.rivers[index] = room
            self.rivers[index].leaf, steps = rivers[index]
            self._plant(self.rivers + index, steps, slots)

    @cython.cfunc
    @cython.exceptval(-1)
    def _plant(self, tree: cython.pointer[Tree], steps, slots: cython.size_t) -> cython.int:
        tree.count = len(steps)
        tree.steps = cython.cast(cython.pointer[Step], self.take(tree.count, cython.sizeof(Step)))
        tree.regrets = self.floats((tree.count - 1) * slots)
        tree.averages = self.floats((tree.count - 1) * slots)
        tree.habits = self.floats(tree.count)
        child: cython.int = 1
        for index in range(tree.count):
            step = tree.steps + index
            step.player, step.moves, step.stake, tree.habits[index] = steps[index]
            step.child, step.free = child, 1
            child += step.moves
        for index in range(tree.count):
            step = tree.steps + index
            for child in range(step.child, step.child + step.moves):
                step.free -= tree.habits[child]
        return 0

    @cython.cfunc
    @cython.exceptval(-1)
    def _make_room(
        self, tree: cython.pointer[Tree], steps: cython.size_t, slots: cython.size_t
    ) -> cython.int:
        tree.reaches, tree.values = self.floats(steps * slots), self.floats((steps + 1) * slots)
        tree.ends = cython.cast(cython.pointer[End], self.take(steps + 1, cython.sizeof(End)))
        return 0

    def learn(self, iterations: cython.int):
        run = cython.declare(Pass)
        run.learns, run.best_response = True, False
        with cython.nogil:
            for _ in range(iterations):
                self.iterations += 1
                age: cython.double = self.iterations
                run.kept = age * sqrt(age) / (age * sqrt(age) + 1)
                for player in range(2):
                    # A pass averages the opponent, and by the second pass player 0 has moved on.
                    squared = (age + player) * (age + player)
                    run.player, run.weight = player, squared * squared
                    self._run(cython.address(run))

    def worth(self, player: cython.int, best_response: cython.bint):
        """What the player wins beyond half of the pot, against the other's average strategy."""
        met = self.met
        run = Pass(player=player, learns=False, best_response=best_response, weight=0, kept=0)
        stage = cython.address(self.hands.street)
        won: cython.double = 0
        deals: cython.double = 0
        with cython.nogil:
            self._run(cython.address(run))
            _meet(stage, stage.weights[1 - player], met)
            for slot in range(stage.size):
                won += stage.weights[player][slot] * self.street.values[slot]
                deals += stage.weights[player][slot] * met[slot]
        return won / deals

    def results(self):
        """The strategy and the values, as [move][slot], of each decision on the street."""
        found = {}
        for player in range(2):
            self.worth(player, False)
            for index in range(self.street.count):
                if self.street.steps[index].player == player:
                    found[index] = self._result(self.street.steps + index)
        return found

    @cython.cfunc
    def _result(self, step: cython.pointer[Step]):
        met = self.met
        size = self.hands.street.size
        shares, values = (
            self.street.reaches + step.child * size,
            self.street.values + step.child * size,
        )
        for slot in range(size):
            met[slot] = 1
        choice = _choice(cython.address(self.street), step, size, 0, False)
        divide(choice, step.moves, met, met, 0, shares)
        _meet(cython.address(self.hands.street), step.reach, met)
        for move in range(step.moves):
            row = values + move * size
            for slot in range(size):
                row[slot] = (row[slot] + step.stake * met[slot]) / met[slot] if met[slot] > 0 else 0
        return _copied(shares, step.moves * size), _copied(values, step.moves * size)

    def hold(self, index: cython.int, strategy: cython.float[::1]):
        """Fixes a decision's strategy, given as [move][hand], to measure what it gives away."""
        step, hands = self.street.steps + index, self.hands
        step.held = True
        for move in range(step.moves):
            row = self.street.regrets + (step.child + move - 1) * hands.street.size
            for hand in range(hands.count):
                if hands.slot[hand] >= 0:
                    row[hands.slot[hand]] = strategy[move * hands.count + hand]

    @cython.cfunc
    @cython.nogil
    def _run(self, run: cython.pointer[Pass]) -> cython.void:
        street, stage = cython.address(self.street), cython.address(self.hands.street)
        street.steps.reach = stage.weights[1 - run.player]
        _descend(street, stage, 0, run)
        _pay_ends(street, stage, run.player)
        if not stage.beats:  # exact hands are paid river by river
            for index in range(self.river_count):
                _clear(street.values + self.rivers[index].leaf * stage.size, stage.size)
        before: cython.Py_ssize_t = 0
        for each in range(self.hands.river_stages):
            river = self.hands.rivers + each
            for index in range(self.river_count):
                tree = self.rivers + index
                self._play_river(tree, river, before * (tree.count - 1), run)
            before += river.size
        _ascend(street, stage, 0, run)

    @cython.cfunc
    @cython.nogil
    def _play_river(
        self,
        tree: cython.pointer[Tree],
        stage: cython.pointer[Stage],
        offset: cython.Py_ssize_t,
        run: cython.pointer[Pass],
    ) -> cython.void:
        leaf, hands, boards = self.street.steps + tree.leaf, self.hands.street.size, stage.boards
        reach = tree.steps.reach = tree.reaches
        _clear(reach, stage.size)
        reached: cython.bint = False
        for hand in range(hands):
            if weight := leaf.reach[hand]:
                reached = True
                for link in range(hand * boards, (hand + 1) * boards):
                    reach[stage.slot[link]] += weight * stage.alive[link]
        _descend(tree, stage, offset, run)
        if not reached:
            return
        _pay_ends(tree, stage, run.player)
        _ascend(tree, stage, offset, run)
        if stage.beats:
            # The turn has paid for checking down, more exactly than buckets can: add only the rest.
            checked = End(
                reach=reach, value=tree.values + tree.count * stage.size, stake=-leaf.stake
            )
            pay(stage, cython.address(checked), 1, True)
            _add(tree.values, checked.value, 1, stage.size)
        values = self.street.values + tree.leaf * hands
        for hand in range(hands):
            value: cython.float = 0
            for link in range(hand * boards, (hand + 1) * boards):
                value += stage.alive[link] * tree.values[stage.slot[link]]
            values[hand] += value


@cython.cfunc
@cython.nogil
def _descend(
    tree: cython.pointer[Tree],
    stage: cython.pointer[Stage],
    offset: cython.Py_ssize_t,
    run: cython.pointer[Pass],
) -> cython.void:
    size: cython.Py_ssize_t = stage.size
    for index in range(tree.count):
        step = tree.steps + index
        for child in range(step.child, step.child + step.moves):
            own: cython.bint = step.player == run.player
            tree.steps[child].reach = step.reach if own else tree.reaches + child * size
        if step.player == 1 - run.player:
            choice, start = (
                _choice(tree, step, size, offset, run.learns),
                stage.weights[step.player],
            )
            divide(choice, step.moves, step.reach, start, run.weight, tree.steps[step.child].reach)


@cython.cfunc
@cython.inline
@cython.nogil
def _choice(
    tree: cython.pointer[Tree],
    step: cython.pointer[Step],
    size: cython.Py_ssize_t,
    offset: cython.Py_ssize_t,
    learns: cython.bint,
) -> Choice:
    """An average strategy has the habits in it already."""
    at = offset + (step.child - 1) * size
    return Choice(
        quads=size // 4,
        source=cython.cast(cython.pointer[Quad], (tree.regrets if learns else tree.averages) + at),
        averages=cython.cast(cython.pointer[Quad], tree.averages + at),
        habits=tree.habits + step.child,
        free=step.free if learns else 1,
        learns=learns,
    )


@cython.cfunc
@cython.nogil
def _pay_ends(
    tree: cython.pointer[Tree], stage: cython.pointer[Stage], player: cython.int
) -> cython.void:
    for showdown in range(2):
        count: cython.int = 0
        for index in range(tree.count):
            step = tree.steps + index
            if not step.moves and showdown == (step.player != _FOLD):
                end = tree.ends + count
                end.reach, end.value = step.reach, tree.values + index * stage.size
                end.stake = -step.stake if player and not showdown else step.stake
                count += 1
        pay(stage, tree.ends, count, showdown)


@cython.cfunc
@cython.nogil
def _ascend(
    tree: cython.pointer[Tree],
    stage: cython.pointer[Stage],
    offset: cython.Py_ssize_t,
    run: cython.pointer[Pass],
) -> cython.void:
    size: cython.Py_ssize_t = stage.size
    for index in range(tree.count - 1, -1, -1):
        step = tree.steps + index
        if not step.moves:
            continue
        value, after = tree.values + index * size, tree.values + step.child * size
        if step.player != run.player:
            _total(value, after, step.moves, size)
            continue
        if run.best_response and not step.held:
            _choose_best(value, after, step.moves, size)
        else:
            choice = _choice(tree, step, size, offset, run.learns)
            choice.learns &= not step.held
            expect(choice, step.moves, after, run.kept, value)
        if step.free < 1 and (run.learns or run.best_response):
            for slot in range(size):
                value[slot] *= step.free
            for move in range(step.moves):
                _add(value, after + move * size, tree.habits[step.child + move], size)


@cython.cfunc
@cython.nogil
def _total(
    value: cython.p_float, after: cython.p_float, moves: cython.int, size: cython.Py_ssize_t
) -> cython.void:
    if moves == 1:
        memcpy(value, after, size * cython.sizeof(cython.float))
    for move in range(1, moves):
        before, row = after if move == 1 else value, after + move * size
        for slot in range(size):
            value[slot] = before[slot] + row[slot]


@cython.cfunc
@cython.nogil
def _choose_best(
    value: cython.p_float, after: cython.p_float, moves: cython.int, size: cython.Py_ssize_t
) -> cython.void:
    memcpy(value, after, size * cython.sizeof(cython.float))
    for move in range(1, moves):
        for slot in range(size):
            value[slot] = max(value[slot], after[move * size + slot])


@cython.cfunc
@cython.inline
@cython.nogil
def _add(
    total: cython.p_float, row: cython.p_float, weight: cython.float, size: cython.Py_ssize_t
) -> cython.void:
    for slot in range(size):
        total[slot] += weight * row[slot]


@cython.cfunc
@cython.inline
@cython.nogil
def _clear(row: cython.p_float, size: cython.Py_ssize_t) -> cython.void:
    memset(row, 0, size * cython.sizeof(cython.float))


@cython.cfunc
@cython.nogil
def _meet(stage: cython.pointer[Stage], reach: cython.p_float, met: cython.p_float) -> cython.void:
    """How much of a range each hand can meet."""
    end = End(reach=reach, value=met, stake=1)
    pay(stage, cython.address(end), 1, False)


@cython.cfunc
def _copied(row: cython.p_float, size: cython.Py_ssize_t):
    return array("f", cython.cast(cython.p_char, row)[: size * cython.sizeof(cython.float)])

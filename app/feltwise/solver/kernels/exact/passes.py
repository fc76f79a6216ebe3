# cython: infer_types=True
"""One pass over a betting tree, for one player.

It carries the opponent's range down, pays all the ends, and carries the player's values back up.
Every step is a loop over a row of slots.
"""

import cython
from cython.cimports.feltwise.solver.kernels.exact.passes import FOLDED, Pass, Step, Tree
from cython.cimports.feltwise.solver.kernels.exact.payoffs import Stage, pay
from cython.cimports.feltwise.solver.kernels.exact.quads import Quad
from cython.cimports.feltwise.solver.kernels.exact.regrets import Choice, divide, expect
from cython.cimports.libc.string import memcpy


@cython.cfunc
@cython.nogil
def descend(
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
                choice_at(tree, step, size, offset, run.learns),
                stage.weights[step.player],
            )
            divide(choice, step.moves, step.reach, start, run.weight, tree.steps[step.child].reach)


@cython.cfunc
@cython.nogil
def choice_at(
    tree: cython.pointer[Tree],
    step: cython.pointer[Step],
    size: cython.Py_ssize_t,
    offset: cython.Py_ssize_t,
    learns: cython.bint,
) -> Choice:
    """An average strategy has the leaks in it already."""
    at = offset + (step.child - 1) * size
    return Choice(
        quads=size // 4,
        source=cython.cast(cython.pointer[Quad], (tree.regrets if learns else tree.averages) + at),
        averages=cython.cast(cython.pointer[Quad], tree.averages + at),
        leaks=tree.leaks + step.child,
        free=step.free if learns else 1,
        learns=learns,
    )


@cython.cfunc
@cython.nogil
def pay_ends(
    tree: cython.pointer[Tree], stage: cython.pointer[Stage], player: cython.int
) -> cython.void:
    for showdown in range(2):
        count: cython.int = 0
        for index in range(tree.count):
            step = tree.steps + index
            if not step.moves and showdown == (step.player != FOLDED):
                end = tree.ends + count
                end.reach, end.value = step.reach, tree.values + index * stage.size
                end.stake = -step.stake if player and not showdown else step.stake
                count += 1
        pay(stage, tree.ends, count, showdown)


@cython.cfunc
@cython.nogil
def ascend(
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
            choice = choice_at(tree, step, size, offset, run.learns)
            choice.learns &= not step.held
            expect(choice, step.moves, after, run.kept, value)
        if step.free < 1 and (run.learns or run.best_response):
            for slot in range(size):
                value[slot] *= step.free
            for move in range(step.moves):
                add(value, after + move * size, tree.leaks[step.child + move], size)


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
@cython.nogil
def add(
    total: cython.p_float, row: cython.p_float, weight: cython.float, size: cython.Py_ssize_t
) -> cython.void:
    for slot in range(size):
        total[slot] += weight * row[slot]

# cython: infer_types=True
"""One pass over the betting, street by street, for one player.

It carries the opponent's range down, pays all the ends, and carries the player's values back up.
Every step is a loop over a row of slots.
"""

import cython
from cython.cimports.feltwise.solver.kernels.exact.layout import (
    LANES,
    Side,
    Stage,
    padded,
    part_for,
)
from cython.cimports.feltwise.solver.kernels.exact.packed import divide_packed, expect_packed, fetch
from cython.cimports.feltwise.solver.kernels.exact.passes import (
    FOLDED,
    SHOWN,
    Forest,
    Pass,
    Step,
    Tree,
)
from cython.cimports.feltwise.solver.kernels.exact.payoffs import End, pay
from cython.cimports.feltwise.solver.kernels.exact.rows import (
    Choice,
    blend,
    carry_down,
    carry_up,
    combine,
    divide,
    expect,
)
from cython.cimports.libc.stdint import uint32_t
from cython.cimports.libc.string import memset

ONES = cython.declare(cython.float[LANES], [1] * 16)


@cython.cfunc
@cython.nogil
def play(
    forest: cython.pointer[Forest], stage: cython.pointer[Stage], run: cython.pointer[Pass]
) -> cython.void:
    go_down(forest, stage, run)
    for index in range(stage.later_count if forest.later else 0):
        play(forest.later, stage.later + index, run)
        if forest.later.worth:
            forest.later.worth += _lines(forest.later) * stage.later.sides[run.player].width
    come_up(forest, stage, run)


@cython.cfunc
@cython.nogil
def go_down(
    forest: cython.pointer[Forest], stage: cython.pointer[Stage], run: cython.pointer[Pass]
) -> cython.void:
    """The last street's trees share their rows, so each is finished before the next begins."""
    for index in range(forest.count):
        _descend(forest.trees + index, stage, run)
        _pay_ends(forest.trees + index, stage, run)
        if not forest.later:
            _finish(forest, forest.trees + index, stage, run)
    if forest.later:
        _hand_down(forest, stage, run.player)


@cython.cfunc
@cython.nogil
def come_up(
    forest: cython.pointer[Forest], stage: cython.pointer[Stage], run: cython.pointer[Pass]
) -> cython.void:
    if forest.later:
        _hand_up(forest, stage, run.player)
        for index in range(forest.count):
            _finish(forest, forest.trees + index, stage, run)


@cython.cfunc
@cython.nogil
def skip(
    forest: cython.pointer[Forest], stage: cython.pointer[Stage], cells: cython.p_Py_ssize_t
) -> cython.void:
    """Adds the regrets, and the averages, that a pass goes through from this stage on."""
    for index in range(forest.count):
        cells[0] += cells_of(forest.trees + index, stage)
        cells[1] += 0 if forest.trees[index].packed else cells_of(forest.trees + index, stage)
    for index in range(stage.later_count if forest.later else 0):
        skip(forest.later, stage.later + index, cells)


@cython.cfunc
@cython.nogil
def _lines(forest: cython.pointer[Forest]) -> cython.int:
    lines: cython.int = 0
    for index in range(forest.count):
        lines += forest.trees[index].lines
    return lines


@cython.cfunc
@cython.nogil
def row_size(
    tree: cython.pointer[Tree], stage: cython.pointer[Stage], player: cython.int
) -> cython.Py_ssize_t:
    return padded(stage.sides[player].width * tree.lines)


@cython.cfunc
@cython.nogil
def cells_of(tree: cython.pointer[Tree], stage: cython.pointer[Stage]) -> cython.Py_ssize_t:
    return tree.rows[0] * row_size(tree, stage, 0) + tree.rows[1] * row_size(tree, stage, 1)


@cython.cfunc
@cython.nogil
def choice_at(
    tree: cython.pointer[Tree],
    stage: cython.pointer[Stage],
    step: cython.pointer[Step],
    learns: cython.bint,
) -> Choice:
    """An average strategy has the leaks in it already."""
    size = row_size(tree, stage, step.player)
    at = step.player * tree.rows[0] * row_size(tree, stage, 0) + step.row * size
    return Choice(
        size=size,
        moves=step.moves,
        source=(tree.regrets if learns else tree.averages) + at,
        averages=tree.averages + at,
        leaks=tree.leaks + step.child,
        free=step.free if learns else 1,
        learns=learns,
    )


@cython.cfunc
@cython.nogil
def meet(
    stage: cython.pointer[Stage],
    reach: cython.p_float,
    met: cython.p_float,
    lines: cython.int,
    run: cython.pointer[Pass],
) -> cython.void:
    """How much of the opponent's range each hand can meet."""
    end = _end(reach, met, ONES)
    pay(stage, run.player, False, cython.address(end), 1, lines, run.room)


@cython.cfunc
@cython.inline
@cython.nogil
def _end(reach: cython.p_float, value: cython.p_float, stakes: cython.p_float) -> End:
    """Cython would copy an array that was given to the struct itself."""
    return End(reach=reach, value=value, stakes=stakes, prizes=cython.NULL)


@cython.cfunc
@cython.nogil
def _descend(
    tree: cython.pointer[Tree], stage: cython.pointer[Stage], run: cython.pointer[Pass]
) -> cython.void:
    other = 1 - run.player
    side, stride = stage.sides + other, row_size(tree, stage, other) + LANES
    tree.regrets, tree.averages = run.regrets, run.averages
    run.regrets += cells_of(tree, stage)
    run.averages += 0 if tree.packed else cells_of(tree, stage)
    if tree.packed:
        fetch(tree.regrets, cells_of(tree, stage))
    start = run.start if tree.arriving else side.weights
    if tree.arriving:
        tree.steps.reach = tree.reaches
        carry_down(side, tree.arriving, tree.lines, tree.reaches, start, run.room)
    for index in range(tree.count):
        step = tree.steps + index
        for child in range(step.child, step.child + step.moves):
            own: cython.bint = step.player == run.player
            tree.steps[child].reach = step.reach if own else tree.reaches + child * stride
        if step.lock:
            _impose(step, choice_at(tree, stage, step, True))
        if step.player != other:
            continue
        after = tree.steps[step.child].reach
        if tree.packed:
            words, lesson = _words(tree, stage, step), cython.address(run.lesson)
            divide_packed(words, stride - LANES, lesson, step.reach, start, after)
        else:
            choice = choice_at(tree, stage, step, run.lesson.learns)
            divide(cython.address(choice), step.reach, start, run.weight, after)


@cython.cfunc
@cython.nogil
def _words(
    tree: cython.pointer[Tree], stage: cython.pointer[Stage], step: cython.pointer[Step]
) -> cython.pointer[uint32_t]:
    return cython.cast(cython.pointer[uint32_t], choice_at(tree, stage, step, True).source)


@cython.cfunc
@cython.nogil
def _locked(step: cython.pointer[Step], size: cython.Py_ssize_t, slot: cython.int) -> cython.float:
    total: cython.float = 0
    for move in range(step.moves):
        total += step.lock[move * size + slot]
    return total


@cython.cfunc
@cython.nogil
def _impose(step: cython.pointer[Step], choice: Choice) -> cython.void:
    """Whatever a locked hand has come to regret is put back."""
    for slot in range(choice.size):
        for move in range(step.moves if _locked(step, choice.size, slot) else 0):
            choice.source[move * choice.size + slot] = step.lock[move * choice.size + slot]


@cython.cfunc
@cython.nogil
def _obey(
    step: cython.pointer[Step],
    size: cython.Py_ssize_t,
    after: cython.p_float,
    value: cython.p_float,
) -> cython.void:
    """Not even a best response is free to move a locked hand."""
    for slot in range(size):
        if total := _locked(step, size, slot):
            value[slot] = 0
            for move in range(step.moves):
                share = step.lock[move * size + slot] / total
                value[slot] += share * after[move * (size + LANES) + slot]


@cython.cfunc
@cython.nogil
def _pay_ends(
    tree: cython.pointer[Tree], stage: cython.pointer[Stage], run: cython.pointer[Pass]
) -> cython.void:
    """With cards to come, exact hands are paid card by card, and merged ones as if checked down."""
    stride, root, ends = row_size(tree, stage, run.player) + LANES, tree.steps, run.ends
    for showdown in range(2):
        count: cython.int = 0
        for index in range(tree.count):
            step, value = tree.steps + index, tree.values + index * stride
            if step.player != (SHOWN if showdown else FOLDED):
                continue
            if showdown and stage.later_count and not stage.beats:
                memset(value, 0, stride * cython.sizeof(cython.float))
                continue
            ends[count] = _end(step.reach, value, step.stakes[run.player])
            if step.prizes:
                ends[count].prizes = step.prizes + 2 * LANES * run.player
            count += 1
        if showdown and stage.clashes:
            value = tree.values + tree.count * stride
            ends[count] = _end(root.reach, value, root.stakes[run.player])
            count += 1
        if not showdown and run.met and not tree.arriving:
            ends[count] = _end(root.reach, run.met, ONES)
            count += 1
        pay(stage, run.player, showdown, ends, count, tree.lines, run.room)


@cython.cfunc
@cython.nogil
def _hand_down(
    forest: cython.pointer[Forest], stage: cython.pointer[Stage], player: cython.int
) -> cython.void:
    """Gives each line of the next street the range that reaches it."""
    for index in range(forest.later.count):
        tree = forest.later.trees + index
        part = part_for(tree.lines)
        memset(tree.leaving, 0, stage.sides[player].width * part * cython.sizeof(cython.float))
        for line in range(tree.lines):
            leaf = tree.follows[line]
            before, arriving = forest.trees + leaf.tree, tree.arriving + line
            reach = before.steps[leaf.step].reach + leaf.line
            for slot in range(stage.sides[1 - player].width):
                arriving[slot * part] = reach[slot * before.lines]


@cython.cfunc
@cython.nogil
def _hand_up(
    forest: cython.pointer[Forest], stage: cython.pointer[Stage], player: cython.int
) -> cython.void:
    for index in range(forest.later.count):
        tree = forest.later.trees + index
        part = part_for(tree.lines)
        for line in range(tree.lines):
            leaf = tree.follows[line]
            before, leaving = forest.trees + leaf.tree, tree.leaving + line
            stride = row_size(before, stage, player) + LANES
            value = before.values + leaf.step * stride + leaf.line
            for slot in range(stage.sides[player].width):
                value[slot * before.lines] += leaving[slot * part]


@cython.cfunc
@cython.nogil
def _finish(
    forest: cython.pointer[Forest],
    tree: cython.pointer[Tree],
    stage: cython.pointer[Stage],
    run: cython.pointer[Pass],
) -> cython.void:
    side, size = stage.sides + run.player, row_size(tree, stage, run.player)
    _ascend(tree, stage, run)
    if not tree.arriving:
        return
    if forest.worth:
        _note_worth(forest.worth, tree, stage, run)
    if stage.clashes:
        # The turn has paid for checking down, more exactly than buckets can: add only the rest.
        blend(tree.values, 1, tree.values + tree.count * (size + LANES), -1, size)
    carry_up(side, tree.values, tree.lines, stage.chance, tree.leaving)


@cython.cfunc
@cython.nogil
def _ascend(
    tree: cython.pointer[Tree], stage: cython.pointer[Stage], run: cython.pointer[Pass]
) -> cython.void:
    size = row_size(tree, stage, run.player)
    stride = size + LANES
    for index in range(tree.count - 1, -1, -1):
        step = tree.steps + index
        value, after = tree.values + index * stride, tree.values + step.child * stride
        if not step.moves:
            if stage.has_twins:
                _share_among_twins(value, stage.sides + run.player, tree.lines)
            continue
        own: cython.bint = step.player == run.player
        if not own or run.best_response:
            combine(value, after, step.moves, size, own)
            if own and step.lock:
                _obey(step, size, after, value)
        elif tree.packed:
            expect_packed(_words(tree, stage, step), size, cython.address(run.lesson), after, value)
        else:
            choice = choice_at(tree, stage, step, run.lesson.learns)
            expect(cython.address(choice), after, run.lesson.kept, value)
        if own and step.free < 1 and (run.lesson.learns or run.best_response):
            for move in range(step.moves):
                leak = tree.leaks[step.child + move]
                blend(value, 1 if move else step.free, after + move * stride, leak, size)


@cython.cfunc
@cython.nogil
def _share_among_twins(
    value: cython.p_float, side: cython.pointer[Side], lines: cython.int
) -> cython.void:
    """One card was dealt for all those alike, so a hand is worth the mean of its twins."""
    for slot in range(side.width):
        own, first = value + slot * lines, value + side.hands[slot].twin * lines
        if own != first:
            for line in range(lines):
                first[line] += own[line]
    for slot in range(side.width - 1, -1, -1):
        own, first = value + slot * lines, value + side.hands[slot].twin * lines
        for line in range(lines):
            own[line] = first[line] / side.hands[slot].twins


@cython.cfunc
@cython.nogil
def _note_worth(
    worth: cython.p_float,
    tree: cython.pointer[Tree],
    stage: cython.pointer[Stage],
    run: cython.pointer[Pass],
) -> cython.void:
    met, width = run.start, stage.sides[run.player].width
    meet(stage, tree.steps.reach, met, tree.lines, run)
    for line in range(tree.lines):
        row, stake = worth + tree.places[line] * width, tree.steps.stakes[run.player][line]
        for slot in range(width):
            cell = slot * tree.lines + line
            row[slot] = stake + tree.values[cell] / met[cell] if met[cell] > 0 else 0

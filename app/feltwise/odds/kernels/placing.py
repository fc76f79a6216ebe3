"""The Independent Chip Model's sum over finishing orders."""

import cython
from cython.cimports.libc.math import exp, expm1, log
from cython.cimports.libc.stdlib import calloc, free

_EARLIEST = cython.declare(cython.double, 1e-5)  # the chance that any alarm has rung by then
_SURELY = cython.declare(cython.double, 36)  # mean waits, by when an alarm has rung
_NOTHING = cython.declare(cython.double, 1e-15)  # of the first prize
_WIDEST_STEP = cython.declare(cython.double, 0.3)


def prize_values(stacks, payouts):
    """For up to twelve stacks. Empty ones share the last places equally."""
    chips = cython.declare(cython.double[12])
    values = cython.declare(cython.double[12])
    chances = cython.declare(cython.double[4096])  # that just these players have been placed
    live = [stack for stack in stacks if stack]
    players: cython.int = len(live)
    prizes: cython.int = min(len(payouts), players)
    player: cython.int
    placed: cython.int
    for player in range(players):
        chips[player], values[player] = live[player], 0
    for placed in range(1 << players):
        chances[placed] = placed == 0
    for placed in range(1 << players):
        if not chances[placed]:
            continue
        left: cython.double = 0
        place: cython.int = 0
        for player in range(players):
            if placed >> player & 1:
                place += 1
            else:
                left += chips[player]
        prize: cython.double = payouts[place]
        for player in range(players):
            if not placed >> player & 1:
                share: cython.double = chances[placed] * chips[player] / left
                values[player] += share * prize
                if place + 1 < prizes:
                    chances[placed | 1 << player] += share
    busted = len(stacks) - players
    consolation = sum(payouts[players : len(stacks)]) / busted if busted else 0.0
    worth = iter([values[player] for player in range(players)])
    return tuple([next(worth) if stack else consolation for stack in stacks])


@cython.cclass
class Race:
    """The same model for a field of any size, as seen by some of its players.

    Give each player an alarm that rings at an exponential time, at the rate of their stack. The
    order in which they ring is the model's finishing order. At any one time the alarms are
    independent, so a prize is an integral over time of how many others have rung. The integrand
    is smooth in the logarithm of time, where the trapezoid rule converges exponentially
    (Trefethen and Weideman, SIAM Review 56, 2014). What the rest of the field does is worked out
    once, so `values` costs the same beside a thousand others as beside ten.
    """

    start: cython.double
    step: cython.double
    paid: cython.int
    width: cython.int
    times: cython.int
    others: cython.int
    payouts: tuple
    prizes: cython.p_double  # at [time, how many of our players have rung]: the next one's prize

    def __init__(self, others, payouts, players, chips):
        """`others` all have chips. There are at most `players` of ours, with `chips` in all."""
        self.payouts, self.others = tuple(payouts), len(others)
        self.paid = min(len(payouts), players + self.others)
        self.width = min(players, self.paid)
        self.start = _EARLIEST / (chips + sum(others))
        self.step = min(_WIDEST_STEP, self.paid**-0.5)  # the k-th alarm is sure to 1 / √k
        span = log(_SURELY / min(others) / self.start) if others else 0
        self.times = int(span / self.step) + 2
        self.prizes = _zeros(self.times * self.width + self.paid)
        rung: cython.p_double = self.prizes + self.times * self.width
        row: cython.int
        ours: cython.int
        count: cython.int
        stack: cython.double
        prize: cython.double
        for row in range(self.times):
            time: cython.double = self.start * exp(row * self.step)
            for count in range(self.paid):
                rung[count] = count == 0
            for stack in others:
                _with_another(rung, self.paid, -expm1(-stack * time))
            for count, prize in enumerate(self.payouts[: self.paid]):
                for ours in range(min(count + 1, self.width)):
                    self.prizes[row * self.width + ours] += rung[count - ours] * prize
            if self.prizes[row * self.width] < _NOTHING * self.prizes[0]:
                self.times = row + 1
                break

    def __dealloc__(self):
        free(self.prizes)

    def values(self, stacks):
        """Of our players. Empty stacks share the last places equally."""
        live = [stack for stack in stacks if stack]
        players: cython.int = len(live)
        width: cython.int = self.width
        least: cython.double = min(live, default=1)
        chips: cython.p_double = _zeros(3 * players + width + (players + 1) * (width + 1))
        values: cython.p_double = chips + players
        rang: cython.p_double = values + players
        before: cython.p_double = rang + players  # that so many of those before a player have rung
        after: cython.p_double = before + width  # the prize then, at [player, so many]
        player: cython.int
        count: cython.int
        for player in range(players):
            chips[player] = live[player]
            # The sum over all earlier times, when whoever rings is first.
            values[player] = self.prizes[0] * chips[player] * self.start / expm1(self.step)
        row: cython.int = 0
        time: cython.double = self.start
        prizes: cython.p_double = self.prizes
        while least * time < _SURELY and prizes[0] >= _NOTHING * self.prizes[0]:
            here: cython.p_double = after + players * (width + 1)
            for count in range(width):
                here[count], before[count] = prizes[count], count == 0
            for player in range(players - 1, -1, -1):
                chance: cython.double = -expm1(-chips[player] * time)
                rang[player], here = chance, here - (width + 1)
                for count in range(width):
                    silent: cython.double = here[width + 1 + count]
                    here[count] = silent + chance * (here[width + 2 + count] - silent)
            for player in range(players):
                here += width + 1
                prize: cython.double = 0
                for count in range(width):
                    prize += before[count] * here[count]
                values[player] += prize * chips[player] * time * (1 - rang[player])
                _with_another(before, width, rang[player])
            row += 1
            time = self.start * exp(row * self.step)
            prizes = self.prizes + min(row, self.times - 1) * width
        worth = iter([values[player] * self.step for player in range(players)])
        free(chips)
        busted, last = len(stacks) - players, self.others + len(stacks)
        consolation = sum(self.payouts[last - busted : last]) / busted if busted else 0.0
        return tuple([next(worth) if stack else consolation for stack in stacks])


@cython.cfunc
@cython.inline
def _with_another(rung: cython.p_double, counts: cython.int, chance: cython.double) -> cython.void:
    """The chance that each number of alarms has rung, with one more alarm."""
    count: cython.int
    for count in range(counts - 1, 0, -1):
        rung[count] += chance * (rung[count - 1] - rung[count])
        if rung[count] < 1e-100:  # or it would shrink to where arithmetic is slow
            rung[count] = 0
    rung[0] = rung[0] * (1 - chance) if rung[0] > 1e-100 else 0


@cython.cfunc
@cython.exceptval(check=True)
def _zeros(count: cython.size_t) -> cython.p_double:
    found: cython.p_double = cython.cast(
        cython.p_double, calloc(count, cython.sizeof(cython.double))
    )
    if not found:
        raise MemoryError
    return found

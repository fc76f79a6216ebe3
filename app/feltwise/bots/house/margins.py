"""How far a move's value may be from the truth."""

from feltwise.bots.advice import Basis
from feltwise.rules.events import Street
from feltwise.rules.hand import Hand
from feltwise.solver.strategy import Strategy

# Shares of the pot, and of the chips put in. Beside an exact solve, nine gaps in ten between two
# moves' values are within these, as bench_flops.py measures on the turn and on the flop.
_ERRORS = {Basis.SOLVED: (0.03, 0.03), Basis.ESTIMATED: (0.03, 0.05)}
_WRONG_RANGE = 0.02  # of equity: an allowance beside those
# Assumed, as nothing exact is there to measure it by. A wrong range is allowed for in it, and costs
# a raise little, since most are not called.
_ERROR_PREFLOP = 0.025, 0.012


def basis_of(strategy: Strategy) -> Basis:
    return Basis.SOLVED if strategy.solved else Basis.ESTIMATED


def errors_of(strategy: Strategy, hand: Hand) -> list[float]:
    """Of the value of each of its moves."""
    basis, street = basis_of(strategy), hand.street
    return [error_of(basis, street, hand.to_win(m.seat), m.chips) for m in strategy.moves]


def error_of(basis: Basis, street: Street, pot: int, chips: int) -> float:
    """Of the value of a move that puts in these chips, against one opponent. The larger a bet, the
    less often it is called, so chips beyond the pot's add nothing."""
    later = (each + _WRONG_RANGE for each in _ERRORS[basis])
    of_pot, of_chips = _ERROR_PREFLOP if street is Street.PREFLOP else later
    return of_pot * max(pot, 1) + of_chips * min(chips, pot)

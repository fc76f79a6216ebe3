"""Makes a blueprint, which `feltwise.bots.house.sources.blueprint` reads."""

import numpy as np

from feltwise.bots.house.sources.blueprint import VALUE_UNIT, table_name
from feltwise.game.usual_table import usual_setup
from feltwise.rules.variants import PLAYED
from feltwise.solver.flop_values import flop_values
from feltwise.solver.moves import letter
from tools.training.openings import MIN_BET, reached, solve_openings
from tools.training.tables import Arrays, whole

_ITERATIONS = 4_000, 1_600  # heads-up, and with more seats
_RAREST_PAGE = 3e-4  # from any seat's first turn; rarer ones are solved at the table


def blueprint(key: str, seats: int, depth: int) -> tuple[str, Arrays]:
    variant = PLAYED[key]
    setup = usual_setup(variant, [depth * MIN_BET] * seats, MIN_BET)
    solution = solve_openings(setup, flop_values(variant), _ITERATIONS[seats > 2])
    pages = [page for page in reached(solution, setup, _RAREST_PAGE) if len(page.node.moves) > 1]
    strategies = [solution.strategy_at(page.node) for page in pages]
    letters = ["".join(letter(p.node.betting, move) for move in p.node.moves) for p in pages]
    shares = np.concatenate([each.shares for each in strategies], dtype=np.float64)
    worth = np.concatenate([each.values() for each in strategies], dtype=np.float64)
    return table_name(variant, seats, depth), {
        "pages": np.array([page.line for page in pages], np.bytes_),
        "letters": np.array(letters, np.bytes_),
        "shares": whole(255 * shares, np.uint8),
        "values": whole(worth / MIN_BET / VALUE_UNIT, np.int16),
    }

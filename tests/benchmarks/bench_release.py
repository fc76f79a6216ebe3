"""The expert against that of release 9cfc9ad: heads-up, and alone against five of it.

The release runs in a process of its own, from a checkout that is made under build/ unless one is
given. Neither side takes notes. Each round is an independent estimate, by `scoring.explored`.
"""

import pickle
import subprocess
from concurrent.futures import ProcessPoolExecutor
from dataclasses import astuple
from functools import cache, partial
from pathlib import Path

import numpy as np

from feltwise.bots.house.bot import HouseBot
from feltwise.rules.actions import DealBoard, DealHole
from feltwise.rules.cards import cards_text
from feltwise.rules.events import Acted, Move
from feltwise.rules.retelling import actions_of
from feltwise.rules.variants import HOLDEM
from feltwise.solver.combos import combos_of
from feltwise.solver.strategy import Strategy
from tests.benchmarks.players import Stranger
from tests.benchmarks.samples import ROUNDS, luck_of, options, per_100, timed, verdict
from tests.benchmarks.scoring import cash_setup, explored

RELEASE = "9cfc9ad"
ROOT = Path(__file__).parents[2]
GRAINS = {2: 0.1, 6: 0.2}  # by seats


class ReleasedExpert:
    def __init__(self, checkout):
        server = Path(__file__).with_name("release_server.py")
        command = [checkout / ".venv" / "bin" / "python", "-I", "-B", server]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._places = {cards: n for n, cards in enumerate(combos_of(HOLDEM).hands.tolist())}
        assert pickle.load(self._process.stdout) == cards_text(HOLDEM.deck), "pairs go by its order"

    def strategy(self, turn):
        hand = turn.view.hand
        table = {name: getattr(hand.setup, name) for name in ("stacks", "min_bet", "blinds")}
        steps = [
            (type(a).__name__, *([cards_text(a.cards)] if isinstance(a, DealBoard) else astuple(a)))
            for a in actions_of(hand)
            if not isinstance(a, DealHole)
        ]
        pickle.dump((table, steps), self._process.stdin)
        self._process.stdin.flush()
        moves, groups, shares = pickle.load(self._process.stdout)
        return Strategy(
            tuple(Acted(hand.to_act, Move(kind), *rest) for kind, *rest in moves),
            np.array(groups),
            lambda cards: groups[self._places[cards]],
            np.array(shares).reshape(len(moves), -1),
            None,
        )


def checked_out():
    folder = ROOT / "build" / f"release-{RELEASE}"
    if not folder.exists():
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, folder], check=True)
    subprocess.run(["git", "-C", folder, "checkout", "--quiet", RELEASE], check=True)
    subprocess.run(["make", "-C", folder, "env"], check=True)
    return folder


@cache
def rivals(level, checkout):
    old = Stranger(ReleasedExpert(checkout))
    return old if level == RELEASE else Stranger(HouseBot(level)), old


def play_round(arguments, seats, number):
    luck, grain = luck_of(arguments.seed, "release", seats, number), GRAINS[seats] / arguments.share
    players = rivals(arguments.level, arguments.checkout)
    return timed(explored, cash_setup(HOLDEM.key, seats), *players, grain, luck)


if __name__ == "__main__":
    parser = options(__doc__)
    parser.epilog = f"With --level {RELEASE} the release plays itself, and should score zero."
    parser.add_argument("--seats", type=int, choices=GRAINS, nargs="+", default=GRAINS)
    parser.add_argument("--checkout", type=Path, help="of the release, with its .venv built")
    arguments = parser.parse_args()
    arguments.checkout = arguments.checkout or checked_out()
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for seats in arguments.seats:
            scores, seconds = [], 0
            for score, spent in pool.map(partial(play_round, arguments, seats), range(ROUNDS)):
                scores, seconds = [*scores, score], seconds + spent
                if len(scores) % 5 == 0:
                    print(
                        f"{seats} seats, {len(scores)} of {ROUNDS} rounds: "
                        f"{verdict(per_100(scores), places=1)} bb/100, {seconds:.0f} s of CPU",
                        flush=True,
                    )

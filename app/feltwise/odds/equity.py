"""Each player's share of the pot, if the hand is dealt to its end."""

import operator
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from feltwise.base.language import _, current
from feltwise.base.work import Progress, cores, in_lots, stop_if
from feltwise.odds.errors import InvalidSpot
from feltwise.odds.kernels.matchup import Tally
from feltwise.odds.plan import NO_DEAL, Batch, Player, plan
from feltwise.rules.cards import Cards
from feltwise.rules.variants import Variant

DEFAULT_TRIALS = 2_000_000
MAX_TRIALS = 10**10


@dataclass(frozen=True)
class Equity:
    """Each tuple has a share for each player, in the order in which they were given."""

    equity: tuple[float, ...]
    win: tuple[float, ...]  # the whole pot
    tie: tuple[float, ...]  # a part of it
    error: tuple[float, ...]  # the standard error of `equity`; 0 when exact
    exact: bool
    trials: int  # deals judged, of hands and board together


def equity(
    variant: Variant,
    players: Sequence[Player],
    board: Cards = (),
    dead: Cards = (),
    *,
    trials: int = DEFAULT_TRIALS,
    seed: int = 0,
    exact: bool | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    cancel: threading.Event | None = None,
) -> Equity:
    """A player is exact cards, a `Range`, or None for a random hand.

    Every deal is counted if that is not much more work than `trials` random deals, unless `exact`
    decides. The answer does not depend on `threads`, which defaults to every core. `progress` is
    told the share done, on the calling thread. Setting `cancel` raises `Cancelled`.
    """
    if not 1 <= trials <= MAX_TRIALS:
        raise InvalidSpot(
            _("Trials run from 1 to {most}, and {trials} is outside that.").format(
                most=current().notation.whole(MAX_TRIALS), trials=current().notation.whole(trials)
            )
        )
    work = plan(variant, players, board, dead, trials, seed, exact)
    total = Tally()
    for done, tally in enumerate(_run(work.batches, threads or cores()), 1):
        stop_if(cancel)
        total.add(tally)
        if progress:
            progress(done / len(work.batches))
    if not total.trials:
        raise InvalidSpot(_(NO_DEAL))
    share, win, tie, error = zip(*map(total.shares, work.places), strict=True)
    return Equity(share, win, tie, error, work.exact, total.trials)


def _run(batches: Sequence[Batch], threads: int) -> Iterator[Tally]:
    """Tallies come in the order of their batches, so they always add up to the same digits."""
    if threads == 1 or len(batches) == 1:
        yield from map(operator.call, batches)
        return
    with ThreadPoolExecutor(threads, "equity") as pool:
        for some in in_lots(batches, 32 * threads):  # few to finish if the caller stops listening
            yield from pool.map(operator.call, some)

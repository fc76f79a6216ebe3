"""Playing a whole match, and what it shows."""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass

from feltwise.base.work import Progress, cores
from feltwise.bots.arena.legs import PARTS, Ledger, play_leg
from feltwise.bots.arena.lineup import PLAYED, POSITION_PARTS
from feltwise.bots.arena.match import Leg, Match
from feltwise.bots.arena.workers import play_legs
from feltwise.game.habits import Habits
from feltwise.game.intervals import Estimate, rate


@dataclass(frozen=True)
class BotScore:
    name: str
    bb_per_100: Estimate
    roi: Estimate | None  # in a Sit & Go: profit as a share of the buy-ins
    habits: Habits


@dataclass(frozen=True)
class Results:
    match: Match
    ledger: Ledger

    @property
    def hands(self) -> int:
        return sum(self.ledger.hands)

    @property
    def tournaments(self) -> int | None:
        return self.match.deals * self.match.seats if self.match.options.tournament else None

    @property
    def scores(self) -> list[BotScore]:
        """The deal is the sample: its rotations share their cards, so are far from independent."""
        ledger = self.ledger
        rates = [rate(won, ledger.hands, 100 / PARTS) for won in ledger.won]
        return [
            BotScore(entrant.name, rates[bot], self._roi(bot), ledger.habits[bot])
            for bot, entrant in enumerate(self.match.entrants)
        ]

    def _roi(self, bot: int) -> Estimate | None:
        if not self.tournaments:
            return None
        paid = self.match.options.entry * self.match.seats
        profits = [prizes - paid for prizes in self.ledger.prizes[bot]]
        return rate(profits, [paid] * len(profits), 1)


def play_match(match: Match, jobs: int | None = None, progress: Progress | None = None) -> Results:
    """`jobs` is the number of processes: one for each core unless given, and 0 to play in this
    one, as a debugger or profiler needs. It never changes the results. Raises `BotFailed`."""

    def played(count: int) -> None:
        if progress:
            progress(count / total)

    total = match.deals * match.seats
    ledger = Ledger.blank(match.seats, match.deals)
    jobs = cores() if jobs is None else jobs
    with closing(play_legs(match, jobs, played) if jobs else _play_here(match, played)) as legs:
        for leg, part in legs:
            ledger.merge(leg.deals.start, part)
    return Results(match, ledger)


def _play_here(
    match: Match, played: Callable[[int], None]
) -> Generator[tuple[Leg, Ledger], None, None]:
    position = [0] * len(POSITION_PARTS)
    for leg in match.legs:
        yield leg, play_leg(match, leg, position)
        played(position[PLAYED])

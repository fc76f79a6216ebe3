"""What each figure means, and how it is written."""

from collections.abc import Callable
from typing import NamedTuple, Self

from feltwise.base.language import _
from feltwise.game.habits import Habits
from feltwise.game.intervals import FEWEST_HANDS, Sample, rate_interval
from feltwise.records.database.sources import Source
from feltwise.records.statistics.hands import Totals
from feltwise.records.units import SIGNS, Units
from feltwise.words.amounts import Amounts
from feltwise.words.numbers import NOTHING, numeral, percent, plural, sign, signed


class Statistic(NamedTuple):
    """A figure as it is shown."""

    text: str
    gain: float = 0  # whose sign colours it
    spoken: str = ""  # where the text would not be said well

    @classmethod
    def within(cls, figure: str, margin: str | None, gain: float = 0) -> Self:
        return cls(f"{figure} ± {margin or '?'}", gain, "" if margin else figure)


class Habit(NamedTuple):
    name: str
    short: str
    meaning: str
    counts: Callable[[Habits], tuple[int, int]]  # how often, and out of what
    is_share: bool = True

    def text(self, habits: Habits) -> str:
        times, chances = self.counts(habits)
        if not chances:
            return NOTHING
        return percent(times / chances) if self.is_share else numeral(times / chances, 1)

    def figure(self, habits: Habits) -> str:
        """With no percent sign, where there is no room for one."""
        times, chances = self.counts(habits)
        return numeral(100 * times / chances) if self.is_share and chances else self.text(habits)

    def evidence(self, habits: Habits) -> str:
        times, chances = self.counts(habits)
        if not self.is_share:
            bets = plural("{count} bet", "{count} bets", times)
            return f"{bets}, " + plural("{count} call", "{count} calls", chances)
        if not chances:
            return "No chance yet"
        low, high = rate_interval(times, chances)
        return _("{times} of {chances} · likely {low}–{high}").format(
            times=numeral(times),
            chances=numeral(chances),
            low=numeral(100 * low),
            high=percent(round(high, 2)),
        )


HABITS = (
    Habit(
        "VPIP",
        "VPIP",
        "Hands played: chips put in by choice before the flop. Posting a blind does not count.",
        lambda habits: (habits.entries, habits.choices),
    ),
    Habit(
        "PFR",
        "PFR",
        "Hands raised before the flop. Far below VPIP means a lot of limping and calling.",
        lambda habits: (habits.preflop_raises, habits.choices),
    ),
    Habit(
        "3-bet",
        "3-bet",
        "Re-raises before the flop, out of the times that there was just one raise to face.",
        lambda habits: (habits.three_bets, habits.three_bet_chances),
    ),
    Habit(
        "Aggression (AF)",
        "AF",
        "Bets and raises for each call, from the flop on. Below 1 is passive.",
        lambda habits: (habits.bets, habits.calls),
        is_share=False,
    ),
    Habit(
        "Went to showdown",
        "WTSD",
        "WTSD: showdowns reached, out of the flops seen. High means slow to give up a hand.",
        lambda habits: (habits.showdowns, habits.flops),
    ),
    Habit(
        "Won at showdown",
        "WSD",
        "WSD: showdowns that won all or part of a pot. Low means paying off too often.",
        lambda habits: (habits.showdowns_won, habits.showdowns),
    ),
)
ADJUSTED = (
    "All-in adjusted winnings pay each all-in by the chance of winning it when the chips went in. "
    "The gap between the lines is the luck of the cards that came after."
)
WIN_RATE = "bb/100 is big blinds won in 100 hands, and ± is its 95% interval."


def money(hundredths: int, source: Source, signed: bool = True) -> str:
    """Money has its cents, and chips are whole unless they are few."""
    currency = source.currency
    if currency or (hundredths % 100 and abs(hundredths) < 10_000):
        text = Amounts(units=Units(2, currency)).text(abs(hundredths))
    else:
        text = numeral(round(abs(hundredths) / 100))
    code = f" {currency}" if currency and currency not in SIGNS else ""
    return (sign(hundredths) if signed else "") + text + code


def win_rate(sample: Sample) -> Statistic:
    if (rate := sample.per_100) is None:
        return Statistic(NOTHING)
    places = 1 if sample.margin is not None and max(abs(rate), sample.margin) < 100 else 0
    margin = None if sample.margin is None else numeral(sample.margin, places)
    return Statistic.within(signed(rate, places), margin, round(rate, places))


def verdict(totals: Totals) -> str:
    """From the adjusted results, which have less luck in them."""
    rate, margin = totals.adjusted_big_blinds.per_100, totals.adjusted_big_blinds.margin
    if rate is None or margin is None:
        return (
            f"With under {FEWEST_HANDS} hands a win rate is nearly all luck, and has no interval."
        )
    if abs(rate) <= margin:
        return "The adjusted interval takes in zero: these hands cannot tell winning from losing."
    if rate > 0:
        return _("The whole adjusted interval is above zero, which points to winning play.")
    return _("The whole adjusted interval is below zero, which points to losing play.")

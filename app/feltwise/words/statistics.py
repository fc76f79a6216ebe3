"""What each figure means, and how it is written."""

from collections.abc import Callable
from typing import NamedTuple

from feltwise.game.habits import Habits
from feltwise.game.intervals import FEWEST_HANDS, Sample, rate_interval
from feltwise.records.database.sources import Source
from feltwise.records.statistics.hands import Totals
from feltwise.records.units import SIGNS, Units
from feltwise.words.plurals import counted

NOTHING = "–"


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
        return f"{times / chances:.0%}" if self.is_share else f"{times / chances:.1f}"

    def evidence(self, habits: Habits) -> str:
        times, chances = self.counts(habits)
        if not self.is_share:
            return f"{counted(times, 'bet')}, {counted(chances, 'call')}"
        if not chances:
            return "No chance yet"
        low, high = rate_interval(times, chances)
        return f"{times:,} of {chances:,} · likely {low * 100:.0f}–{high:.0%}"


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
        text = Units(2, currency).text(abs(hundredths))
    else:
        text = Units().text(round(abs(hundredths) / 100))
    code = f" {currency}" if currency and currency not in SIGNS else ""
    return (sign(hundredths) if signed else "") + text + code


def sign(number: float) -> str:
    return "+" if number > 0 else "−" if number < 0 else ""


def win_rate(sample: Sample) -> str:
    if (rate := sample.per_100) is None:
        return NOTHING
    places = 1 if sample.margin is not None and max(abs(rate), sample.margin) < 100 else 0
    text = f"{sign(round(rate, places))}{abs(rate):,.{places}f}"
    return f"{text} ± " + ("?" if sample.margin is None else f"{sample.margin:,.{places}f}")


def verdict(totals: Totals) -> str:
    """From the adjusted results, which have less luck in them."""
    rate, margin = totals.adjusted_big_blinds.per_100, totals.adjusted_big_blinds.margin
    if rate is None or margin is None:
        return (
            f"With under {FEWEST_HANDS} hands a win rate is nearly all luck, and has no interval."
        )
    if abs(rate) <= margin:
        return "The adjusted interval takes in zero: these hands cannot tell winning from losing."
    side, play = ("above", "winning") if rate > 0 else ("below", "losing")
    return f"The whole adjusted interval is {side} zero, which points to {play} play."

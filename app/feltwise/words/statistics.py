"""What each figure means, and how it is written."""

from typing import NamedTuple, Self

from feltwise.base.language import N_, _
from feltwise.game.intervals import FEWEST_HANDS, Sample
from feltwise.records.database.sources import Source
from feltwise.records.statistics.comparison import is_apart
from feltwise.records.statistics.overview import SourceResults
from feltwise.records.statistics.totals import Totals
from feltwise.records.units import SIGNS, Units
from feltwise.words.amounts import Amounts
from feltwise.words.numbers import NOTHING, numeral, percent, plural, sign, signed


class Statistic(NamedTuple):
    """A figure as it is shown."""

    text: str
    gain: float = 0  # whose sign colours it
    spoken: str = ""  # where the text would not be said well
    flagged: bool = False

    @classmethod
    def within(cls, figure: str, margin: str | None, gain: float = 0) -> Self:
        return cls(f"{figure} ± {margin or '?'}", gain, "" if margin else figure)


_BIASING_SHARE, _BIASING_HANDS = 0.02, 2
ADJUSTED = N_(
    "All-in adjusted winnings pay each all-in by the chance of winning it when the chips went in. "
    "The gap between the lines is the luck of the cards that came after."
)
WIN_RATE = N_("bb/100 is big blinds won in 100 hands, and ± is its 95% interval.")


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


def overview_line(results: SourceResults) -> str:
    source, totals, career = results
    told = []
    if totals.hands:
        vpip, pfr = (
            NOTHING if share is None else percent(share, 1)
            for share in (totals.habits.vpip, totals.habits.pfr)
        )
        told.append(
            plural(
                "{count} hand, won {won}, {rate} bb/100, VPIP {vpip}, PFR {pfr}.",
                "{count} hands, won {won}, {rate} bb/100, VPIP {vpip}, PFR {pfr}.",
                totals.hands,
                won=money(totals.net, source),
                rate=signed(totals.big_blinds.per_100 or 0, 1),
                vpip=vpip,
                pfr=pfr,
            )
        )
    if career.entries and not (career.priced or career.prizes):  # their files name no money
        told.append(plural("{count} tournament.", "{count} tournaments.", len(career.entries)))
    elif career.entries and not career.priced:
        told.append(
            plural(
                "{count} tournament, buy-in unknown, prizes {won}.",
                "{count} tournaments, buy-ins unknown, prizes {won}.",
                len(career.entries),
                won=money(career.prizes, source, signed=False),
            )
        )
    elif career.entries:
        told.append(
            plural(
                "{count} tournament, buy-ins {paid}, prizes {won}.",
                "{count} tournaments, buy-ins {paid}, prizes {won}.",
                len(career.entries),
                paid=money(career.paid, source, signed=False),
                won=money(career.prizes, source, signed=False),
            )
        )
    figures = " ".join(told) or _("None of its hands is yours.")
    return _("{source}: {figures}").format(source=source.label, figures=figures)


def beside_sound_play(sample: Sample, sound: float | None) -> str:
    """A part of the winnings, where sound play against itself wins `sound` in 100 hands."""
    told = [_("{rate} bb/100.").format(rate=win_rate(sample).text)]
    if sound is not None and sample.per_100 is not None:
        told.append(_("Sound play against itself: {rate}.").format(rate=signed(sound, 1)))
        if is_apart(sample, sound):
            higher = sample.per_100 > sound
            told.append(_("▲ Clearly higher.") if higher else _("▼ Clearly lower."))
    return " ".join(told)


def bias(skipped: int, stored: int) -> str:
    """Empty unless imports have skipped enough hands to matter."""
    if skipped < max(_BIASING_HANDS, _BIASING_SHARE * (skipped + stored)):
        return ""
    return _(
        "Imports skipped {skipped} of these {all} hands ({share}), so the figures may be biased: "
        "the hands that cannot be read are often the big or unusual ones."
    ).format(
        skipped=numeral(skipped),
        all=numeral(skipped + stored),
        share=percent(skipped / (skipped + stored)),
    )


def verdict(totals: Totals) -> str:
    """From the adjusted results, which have less luck in them."""
    rate, margin = totals.adjusted_big_blinds.per_100, totals.adjusted_big_blinds.margin
    if rate is None or margin is None:
        few = _("With under {count} hands a win rate is nearly all luck, and has no interval.")
        return few.format(count=numeral(FEWEST_HANDS))
    if abs(rate) <= margin:
        return _(
            "The adjusted interval takes in zero: these hands cannot tell winning from losing."
        )
    if rate > 0:
        return _("The whole adjusted interval is above zero, which points to winning play.")
    return _("The whole adjusted interval is below zero, which points to losing play.")

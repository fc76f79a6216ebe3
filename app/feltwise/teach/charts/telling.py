"""A chart's figures in words."""

from feltwise.base.language import _
from feltwise.rules.events import Acted
from feltwise.teach.charts.chart import Chart, ChartSummary, Levelled
from feltwise.words.actions import move_label, sized_label
from feltwise.words.amounts import Amounts
from feltwise.words.numbers import numeral, percent, shortened

_SELDOM = 0.005


def move_title(chart: Chart, move: Acted) -> str:
    return sized_label(move, Amounts(chart.big_blind).figure, chart.pot)


def move_heading(chart: Chart, move: Acted) -> str:
    """Over a narrow column: `Call`, `1.8`."""
    if not move.move.aggressive:
        return move_label(move.move)
    return _("All-in") if move.all_in else shortened(Amounts(chart.big_blind).figure(move.to))


def share_text(share: float, places: int = 0) -> str:
    return percent(round(share, 3), places)


def combos_text(count: float) -> str:
    figure = numeral(count, int(count < 100), trim=True)
    text = _("{count} combination") if figure == "1" else _("{count} combinations")
    return text.format(count=figure)


def value_figure(chart: Chart, chips: float, digits: int = 3) -> str:
    """With no unit, and at most two places."""
    value = chips / (chart.big_blind or 1)
    whole = len(str(int(abs(value))))
    return shortened(numeral(value, max(0, min(2, digits - whole))))


def value_text(chart: Chart, chips: float) -> str:
    text = _("{count} BB") if chart.big_blind else _("{count} chips")
    return text.format(count=value_figure(chart, chips))


def levelled_figure(chart: Chart, each: Levelled) -> str:
    return ("≈" if each.tied else "✓" if each.best else "") + value_figure(chart, each.value)


def worth_text(chart: Chart, found: ChartSummary) -> str:
    """`Value 3.12 BB · Equity 54%`."""
    equity = _("Equity {share}").format(share=share_text(found.equity))
    if found.value is None:
        return equity
    return _("Value {value} · {equity}").format(value=value_text(chart, found.value), equity=equity)


def about(chart: Chart, name: str, found: ChartSummary | None, *, values: bool = False) -> str:
    """All of some hands' figures, a line each. With `values`, each move's too."""
    if not found:
        return _("{hands}: not in the range.").format(hands=name)
    lines = [_("{hands}: {count}.").format(hands=name, count=combos_text(found.combos))]
    levelled = chart.levelled(found.values)
    for move, share, each in zip(chart.moves, found.shares, levelled, strict=True):
        line = _("{move}: {share}.")
        if values and each.best:
            line = _("{move}: {share}, worth {value}, the best.")
            line = _("{move}: {share}, worth {value}, as good as any.") if each.tied else line
        elif values:
            line = _("{move}: {share}, worth {value}.")
        elif share < _SELDOM:
            continue
        value = value_text(chart, each.value)
        lines.append(
            line.format(move=move_title(chart, move), share=share_text(share), value=value)
        )
    return "\n".join([*lines, worth_text(chart, found)])

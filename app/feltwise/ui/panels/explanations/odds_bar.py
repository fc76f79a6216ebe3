"""Equity as a bar, with the price marked on it."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from feltwise.base.language import _
from feltwise.bots.advice import Basis
from feltwise.teach.coach.briefing import BASIS_NAMES, MEANINGS
from feltwise.teach.coach.facts import rough
from feltwise.teach.explanations.explanation import Odds, Standing
from feltwise.ui.art.canvas import LEFT, RIGHT, text_width, write
from feltwise.ui.theme import BOLD, colour, font
from feltwise.ui.widgets.drawing import LINE, DrawnWidget, draw_bar
from feltwise.words.numbers import percent, threshold

_BAR, _TICK, _TAG, _GAP = 10, 4, 13, 8
_INKS: dict[Standing | None, str] = {Standing.ENOUGH: "good", Standing.SHORT: "bad"}


class Labels(NamedTuple):
    """All that is read off the bar."""

    mark: str
    mark_basis: str
    have: str
    have_basis: str
    ink: str


def labels_of(odds: Odds) -> Labels:
    have, basis = _("working it out…"), _(BASIS_NAMES[Basis.ESTIMATED])
    if odds.equity is not None and odds.realised is not None:
        have = _("worth {share}").format(share=rough(odds.realised))
        raw = _("wins {share}") if odds.plain else _("raw equity {share}")
        basis = raw.format(share=percent(odds.equity))
    elif odds.equity is not None:
        have = _("you have {share}").format(share=rough(odds.equity))
    source = _(BASIS_NAMES[Basis.EXACT])
    if odds.by_prizes:
        source = _("with the prizes") if odds.plain else _("by ICM")
    mark = f"{odds.mark_name} {threshold(odds.mark)}"
    return Labels(mark, source, have, basis, _INKS.get(odds.standing, "muted"))


class OddsBar(DrawnWidget):
    """Where raw equity would mislead, the bar is what it counts as."""

    def __init__(self, odds: Odds) -> None:
        super().__init__()
        self._odds = odds
        basis = Basis.ESTIMATED if odds.by_prizes else Basis.EXACT
        equity = _("Your chance {against}") if odds.plain else _("Your equity {against}")
        equity = equity.format(against=odds.against).strip()
        self.setToolTip(
            _("The mark is {basis}: {meaning}.\n{equity} is estimated: {estimated}.").format(
                basis=_(BASIS_NAMES[basis]),
                meaning=_(MEANINGS[basis]),
                equity=equity,
                estimated=_(MEANINGS[Basis.ESTIMATED]),
            )
        )

    def height_at(self, width: float) -> float:
        return _BAR + 2 * _TICK + (LINE + _TAG) * (1 + self._crowded(width))

    def _crowded(self, width: float) -> bool:
        """Then the second caption goes below the first."""
        labels = labels_of(self._odds)
        figures = text_width(labels.mark + labels.have, font(weight=BOLD))
        bases = text_width(labels.mark_basis + labels.have_basis, font(11))
        return max(figures, bases) + _GAP > width

    def draw(self, painter: QPainter, width: float) -> None:
        odds, labels = self._odds, labels_of(self._odds)
        share = odds.equity if odds.realised is None else odds.realised
        for part, tint in ((1, "track"), (share, labels.ink)):
            if part:
                draw_bar(painter, QRectF(0, _TICK, width, _BAR), part, tint)
        tick = QRectF(width * odds.mark - 1, 0, 2, _BAR + 2 * _TICK)
        painter.fillRect(tick.adjusted(-1, 0, 1, 0), colour("card"))
        painter.fillRect(tick, colour("text"))

        line = QRectF(0, _BAR + 2 * _TICK, width, LINE)
        write(painter, line, labels.mark, font(weight=BOLD), colour("text"), LEFT)
        drop = (LINE + _TAG) * self._crowded(width)
        write(
            painter,
            line.translated(0, drop),
            labels.have,
            font(weight=BOLD),
            colour(labels.ink),
            RIGHT,
        )
        tags = QRectF(0, line.bottom() - 1, width, _TAG)
        write(painter, tags, labels.mark_basis, font(11), colour("muted"), LEFT)
        write(
            painter, tags.translated(0, drop), labels.have_basis, font(11), colour("muted"), RIGHT
        )

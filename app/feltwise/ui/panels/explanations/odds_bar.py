"""Equity as a bar, with the price marked on it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from feltwise.base.language import _
from feltwise.bots.advice import Basis
from feltwise.teach.coach.briefing import BASIS_NAMES, MEANINGS
from feltwise.teach.coach.facts import rough
from feltwise.teach.explanations.explanation import Odds
from feltwise.ui.art.canvas import LEFT, RIGHT, write
from feltwise.ui.theme import BOLD, colour, font
from feltwise.ui.widgets.drawing import LINE, Drawing, draw_bar
from feltwise.words.numbers import percent, threshold

_BAR, _TICK, _TAG = 10, 4, 13


class OddsBar(Drawing):
    def __init__(self, odds: Odds) -> None:
        super().__init__()
        self._odds = odds
        self._top = 0 if odds.prize_mark is None else _TAG
        equity = f"Your equity {odds.against}".strip()
        self.setToolTip(
            f"The mark is exact: {_(MEANINGS[Basis.EXACT])}.\n"
            f"{equity} is estimated: {_(MEANINGS[Basis.ESTIMATED])}."
        )

    def height_at(self, width: float) -> float:
        return self._top + _BAR + 2 * _TICK + LINE + _TAG

    def draw(self, painter: QPainter, width: float) -> None:
        odds, top = self._odds, self._top
        enough = odds.equity is not None and odds.equity >= (odds.prize_mark or odds.mark)
        ink = "muted" if odds.equity is None else "good" if enough else "bad"
        for share, tint in ((1, "track"), (odds.equity, ink)):
            if share:
                draw_bar(painter, QRectF(0, top + _TICK, width, _BAR), share, tint)
        self._tick(painter, width * odds.mark, "text")
        if odds.prize_mark is not None:
            self._tick(painter, width * odds.prize_mark, "gold")
            above = QRectF(width * odds.prize_mark - 1, 0, 2, _TAG - 1)
            write(painter, above, f"ICM {percent(odds.prize_mark)}", font(11, BOLD), colour("gold"))

        line = QRectF(0, top + _BAR + 2 * _TICK, width, LINE)
        have = "working it out…" if odds.equity is None else f"you have {rough(odds.equity)}"
        mark = f"{odds.mark_name} {threshold(odds.mark)}"
        write(painter, line, mark, font(weight=BOLD), colour("text"), LEFT)
        write(painter, line, have, font(weight=BOLD), colour(ink), RIGHT)
        tags = QRectF(0, line.bottom() - 1, width, _TAG)
        write(painter, tags, _(BASIS_NAMES[Basis.EXACT]), font(11), colour("muted"), LEFT)
        write(painter, tags, _(BASIS_NAMES[Basis.ESTIMATED]), font(11), colour("muted"), RIGHT)

    def _tick(self, painter: QPainter, x: float, ink: str) -> None:
        tick = QRectF(x - 1, self._top, 2, _BAR + 2 * _TICK)
        painter.fillRect(tick.adjusted(-1, 0, 1, 0), colour("card"))
        painter.fillRect(tick, colour(ink))

"""The opponents' likely ranges: a grid of one of them, or a bar for each where there is no grid."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.odds.grid import HandClass
from feltwise.rules.cards import RANK_LETTERS
from feltwise.teach.coach.facts import rough
from feltwise.teach.coach.holding import class_name
from feltwise.teach.explanations.explanation import LikelyRange, LikelyRanges
from feltwise.ui.art.canvas import RIGHT, text_width, write
from feltwise.ui.panels.explanations.player_picker import PlayerPicker
from feltwise.ui.theme import BOLD, SEMIBOLD, colour, font
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.drawing import LINE, DrawnWidget, draw_bar, write_within
from feltwise.ui.widgets.hand_grid import HandGrid, outline
from feltwise.ui.widgets.layouts import column

_KEY, _BAR, _RIM = 17, 6, 1
_SQUAT = 0.8  # the grid's height for its width, to leave the cards above it in sight
# The strength of a cell's gold, from the least likelihood that earns it. None lies where neither
# dark letters nor light ones could be read.
_SHADES = ((0.66, 1.0), (0.33, 0.66), (0.08, 0.26))


class RangesChart(QWidget):
    def __init__(self, figure: LikelyRanges) -> None:
        super().__init__()
        self._figure, ranges = figure, figure.ranges
        if not all(each.likelihoods for each in ranges):
            source = label(_("Read from the betting, never from the cards."), "muted", wrap=True)
            self.setLayout(column(_Widths(ranges), source, gap=5))
            return
        self.grid, self.summary = HandGrid(self._paint_cell, self._tip, _SQUAT), label(wrap=True)
        self.grid.stepped.connect(self._read_out)
        choice = (
            [PlayerPicker([each.player for each in ranges], self._show)] if len(ranges) > 1 else []
        )
        key = _ShadeKey(bool(figure.own), any(each.bluffs for each in ranges))
        keyed = column(self.grid, key, gap=0)
        self.setLayout(column(*choice, keyed, self.summary, gap=5))
        self._show(0)

    def _show(self, index: int) -> None:
        self.shown = shown = self._figure.ranges[index]
        self.summary.setText(shown.summary)
        likely = [each for each, share in shown.likelihoods.items() if share >= _SHADES[0][0]]
        name = _("The likely range of {player}. {summary}")
        self.grid.setAccessibleName(name.format(player=shown.player, summary=shown.summary))
        description = _("The arrows read it off. Likeliest: {hands}.")
        if shown.bluffs.intersection(likely):
            description = _("The arrows read it off. Likeliest: {hands}. As bluffs: {bluffs}.")
        hands, bluffs = (
            ", ".join(str(each) for each in likely if (each in shown.bluffs) is bluff)
            for bluff in (False, True)
        )
        self.grid.setAccessibleDescription(description.format(hands=hands, bluffs=bluffs))
        self.grid.redraw(self._figure.variant, self._figure.own)

    def _paint_cell(self, painter: QPainter, cell: QRectF, hands: HandClass) -> None:
        likelihood, box = self.shown.likelihoods[hands], cell.adjusted(0.5, 0.5, -0.5, -0.5)
        shade = next((shade for least, shade in _SHADES if likelihood >= least), 0)
        bluff = hands in self.shown.bluffs
        _fill(painter, box, shade, bluff)
        ink = "on_gold" if shade > 0.5 and not bluff else "text" if shade else "muted"
        ranks = RANK_LETTERS[hands.high] + RANK_LETTERS[hands.low]
        write(painter, box, ranks, font(cell.width() * 0.5, SEMIBOLD), colour(ink))

    def _tip(self, hands: HandClass, name: str = "") -> str:
        likelihood = self.shown.likelihoods[hands]
        tip = _("{hands}: {share} as likely as the likeliest hands")
        if likelihood > 0.99:
            tip = _("{hands}: as likely as any hand")
        name = name or str(hands)
        if hands in self.shown.bluffs:
            name = _("{hands}, as a bluff").format(hands=name)
        return tip.format(hands=name, share=rough(likelihood))

    def _read_out(self, hands: HandClass) -> None:
        announce(self.grid, self._tip(hands, class_name(hands)), urgent=True)


def _fill(painter: QPainter, box: QRectF, shade: float, bluff: bool = False) -> None:
    """A bluff is hollow: filled, it would pass for one of the hands that the bet stands for."""
    inside = [(box.adjusted(_RIM, _RIM, -_RIM, -_RIM), colour("raised"))] * bluff
    for part, tint in ((box, colour("raised")), (box, colour("gold", shade)), *inside):
        painter.setBrush(tint)
        painter.drawRoundedRect(part, 2, 2)


class _ShadeKey(DrawnWidget):
    def __init__(self, with_own: bool, with_bluffs: bool) -> None:
        super().__init__()
        swatches = [partial(_fill, shade=shade) for _least, shade in _SHADES]
        self._entries: list[tuple[Sequence[Callable[[QPainter, QRectF], None]], str]] = [
            (swatches[::-1], _("likelier")),
            *[([partial(_fill, shade=1, bluff=True)], _("bluff"))] * with_bluffs,
            *[([outline], _("yours"))] * with_own,
        ]

    def height_at(self, width: float) -> float:
        return _KEY

    def draw(self, painter: QPainter, width: float) -> None:
        left, letters = 1.0, font(11)
        for swatches, name in self._entries:
            for swatch in swatches:
                swatch(painter, QRectF(left, 6, 9, 9))
                left += 10
            write_within(painter, QRectF(left + 3, 4, width, 13), name, letters, "muted")
            left += 13 + text_width(name, letters)


class _Widths(DrawnWidget):
    def __init__(self, ranges: Sequence[LikelyRange]) -> None:
        super().__init__()
        self._ranges = ranges
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(" ".join(f"{each.player}: {each.summary}" for each in ranges))

    def height_at(self, width: float) -> float:
        return len(self._ranges) * (LINE + 2 * _BAR) - _BAR + 1

    def draw(self, painter: QPainter, width: float) -> None:
        for index, each in enumerate(self._ranges):
            line = QRectF(0, index * (LINE + 2 * _BAR), width, LINE)
            words = _("{share} of hands").format(share=rough(each.width))
            write(painter, line, words, font(), colour("muted"), RIGHT)
            name = line.adjusted(0, 0, -text_width(words, font()) - _BAR, 0)
            write_within(painter, name, each.player, font(weight=BOLD), "text")
            for share, tint in ((1, "track"), (each.width, "gold")):
                draw_bar(painter, QRectF(0, line.bottom(), width, _BAR), share, tint)

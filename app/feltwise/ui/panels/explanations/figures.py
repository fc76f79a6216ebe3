"""The widget for each kind of figure that an explanation may have."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QWidget

from feltwise.base.language import _
from feltwise.teach.explanations.explanation import (
    Figure,
    Five,
    Fives,
    LikelyRanges,
    Moves,
    Odds,
    OutGroups,
    OwnCards,
    Payments,
    Price,
    Sum,
    Values,
)
from feltwise.ui.art.canvas import LEFT, RIGHT, TOP, text_width, write
from feltwise.ui.panels.explanations.likely_ranges import RangesChart
from feltwise.ui.panels.explanations.odds_bar import OddsBar
from feltwise.ui.panels.explanations.payments import PaymentsChart
from feltwise.ui.panels.explanations.values import ValuesChart
from feltwise.ui.theme import BOLD, REGULAR, SEMIBOLD, colour, font, length
from feltwise.ui.widgets.card_row import CardRow
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.drawing import LINE, DrawnWidget, draw_bar, write_within
from feltwise.ui.widgets.layouts import column, grid, row
from feltwise.words.numbers import threshold

_SIGN, _BAR, _RULE = 13, 10, 4


def figure_widget(figure: Figure) -> QWidget:
    made: QWidget
    match figure:
        case Sum():
            made = _WrittenSum(figure)
        case Price():
            made = _PriceBar(figure)
        case Odds():
            made = OddsBar(figure)
        case LikelyRanges():
            made = RangesChart(figure)
        case Values():
            made = _stacked([ValuesChart(figure), label(figure.footnote, "muted", wrap=True)])
        case Payments():
            made = PaymentsChart(figure)
        case Fives(hands):
            made = _stacked([_five(five) for five in hands])
        case Moves(meanings):
            made = QWidget()
            moves = (
                (label(move, "strong", align=TOP), label(meaning, wrap=True, align=TOP))
                for move, meaning in meanings
            )
            made.setLayout(grid(moves, gap=4, shares=(0, 1)))
        case OwnCards(cards, own):
            made = _stacked([CardRow(cards, width=length("five_card"), marked=own)])
            made.setToolTip(_("The five cards that count. Your own stand out."))
        case OutGroups(groups):
            parts: list[QWidget | QLayout] = []
            for name, cards in groups:
                outs = CardRow(cards, width=length("out_card"), wrap=True)
                parts += [label(name, "muted", wrap=True), outs]
            made = _stacked(parts)
    made.setAccessibleDescription("\n".join(figure.lines()))
    return made


def _stacked(parts: list[QWidget | QLayout]) -> QWidget:
    made = QWidget()
    made.setLayout(column(*parts, gap=1))
    return made


def _five(five: Five) -> QLayout:
    player, width = _FiveOwner(five), length("five_card")
    cards = CardRow(five.best.cards, width=width, marked=five.deciding)
    cards.setToolTip(five.best.name)
    return row(player, cards, gap=0, grow=player)


class _FiveOwner(DrawnWidget):
    def __init__(self, five: Five) -> None:
        super().__init__()
        self._five = five
        self.setAccessibleName(five.player)

    def height_at(self, width: float) -> float:
        return length("five_card") * 1.7

    def draw(self, painter: QPainter, width: float) -> None:
        wins, line = self._five.wins, LINE - 3
        name = QRectF(0, (self.height_at(width) - line * (1 + wins)) / 2, width, line)
        ink = "text" if wins else "muted"
        write_within(painter, name, self._five.player, font(weight=SEMIBOLD), ink)
        if wins:
            write_within(painter, name.translated(0, line), _("Winner"), font(), "gold")


class _WrittenSum(DrawnWidget):
    """A sum set out as on paper, ruled off above each total."""

    def __init__(self, figure: Sum) -> None:
        super().__init__()
        self._entries = figure.entries

    def height_at(self, width: float) -> float:
        return sum(LINE + _RULE * (entry.sign == "=") for entry in self._entries)

    def draw(self, painter: QPainter, width: float) -> None:
        top = 0
        for entry in self._entries:
            total, last = entry.sign == "=", entry is self._entries[-1]
            if total:
                painter.fillRect(QRectF(0, top + 1, width, 1), colour("line_strong"))
                top += _RULE
            ink = "gold" if last else "text"
            line, figures = QRectF(0, top, width, LINE), font(weight=BOLD, figures=True)
            write(painter, line, entry.sign, font(), colour("muted"), LEFT)
            write(painter, line, entry.amount, figures, colour(ink), RIGHT)
            what = line.adjusted(_SIGN, 0, -text_width(entry.amount, figures) - _RULE, 0)
            letters = font(weight=SEMIBOLD if last else REGULAR)
            write_within(painter, what, entry.what, letters, ink if total else "muted")
            top += LINE


class _PriceBar(DrawnWidget):
    """The call, as its share of the pot that it would make."""

    def __init__(self, price: Price) -> None:
        super().__init__()
        self._price = price

    def height_at(self, width: float) -> float:
        return _BAR + 2 * _RULE + LINE

    def draw(self, painter: QPainter, width: float) -> None:
        price, mark = self._price, max(_BAR, width * self._price.need)
        for share, tint in ((1, "track"), (price.need, "gold")):
            draw_bar(painter, QRectF(0, _RULE, width, _BAR), share, tint)
        painter.drawRect(QRectF(mark - _BAR / 2, _RULE, _BAR / 2, _BAR))
        painter.fillRect(QRectF(mark - 1, 0, 2, _BAR + 2 * _RULE), colour("text"))
        line = QRectF(0, _BAR + 2 * _RULE, width, LINE)
        need = _("need {share}").format(share=threshold(price.need))
        write(painter, line, need, font(weight=BOLD), colour("gold"), LEFT)
        prize = _("to win {chips}").format(chips=price.to_win)
        if text_width(f"{need}  {prize}", font(weight=BOLD)) <= width:  # the sentence has it too
            write(painter, line, prize, font(), colour("muted"), RIGHT)

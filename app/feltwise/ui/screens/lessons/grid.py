"""A range on the grid, in place of the table, beside the cards that the learner can see."""

from functools import partial
from threading import Event
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from feltwise.base.language import _, capitalised, pgettext
from feltwise.base.work import Progress
from feltwise.control.jobs import Job
from feltwise.odds.grid import HandClass
from feltwise.odds.range_text import range_text
from feltwise.rules.cards import Cards
from feltwise.rules.events import Move
from feltwise.rules.seat_view import SeatView
from feltwise.teach.coach.holding import class_name
from feltwise.teach.lessons.showing import Grid, Showing
from feltwise.ui.art.canvas import LEFT, rounded, write
from feltwise.ui.art.moves import draw_shares, tone
from feltwise.ui.theme import REGULAR, SEMIBOLD, colour, font
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.card_row import CardRow
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.drawing import DrawnWidget
from feltwise.ui.widgets.hand_grid import HandGrid
from feltwise.ui.widgets.layouts import STRETCH, Frame, column, frame, row
from feltwise.words.actions import move_label
from feltwise.words.narration import labelled
from feltwise.words.numbers import listed, percent

if TYPE_CHECKING:
    from feltwise.teach.charts.chart import Chart
    from feltwise.ui.panels.strategy.compact import CompactChart

_GAP, _LINE, _SWATCH, _LARGEST_TEXT = 0.75, 22, 14, 14


class GridPane(Frame):
    def __init__(self) -> None:
        super().__init__("")
        self.typed, self._key = TypedGrid(), _Key()
        self.chart: CompactChart | None = None
        self.title, self.note = label(kind="heading", wrap=True), label(kind="muted", wrap=True)
        self._rows = {name: CardRow(width=36) for name in (_("Your cards"), _("Board"))}
        self._held = [
            frame("", column(label(name, "caption"), cards, gap=2))
            for name, cards in self._rows.items()
        ]
        words = column(self.title, self._key, self.note, *self._held, STRETCH, gap=10)
        self._layout = row(frame("beside-grid", words), self.typed, gap=14, margins=14)
        self._layout.setStretch(1, 1)
        self.setLayout(self._layout)
        self._marked: Cards = ()
        self._solving = Job(self, done=self._show_chart, failed=self.note.setText)

    @property
    def aloud(self) -> str:
        return f"{self.title.text()}. {self._key.accessibleName()}"

    def set_out(self, grid: Grid, showing: Showing, view: SeatView) -> None:
        self._solving.cancel()
        hole = tuple(sorted(view.hole, reverse=True))
        for part, shown, cards in zip(
            self._held, self._rows.values(), (hole, view.hand.board), strict=True
        ):
            shown.show_cards(cards)
            part.setVisible(bool(cards))
        own = HandClass.of(hole) if len(hole) == 2 else None
        self._marked = showing.cell.combos[0] if showing.cell else hole
        self.title.setText(showing.grid_title or _("Every starting hand"))
        self.typed.grid = self._key.grid = grid
        self.typed.redraw(view.hand.setup.variant, showing.cell or own)
        self.typed.show()
        self._key.refresh()
        if self.chart:
            self.chart.hide()
        how = _("Pairs run down the diagonal. “s” is suited, and “o” offsuit.")
        self.note.setText(how if grid.ranges else _("Working out the strategy…"))
        if not grid.ranges:
            self._solving.start(partial(_solve, view))

    def _show_chart(self, chart: "Chart") -> None:
        from feltwise.ui.panels.strategy.compact import CompactChart  # with NumPy

        if not self.chart:
            self.chart = CompactChart(None)
            self._layout.addWidget(self.chart, 1)
        self.chart.show_chart(chart, self._marked)
        self.typed.hide()
        self.chart.show()
        self.note.setText(_("What sound play does with each hand here."))


def _solve(view: SeatView, _cancel: Event, _progress: Progress) -> "Chart":
    from feltwise.teach.charts.reading import chart_at

    return chart_at(view, in_chips=True)


class TypedGrid(HandGrid):
    chosen = Signal(str)  # a cell's name, by a click
    inks = "text", "link"

    def __init__(self) -> None:
        super().__init__(self._paint, self._about)
        self.grid = Grid({})
        self.setAccessibleName(_("Every starting hand"))
        self.setAccessibleDescription(_("The arrows read it off."))
        self.stepped.connect(self._read_out)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            for cell in self.classes_at(event.position())[:1]:
                self.chosen.emit(str(cell))

    def _about(self, cell: HandClass) -> str:
        held = [_name(move) for move, hands in self.grid.ranges.items() if hands.weight(cell)]
        return labelled(capitalised(class_name(cell)), listed(held) or _("Not in the range"))

    def _read_out(self, cell: HandClass) -> None:
        announce(self, self._about(cell), urgent=True)

    def _paint(self, painter: QPainter, cell: QRectF, hands: HandClass) -> None:
        box = cell.adjusted(_GAP, _GAP, -_GAP, -_GAP)
        rounded(painter, box, 3, colour("card"))
        weights = {move: each.weight(hands) for move, each in self.grid.ranges.items()}
        _fill(painter, box, weights)
        held = any(weights.values())
        ink = "on_gold" if weights.get(None) == 1 else "text" if held else "muted"
        letters = font(min(box.width() * 0.39, _LARGEST_TEXT), SEMIBOLD if held else REGULAR)
        write(painter, box, str(hands), letters, colour(ink))


class _Key(DrawnWidget):
    def __init__(self) -> None:
        super().__init__()
        self.grid = Grid({})

    def refresh(self) -> None:
        told = (labelled(_name(m), range_text(hands)) for m, hands in self.grid.ranges.items())
        self.setAccessibleName(". ".join(told))
        self.updateGeometry()
        self.update()

    def height_at(self, width: float) -> float:
        return _LINE * len(self.grid.ranges)

    def draw(self, painter: QPainter, width: float) -> None:
        for place, (move, hands) in enumerate(self.grid.ranges.items()):
            line = QRectF(_SWATCH + 8, place * _LINE, width, _LINE)
            _fill(painter, QRectF(0, line.center().y() - _SWATCH / 2, _SWATCH, _SWATCH), {move: 1})
            told = _("{action}: {share} of hands").format(
                action=_name(move), share=percent(hands.fraction)
            )
            write(painter, line, told, font(), colour("text"), LEFT)


def _fill(painter: QPainter, box: QRectF, weights: dict[Move | None, float]) -> None:
    if weight := weights.get(None):
        rounded(painter, box, 3, colour("gold", 1 if weight == 1 else 0.3))
    moves = [move for move in weights if move]
    draw_shares(painter, box, [*map(tone, moves)], [weights[move] for move in moves])


def _name(move: Move | None) -> str:
    return move_label(move) if move else pgettext("highlighted cells", "Lit")

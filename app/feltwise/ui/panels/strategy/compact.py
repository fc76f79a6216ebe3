"""A chart for a side panel: the grid, or else the kinds of hand, over the key to its colours."""

from PySide6.QtWidgets import QWidget

from feltwise.rules.cards import Cards
from feltwise.teach.charts.chart import Chart
from feltwise.ui.panels.strategy.grid import StrategyGrid
from feltwise.ui.panels.strategy.kinds import KindList
from feltwise.ui.panels.strategy.whole_range import WholeRange
from feltwise.ui.widgets.layouts import column


class CompactChart(QWidget):
    def __init__(self, aspect: float | None = 0.9) -> None:
        """With no `aspect`, the grid takes whatever height there is."""
        super().__init__()
        self.grid, self.kinds = StrategyGrid(aspect, full=True), KindList()
        self.whole = WholeRange()
        self.kinds.setProperty("kind", "few-kinds")
        self.kinds.hide()
        self.setLayout(layout := column(self.grid, self.kinds, self.whole))
        for part in (self.grid, self.kinds):
            layout.setStretchFactor(part, 1)

    def show_chart(self, chart: Chart, marked: Cards = ()) -> None:
        self.grid.setVisible(chart.has_grid)
        self.kinds.setVisible(not chart.has_grid)
        self.whole.show_chart(chart)
        if cell := chart.cell_of(marked):
            self.grid.current = cell
        if chart.has_grid:
            self.grid.show_chart(chart, cell)
        else:
            self.kinds.show_chart(chart)
            self.kinds.mark(marked)

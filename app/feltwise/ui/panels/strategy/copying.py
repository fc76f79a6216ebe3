"""Copying a chart's range, or the part of it that makes one move."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QMenu, QToolTip

from feltwise.base.language import _
from feltwise.odds.range_text import portable_text
from feltwise.teach.charts import telling
from feltwise.teach.charts.chart import Chart
from feltwise.ui.panels.strategy.keys import ChartKeys
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import PushButton, forbid


class CopyButton(PushButton):
    def __init__(self) -> None:
        super().__init__(_("Copy"), "menu")
        self._chart: Chart | None = None
        self.setProperty("small", True)
        self.setAccessibleName(_("Copy the range as text"))
        self.setMenu(QMenu(self))
        self.menu().aboutToShow.connect(self._offer)

    def show_chart(self, chart: Chart | None) -> None:
        self._chart = chart
        why_not = (
            "" if chart and chart.has_grid else _("Only a range of two-card hands has a text.")
        )
        forbid(self, why_not, ChartKeys.COPY.tip())

    def copy(self) -> None:
        assert self._chart
        self._copy(self._chart, None)

    def _copy(self, chart: Chart, move: int | None) -> None:
        hands = chart.range_of(move)
        told = _("No hand does that, so nothing was copied.")
        if hands.weights:
            QApplication.clipboard().setText(portable_text(hands))
            told = _("Copied {count}.").format(count=telling.combos_text(hands.combos))
        QToolTip.showText(self.mapToGlobal(QPoint(0, self.height())), told, self)
        announce(self, told, urgent=True)

    def _offer(self) -> None:
        """Of the chart that is on show now: another may come while the menu is open."""
        chart, menu = self._chart, self.menu()
        assert chart
        menu.clear()
        menu.addAction(ChartKeys.COPY.menu_text, partial(self._copy, chart, None))
        for place, move in enumerate(chart.moves):
            menu.addAction(telling.move_title(chart, move), partial(self._copy, chart, place))

"""What sound play does with every hand of the seat to act, over the coach's cards."""

from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.control.jobs import Job
from feltwise.rules.seat_view import SeatView
from feltwise.teach.charts import telling
from feltwise.teach.charts.chart import Chart
from feltwise.teach.charts.reading import chart_at
from feltwise.ui.panels.strategy.compact import CompactChart
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.layouts import column


class RangeCard(QWidget):
    """It is read from the betting alone, and marks the seat's hand only if that is on show."""

    def __init__(self) -> None:
        super().__init__()
        self._view: SeatView | None = None
        self.title, self.basis = label(kind="strong", wrap=True), label(kind="muted", wrap=True)
        self.chart = CompactChart()
        self._job = Job(self, done=self._show, failed=self.basis.setText)
        self.setLayout(column(self.title, self.chart, self.basis, gap=5, margins=(0, 4)))

    def follow(self, view: SeatView | None, name: str, in_chips: bool) -> None:
        """None while nobody has a bet to decide on."""
        self._view = view
        self._job.cancel()
        self.chart.hide()
        self.title.setText(_("The range of {name}").format(name=name) if view else _("The range"))
        self.basis.setText(_("Working it out…") if view else _("Nobody has a bet to decide on."))
        if view:
            self._job.start(lambda *_job: chart_at(view, in_chips=in_chips))

    def _show(self, chart: Chart) -> None:
        assert self._view is not None
        self.chart.show_chart(chart, self._view.hole)
        self.chart.show()
        self.basis.setText(
            _("The coach's estimate from the betting, with its own sizes and no rake.")
        )
        announce(self, telling.about(chart, self.title.text(), chart.whole))

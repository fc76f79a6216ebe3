"""The form, and beside it the first page as it will be printed."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.jobs import Job
from feltwise.teach.handouts.handout import Sheet
from feltwise.ui.art.canvas import Density, canvas, painting
from feltwise.ui.panels.printing.document import Pages, pages_of, size_of
from feltwise.ui.panels.printing.form import PrintForm
from feltwise.ui.panels.printing.paper import Paper
from feltwise.ui.theme import colour
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.ui.widgets.screen import Screen
from feltwise.ui.widgets.scroller import Scroller


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pages: Pages | None = None
        self._paper, self._four_colours = size_of("a4"), False
        self._drawn: tuple[Density, QPixmap] | None = None
        self.setAccessibleName(_("The first page"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_pages(self, pages: Pages, paper: QSizeF, four_colours: bool) -> None:
        self.pages, self._paper, self._four_colours = pages, paper, four_colours
        self._drawn = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width, height = self._paper.width(), self._paper.height()
        scale = min(self.width() / width, self.height() / height)
        density = Density(scale, self.devicePixelRatioF())
        if not self._drawn or self._drawn[0] != density:
            with canvas(width, height, density) as (pixmap, painter):
                painter.fillRect(QRectF(0, 0, width, height), colour("paper"))
                if self.pages:
                    self.pages(Paper(painter, self._paper, self._four_colours, lambda: False))
            self._drawn = density, pixmap
        with painting(self) as painter:
            painter.drawPixmap(QPointF((self.width() - scale * width) // 2, 0), self._drawn[1])


class PrintablesPage(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.form, self.preview = PrintForm(context), Preview()
        self.again = button(_("Deal again"), self.form.deal_again)
        self.save = button(_("Save as PDF…"), lambda: self.form.ask_where(self.window()), "primary")
        self.problem = label(kind="error", wrap=True)
        fields = Scroller(frame("", column(self.form, self.problem, STRETCH, margins=(4, 0))))
        buttons = row(self.again, STRETCH, self.save)
        side = frame("print-choices", column(fields, buttons, margins=(10, 14), grow=fields))
        self.setLayout(row(side, self.preview, gap=14, margins=(16, 10), grow=self.preview))
        self._job = Job(self, done=self._show, failed=self.problem.setText)
        self.form.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        handout = self.form.handout
        self.again.setVisible(handout.sheet is Sheet.WORKSHEET)
        self.problem.clear()
        self._job.start(lambda cancel, _tell: pages_of(handout, cancel))

    def _show(self, pages: Pages) -> None:
        self.preview.show_pages(
            pages, size_of(self.form.paper.value), self.form.colours.isChecked()
        )

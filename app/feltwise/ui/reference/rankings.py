"""The rankings chart. It lies over the side panel, so that play can go on beside it."""

from PySide6.QtCore import QEvent, QObject, Qt, Slot
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QStackedWidget, QWidget

from feltwise.control.cues import Cue, Step
from feltwise.control.settings import Settings
from feltwise.rules.events import BoardDealt, HoleDealt
from feltwise.rules.ranking import STANDARD_RANKING
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import HOLDEM, Variant
from feltwise.teach.rank_chart import lowest_straight
from feltwise.ui.reference.ladder import Ladder
from feltwise.ui.table.view import TableView
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.layouts import STRETCH, column, rescale, row


def toggle_rankings(window: QWidget, view: SeatView | None, settings: Settings) -> None:
    """At a table the chart follows the play. Anywhere else it is for `view`, or for Hold'em."""
    if showing := [chart for chart in window.findChildren(RankingsChart) if chart.isVisible()]:
        showing[0].close()
    elif tables := [table for table in window.findChildren(TableView) if table.isVisible()]:
        RankingsChart(tables[0], settings).follow(tables[0])
    elif (screens := window.findChild(QStackedWidget)) and (top := screens.currentWidget()):
        RankingsChart(top, settings).show_view(view)


class RankingsChart(QFrame):
    def __init__(self, over: QWidget, settings: Settings) -> None:
        super().__init__(over)
        self.setProperty("kind", "side")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._over, self._settings = over, settings
        self._view: SeatView | None = None
        self.title, self.note = label(kind="strong"), label(kind="muted", wrap=True)
        self.ladder = Ladder()
        head = row(self.title, STRETCH, button("Close", self.close, "quiet"), margins=(4, 0))
        note = row(self.note, margins=(4, 2))
        self.setLayout(column(head, self.ladder, note, gap=3, margins=(2, 4), grow=self.ladder))
        escape = QShortcut(QKeySequence(Qt.Key.Key_Escape), self)
        escape.activated.connect(self.close)
        escape.activatedAmbiguously.connect(self.close)
        settings.changed.connect(self._refresh)
        over.installEventFilter(self)
        rescale(self)
        self.show()
        self._dock()

    def follow(self, table: TableView) -> None:
        table.queue.reached.connect(self._reached)
        self.show_view(table.step.view if table.step else None)

    def show_view(self, view: SeatView | None) -> None:
        self._view = view
        self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._dock()
        return False

    def _dock(self) -> None:
        width = self.minimumWidth()
        self.setGeometry(self._over.width() - width, 0, width, self._over.height())
        self.raise_()

    @Slot(object)
    def _reached(self, cue: Cue) -> None:
        """Cards still on their way are left for the next cue, so that the chart spoils nothing."""
        dealing = isinstance(cue, Step) and cue.ms and isinstance(cue.event, BoardDealt | HoleDealt)
        if not dealing and isinstance(self._over, TableView) and self._over.step:
            self.show_view(self._over.step.view)

    @Slot()
    def _refresh(self) -> None:
        view = self._view
        variant = view.hand.setup.variant if view else HOLDEM
        best = None
        if view and view.seat is not None and view.seat in view.hand.claimants:
            best = view.hand.best(view.seat)
        self.title.setText(variant.name)
        self.note.setText(_note(variant))
        self.ladder.show_ranks(variant.ranking, best, "You", self._settings.now.four_colours)


def _note(variant: Variant) -> str:
    lowest = "-".join(card.face for card in lowest_straight(variant.ranking))
    if variant.ranking != STANDARD_RANKING:
        return f"A flush beats a full house here. The lowest straight is {lowest}."
    if variant.must_use:
        return "Use exactly two of your cards, with exactly three from the board."
    return f"Best at the top. Suits never break a tie. The lowest straight is {lowest}."

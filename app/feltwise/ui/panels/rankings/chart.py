"""The rankings chart. It lies over the side panel, so that play can go on beside it."""

from PySide6.QtCore import QEvent, QObject, Qt, Slot
from PySide6.QtWidgets import QWidget

from feltwise.base.language import N_, _
from feltwise.control.play.cues import Cue, Step
from feltwise.game.chair_state import ChairState
from feltwise.rules.events import BoardDealt, HoleDealt
from feltwise.rules.ranking import STANDARD_RANKING
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import HOLDEM, Variant
from feltwise.teach.reference.rank_chart import lowest_straight
from feltwise.ui.panels.rankings.ladder import Ladder
from feltwise.ui.table.view import TableView
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.commands import Command
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.layouts import STRETCH, Frame, column, row
from feltwise.ui.widgets.scroller import PageStack
from feltwise.words.voice import shown_name

CLOSE = Command("Esc", N_("Close the rankings"), anywhere=True)


def toggle_rankings(window: QWidget, view: SeatView | None) -> None:
    """At a table the chart follows the play. Elsewhere it has `view`'s game, or Hold'em."""
    if close_rankings(window):
        return
    if tables := [table for table in window.findChildren(TableView) if table.isVisible()]:
        chart = RankingsChart(tables[0])
        chart.follow(tables[0])
    elif (screens := window.findChild(PageStack)) and (top := screens.page):
        chart = RankingsChart(top)
        chart.show_game(view.hand.setup.variant if view else HOLDEM)
    else:
        return
    ladder = chart.ladder
    ranks = _("From the best down: {ranks}.").format(ranks=ladder.accessibleName())
    announce(chart, f"{ranks} {ladder.mark}", urgent=True)


def close_rankings(within: QWidget) -> bool:
    """Uncover the side panel. True if a chart was showing."""
    return any(chart.isVisible() and chart.close() for chart in within.findChildren(RankingsChart))


class RankingsChart(Frame):
    def __init__(self, over: QWidget) -> None:
        super().__init__("side", over)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._over = over
        self.title, self.note = label(kind="strong"), label(kind="muted", wrap=True)
        self.ladder = Ladder()
        head = row(self.title, STRETCH, button(_("Close"), self.close, "quiet"), margins=(4, 0))
        note = row(self.note, margins=(4, 2))
        self.setLayout(column(head, self.ladder, note, gap=3, margins=(2, 4), grow=self.ladder))
        CLOSE.bind(self, self.close)
        over.installEventFilter(self)
        self.show()
        self._dock()

    def follow(self, table: TableView) -> None:
        table.queue.reached.connect(self._reached)
        self._show_table(table)

    def show_game(self, variant: Variant, player: ChairState | None = None) -> None:
        best, name = (player.best, shown_name(player.name)) if player else (None, "")
        self.title.setText(variant.name)
        self.note.setText(_note(variant))
        self.ladder.show_ranks(variant.ranking, best, name)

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
        if not dealing and isinstance(self._over, TableView):
            self._show_table(self._over)

    def _show_table(self, table: TableView) -> None:
        """The hand is taken from the chair, which withholds it when a lesson is asking for it."""
        step, player = table.step, None
        if step and step.view.seat is not None:
            player = table.seats.chairs[step.table.seating[step.view.seat]]
        self.show_game(step.view.hand.setup.variant if step else HOLDEM, player)


def _note(variant: Variant) -> str:
    lowest = "-".join(card.face for card in lowest_straight(variant.ranking))
    if variant.ranking != STANDARD_RANKING:
        return _("A flush beats a full house here. The lowest straight is {cards}.").format(
            cards=lowest
        )
    if variant.must_use:
        return _("Use exactly two of your cards, with exactly three from the board.")
    text = _("Best at the top. Suits never break a tie. The lowest straight is {cards}.")
    return text.format(cards=lowest)

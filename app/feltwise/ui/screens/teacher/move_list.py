"""The Moves tab: the line being followed, and the branches that leave it."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from feltwise.base.language import _
from feltwise.teach.stepping.captions import way_to
from feltwise.teach.stepping.stops import Stop, StopTree
from feltwise.ui.theme import colour
from feltwise.ui.widgets.commands import leave_letters
from feltwise.words.narration import Narrator

_INK = Qt.ItemDataRole.UserRole


class MoveList(QListWidget):
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._stops: list[Stop] = []
        self.setProperty("kind", "moves")
        self.setAccessibleName(_("Moves"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setWordWrap(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        leave_letters(self)
        self.clicked.connect(self._choose)
        self.activated.connect(self._choose)

    def show_stops(self, stops: StopTree, narrator: Narrator) -> None:
        self.clear()
        self._stops = []
        for stop in stops.line:
            ink = "text" if stop.number <= stops.at.number else "muted"
            self._add(stop, f"{stop.number + 1}.  {way_to(stop, narrator)}", ink)
            for other in stop.before.branches if stop.before else []:
                if other is not stop:
                    words = _("or {move}").format(move=way_to(other, narrator))
                    self._add(other, f"      {words}", "link")
        self.setCurrentRow(self._stops.index(stops.at))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange:
            for item in map(self.item, range(self.count())):
                item.setForeground(colour(item.data(_INK)))
        super().changeEvent(event)

    def _add(self, stop: Stop, words: str, ink: str) -> None:
        self._stops.append(stop)
        item = QListWidgetItem(words, self)
        item.setData(_INK, ink)
        item.setForeground(colour(ink))

    def _choose(self) -> None:
        self.chosen.emit(self._stops[self.currentRow()])

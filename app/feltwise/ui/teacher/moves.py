"""The Moves tab: the line being followed, and the branches that leave it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from feltwise.rules import events as ev
from feltwise.rules.seat_view import SeatView
from feltwise.teach.explanations.pots import the_pot
from feltwise.teach.narration import Narrator
from feltwise.teach.situation_lines import Lines, Stop
from feltwise.ui.theme import colour


def stop_words(stop: Stop, narrator: Narrator) -> str:
    """What happens on the way to a stop, in words that give away no card and no winner."""
    match stop.move:
        case None:
            return "The deal"
        case ev.Burned():
            return f"Deal the {stop.steps[1].street.name.lower()}"
        case ev.Awarded(pot):
            return f"Award {the_pot(pot)}"
        case ev.Shown(seat):
            return narrator.does(seat, "show")
        case _:
            seen = SeatView.of(stop.steps[0], None).hand
            return narrator.lines(seen.events[-1], seen)[0]


class Moves(QListWidget):
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._stops: list[Stop] = []
        self.setProperty("kind", "moves")
        self.setAccessibleName("Moves")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setWordWrap(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.clicked.connect(self._choose)
        self.activated.connect(self._choose)

    def show_lines(self, lines: Lines, narrator: Narrator) -> None:
        self.clear()
        self._stops = []
        played = len(lines.at.path)
        for number, stop in enumerate(lines.line, 1):
            ink = "text" if number <= played else "muted"
            self._add(stop, f"{number}.  {stop_words(stop, narrator)}", ink)
            for other in stop.before.branches if stop.before else []:
                if other is not stop:
                    self._add(other, f"      or {stop_words(other, narrator)}", "link")
        self.setCurrentRow(self._stops.index(lines.at))

    def _add(self, stop: Stop, words: str, ink: str) -> None:
        self._stops.append(stop)
        QListWidgetItem(words, self).setForeground(colour(ink))

    def _choose(self) -> None:
        self.chosen.emit(self._stops[self.currentRow()])

"""A sheet over the felt, for a pause or a result."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLayout, QPushButton, QWidget

from feltwise.game.table import PLAYER_CHAIR
from feltwise.game.tournament import Tournament
from feltwise.ui.art.canvas import RIGHT
from feltwise.ui.widgets.controls import ElidedLabel, label
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row, spaced
from feltwise.words.numbers import ordinal


class Overlay(QFrame):
    def __init__(
        self, title: str, line: str, buttons: Sequence[QPushButton], body: QLayout | None = None
    ) -> None:
        super().__init__()
        self.setProperty("kind", "veil")
        self.setAccessibleName(f"{title}{'' if title.endswith('!') else '.'} {line}")
        self.title, self.line = label(title, "title"), label(line, "muted")
        for words in (self.title, self.line):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        parts: list[QWidget | QLayout] = [column(self.title, self.line, gap=3)]
        parts += [body] if body else []
        sheet = frame(
            "sheet", column(*parts, row(STRETCH, *buttons, STRETCH), gap=16, margins=(26, 20))
        )
        self.setLayout(column(STRETCH, row(STRETCH, sheet, STRETCH), STRETCH))


def result_overlay(game: Tournament, buttons: Sequence[QPushButton]) -> Overlay:
    finish, entry = game.finish, game.options.entry
    assert finish is not None
    tied = sum(other.place == finish.place for other in game.finishes) > 1
    title = f"You {'tied for' if tied else 'finished'} {ordinal(finish.place)}"
    prize = f"A prize of {finish.prize:,}" if finish.prize else "No prize this time"
    places = spaced(QGridLayout(), gap=5, margins=(30, 0))
    places.setColumnStretch(1, 1)
    for index, other in enumerate(game.finishes):
        kind = "gold" if other.chair == PLAYER_CHAIR else "strong" if other.prize else "muted"
        places.addWidget(label(f"{ordinal(other.place)}  ", kind), index, 0)
        places.addWidget(ElidedLabel(other.name, kind), index, 1)
        places.addWidget(label(f"{other.prize:,}" if other.prize else "–", kind), index, 2, RIGHT)
    listed = len(game.finishes) > 1  # the title says all that one row would
    line = f"{prize}, for a buy-in of {entry:,}."
    return Overlay(
        "You win!" if finish.place == 1 else title, line, buttons, places if listed else None
    )

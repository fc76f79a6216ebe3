"""A sheet over the felt, for a pause or a result."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QPushButton, QWidget

from feltwise.base.language import _
from feltwise.game.protocol import Game
from feltwise.game.table import PLAYER_CHAIR
from feltwise.ui.art.canvas import RIGHT
from feltwise.ui.widgets.controls import ElidedLabel, label
from feltwise.ui.widgets.layouts import STRETCH, Frame, column, frame, row, spaced
from feltwise.words.numbers import NOTHING, numeral, ordinal


class Overlay(Frame):
    def __init__(
        self, title: str, line: str, buttons: Sequence[QPushButton], body: QLayout | None = None
    ) -> None:
        super().__init__("veil")
        self.setAccessibleName(f"{title}{'.' if title[-1].isalnum() else ''} {line}")
        self.title, self.line = label(title, "title"), label(line, "muted")
        for words in (self.title, self.line):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        parts: list[QWidget | QLayout] = [column(self.title, self.line, gap=3)]
        parts += [body] if body else []
        sheet = frame(
            "sheet", column(*parts, row(STRETCH, *buttons, STRETCH), gap=16, margins=(26, 20))
        )
        self.setLayout(column(STRETCH, row(STRETCH, sheet, STRETCH), STRETCH))


def prize_text(prize: int) -> str:
    return numeral(prize) if prize else NOTHING


def result_overlay(game: Game, buttons: Sequence[QPushButton]) -> Overlay:
    finish = game.finish
    assert finish is not None
    tied = sum(other.place == finish.place for other in game.finishes) > 1
    title = _("You tied for {place}") if tied else _("You finished {place}")
    title = _("You win!") if finish.place == 1 else title.format(place=ordinal(finish.place))
    if finish.prize:
        line = _("A prize of {prize}, for a buy-in of {entry}.")
    else:
        line = _("No prize this time, for a buy-in of {entry}.")
    line = line.format(prize=numeral(finish.prize), entry=numeral(game.bought_in))
    places = spaced(QGridLayout(), gap=5, margins=(30, 0))
    places.setColumnStretch(1, 1)
    for index, other in enumerate(game.finishes):
        kind = "gold" if other.chair == PLAYER_CHAIR else "strong" if other.prize else "muted"
        places.addWidget(label(f"{ordinal(other.place)}  ", kind), index, 0)
        places.addWidget(ElidedLabel(other.name, kind), index, 1)
        places.addWidget(label(prize_text(other.prize), kind), index, 2, RIGHT)
    listed = len(game.finishes) > 1  # the title says all that one row would
    return Overlay(title, line, buttons, places if listed else None)

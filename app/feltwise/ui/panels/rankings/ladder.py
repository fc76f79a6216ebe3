"""The ten ranks in a narrow column, with one hand marked among them."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from feltwise.rules.best_hand import BestHand
from feltwise.rules.ranking import STANDARD_RANKING, Ranking
from feltwise.teach.reference.rank_chart import Rung, rungs
from feltwise.ui.art.canvas import LEFT, fitted, painting, rounded, text_width, write
from feltwise.ui.art.cards import draw_line_card
from feltwise.ui.theme import BOLD, SEMIBOLD, colour, current_scale, font, size
from feltwise.ui.widgets.drawing import write_within
from feltwise.words.hands import category_label, short_name
from feltwise.words.narration import labelled

_TALLEST, _PAD = 56, 5
_NARROWEST = 24  # a card, beside a long name


class Ladder(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.show_ranks(STANDARD_RANKING, None, "")

    def show_ranks(self, ranking: Ranking, best: BestHand | None, whose: str) -> None:
        self.rungs, self.best = rungs(ranking), best
        self.mark = labelled(whose, short_name(best)) if best else ""
        self.setAccessibleName(", ".join(category_label(rung.category) for rung in self.rungs))
        self.setAccessibleDescription(self.mark)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = current_scale()
        pitch = min(_TALLEST, self.height() / scale / len(self.rungs))
        with painting(self, scale) as painter:
            for index, rung in enumerate(self.rungs):
                box = QRectF(0, index * pitch, self.width() / scale, pitch)
                self._draw(painter, rung, box.adjusted(1, 1, -1, -1))

    def _draw(self, painter: QPainter, rung: Rung, box: QRectF) -> None:
        own = self.best if self.best and self.best.category is rung.category else None
        rounded(painter, box, 7, colour("raised" if own else "card"), "gold" if own else "", 2)
        card = size("line_card")
        lines = 2 if box.height() >= 2 * card.height() else 1  # larger text may leave room for one
        top = box.center().y() - lines * card.height() / 2
        upper = QRectF(box.left() + _PAD, top, 0, card.height())
        lower = upper.translated(0, card.height() + 1)
        lower.setRight(box.right() - _PAD)
        ink = colour("gold" if own else "text")
        name, letters, room = category_label(rung.category), font("body", BOLD), lower.width() - 2
        step = max(_NARROWEST, min(card.width(), (room - text_width(name, letters)) // 5))
        write(painter, upper, name, fitted(name, letters, room - 5 * step), ink, LEFT)
        if lines == 2 and own:
            write_within(painter, lower, self.mark, font("body", SEMIBOLD), "gold")
        elif lines == 2:
            write(painter, lower, rung.gist, fitted(rung.gist, font(), room), colour("muted"), LEFT)
        left = box.right() - _PAD - 5 * step + 1
        for place, each in enumerate(own.cards if own else rung.cards):
            at = QRectF(left + place * step, upper.top(), step - 1, card.height())
            draw_line_card(painter, each, at)

"""A topic as one large button, with how it has gone."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from feltwise.base.language import _
from feltwise.rules.cards import Cards, parse_cards
from feltwise.teach.training.scores import BLOCK, BLOCKS, Score
from feltwise.teach.training.topics import BUILT, STUDIED
from feltwise.ui.art.canvas import painting, rounded
from feltwise.ui.art.cards import draw_card
from feltwise.ui.theme import colour, current_scale
from feltwise.ui.widgets.controls import ElidedLabel, PushButton, label, restyle
from feltwise.ui.widgets.drawing import DrawnWidget
from feltwise.ui.widgets.layouts import column, row
from feltwise.words.numbers import listed, numeral, percent, plural
from feltwise.words.speech import sentences, spoken

_STRONG = 0.9  # accuracy
_EMBLEMS = {
    "opening": "AsJh",
    "blinds": "Kd9d",
    "three-bet": "ThTc",
    "c-bet": "AhKs",
    "facing-c-bet": "8c7c",
    "barrels": "QhJh",
    "river-calls": "JsTd",
    "river-bluffs": "6s5s",
    "push-fold": "Ad5c",
    "bubble": "7h7s",
    "heads-up": "KcQd",
    BUILT: "????",
    STUDIED: "????",
}


class TopicCard(PushButton):
    def __init__(self, key: str, title: str, blurb: str, start: Callable[[], object]) -> None:
        super().__init__(kind="topic")
        self.clicked.connect(lambda: start())
        self.setAccessibleName(title)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.blurb, self.standing = label(blurb, "muted", wrap=True), ElidedLabel(kind="muted")
        self._usual, self.bars = blurb, _Bars()
        progress = column(self.bars, self.standing, gap=2, grow=self.bars)
        foot = row(progress, _Emblem(parse_cards(_EMBLEMS[key])), gap=4, grow=progress)
        parts = label(title, "question"), self.blurb, foot
        self._column = column(*parts, gap=1, margins=(12, 8), grow=foot)
        self.setLayout(self._column)
        for part in self.findChildren(QWidget):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._column.minimumSize()

    def show_score(self, score: Score, due: int = 0, blurb: str = "") -> None:
        to_mend = plural("{count} mistake to mend", "{count} mistakes to mend", due)
        self.blurb.setText(to_mend if due else blurb or self._usual)
        restyle(self.blurb, kind="notice" if due else "muted")
        accuracy = percent(score.accuracy or 0)
        standing = _("{accuracy} · {count} played").format(
            accuracy=accuracy, count=numeral(score.asked)
        )
        self.standing.setText(standing if score.asked else _("Not started"))
        restyle(self.standing, kind="level" if score.asked else "muted")
        self.bars.show_blocks(score.blocks)
        told = _("Accuracy lately: {share}. For each {count} decisions in turn: {shares}.").format(
            share=accuracy, count=BLOCK, shares=listed(map(percent, score.blocks))
        )
        self.setToolTip(told * bool(score.asked))
        said = self.blurb.text(), self.standing.text(), self.toolTip()
        self.setAccessibleDescription(spoken(sentences(filter(None, said))))


class _Emblem(QWidget):
    def __init__(self, cards: Cards) -> None:
        super().__init__()
        self._cards = cards
        self.setProperty("kind", "emblem")

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = current_scale()
        for side, card in zip((-1, 1), self._cards, strict=True):
            with painting(self, scale) as painter:
                painter.translate(self.width() / scale / 2 + side * 10, self.height() / scale - 20)
                painter.rotate(7 * side)
                draw_card(painter, card, QRectF(-12.5, -17.5, 25, 35))


class _Bars(DrawnWidget):
    """One for each ten decisions, as high as their accuracy."""

    def __init__(self) -> None:
        super().__init__()
        self._blocks: Sequence[float] = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_blocks(self, blocks: Sequence[float]) -> None:
        self._blocks = blocks
        self.update()

    def height_at(self, width: float) -> float:
        return 14

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def draw(self, painter: QPainter, width: float) -> None:
        step, foot = min(12, width / BLOCKS), self.height() / current_scale() - 2
        most = min(48, foot - 2)
        for place in range(BLOCKS):
            share = self._blocks[place] if place < len(self._blocks) else None
            high = max(3, most * (share or 0))
            ink = "track" if share is None else "good" if share >= _STRONG else "gold"
            rounded(painter, QRectF(place * step, foot - high, step - 3, high), 1.5, colour(ink))

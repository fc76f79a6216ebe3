"""The line of play, as a strip of tiles."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy

from feltwise.base.language import _
from feltwise.rules.cards import Cards
from feltwise.rules.events import Acted, Move
from feltwise.teach.study import wording
from feltwise.teach.study.line import cards_due
from feltwise.teach.study.study import Study
from feltwise.ui.art.canvas import LEFT, painting, text_width, write
from feltwise.ui.art.cards import draw_small_card
from feltwise.ui.theme import BOLD, REGULAR, SEMIBOLD, colour, current_scale, font
from feltwise.ui.widgets.controls import PushButton, restyle
from feltwise.ui.widgets.layouts import STRETCH, frame, row
from feltwise.words.amounts import Amounts
from feltwise.words.cards import cards_in_words
from feltwise.words.hand_parts import street_label
from feltwise.words.numbers import shortened
from feltwise.words.speech import sentences, spoken

OPENS = "  ▾"  # after the words of a tile that opens a dialog
_HEIGHT, _SIDE, _LINE, _CARD = 42, 8, 17, 24
_CARD_STEP = _CARD + 2


class Face(NamedTuple):
    caption: str
    words: str
    state: str = "made"  # or folded, open (the decision shown), later, or ahead (of the line)
    cards: Cards = ()


class LineTile(PushButton):
    def __init__(self) -> None:
        super().__init__(kind="tile")
        self.face = Face("", "")
        self.act: Callable[[], object] = lambda: None
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: self.act())

    def wear(self, face: Face) -> None:
        self.face = face
        self.setAccessibleName(
            spoken(
                sentences(
                    [face.caption, face.words.removesuffix(OPENS), cards_in_words(face.cards)]
                )
            )
        )
        restyle(self, state=face.state)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        scale = current_scale()
        return QSize(ceil(width_of(self.face) * scale), ceil(_HEIGHT * scale))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        face, scale = self.face, current_scale()
        ink = {"open": "on_gold", "made": "text"}.get(face.state, "muted")
        top = QRectF(_SIDE, _HEIGHT / 2 - _LINE, 0, _LINE)
        with painting(self, scale) as painter:
            above = colour("on_gold" if face.state == "open" else "muted")
            write(painter, top, face.caption, font("body", SEMIBOLD), above, LEFT)
            letters = font("body", REGULAR if ink == "muted" else BOLD)
            write(painter, top.translated(0, _LINE), face.words, letters, colour(ink), LEFT)
        with painting(self) as painter:
            first = width_of(face) - _SIDE / 2 - _CARD_STEP * (len(face.cards) - 0.5)
            for place, card in enumerate(face.cards):
                centre = QPointF(first + _CARD_STEP * place, _HEIGHT / 2)
                draw_small_card(painter, card, centre * scale, _CARD)


def width_of(face: Face) -> float:
    words = max(text_width(each, font("body", BOLD)) for each in (face.caption, face.words))
    return 2 * _SIDE + words + _CARD_STEP * len(face.cards)


class LineStrip(QScrollArea):
    """A click on a move goes back to its decision. When the line is too long for the strip, the
    folds before the flop give way, and then it scrolls, with the whole board on the
    open street's tile."""

    chosen = Signal(object)  # a Study
    cards_chosen = Signal(int)  # their place in the line

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.tiles: list[LineTile] = []
        self._study: Study | None = None
        self._row = row(STRETCH, gap=4)
        self.setWidget(frame("", self._row))
        self.setAccessibleName(_("Line of play"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.horizontalScrollBar().setProperty("kind", "thin")
        self.horizontalScrollBar().rangeChanged.connect(self._bring_into_view)

    @property
    def showing(self) -> list[LineTile]:
        return [tile for tile in self.tiles if not tile.isHidden()]

    def show_study(self, study: Study) -> None:
        self._study, steps = study, list(self._steps(study))
        if (board := study.hand.board) and self._overflows(steps):
            steps = [each for each in steps if each[0].state != "folded"]
            if self._overflows(steps):
                steps = [
                    (face._replace(cards=board) if board[-1] in face.cards else face, act)
                    for face, act in steps
                ]
        while len(self.tiles) < len(steps):
            self._row.insertWidget(
                len(self.tiles), tile := LineTile(), 0, Qt.AlignmentFlag.AlignTop
            )
            tile.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the strip has the focus, and the arrows
            self.tiles.append(tile)
        for place, tile in enumerate(self.tiles):
            tile.setVisible(place < len(steps))
        for tile, (face, act) in zip(self.tiles, steps, strict=False):
            tile.wear(face)
            tile.act = act
        told = wording.line_words(study, study.path), wording.prompt(study)
        self.setAccessibleDescription(spoken(sentences(told)))
        self._row.activate()
        self._bring_into_view()

    def sizeHint(self) -> QSize:
        bar = self.horizontalScrollBar().sizeHint().height()
        return QSize(0, ceil(_HEIGHT * current_scale()) + bar)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._study and event.size().width() != event.oldSize().width():
            self.show_study(self._study)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.StyleChange:
            self.updateGeometry()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        bar, turned = self.horizontalScrollBar(), event.angleDelta()
        bar.setValue(bar.value() - (turned.x() or turned.y()) // 2)

    def _overflows(self, steps: list[tuple[Face, Callable[[], object]]]) -> bool:
        return sum(width_of(face) + 4 for face, _act in steps) * current_scale() > self.width()

    def _bring_into_view(self) -> None:
        """The open decision, with what follows it if there is room."""
        tiles = self.showing
        now = next((tile for tile in tiles if tile.face.state == "open"), None)
        if tiles:
            last = now or tiles[-1]
            end = sum(
                tile.sizeHint().width() + self._row.spacing()
                for tile in tiles[: tiles.index(last) + 2]
            )
            self.horizontalScrollBar().setValue(end - self.viewport().width())

    def _steps(self, study: Study) -> Iterator[tuple[Face, Callable[[], object]]]:
        names, figure = wording.seat_names(study), Amounts(study.setup.min_bet).figure
        for place, (hand, step) in enumerate(zip(study.hands, (*study.line, None), strict=True)):
            state = "open" if place == study.at else "made" if place < study.at else "later"
            go, seat = partial(self.chosen.emit, study.go(place)), hand.betting.to_act
            if seat is not None and place >= study.begins:
                locked = study.lock_after(study.line[:place])
                caption = (_("{name} · locked") if locked else "{name}").format(name=names[seat])
                words = _("To act")
                if isinstance(step, Acted):
                    words = wording.move_words(step, hand, brief=True)
                    if step.move is Move.FOLD and state == "made" and not (hand.board or locked):
                        state = "folded"
                yield Face(caption, words, state), go
            elif cards_due(hand):
                street = street_label(wording.next_street(hand))
                cards: Cards = ()
                words = _("Not dealt")
                if isinstance(step, tuple):
                    words, cards = _("Pot {pot}").format(pot=shortened(figure(hand.pot))), step
                yield Face(street, words, state, cards), partial(self.cards_chosen.emit, place)
            elif step is None:
                yield Face(_("End"), _("No showdown") if hand.over else _("Showdown"), state), go
        for seat in study.yet_to_speak:
            yield Face(names[seat], _("Waits"), "ahead"), partial(self._fold_to, study, seat)

    def _fold_to(self, study: Study, seat: int) -> None:
        self.chosen.emit(study.folded_to(seat))

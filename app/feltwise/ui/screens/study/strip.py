"""The line of play, as a strip of tiles."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from feltwise.base.language import _, pgettext
from feltwise.rules.cards import Cards
from feltwise.rules.events import Acted, Move
from feltwise.teach.study import wording
from feltwise.teach.study.line import cards_due
from feltwise.teach.study.study import Study
from feltwise.ui.art.canvas import LEFT, painting, text_width, write
from feltwise.ui.art.cards import draw_small_card
from feltwise.ui.screens.study.keys import StudyKeys
from feltwise.ui.theme import BOLD, REGULAR, SEMIBOLD, colour, current_scale, font
from feltwise.ui.widgets.controls import PushButton, restyle
from feltwise.ui.widgets.layouts import STRETCH, row
from feltwise.words.amounts import Amounts
from feltwise.words.cards import cards_in_words
from feltwise.words.hand_parts import street_label
from feltwise.words.narration import labelled
from feltwise.words.numbers import numeral, plural, shortened
from feltwise.words.speech import sentences, spoken

OPENS = "  ▾"  # after the words of a tile that opens a dialog or a menu
_HEIGHT, _SIDE, _LINE, _CARD, _GAP = 42, 8, 17, 24, 4
_CARD_STEP = _CARD + 2


class Face(NamedTuple):
    caption: str
    words: str
    state: str = "made"  # or folded, open (the decision shown), later, or ahead (of the line)
    cards: Cards = ()


class Stop(NamedTuple):
    face: Face
    act: Callable[[], object]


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


class MenuTile(LineTile):
    """Stands for the stops that have no room: it shows their cards, and lists them in a menu."""

    def __init__(self, caption: str) -> None:
        super().__init__()
        self._caption, self._menu = caption, QMenu(self)
        self._stops: Sequence[Stop] = ()
        self._menu.setProperty("kind", "line")
        self._menu.setAccessibleName(caption)
        self._menu.aboutToShow.connect(self._list_stops)
        self.setMenu(self._menu)

    def face_for(self, stops: Sequence[Stop], brief: bool = False) -> Face:
        count = numeral(len(stops)) if brief else plural("{count} more", "{count} more", len(stops))
        cards = tuple(card for stop in stops for card in stop.face.cards)
        return Face(self._caption, count + OPENS, "later", cards)

    def gather(self, stops: Sequence[Stop], brief: bool) -> None:
        self._stops = stops
        self.wear(self.face_for(stops, brief))
        if self.hasFocus() and not stops:
            (self.parentWidget() or self).setFocus()
        self.setVisible(bool(stops))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows walk the line, where a button would pass the focus on."""
        if StudyKeys.BACK.matches(event) or StudyKeys.FORWARD.matches(event):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _list_stops(self) -> None:
        self._menu.clear()
        for face, act in self._stops:
            if face.cards:
                self._menu.addSeparator()
            self._menu.addAction(labelled(face.caption, face.words), act)


class LineStrip(QWidget):
    """A click on a move goes back to its decision. It is always one row, so that the buttons under
    it stay put: what does not fit around the open decision goes into a menu at either end."""

    chosen = Signal(object)  # a Study
    cards_chosen = Signal(int)  # their place in the line

    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[LineTile] = []
        self.earlier = MenuTile(pgettext("in a line of play", "Earlier"))
        self.later = MenuTile(pgettext("in a line of play", "Later"))
        self._stops: list[Stop] = []
        self._row = row(self.earlier, self.later, STRETCH, gap=_GAP)
        self.setLayout(self._row)
        self.setAccessibleName(_("Line of play"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    @property
    def showing(self) -> list[LineTile]:
        return [tile for tile in self.tiles if not tile.isHidden()]

    def show_study(self, study: Study) -> None:
        self._stops = list(self._stops_of(study))
        told = wording.line_words(study, study.path), wording.prompt(study)
        self.setAccessibleDescription(spoken(sentences(told)))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        start, end = self._span()
        shown = self._stops[start:end]
        while len(self.tiles) < len(shown):
            self._row.insertWidget(self._row.indexOf(self.later), tile := LineTile())
            tile.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the strip has the focus, and the arrows
            self.tiles.append(tile)
        for place, tile in enumerate(self.tiles):
            tile.setVisible(place < len(shown))
        for tile, (face, act) in zip(self.tiles, shown, strict=False):
            tile.wear(face)
            tile.act = act
        brief = not self._fits(start, end)
        self.earlier.gather(self._stops[:start], brief)
        self.later.gather(self._stops[end:], brief)
        self._row.activate()

    def _span(self) -> tuple[int, int]:
        """The stops that get a tile: the open one, and then one on each side in turn."""
        count = len(self._stops)
        if not count or self._fits(0, count):
            return 0, count
        start = next(n for n, stop in enumerate(self._stops) if stop.face.state == "open")
        end, before = start + 1, None
        while before != (start, end):
            before = start, end
            start -= start > 0 and self._fits(start - 1, end)
            end += end < count and self._fits(start, end + 1)
        return start, end

    def _fits(self, start: int, end: int) -> bool:
        rest = (self.earlier, self._stops[:start]), (self.later, self._stops[end:])
        faces = [stop.face for stop in self._stops[start:end]]
        faces += [tile.face_for(stops) for tile, stops in rest if stops]
        scale = current_scale()
        gaps = round(_GAP * scale) * (len(faces) - 1)
        return sum(ceil(width_of(face) * scale) for face in faces) + gaps <= self.width()

    def _stops_of(self, study: Study) -> Iterator[Stop]:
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
                yield Stop(Face(caption, words, state), go)
            elif cards_due(hand):
                street = street_label(wording.next_street(hand))
                cards: Cards = ()
                words = _("Not dealt")
                if isinstance(step, tuple):
                    words, cards = _("Pot {pot}").format(pot=shortened(figure(hand.pot))), step
                pick = partial(self.cards_chosen.emit, place)
                yield Stop(Face(street, words, state, cards), pick)
            elif step is None:
                words = _("No showdown") if hand.over else _("Showdown")
                yield Stop(Face(_("End"), words, state), go)
        for seat in study.yet_to_speak:
            yield Stop(Face(names[seat], _("Waits"), "ahead"), partial(self._fold_to, study, seat))

    def _fold_to(self, study: Study, seat: int) -> None:
        self.chosen.emit(study.folded_to(seat))

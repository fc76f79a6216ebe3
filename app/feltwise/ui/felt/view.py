"""The felt: a view of the seats model."""

from PySide6.QtCore import QEvent, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPixmap, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QGraphicsView

from feltwise.base.language import _
from feltwise.control.timers import timer
from feltwise.rules.cards import Card, Cards
from feltwise.rules.events import Event
from feltwise.rules.hand import Hand
from feltwise.ui.art.canvas import Density
from feltwise.ui.art.felt import markings_art, table_art
from feltwise.ui.felt.choreography import Choreography
from feltwise.ui.felt.focus_targets import FocusTargets, landmarks
from feltwise.ui.felt.layout import FeltLayout
from feltwise.ui.felt.motion import Motion, frame_at
from feltwise.ui.felt.picture import Artist
from feltwise.ui.felt.read_outs import Caption, ReadOut
from feltwise.ui.felt.seats_model import SeatsModel
from feltwise.ui.felt.stage import Key, Picture, Stage
from feltwise.ui.theme import look, size
from feltwise.words.amounts import Amounts
from feltwise.words.description import FeltDescription, Verbosity

_BREATHING_ROOM = 0.85  # in a window above the smallest, pieces grow less than the felt


class FeltView(QGraphicsView):
    card_clicked = Signal(object)  # one of the person's own
    pieces_clicked = Signal(object)  # the key of each piece under a click, the topmost first
    drawn = Signal(object)  # by this Artist

    def __init__(self, seats: SeatsModel) -> None:
        super().__init__()
        self.stage = Stage()
        self.setScene(self.stage)
        self.setAccessibleName(_("Felt"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setInteractive(False)
        self._seats = seats
        self.verbosity = Verbosity()
        self.faces: dict[int, str] = {}  # people's, by chair
        self.caption, self._targets = Caption(self), FocusTargets(self.viewport())
        self._targets.pressed.connect(lambda key: self._press([key]))
        self._on_show: FeltDescription | None = None  # without whatever is still in flight
        self._undescribed: Artist | None = None
        self._amounts, self._felt = Amounts(), "green"
        self._final = False
        self._chosen: Card | None = None
        self._picked: frozenset[Card] = frozenset()
        self._undealt: Cards = ()
        self._cloth = self.stage.addPixmap(QPixmap())
        self._markings = self.stage.addPixmap(QPixmap())
        self._cloth_drawn_for: object = None
        self._markings_drawn_for: object = None
        self._picture: Picture = {}
        self._motions: list[Motion] = []
        self._moment = 0.0
        self._stale = False
        # Steps that are skipped come many at a time, and only the last need be drawn.
        self._soon = timer(self, 0, self._redraw)
        seats.changed.connect(self._draw_soon)

    @property
    def landed(self) -> bool:
        return all(motion.begin + motion.length <= self._moment for motion in self._motions)

    def set_felt(self, felt: str) -> None:
        self._felt = felt
        self._draw_soon()

    def set_final(self, final: bool) -> None:
        """A tournament's final table has a cloth of its own."""
        if final != self._final:
            self._final = final
            self._draw_soon()

    def set_amounts(self, amounts: Amounts) -> None:
        self._amounts = amounts
        self._draw_soon()

    def choose(self, card: Card | None) -> None:
        if card != self._chosen:
            self._chosen = card
            self._draw_soon()

    def pick(self, cards: frozenset[Card]) -> None:
        """Mark these cards, on the board or in any hand."""
        self._picked = cards
        self._draw_soon()

    def show_undealt(self, cards: Cards) -> None:
        """In the board's empty places, marked as not in play."""
        if cards != self._undealt:
            self._undealt = cards
            self._draw_soon()

    def animate(self, event: Event | None, ms: int) -> None:
        """Move to the model's new state by `event`, as `show_moment` is called."""
        before = self._picture
        artist = self._compose()
        if artist and (table := self._seats.table) and (view := self._seats.view):
            moves = Choreography(artist, before, self._picture, table.seating, view.hand, ms)
            self._motions = moves.of(event)
            self.show_moment(0)

    def show_moment(self, ms: float) -> None:
        self._moment = ms
        for key, piece in frame_at(self._motions, ms).items():
            self.stage.put(key, piece)
        if self._stale:
            self._redraw()
        elif self.landed:
            self._describe()

    def settle(self) -> None:
        """End any motion, leaving the truth."""
        self._motions = []
        self.stage.show(self._picture)
        if self._stale:
            self._soon.start()
        else:
            self._describe()

    def draw(self) -> Artist | None:
        artist = self._compose()
        self._describe()
        return artist

    def description(self) -> FeltDescription | None:
        """As the felt will be once its pieces have landed."""
        table, view = self._seats.table, self._seats.view
        if not (table and view):
            return None
        return FeltDescription(table, view, self._seats.chairs, self._amounts, self.verbosity)

    def read_out(self, what: ReadOut) -> None:
        if description := self.description() if self.landed else self._on_show:
            self.caption.read(what, description)

    def _describe(self) -> None:
        artist, self._undescribed = self._undescribed, None
        if artist and (description := self.description()):
            self._on_show = description
            marked = {self._chosen, *self._picked}
            found = list(landmarks(description, artist.layout, self._picture, marked))
            self._targets.show(found, artist.density.scale)
            self.caption.follow(description)

    def _compose(self) -> Artist | None:
        self._soon.stop()
        self._stale = False
        table, view = self._seats.table, self._seats.view
        if not table or not view or self.viewport().size().isEmpty():
            return None
        artist = self._artist(len(table.chairs), view.hand)
        self._picture = artist.picture(self._seats.chairs, view.hand, table)
        self._picture.update(artist.undealt(self._undealt))
        self._motions, self._undescribed = [], artist
        self.caption.keep_within(artist.layout.between_the_seats(), artist.density.scale)
        self.stage.show(self._picture)
        self.drawn.emit(artist)
        return artist

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.setSceneRect(QRectF(self.viewport().rect()))
        self.draw()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.DevicePixelRatioChange, QEvent.Type.StyleChange):
            self._draw_soon()
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.caption.hide()
        self._press(self.stage.keys_at(event.position()))
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # there is nothing to scroll

    def _press(self, keys: list[Key]) -> None:
        self.pieces_clicked.emit(keys)
        match self._seats.card_under(keys):
            case (holder, card) if holder.own:
                self.card_clicked.emit(card)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the screen sizes the bet with it

    def _draw_soon(self) -> None:
        self._stale = True
        self._soon.start()

    def _redraw(self) -> None:
        """Pieces in flight land first."""
        if self.landed:
            self.draw()

    def _artist(self, chairs: int, hand: Hand) -> Artist:
        area, least = QSizeF(self.viewport().size()), size("felt_area")
        fit = min(area.width() / least.width(), area.height() / least.height())
        share = 1 if look().zoom > 1 else _BREATHING_ROOM
        scale = max(min(fit, 1), round(fit * share, 2))
        density = Density(scale, self.devicePixelRatioF())
        shared = hand.shared if hand.run else None
        layout = FeltLayout(area / scale, chairs, hand.setup.variant.hole_cards, shared)
        if self._cloth_drawn_for != (wanted := (area, density, self._felt, self._final)):
            self._cloth_drawn_for = wanted
            self.stage.show({})
            self.stage.scale = scale
            self._cloth.setPixmap(
                table_art(layout.room, layout.rim, self._felt, density, self._final)
            )
            # The cloth covers every pixel, so from now on nothing behind it need be painted.
            self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        if self._markings_drawn_for != (wanted, shared):
            self._markings_drawn_for = wanted, shared
            middle = (layout.board_slot(0) | layout.board_slot(4)).adjusted(-2, -2, 2, 60)
            brand = None if hand.run else layout.verdict
            self._markings.setPixmap(
                markings_art(middle, layout.slots, brand, density, self._final)
            )
            self._markings.setPos((middle.topLeft() * scale).toPoint())
        kickers = self.verbosity.names_kickers
        chosen, picked = self._chosen, self._picked
        return Artist(layout, density, self._amounts, chosen, picked, kickers, self.faces)

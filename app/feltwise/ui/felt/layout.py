"""Where everything goes on the felt, in the theme's units."""

from dataclasses import dataclass
from math import copysign, sqrt

from PySide6.QtCore import QPointF, QRectF, QSizeF

from feltwise.ui.art.cards import CARD_HEIGHT
from feltwise.ui.theme import length, size

# The chairs after the person's, clockwise as far as the top; the rest are their mirror images.
# A side chair is placed by its height, and a top or bottom one by its distance from the middle,
# each as a share of half the table.
_LEFT_HALVES: dict[int, list[tuple[str, float]]] = {
    2: [("top", 0)],
    3: [("side", -0.5)],
    4: [("side", -0.12), ("top", 0)],
    5: [("side", 0.36), ("top", 0.42)],
    6: [("side", 0.5), ("side", -0.46), ("top", 0)],
    7: [("side", 0.46), ("side", -0.38), ("top", 0.33)],
    8: [("bottom", 0.57), ("side", -0.04), ("top", 0.55), ("top", 0)],
    9: [("bottom", 0.56), ("side", 0.28), ("side", -0.43), ("top", 0.33)],
    10: [("bottom", 0.56), ("side", 0.28), ("side", -0.43), ("top", 0.48), ("top", 0)],
}
_WIDEST, _NARROWEST = 2.15, 1.75  # the table's width over its height
_SHOWING = 0.73  # of a hole card, above its plate; more in a roomy window
_EDGE = 4
_WIDE_BET = 112  # its chips and its label
_TILT = 4  # how far a fanned card's corner swings out
_WIDEST_TAGS = 200
_TWO_BOARDS = 0.72  # the size of their cards, which take the verdict's place too


@dataclass(frozen=True)
class ChairPoints:
    plate: QPointF
    bet: QPointF
    bet_flow: int  # the bet runs right from its point (1), left (-1), or is centred (0)
    button: QPointF


class FeltLayout:
    def __init__(
        self, room: QSizeF, chairs: int, hole_cards: int, shared: int | None = None
    ) -> None:
        """`shared` is given for two boards: how many cards they have in common."""
        self.room, self.shared = room, shared
        least = size("felt_area")
        spare = min(room.width() / least.width(), room.height() / least.height())
        grown = min(max(spare, 1), 1.18)
        self.board_card = round(size("board_card").width() * grown)
        self.own_card = round(size("own_card").width() * grown)
        self.other_card = round(size("other_card").width() * grown)
        self.deck_card = round(size("deck_card").width() * grown)
        self._plate = size("plate")
        self._hole_cards = hole_cards
        self._board_rise = 6 + (grown - 1) * 60  # the verdict and the own bet both lie below it
        self._showing = _SHOWING + (grown - 1) * 0.7

        above = _EDGE + self.other_card * CARD_HEIGHT * self._showing + self._plate.height() / 2
        below = _EDGE + length("tag") + self._plate.height() / 2
        above, below = (edge + (grown - 1) * 40 for edge in (above, below))
        width, height = room.width() - 44 * grown**5, room.height() - above - below
        width, height = min(width, height * _WIDEST), min(height, width / _NARROWEST)
        self.centre = QPointF(room.width() / 2, (room.height() + above - below) / 2)
        self.rim = around(self.centre, QSizeF(width, height + 8))

        left = [self._place(edge, share) for edge, share in _LEFT_HALVES[chairs]]
        right = [self._mirrored(place) for place in left[: (chairs - 1) // 2]]
        self.places = [self._own_place(), *left, *reversed(right)]

    def board(self, index: int) -> QPointF:
        return self.centre + QPointF((index - 2) * self.board_card * 1.11, -self._board_rise)

    def board_slot(self, index: int) -> QRectF:
        return around(self.board(index), QSizeF(self.board_card, self.board_card * CARD_HEIGHT))

    def card_slot(self, index: int, run: int) -> QRectF:
        """Of two boards, each has a row, and the cards that they share lie between the rows."""
        if self.shared is None:
            return self.board_slot(index)
        width, first = round(self.board_card * _TWO_BOARDS), self.board_slot(0)
        row = 0.5 if index < self.shared else run - 1
        left, top = (
            first.left() + index * width * 1.08,
            first.top() + row * (width * CARD_HEIGHT + 3),
        )
        return QRectF(left, top, width, width * CARD_HEIGHT)

    @property
    def slots(self) -> list[QRectF]:
        shared = 5 if self.shared is None else self.shared
        first = [self.card_slot(index, 1) for index in range(5)]
        return first + [self.card_slot(index, 2) for index in range(shared, 5)]

    def run_label(self, run: int) -> QPointF:
        """Where it begins, right of that board's river."""
        river = self.card_slot(4, run)
        return QPointF(river.right() + 2 * _EDGE, river.center().y())

    @property
    def deck(self) -> QPointF:
        return self.board(0) - QPointF(self.board_card / 2 + self.deck_card * 0.9, 0)

    @property
    def burned(self) -> QPointF:
        """The labels of two boards take its place, and it goes under the deck."""
        return self._flipped(self.deck) if self.shared is None else self.deck - QPointF(_EDGE, 0)

    @property
    def pots(self) -> QPointF:
        return QPointF(self.centre.x(), self.board_slot(0).top() - length("pill"))

    @property
    def verdict(self) -> QPointF:
        return QPointF(self.centre.x(), self.board_slot(0).bottom() + length("pill") * 0.68)

    @property
    def side_pots(self) -> QRectF:
        """The row above the board, as far as any bets on either side of it."""
        height = length("pot_label")
        top = self.board_slot(0).top() - height - _EDGE
        beside = (at.bet for at in self.places if at.bet_flow > 0 and at.bet.y() < self.centre.y())
        left = max([self.deck.x() - self.deck_card, *(bet.x() + _WIDE_BET for bet in beside)])
        return QRectF(left, top, 2 * (self.centre.x() - left), height)

    @property
    def total(self) -> QPointF:
        """Where its label begins: under the board, and past the chips of the person's bet."""
        return QPointF(self.centre.x() + _EDGE, self.board_slot(0).bottom() + length("pill") * 0.6)

    def pot_before(self, chair: int, width: float) -> QPointF:
        """Where the chair's bet would be. It is taller, so at the side it keeps nearer in."""
        place = self.places[chair]
        inward = copysign(3, self.centre.y() - place.bet.y()) * abs(place.bet_flow)
        return place.bet + QPointF(place.bet_flow * (width / 2 - _EDGE), inward)

    def winnings(self, chair: int, width: float) -> QPointF:
        """Another player's, beside two boards, which leave room for a label and no chips."""
        place = self.places[chair]
        if place.bet_flow or place.bet.y() < self.centre.y():
            return place.bet + QPointF(place.bet_flow * (width / 2 - 2 * _EDGE), 0)
        return QPointF(place.plate.x(), place.bet.y())

    def card_width(self, chair: int) -> float:
        return self.own_card if chair == 0 else self.other_card

    def hole_card(self, chair: int, index: int, count: int) -> tuple[QPointF, float]:
        """The centre and the angle of one card in a fan."""
        width = self.card_width(chair)
        offset = index - (count - 1) / 2
        rise = (
            self._plate.height() / 2 + width * CARD_HEIGHT * (self._showing - 0.5) - offset**2 * 1.2
        )
        return self.places[chair].plate + QPointF(offset * _step(width, count), -rise), offset * 4

    def tags(self, chair: int) -> QPointF:
        return self.places[chair].plate + QPointF(0, (self._plate.height() + length("tag")) / 2 - 3)

    def seat_parts(self, chair: int) -> tuple[QRectF, QRectF, QRectF]:
        """The plate, and all the room that its cards and its tags can take."""
        width, cards = self.card_width(chair), QRectF()
        card = QSizeF(width + 2 * _TILT, width * CARD_HEIGHT + _TILT)
        for index in range(self._hole_cards):
            cards |= around(self.hole_card(chair, index, self._hole_cards)[0], card)
        under, reach = self.tags(chair), _WIDEST_TAGS / 2
        under.setX(min(max(under.x(), reach), self.room.width() - reach))
        tags = around(under, QSizeF(_WIDEST_TAGS, length("tag")))
        return around(self.places[chair].plate, self._plate), cards, tags

    def between_the_seats(self) -> QRectF:
        """The largest box across the middle that no seat reaches into."""
        parts = [part for chair in range(len(self.places)) for part in self.seat_parts(chair)]
        x, y = self.centre.x(), self.centre.y()

        def box(left: float) -> QRectF:
            across = [part for part in parts if part.right() > left and part.left() < x]
            top = max([_EDGE, *(part.bottom() for part in across if part.top() < y)])
            bottom = min(part.top() for part in across if part.bottom() >= y)
            return QRectF(left, top, 2 * (x - left), bottom - top)

        boxes = map(box, {3 * _EDGE, *(part.right() for part in parts if part.right() < x)})
        return max(boxes, key=lambda box: box.width() * box.height())

    def _own_place(self) -> ChairPoints:
        plate = QPointF(self.centre.x(), self.rim.bottom() - 4)
        cards_top = self._plate.height() / 2 + self.own_card * CARD_HEIGHT * self._showing
        fan = self.own_card + _step(self.own_card, self._hole_cards) * (self._hole_cards - 1)
        button = plate + QPointF(fan / 2 + 22, -48)
        return ChairPoints(plate, plate - QPointF(0, cards_top + 18), 0, button)

    def _place(self, edge: str, share: float) -> ChairPoints:
        rim, half = self.rim, self._plate.width() / 2
        radius = rim.height() / 2
        if edge == "side":
            x = rim.left() + radius * (1 - sqrt(1 - share**2))
            plate = QPointF(max(x + 12, half + _EDGE), self.centre.y() + share * radius)
            # Bets keep clear of the deck, and the button keeps clear of the bets.
            board_edge = self.board_card * CARD_HEIGHT / 2 - copysign(self._board_rise, share)
            clear = copysign(max(abs(share * radius) * 0.88, board_edge + 18), share)
            bet = QPointF(plate.x() + half + 10, self.centre.y() + clear)
            button = QPointF(plate.x() + half + 12, bet.y() - copysign(32, share))
            return ChairPoints(plate, bet, 1, button)
        x = self.centre.x() - share * rim.width() / 2
        round_the_end = max(0, rim.left() + radius - x)
        depth = sqrt(radius**2 - round_the_end**2) - 4
        if edge == "top":
            plate = QPointF(x, self.centre.y() - depth)
            bet = plate + QPointF(share * 50, 64)
            return ChairPoints(plate, bet, 0, plate + QPointF(half + 12, 34))
        plate = QPointF(x, self.centre.y() + depth - 6)
        bet = plate + QPointF(
            66, -self._plate.height() / 2 - self.other_card * CARD_HEIGHT * self._showing - 18
        )
        return ChairPoints(plate, bet, 0, plate + QPointF(-half - 10, -34))

    def _mirrored(self, place: ChairPoints) -> ChairPoints:
        plate, bet, button = map(self._flipped, (place.plate, place.bet, place.button))
        return ChairPoints(plate, bet, -place.bet_flow, button)

    def _flipped(self, point: QPointF) -> QPointF:
        return QPointF(self.room.width() - point.x(), point.y())


def around(centre: QPointF, extent: QSizeF) -> QRectF:
    box = QRectF(QPointF(), extent)
    box.moveCenter(centre)
    return box


def _step(card_width: float, count: int) -> float:
    return card_width * {3: 0.66, 4: 0.55}.get(count, 0.84)

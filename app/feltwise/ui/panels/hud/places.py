"""Where each opponent's figures go: by their chair, clear of all that a hand can put there."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, QSizeF

from feltwise.ui.felt.layout import FeltLayout, around
from feltwise.ui.theme import length, size

_GAP = 1
_GLOW = 3  # round the plate of whoever is to act
_WIDEST_BET = 124
_CHIP_PILE = 36  # its height


def hud_places(layout: FeltLayout) -> dict[int, QRectF]:
    """By chair. They stay put through a hand, and a chair with no room has none."""
    chairs, room = range(len(layout.places)), QRectF(QPointF(), layout.room)
    taken = [_middle(layout), *(part for c in chairs for part in _parts(layout, c))]
    places = {}
    for chair in sorted(chairs[1:], key=lambda c: min(c, len(chairs) - c)):  # in mirrored pairs
        for box in _choices(layout, chair):
            if room.contains(box) and not any(map(box.intersects, taken)):
                places[chair] = box
                taken.append(box)
                break
    return places


def _choices(layout: FeltLayout, chair: int) -> Iterator[QRectF]:
    """The best first: the full size, and away from the middle of the table."""
    plate, cards, tags = layout.seat_parts(chair)
    x, middle = plate.center().x(), layout.centre
    out = -1 if x <= middle.x() + 1 else 1
    for box in (size("hud"), size("narrow_hud")):
        across, down = box.width() / 2 + _GAP, box.height() / 2 + _GAP
        by_plate = (plate.width() / 2 + across + _GLOW, tags.top() - down)
        by_cards = (cards.width() / 2 + across, plate.top() - down)
        flush = out * (plate.width() - box.width()) / 2
        over, under = ([(0, y), (flush, y)] for y in (cards.top() - down, tags.bottom() + down))
        upright = [*over, *under] if plate.center().y() < middle.y() else [*under, *over]
        outer, inner = ([(way * dx, y) for dx, y in (by_plate, by_cards)] for way in (out, -out))
        for dx, y in (outer[0], *upright, outer[1], *inner):
            yield around(QPointF(x + dx, y), box)


def _parts(layout: FeltLayout, chair: int) -> list[QRectF]:
    """The plate, the cards, the tags, the bet and the button."""
    place = layout.places[chair]
    bet = place.bet + QPointF(place.bet_flow * _WIDEST_BET / 2, 0)
    return [
        *layout.seat_parts(chair),
        around(bet, QSizeF(_WIDEST_BET, _CHIP_PILE)),
        around(place.button, QSizeF(length("button"), length("button"))),
    ]


def _middle(layout: FeltLayout) -> QRectF:
    """From the deck to the burned cards, and from the side pots to the winning hand's name."""
    top = layout.pots.y() - 3 * length("pill")
    left = layout.deck.x() - layout.deck_card
    corner = QPointF(layout.room.width() - left, layout.verdict.y() + length("pill"))
    return QRectF(QPointF(left, top), corner)

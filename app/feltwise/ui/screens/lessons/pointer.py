"""A ring and an arrow at whatever a step names, on the felt or in the action bar."""

from collections.abc import Sequence
from functools import reduce

from PySide6.QtCore import QPoint, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from feltwise.teach.lessons.showing import CONTROLS, STREETS, Target
from feltwise.ui.art.canvas import painting, rounded
from feltwise.ui.felt.layout import FeltLayout
from feltwise.ui.felt.picture import Artist
from feltwise.ui.table.view import TableView
from feltwise.ui.theme import colour, current_scale, length, size

_PIECES = {  # how the keys of each kind of target begin, on the felt
    "pot": ("pot", "pot label", "total"),
    "button": ("button",),
    "deck": ("deck",),
    "burned": ("burned",),
    "seat": ("tag",),
    "cards": ("hole",),
    "bet": ("bet", "bet label"),
}
_HALF = [(-4, 0), (-22, 14), (-22, 6), (-40, 6)]  # of an arrow that points right, at the origin
_ARROW = QPolygonF([QPointF(x, y) for x, y in (*_HALF, *((x, -y) for x, y in _HALF[::-1]))])
_REACH, _ROOM = 44, 4


class Pointer(QWidget):
    def __init__(self, table: TableView) -> None:
        super().__init__(table)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._table = table
        self._targets: Sequence[Target] = ()
        self._layout: FeltLayout | None = None
        table.felt.drawn.connect(self._follow)
        self.hide()

    @property
    def boxes(self) -> dict[Target, QRectF]:
        """In the table's pixels, for the targets that are on show."""
        found = {target: self._parts(*target) for target in self._targets}
        return {target: reduce(QRectF.united, parts) for target, parts in found.items() if parts}

    def point_at(self, targets: Sequence[Target]) -> None:
        self._targets = targets
        self.setGeometry(self._table.rect())
        self.setVisible(bool(targets))
        self.raise_()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = current_scale()
        for (kind, _chair), box in self.boxes.items():
            ring = box.adjusted(*(side * _ROOM * scale for side in (-1, -1, 1, 1)))
            with painting(self) as painter:
                for ink, width in (("room", 6), ("gold", 3)):
                    rounded(painter, ring, 12 * scale, None, ink, width * scale)
                tip, turn = _approach(kind, ring, _REACH * scale, self._table.felt.width() / 2)
                painter.translate(tip)
                painter.rotate(turn)
                painter.scale(scale, scale)
                painter.setPen(QPen(colour("room"), 1.5))
                painter.setBrush(colour("gold"))
                painter.drawPolygon(_ARROW)

    def _follow(self, artist: Artist) -> None:
        self._layout = artist.layout
        if self._targets:
            self.point_at(self._targets)

    def _parts(self, kind: str, chair: int | None) -> list[QRectF]:
        bar, felt = self._table.bar, self._table.felt
        if kind in CONTROLS:
            control = (*bar.buttons, bar.sizer)[CONTROLS.index(kind)]
            corner = control.mapTo(self._table, QPoint())
            return [QRectF(corner, control.size())] if control.isVisible() else []
        if not (self._layout and felt.isVisible()):
            return []
        scale, origin = felt.stage.scale, felt.viewport().mapTo(self._table, QPoint()).toPointF()

        def around(centre: QPointF, extent: QSizeF) -> QRectF:
            (box := QRectF(QPointF(), extent)).moveCenter(origin + centre * scale)
            return box

        if kind in STREETS:
            slots = map(self._layout.board_slot, STREETS[kind])
            return [around(slot.center(), slot.size() * scale) for slot in slots]
        pieces = [
            around(piece.at, piece.art.deviceIndependentSize())
            for key, piece in felt.stage.showing.items()
            if key[0] in _PIECES[kind] and (chair is None or key[1] == chair)
        ]
        if kind == "bet":  # a pile's art is mostly empty, and would take in the tag of a top seat
            for each in pieces:
                each.setTop(max(each.top(), each.center().y() - length("pill") * 0.6 * scale))
        if kind == "seat" and chair is not None:  # without the room that its art leaves for a glow
            pieces.append(around(self._layout.places[chair].plate, size("plate") * scale))
        if kind == "cards" and (plate := felt.stage.showing.get(("plate", chair))):  # it hides some
            top = plate.at.y() - size("plate").height() / 2 - _ROOM
            for each in pieces:
                each.setBottom(min(each.bottom(), origin.y() + top * scale))
        return pieces


def _approach(kind: str, ring: QRectF, reach: float, middle: float) -> tuple[QPointF, int]:
    """The arrow's tip and its angle, from the side where it hides least."""
    centre = ring.center()
    if kind in CONTROLS:
        return QPointF(centre.x(), ring.top()), 90
    if kind in ("turn", "river"):
        return QPointF(centre.x(), ring.bottom()), -90
    by_a_left_seat = kind in ("bet", "button") and ring.right() < middle
    if kind in ("board", "flop", "pot") or by_a_left_seat or ring.left() < reach:
        return QPointF(ring.right(), centre.y()), 180
    return QPointF(ring.left(), centre.y()), 0

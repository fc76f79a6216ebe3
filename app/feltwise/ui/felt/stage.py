"""A scene of pixmap items, told what to show by name. Python paints nothing frame by frame."""

from collections.abc import Hashable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene


@dataclass(frozen=True)
class Piece:
    art: QPixmap
    at: QPointF  # the centre, in the theme's units
    layer: float
    zoom: float = 1
    turn: float = 1  # how much of its width shows, as a card turns over
    opacity: float = 1
    tip: str = ""  # rich text


Key = tuple[Hashable, ...]
Picture = dict[Key, Piece]


class Stage(QGraphicsScene):
    def __init__(self) -> None:
        super().__init__()
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.scale = 1.0
        self.showing: Picture = {}
        self._items: dict[Key, QGraphicsPixmapItem] = {}

    def show(self, picture: Picture) -> None:
        for key in self.showing.keys() - picture.keys():
            self.removeItem(self._items.pop(key))
            del self.showing[key]
        for key, piece in picture.items():
            self.put(key, piece)

    def put(self, key: Key, piece: Piece) -> None:
        was = self.showing.get(key)
        if was == piece:  # the same pixmap object, in the same place
            return
        self.showing[key] = piece
        if was is None:
            self._items[key] = QGraphicsPixmapItem()
            self.addItem(self._items[key])
        else:
            # Qt forgets where an item was if anything is painted before it looks at the change.
            self.update(self._items[key].sceneBoundingRect())
        item = self._items[key]
        if was is None or was.art is not piece.art:
            half = piece.art.deviceIndependentSize() / 2
            item.setPixmap(piece.art)
            item.setOffset(-round(half.width()), -round(half.height()))
        transform = QTransform.fromScale(piece.zoom * piece.turn, piece.zoom)
        modes = Qt.TransformationMode
        item.setTransformationMode(
            modes.FastTransformation if transform.isIdentity() else modes.SmoothTransformation
        )
        item.setTransform(transform)
        item.setPos((piece.at * self.scale).toPoint())
        item.setZValue(piece.layer)
        item.setOpacity(piece.opacity)
        if piece.tip != (was.tip if was else ""):
            item.setToolTip(piece.tip)

    def keys_at(self, point: QPointF) -> list[Key]:
        """The pieces under a point of the scene, the topmost first."""
        under = [
            key for key, item in self._items.items() if item.contains(item.mapFromScene(point))
        ]
        return sorted(under, key=lambda key: -self.showing[key].layer)

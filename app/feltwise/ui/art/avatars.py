"""A bot's or a profile's face, from the features in `faces.toml`; for anyone else, an initial."""

import tomllib
from functools import cache, lru_cache
from string import Template
from typing import Any
from zlib import crc32

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from feltwise.ui.art.canvas import Density, canvas, downward, write
from feltwise.ui.theme import BOLD, RESOURCES, THEME, colour, font, look

_PICTURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="4 4 92 92">'
    '<g fill="none" stroke-linecap="round" stroke-linejoin="round">{}</g></svg>'
)


def has_face(name: str) -> bool:
    return name in _book()["faces"]


@lru_cache(maxsize=48)
def face_art(name: str, width: float, density: Density, faded: bool = False) -> QPixmap:
    skin, hair, clothes, ground, *features = (_book()["faces"] | _book()["people"])[name].split()
    paints, disc = THEME["faces"], QRectF(0, 0, width, width)
    own = {"skin": THEME["skins"][skin], "hair": paints[hair], "clothes": paints[clothes]}
    shades = {f"{part}_shade": QColor(paint).darker(116).name() for part, paint in own.items()}
    shades["skin_line"] = QColor(own["skin"]).darker(140).name()
    wanted = {*features, *_book()["everyone"].split()}
    drawn = "".join(shape for feature, shape in _features().items() if feature in wanted)
    picture = Template(_PICTURE.format(drawn)).substitute(paints | own | shades)
    with canvas(width, width, Density(density.scale * density.ratio, 1)) as (square, painter):
        tint = QColor(paints[ground])
        painter.fillRect(disc, downward(disc, tint.lighter(125), tint))
        QSvgRenderer(picture.encode()).render(painter, disc)
        if faded:
            painter.fillRect(disc, colour("card_dimmed"))
    # A clip would leave a ragged rim, where a brush is smoothed.
    with canvas(width, width, density) as (pixmap, painter):
        shape = painter.transform().mapRect(disc)
        painter.resetTransform()
        painter.setBrush(QBrush(square))
        painter.drawEllipse(shape)
    return pixmap


def draw_face(painter: QPainter, disc: QRectF, face: QPixmap) -> None:
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(disc, face, QRectF(face.rect()))


def draw_initial(painter: QPainter, disc: QRectF, name: str, faded: bool = False) -> None:
    colours = THEME["avatars"]["colours"]
    tint = QColor(colours[crc32(name.encode(errors="replace")) % len(colours)])
    if faded:
        tint = QColor.fromHsvF(tint.hueF(), tint.saturationF() * 0.45, tint.valueF() * 0.55)
    elif look().high_contrast:
        tint = tint.darker(175)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(downward(disc, tint.lighter(120), tint.darker(112)))
    painter.drawEllipse(disc)
    letters = font(disc.height() * 0.45, BOLD)
    write(painter, disc, name[:1].upper(), letters, colour("muted" if faded else "text"))


@cache
def _book() -> dict[str, Any]:
    return tomllib.loads((RESOURCES / "faces.toml").read_text("utf-8"))


@cache
def _features() -> dict[str, str]:
    lists = ("everyone", "faces", "people")
    layers = [layer for name, layer in _book().items() if name not in lists]
    return {feature: shape for layer in layers for feature, shape in layer.items()}

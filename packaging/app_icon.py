"""The one drawing of the icon, in the forms that each system wants."""

from pathlib import Path

from PIL import Image
from product import RESOURCES
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

DRAWING = RESOURCES / "icons" / "feltwise.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256)


def picture(size: int) -> Image.Image:
    canvas = QImage(size, size, QImage.Format.Format_RGBA8888)
    canvas.fill(0)
    with QPainter(canvas) as painter:
        QSvgRenderer(str(DRAWING)).render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(canvas.constBits()))


def write_ico(path: Path) -> Path:
    *smaller, largest = map(picture, SIZES)
    largest.save(path, append_images=smaller, sizes=[(size, size) for size in SIZES])
    return path


def write_icns(path: Path) -> Path:
    """Icons in the Dock keep a tenth of their square clear on every side."""
    square = Image.new("RGBA", (1024, 1024))
    square.paste(picture(824), (100, 100))
    square.save(path)
    return path

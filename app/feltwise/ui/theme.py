"""The colours, sizes and fonts of `theme.toml`, and the style sheet made from them."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Any

from PySide6.QtCore import QSize, QSizeF
from PySide6.QtGui import QColor, QFont, QFontDatabase
from PySide6.QtWidgets import QWidget

RESOURCES = Path(str(files("feltwise_resources")))
THEME: dict[str, Any] = tomllib.loads((RESOURCES / "theme.toml").read_text("utf-8"))
REGULAR, SEMIBOLD, BOLD = QFont.Weight.Normal, QFont.Weight.DemiBold, QFont.Weight.Bold
_SCALE_STEP = 0.1  # restyling is slow, so a dragged window does it only now and then


def colour(name: str, alpha: float | None = None) -> QColor:
    found = QColor(THEME["colour"][name])
    if alpha is not None:
        found.setAlphaF(alpha)
    return found


def length(name: str) -> float:
    return float(THEME["size"][name])


def size(name: str) -> QSizeF:
    return QSizeF(*THEME["size"][name])


@cache
def load_fonts() -> None:
    for path in (RESOURCES / "fonts").glob("*.otf"):
        QFontDatabase.addApplicationFont(str(path))


def font(
    pixels: str | float = "body", weight: QFont.Weight = REGULAR, *, figures: bool = False
) -> QFont:
    """Unhinted, so that text measures the same at every scale. `figures` are all one width."""
    made = QFont("Inter")
    made.setPixelSize(round(THEME["text"][pixels] if isinstance(pixels, str) else pixels))
    made.setWeight(weight)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    if figures:
        made.setFeature(QFont.Tag("tnum"), 1)
    return made


def scale_for(window: QSize) -> float:
    unscaled = size("unscaled_window")
    fit = min(window.width() / unscaled.width(), window.height() / unscaled.height())
    return max(1.0, round(int(fit / _SCALE_STEP + 1e-6) * _SCALE_STEP, 1))


def scale_of(widget: QWidget) -> float:
    """How much the window that holds the widget has grown."""
    widget = widget.window()
    while parent := widget.parentWidget():
        widget = parent.window()
    return float(widget.property("scale") or 1)


def style_sheet(scale: float) -> str:
    sheet = "".join(part.read_text("utf-8") for part in sorted((RESOURCES / "style").iterdir()))
    scaled = re.sub(r"(\d+)px", lambda px: f"{round(int(px[1]) * scale)}px", sheet)
    return Template(scaled).substitute(THEME["colour"], icons=(RESOURCES / "icons").as_posix())

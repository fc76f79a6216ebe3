"""The colours, sizes and fonts of `theme.toml`, and the style sheet made from them."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

from PySide6.QtCore import QSize, QSizeF
from PySide6.QtGui import QColor, QFont, QFontDatabase

RESOURCES = Path(str(files("feltwise_resources")))
THEME: dict[str, Any] = tomllib.loads((RESOURCES / "theme.toml").read_text("utf-8"))
REGULAR, SEMIBOLD, BOLD = QFont.Weight.Normal, QFont.Weight.DemiBold, QFont.Weight.Bold
_SCALE_STEP = 0.1  # restyling is slow, so a dragged window does it only now and then


class Look(NamedTuple):
    """What the person's preferences change in the theme."""

    high_contrast: bool = False
    text_size: str = "normal"
    four_colours: bool = True

    def suit_colour(self, suit: str) -> QColor:
        return QColor(self.colours[(_FOUR_COLOURS if self.four_colours else _TWO_COLOURS)[suit]])

    @property
    def zoom(self) -> float:
        return float(THEME["zoom"][self.text_size])

    @property
    def lettering(self) -> float:
        """The felt cannot outgrow its room, so the words on it grow within their shapes."""
        return float(THEME["lettering"][self.text_size])

    @property
    def colours(self) -> Mapping[str, str]:
        return _HIGH_CONTRAST if self.high_contrast else _USUAL


_USUAL: dict[str, str] = THEME["colour"]
_HIGH_CONTRAST: dict[str, str] = _USUAL | THEME["high_contrast"]
_TWO_COLOURS = {"s": "spades", "h": "hearts", "d": "hearts", "c": "spades"}
_FOUR_COLOURS = _TWO_COLOURS | {"d": "diamonds", "c": "clubs"}
_look, _scale = Look(), 1.0


def look() -> Look:
    return _look


def wear(new: Look, window: QSize) -> None:
    """For the whole program. Each widget then hears of it as a `StyleChange` event."""
    global _look, _scale
    _look = new
    _scale = _scale_for(window)


def current_scale() -> float:
    """How much the window has grown, with any larger text."""
    return _scale


def colour(name: str, alpha: float | None = None) -> QColor:
    found = QColor(_look.colours[name])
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


def _scale_for(window: QSize) -> float:
    """Larger text stops short of pushing a lesson or the coach off the side of the table."""
    unscaled = size("unscaled_window")
    fit = min(window.width() / unscaled.width(), window.height() / unscaled.height())
    most = _stepped(window.width() / length("table_width"))
    return round(min(_stepped(fit) * _look.zoom, most), 2)


def _stepped(scale: float) -> float:
    return max(1.0, int(scale / _SCALE_STEP + 1e-6) * _SCALE_STEP)


def style_sheet() -> str:
    sheet = "".join(part.read_text("utf-8") for part in sorted((RESOURCES / "style").iterdir()))
    scaled = re.sub(r"(\d+)px", lambda px: f"{round(int(px[1]) * _scale)}px", sheet)
    return Template(scaled).substitute(_look.colours, icons=(RESOURCES / "icons").as_posix())

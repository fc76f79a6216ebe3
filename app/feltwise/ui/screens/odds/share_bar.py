"""A bar that shows a share of the whole."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from feltwise.ui.art.canvas import painting, rounded
from feltwise.ui.theme import THEME, colour, current_scale, length


def player_colour(player: int) -> QColor:
    colours = THEME["avatars"]["colours"]
    return QColor(colours[player % len(colours)])


class ShareBar(QWidget):
    """The part of the share that is not `solid` is drawn fainter."""

    def __init__(self, ink: QColor) -> None:
        super().__init__()
        self.share = self._solid = 0.0
        self._ink = ink
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def fill(self, share: float, solid: float | None = None) -> None:
        self.share, self._solid = share, share if solid is None else solid
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round(length("share_bar") * current_scale()))

    def paintEvent(self, event: QPaintEvent) -> None:
        width, height = self.width(), self.height()
        faint = QColor(self._ink)
        faint.setAlphaF(0.5)
        corner = min(height / 2, 5 * current_scale())
        with painting(self) as painter:
            for part, ink in ((1, colour("room")), (self.share, faint), (self._solid, self._ink)):
                rounded(painter, QRectF(0, 0, width * part, height), corner, ink)

"""A slider that leaves the keys and the wheel to its screen."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QSlider, QStyle


class Slider(QSlider):
    """A click anywhere along it goes there."""

    def __init__(self, name: str, most: int = 0) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setMaximum(most)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._go_to(event)
        self.setSliderDown(True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            self._go_to(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _go_to(self, event: QMouseEvent) -> None:
        handle = self.style().pixelMetric(QStyle.PixelMetric.PM_SliderLength, None, self)
        x, span = round(event.position().x() - handle / 2), self.width() - handle
        self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), x, span))

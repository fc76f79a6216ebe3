"""Contrast as WCAG defines it, of two colours or of two pictures pixel by pixel."""

import numpy as np
from PySide6.QtGui import QColor, QImage


def contrast(one, other):
    lights = _luminance(one) + 0.05, _luminance(other) + 0.05
    return np.maximum(*lights) / np.minimum(*lights)


def _luminance(paint):
    if isinstance(paint, QImage):
        image = paint.convertToFormat(QImage.Format.Format_RGBX8888)
        parts = np.frombuffer(image.constBits(), np.uint8).reshape(-1, 4)[:, :3] / 255
    else:
        parts = np.array(QColor(paint).getRgbF()[:3])
    linear = np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)

"""Where painted words lie."""

from itertools import combinations

from PySide6.QtGui import QPainter


def words_painted(widget, patch):
    """Each text of a picture of it, and the box that its letters take."""
    found, draw = [], QPainter.drawText

    def noted(painter, box, align, text):
        found.append((text, painter.boundingRect(box, int(align), text).adjusted(0, 3, 0, -3)))
        return draw(painter, box, align, text)

    with patch.context() as inner:
        inner.setattr(QPainter, "drawText", noted)
        widget.grab()
    return found


def touching(words):
    return [(one, two) for (one, a), (two, b) in combinations(words, 2) if a.intersects(b)]

"""English on a screen that is in the pseudo-language."""

import html
import re

from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QTabWidget,
    QWidget,
)

from feltwise.game.roster import CAST
from tests.support.audit import rows_of

# Names, which are the same in any language: ours, the tour's people's, the sites' and the keys'.
NAMES = {
    *("Feltwise", "PokerStars", "GGPoker", "PokerNow", "PHH", "Wolfgang", "Maximiliano"),
    *("English", "Deutsch", "Brasil", "Ctrl", "Alt", "Esc", "Tab"),
    *(each.name for each in CAST),
}
_NOT_WORDS = re.compile(
    r"<[^<>]*>|\S*[/\\]\S*[/\\]\S*|[\w-]+\.[a-z]{2,5}\b|\b[2-9TJQKAcdhso]{2,}\b"
)
_ENGLISH = re.compile(r"(?<![\w&])[A-Za-z]{2,}(?!\w)")


def note_painted(patch):
    """All text that is painted from now on."""
    painted, draw = set(), QPainter.drawText

    def noted(painter, *given):
        painted.update(each for each in given if isinstance(each, str))
        return draw(painter, *given)

    patch.setattr(QPainter, "drawText", noted)
    return painted


def strays(window, painted):
    if isinstance(window, QFileDialog):  # the rest is Qt's
        texts = {window.windowTitle(), *window.nameFilters()}
    else:
        texts = {*painted, *_texts(window)}
    for text in sorted(texts):
        words = set(_ENGLISH.findall(html.unescape(_NOT_WORDS.sub(" ", text)))) - NAMES
        if words:
            yield f"English ({' '.join(sorted(words)[:5])}): {re.sub('<[^<>]*>', '', text)[:70]!r}"


def _texts(window):
    yield window.windowTitle()
    yield from (action.text().partition("\t")[0] for action in window.findChildren(QAction))
    for widget in window.findChildren(QWidget):
        if not widget.isVisible() or widget.window() is not window:
            continue
        yield from (widget.accessibleName(), widget.accessibleDescription(), widget.toolTip())
        if isinstance(widget, QLabel | QAbstractButton):
            yield widget.text()
        elif isinstance(widget, QLineEdit):
            yield widget.placeholderText()
        elif isinstance(widget, QComboBox):
            yield from map(widget.itemText, range(widget.count()))
        elif isinstance(widget, QTabWidget):
            yield from map(widget.tabText, range(widget.count()))
        elif isinstance(widget, QAbstractItemView) and widget.model():
            yield from rows_of(widget, widget.model())

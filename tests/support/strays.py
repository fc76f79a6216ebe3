"""English on a screen that is in the pseudo-language."""

import html
import re
from functools import cache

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

from feltwise.game import roster
from feltwise.rules.variants import PLAYED
from feltwise.ui.shell.about import notices
from tests.support.audit import rows_of
from tests.support.parties import NAMES as PARTY

# Names, which are the same in any language: ours, the tour's people's, the sites' and the keys'.
NAMES = {
    *("Feltwise", "PokerStars", "GGPoker", "PokerNow", "PHH", "Wolfgang", "Maximiliano"),
    *("English", "Deutsch", "Brasil", "Ctrl", "Alt", "Esc", "Tab"),
    *("FELTWISE", "Hero", "Ana", "Texas", "Heads", "Up", "Sit", "Go", "VP", "PF", "AF"),
    *("Strg", "Umschalt", "Enter"),  # in a chord, which Qt names in German
    *re.findall(r"\w+", " ".join(each.name for each in PLAYED.values())),
    *roster._STYLE_OF,
    *PARTY,
}
# What is meant to stay: what is typed, a library's error, and the tour's odd names.
_MEANT = re.compile(
    r"^(?:[\d./x, ]+pot|all-in)$|unbroken|ŢÓḾĹ|Week 1|Hand histories of my client"
    r"|A name tha|two\s+lines|^(?:name|that|goes|on,?|and|two|lines)$|'lots'"
)
_NOT_WORDS = re.compile(
    r"<[^<>]*>|\S*[/\\]\S*[/\\]\S*|[\w*-]+\.[a-z]{2,5}\b"
    r"|Wolf[\w ]*…|Walt…|(?:Wolfgang\s|Maximiliano)+|\w+/\w+/|\b[2-9TJQKAcdhso]{2,}\b"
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
    for text in sorted(texts - _licences()):
        if not _MEANT.search(text) and (words := english_in(text)):
            yield f"English ({' '.join(sorted(words)[:5])}): {re.sub('<[^<>]*>', '', text)[:70]!r}"


def english_in(text):
    return set(_ENGLISH.findall(html.unescape(_NOT_WORDS.sub(" ", text)))) - NAMES


@cache
def _licences():
    return {text for each in notices() for text in (each.name, each.terms)}


def _texts(window):
    yield window.windowTitle()
    shown = (each for each in window.findChildren(QAction) if each.associatedObjects())
    yield from (action.text().partition("\t")[0] for action in shown)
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

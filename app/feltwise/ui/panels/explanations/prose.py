"""Plain sentences, in which poker's terms lead to the glossary."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolTip

from feltwise.base.language import _, per_language
from feltwise.control.routes import Routes
from feltwise.teach.lessons.catalogue import LessonTitle
from feltwise.teach.reference.glossary import find_terms, terms
from feltwise.ui.theme import colour
from feltwise.words.wrapping import unbroken


class LinkedLabel(QLabel):
    """Wraps to any width. Tab reaches its links, but a click leaves the keys with the table."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self._measured: object = None
        self._height = 0
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.LinksAccessibleByMouse | flags.LinksAccessibleByKeyboard)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        policy = self.sizePolicy()
        policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)  # QLabel would lay the text out at several widths, to no purpose

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def heightForWidth(self, width: int) -> int:
        """Layouts ask many times over, and each answer would lay the text out afresh."""
        asked = (width, self.text(), self.font().pixelSize())
        if asked != self._measured:
            self._measured, self._height = asked, super().heightForWidth(width)
        return self._height

    def link(self, text: str, target: str) -> None:
        style = f"color: {colour('link').name()}; text-decoration: none; font-weight: 600"
        self.setText(f'<a href="{escape(target)}" style="{style}">{escape(text)}</a>')


class LessonLink(LinkedLabel):
    def __init__(self, routes: Routes) -> None:
        super().__init__()
        self.linkActivated.connect(routes.lesson)

    def lead_to(self, lesson: LessonTitle | None) -> None:
        if lesson:
            self.link(_("Lesson: {title}\u00a0›").format(title=lesson.title), lesson.id)
            self.setAccessibleName(_("Lesson: {title}.").format(title=lesson.title))
        self.setVisible(bool(lesson))


class Prose(LinkedLabel):
    term_chosen = Signal(str)  # its name

    def __init__(self) -> None:
        super().__init__()
        self.linkHovered.connect(self._define)
        self.linkActivated.connect(self._choose)

    def say(self, text: str, names: Sequence[str] = ()) -> None:
        """`names` are the players', which are not poker terms whatever they spell."""
        self.setText(_marked_up(text, tuple(names)))

    def _define(self, index: str) -> None:
        if index:
            term = terms()[int(index)]
            meaning = f"<p><b>{escape(term.name)}</b><br>{escape(term.meaning)}</p>"
            QToolTip.showText(QCursor.pos(), meaning, self)
        else:
            QToolTip.hideText()

    def _choose(self, index: str) -> None:
        self.term_chosen.emit(terms()[int(index)].name)


def _term_style() -> str:
    """Text is written once and kept, so it has only colours that every theme shares."""
    ink = f"color: {colour('text').name()}; text-decoration-color: {colour('link').name()}"
    return f"{ink}; text-decoration: underline; text-underline-style: dotted"


@per_language(256)
def _marked_up(text: str, names: tuple[str, ...]) -> str:
    """Each term is linked where it first appears."""
    masked, text = text, unbroken(text)
    for name in names:
        masked = masked.replace(name, "_" * len(name))
    parts, linked, done = [], set(), 0
    for start, end, term in find_terms(masked):
        if term.name not in linked:
            linked.add(term.name)
            anchor = f'<a href="{terms().index(term)}" style="{_term_style()}">'
            parts += [escape(text[done:start]), anchor, escape(text[start:end]), "</a>"]
            done = end
    return "".join(parts) + escape(text[done:])

"""Explanations as a column of cards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from feltwise.base.language import _
from feltwise.control.routes import Routes
from feltwise.teach.coach.briefing import BASIS_NAMES, meaning
from feltwise.teach.explanations.explanation import Explanation, Figure, Subject
from feltwise.teach.lessons.catalogue import listing
from feltwise.ui.panels.explanations.figures import figure_widget
from feltwise.ui.panels.explanations.prose import LessonLink, Prose
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.layouts import STRETCH, Frame, column, row
from feltwise.words.speech import sentences, spoken


def in_words(explanation: Explanation) -> str:
    """The whole card, for a screen reader."""
    basis = f" ({_(BASIS_NAMES[explanation.basis])})" if explanation.basis else ""
    return spoken(sentences(map(str.strip, [explanation.title + basis, *explanation.lines()])))


class ExplanationCard(Frame):
    """One explanation. It changes only the parts that differ from the last."""

    def __init__(self, topic: Subject, routes: Routes) -> None:
        super().__init__("note")
        self.setProperty("topic", topic.name.lower())
        self.explanation: Explanation | None = None
        self.title, self.prose = label(kind="note-title", wrap=True), Prose()
        self.prose.setProperty("kind", "note-text")
        policy = self.title.sizePolicy()
        policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
        self.title.setSizePolicy(policy)
        self.figure: QWidget | None = None
        self.lesson = LessonLink(routes)
        self._tall = topic is Subject.RANGE  # so that a link under it would be out of sight
        self._drawn: Figure | None = None
        self.basis = label(kind="basis")
        heading = row(self.title, self.basis, gap=4, grow=self.title)
        heading.setAlignment(self.basis, Qt.AlignmentFlag.AlignTop)
        self._column = column(heading, self.prose, self.lesson, gap=5, margins=(9, 9))
        self.setLayout(self._column)
        self.prose.term_chosen.connect(routes.reference)

    @property
    def parts(self) -> list[QWidget]:
        """From the top down."""
        figure = [self.figure, *self.figure.findChildren(QWidget)] if self.figure else []
        return [self.prose, *([self.lesson, *figure] if self._tall else [*figure, self.lesson])]

    def tell(self, explanation: Explanation, names: Sequence[str], linked: bool) -> None:
        self.explanation = explanation
        self.title.setText(explanation.title)
        self.prose.setAccessibleName(in_words(explanation))  # it is the card's stop for Tab
        self.basis.setVisible(explanation.basis is not None)
        if basis := explanation.basis:
            self.basis.setText(_(BASIS_NAMES[basis]))
            self.basis.setToolTip(meaning(basis))
        self.prose.setVisible(bool(explanation.text))
        self.prose.say(explanation.text, names)
        self.lesson.lead_to(listing(explanation.lesson) if linked else None)
        if self._drawn != explanation.figure:
            self._drawn = explanation.figure
            if self.figure:
                self.figure.hide()
                self.figure.deleteLater()
            self.figure = None
            if explanation.figure:
                self.figure = figure_widget(explanation.figure)
                self._column.insertWidget(3 if self._tall else 2, self.figure)
                self.figure.show()


class ExplanationCards(QWidget):
    """Styling a widget is slow, so each card is kept for the next explanation of its topic."""

    def __init__(self, routes: Routes) -> None:
        super().__init__()
        self._routes = routes
        self._kept: dict[tuple[Subject, int], ExplanationCard] = {}
        self.showing: list[ExplanationCard] = []
        self._column = column(STRETCH, gap=8)
        self.setLayout(self._column)

    def tell(self, explanations: Sequence[Explanation], names: Sequence[str] = ()) -> None:
        # Qt would lay out the whole column again for each widget that is shown.
        layouts = [*(note.layout() for note in self._kept.values()), self._column]
        if parent := self.parentWidget():
            layouts.append(parent.layout())
        focus = self.window().focusWidget()
        with _held(layouts):
            self._tell(explanations, names)
        if around := self._around():
            self._order_tabs(around)
            if focus and self.isAncestorOf(focus) and not focus.isVisibleTo(self):
                around.setFocus()  # Qt passes it on, perhaps to a button that Space would press

    def _tell(self, explanations: Sequence[Explanation], names: Sequence[str]) -> None:
        """Each lesson is offered once. The turn changes too fast for a link to be of use."""
        notes, offered = [], {""}
        told: Counter[Subject] = Counter()
        for each in explanations:
            notes.append(self._note(each.topic, told[each.topic]))
            told[each.topic] += 1
            linked = each.topic is not Subject.TURN and each.lesson not in offered
            offered.add(each.lesson if linked else "")
            notes[-1].tell(each, names, linked)
        for note in self.showing:
            if note not in notes:
                note.hide()
                self._column.removeWidget(note)
        for place, note in enumerate(notes):
            if self._column.indexOf(note) != place:
                self._column.removeWidget(note)
                self._column.insertWidget(place, note)
                note.show()
        self.showing = notes

    def _around(self) -> QWidget | None:
        """What Tab reaches before the cards: the area in which they scroll."""
        around = self.parentWidget()
        while around and not _takes_tab(around):
            around = around.parentWidget()
        return around

    def _order_tabs(self, around: QWidget) -> None:
        """Qt would go by the order in which the cards happened to be made."""
        parts = (part for note in self.showing for part in note.parts if _takes_tab(part))
        for first, second in pairwise([around, *parts]):
            self.setTabOrder(first, second)

    def _note(self, topic: Subject, count: int) -> ExplanationCard:
        if (topic, count) not in self._kept:
            note = self._kept[topic, count] = ExplanationCard(topic, self._routes)
            note.setParent(self)
        return self._kept[topic, count]


def _takes_tab(widget: QWidget) -> bool:
    return widget.focusPolicy() in (Qt.FocusPolicy.TabFocus, Qt.FocusPolicy.StrongFocus)


@contextmanager
def _held(layouts: Iterable[QLayout | None]) -> Iterator[None]:
    """The inner layouts come first."""
    held = [layout for layout in layouts if layout is not None]
    for layout in held:
        layout.setEnabled(False)
    yield
    for layout in held:
        layout.setEnabled(True)
    # Qt lays a widget out as it is shown, and does not try again if the layout was disabled then.
    for layout in held:
        if (owner := layout.parentWidget()) and owner.isVisible():
            layout.activate()

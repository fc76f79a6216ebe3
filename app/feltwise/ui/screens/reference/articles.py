"""What the rule book shows to be read: a page, the glossary, or the results of a search."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QPushButton, QSizePolicy, QWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.routes import Routes
from feltwise.teach.lessons.catalogue import listing
from feltwise.teach.reference.glossary import Term, terms
from feltwise.teach.reference.rule_book import BookPage, BookSection
from feltwise.teach.reference.search import Found, InBook, InLesson
from feltwise.ui.panels.printing.form import offer_printables
from feltwise.ui.screens.reference.figures import (
    advice_figure,
    chart_figure,
    example_figure,
    table_figure,
)
from feltwise.ui.table.choice_button import on_two_lines
from feltwise.ui.widgets.controls import PushButton, button, label
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row

GLOSSARY = "glossary"
_MOST_TERMS, _MOST_SECTIONS, _MOST_LESSONS = 4, 6, 4
Part = QWidget | QLayout
Parts = list[Part]


def page_parts(page: BookPage, context: Context) -> Parts:
    sections = [_section(section, context) for section in page.sections]
    lessons = [row(_lesson_link(lesson, context.routes), STRETCH) for lesson in page.lessons]
    try_it = column(label(_("Try it at the table"), "heading"), *lessons, gap=4)
    return [label(page.title, "title"), *sections, try_it]


def glossary_parts(routes: Routes) -> Iterator[Part]:
    """Each is made only when it is wanted: together they would hold the window up."""
    yield label(_("Glossary"), "title")
    yield from (_definition(term, routes) for term in terms())


def result_parts(found: Found, context: Context, turn_to: Callable[[str, str], None]) -> Parts:
    """`turn_to` takes a page's id and a heading. The kind that has the best match comes first."""
    routes = context.routes
    if found.answer:
        page, section = found.answer
        more = button(
            _("More in “{title}”  ›").format(title=page.title),
            partial(turn_to, page.id, ""),
            "link",
        )
        return [_section(section, context), row(more, STRETCH), *_lessons(found, routes)]
    if not found.hits:
        advice = _("Try other words, or look through the glossary.")
        glossary = button(_("Open the glossary  ›"), partial(turn_to, GLOSSARY, ""), "link")
        told = label(_("Nothing found"), "title"), label(advice, "prose", wrap=True)
        return [*told, row(glossary, STRETCH)]
    groups = {
        Term: _terms(found, routes),
        InBook: _sections(found, turn_to),
        InLesson: _lessons(found, routes),
    }
    return [part for kind in dict.fromkeys(map(type, found.hits)) for part in groups[kind]]


def gist(found: Found) -> str:
    """The best of the results, to be read out."""
    if found.answer:
        return " ".join(found.answer.section.paragraphs)
    match found.hits:
        case [Term() as term, *_others]:
            return f"{term.name}. {term.meaning}"
        case [InBook(_page, section), *_others]:
            return f"{section.heading}. {section.paragraphs[0]}"
        case [InLesson(lesson, recap), *_others]:
            return _("Lesson: {title}. {recap}").format(title=lesson.title, recap=recap)
    return _("Nothing found.")


def _terms(found: Found, routes: Routes) -> Iterator[Part]:
    definitions = (_definition(term, routes) for term in found.terms[:_MOST_TERMS])
    yield _count(_("In the glossary"), len(found.terms), _MOST_TERMS)
    yield frame("card", column(*definitions, gap=12, margins=(14, 12)))


def _sections(found: Found, turn_to: Callable[[str, str], None]) -> Iterator[Part]:
    yield _count(_("In the rule book"), len(found.sections), _MOST_SECTIONS)
    for page, section in found.sections[:_MOST_SECTIONS]:
        go = partial(turn_to, page.id, section.heading)
        link = _Link(f"{page.title}  ›  {section.heading}", go)
        yield column(row(link, STRETCH), label(section.paragraphs[0], "prose", wrap=True), gap=2)


def _lessons(found: Found, routes: Routes) -> Iterator[Part]:
    if found.lessons:
        yield _count(_("In the lessons"), len(found.lessons), _MOST_LESSONS)
    for lesson, recap in found.lessons[:_MOST_LESSONS]:
        link = _lesson_link(lesson.id, routes)
        yield column(row(link, STRETCH), label(recap, "prose", wrap=True), gap=2)


def _count(title: str, found: int, most: int) -> QLayout:
    count = _("the best {most} of {found}").format(most=most, found=found) if found > most else ""
    return row(label(title, "heading"), STRETCH, label(count, "muted"))


def _section(section: BookSection, context: Context) -> QWidget:
    head = row(label(section.heading, "heading"), STRETCH)
    parts: Parts = [head, *(label(words, "prose", wrap=True) for words in section.paragraphs)]
    made = QWidget()
    made.setObjectName(section.heading)
    if section.table:
        parts.append(table_figure(section.table))
    if section.example:
        parts.append(example_figure(section.example))
    if section.advice:
        parts.append(advice_figure(section.advice))
    if section.chart:
        parts.append(chart_figure(section.chart))
        head.addWidget(button(_("Printable PDF…"), partial(offer_printables, made, context)))
    made.setLayout(column(*parts))
    return made


def _definition(term: Term, routes: Routes) -> QLayout:
    head = row(label(term.name, "gold"), STRETCH)
    if term.lesson:
        head.addWidget(_lesson_link(term.lesson, routes))
    return column(head, label(term.meaning, "prose", wrap=True), gap=1)


def _lesson_link(lesson: str, routes: Routes) -> QPushButton:
    text = _("Lesson: {title}  ›").format(title=listing(lesson).title)
    return _Link(text, partial(routes.lesson.emit, lesson))


class _Link(PushButton):
    """It takes two lines where its page is too narrow for one."""

    def __init__(self, text: str, follow: Callable[[], object]) -> None:
        super().__init__(text, "link")
        self._line = self.text()
        self.clicked.connect(lambda: follow())
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return self._size_for(self._line)

    def minimumSizeHint(self) -> QSize:
        return self._size_for(on_two_lines(self._line))

    def resizeEvent(self, event: QResizeEvent) -> None:
        fits = self.width() >= self.sizeHint().width()
        self.setText(self._line if fits else on_two_lines(self._line))

    def _size_for(self, text: str) -> QSize:
        size = partial(self.fontMetrics().size, Qt.TextFlag.TextShowMnemonic)
        return super().sizeHint() + QSize(size(text).width() - size(self.text()).width(), 0)

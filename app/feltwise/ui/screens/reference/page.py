"""The rule book: a search box and the contents, beside what is being read."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby, islice, product

from PySide6.QtCore import QSize, Slot
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QPushButton, QScrollArea, QSizePolicy, QWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.timers import soon, timer
from feltwise.teach.reference.rule_book import pages
from feltwise.teach.reference.search import search
from feltwise.ui.screens.reference import articles
from feltwise.ui.screens.reference.articles import GLOSSARY
from feltwise.ui.screens.reference.keys import ReferenceKeys
from feltwise.ui.widgets.announcing import AfterTyping
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.forms import line_edit
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.ui.widgets.screen import Screen
from feltwise.ui.widgets.scroller import Scroller, scroll

_LONGEST_SEARCH = 100
_TYPING_MS = 120
_PARTS_AT_ONCE = 10  # a screenful
_GAP = 18


class _Entries(Scroller):
    """As wide as the longest title."""

    def sizeHint(self) -> QSize:
        bar = self.verticalScrollBar().sizeHint().width()
        return QSize(self._content.minimumSizeHint().width() + bar, super().sizeHint().height())


class ReferencePage(Screen):
    keys = ReferenceKeys

    def __init__(self, context: Context, topic: str = "") -> None:
        super().__init__(context)
        self._page = next(iter(pages()))
        self.box = line_edit(hint=_("Search, or ask"), most=_LONGEST_SEARCH, name=_("Search"))
        self.contents: dict[str, QPushButton] = {}
        side = column(gap=0, margins=(10, 0))
        for part, its_pages in groupby(pages().values(), key=lambda page: page.part):
            side.addWidget(label(part, "part", wrap=True))
            for page in its_pages:
                side.addWidget(self._entry(page.id, page.title))
        side.addWidget(label(_("Poker's words"), "part", wrap=True))
        side.addWidget(self._entry(GLOSSARY, _("Glossary")))
        side.addStretch()
        box, entries = row(self.box, margins=(10, 0)), _Entries(frame("", side))
        contents = frame("contents", column(box, entries, gap=0, margins=(0, 16)))
        self.box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        contents.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.reader = QScrollArea(widgetResizable=True)
        self._voice = AfterTyping(self)
        self.setLayout(row(contents, self.reader, gap=0, grow=self.reader))

        self._parts_to_come: Iterator[articles.Part] = iter(())
        self._filling = timer(self, 0, self._fill, repeats=True)
        self._typing = timer(self, _TYPING_MS, self._show)
        self.box.textEdited.connect(lambda: self._typing.start())
        self.box.returnPressed.connect(self._show)
        self.bind({ReferenceKeys.SEARCH: self._start_search})
        ReferenceKeys.CLOSE.bind(self, lambda: self.turn_to(self._page), self._searching)
        for command, owner in product((ReferenceKeys.SCROLL, ReferenceKeys.PAGE), (self, entries)):
            command.bind_keys(owner, partial(scroll, self.reader))  # from the contents too
        self.turn_to(topic or self._page)

    def turn_to(self, topic: str, heading: str = "") -> None:
        """A page by its id. Any other topic, such as a term's name, is searched for."""
        is_page = topic in self.contents
        self._page = topic if is_page else self._page
        self.box.setText("" if is_page else topic)
        self._show()
        if heading:
            self.reader.setFocus()
            soon(self, lambda page: page._scroll_to(heading))  # once it is laid out

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.box.setFocus()

    def _searching(self) -> bool:
        return bool(self.box.text()) and self.box.isModified()

    def _entry(self, topic: str, title: str) -> QPushButton:
        turn = partial(self.turn_to, topic)
        self.contents[topic] = button(title, turn, "contents-item", checkable=True)
        return self.contents[topic]

    def _start_search(self) -> None:
        self.box.setFocus()
        self.box.selectAll()

    @Slot()
    def _show(self) -> None:
        self._typing.stop()
        query = self.box.text().strip()
        for topic, entry in self.contents.items():
            entry.setChecked(topic == self._page and not query)
        self._parts_to_come = iter(self._parts(query))
        self._lines = column(STRETCH, gap=_GAP, margins=(22, 18))
        self._fill()
        self._filling.start()
        article = frame("article", self._lines)
        centred = row(STRETCH, article, STRETCH, gap=0)
        centred.setStretchFactor(article, 1_000)
        if old := self.reader.takeWidget():
            old.deleteLater()  # one of its own links may be what was clicked
        self.reader.setWidget(frame("", centred))

    @Slot()
    def _fill(self) -> None:
        if parts := list(islice(self._parts_to_come, _PARTS_AT_ONCE)):
            batch = frame("", column(*parts, gap=_GAP))
            self._lines.insertWidget(self._lines.count() - 1, batch)
        else:
            self._filling.stop()

    def _parts(self, query: str) -> Iterable[articles.Part]:
        if query:
            found = search(query)
            self.reader.setAccessibleName(_("Search results"))
            self._voice.say(articles.gist(found))
            return articles.result_parts(found, self.context, self.turn_to)
        self.reader.setAccessibleName(self.contents[self._page].text().replace("&&", "&"))
        self._voice.stop()
        if self._page == GLOSSARY:
            return articles.glossary_parts(self.context.routes)
        parts = articles.page_parts(pages()[self._page], self.context)
        return [column(*parts, gap=_GAP)]  # in one piece, or a link to a heading would stop short

    def _scroll_to(self, heading: str) -> None:
        if section := self.reader.findChild(QWidget, heading):
            self.reader.verticalScrollBar().setValue(section.y())

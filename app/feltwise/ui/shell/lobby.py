"""The side bar and the pages that it leads to. A page is built when it is opened."""

import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.routes import PageId
from feltwise.records.home_game import SavedClock
from feltwise.teach.lessons.course import Course
from feltwise.ui.screens.lobby.games import GamesPage
from feltwise.ui.shell.introductions import INTRODUCTIONS, introduce
from feltwise.ui.shell.person_chip import PersonChip
from feltwise.ui.shell.routing import PAGES, Section
from feltwise.ui.widgets.controls import button, label, restyle
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.ui.widgets.scroller import PageStack, Scroller
from feltwise.ui.widgets.wrap import Wrap
from feltwise.words.numbers import numeral

if TYPE_CHECKING:
    from feltwise.records.database.search import Search

_LINK_STRETCH = 100  # the links take spare height before the gap under them does
_LARGE_FIGURES = len("9,999,999")  # any more would not fit in the side bar


class Lobby(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.games = GamesPage(context)
        self._built: dict[PageId, QWidget] = {PageId.PLAY: self.games}
        self._pages = PageStack()
        self._pages.add(self.games)
        self.buttons = {
            page: button(_(each.title), partial(self.enter, page), "nav-item")
            for page, each in PAGES.items()
        }
        self._last_open: dict[Section, PageId] = {}
        self._sections = {
            each: button(_(each.title), partial(self._enter, each), "nav-item")
            for each in dict.fromkeys(page.under for page in PAGES.values() if page.under)
        }
        tabs = [self.buttons[page] for page, each in PAGES.items() if each.under]
        self._what = button(_("What is this page?"), self._introduce, "link")
        pages = frame("", row(*tabs, STRETCH, gap=4))
        self._tabs = frame("header", row(Wrap(pages, self._what, grow=[pages]), margins=(14, 5)))
        links = dict.fromkeys(map(self.link, PAGES))
        self.bankroll = label(kind="figure")
        caption = label(_("Play-money bankroll"), "caption", wrap=True)
        money = column(caption, self.bankroll, gap=0, margins=(8, 0))
        brand = row(label("Feltwise", "brand"), margins=(16, 8))
        self.person = PersonChip(context)
        *above, settings = links
        own = column(self.person, money, gap=8, margins=(0, 4))
        side = column(brand, *above, STRETCH, own, settings, gap=2, margins=(10, 12))
        for link in links:
            link.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
            side.setStretchFactor(link, _LINK_STRETCH)
        nav = frame("nav", column(Scroller(frame("", side))))
        body = column(self._tabs, self._pages, gap=0, grow=self._pages)
        self.setLayout(row(nav, body, gap=0, grow=body))
        context.room.changed.connect(self._refresh)
        context.routes.history.connect(self._open_history)
        context.routes.clock.connect(self._show_clock)
        home_game = SavedClock(context.profile).game
        self.found_the_clock_running = bool(home_game and home_game.caught_up(time.time()).running)
        if self.found_the_clock_running:  # its page is what rings
            self.open(PageId.CLOCK)
        self.open(PageId.PLAY)

    @property
    def page(self) -> QWidget | None:
        return self._pages.page

    def link(self, page: PageId) -> QPushButton:
        """In the side bar: the page's own, or its section's."""
        section = PAGES[page].under
        return self._sections[section] if section else self.buttons[page]

    def open(self, page: PageId) -> None:
        if page not in self._built:
            self._built[page] = PAGES[page].build(self._context)
            self._pages.add(self._built[page])
        if section := PAGES[page].under:
            self._last_open[section] = page
        self._open = page
        self._what.setVisible(page in INTRODUCTIONS)
        self._tabs.setVisible(bool(section))
        self._pages.turn_to(self._built[page])
        for other, each in PAGES.items():
            self.buttons[other].setVisible(each.under in (None, section))
            _mark(self.buttons[other], other == page)
        for under, link in self._sections.items():
            _mark(link, under == section)

    def enter(self, page: PageId) -> None:
        """Tab then leads into the page. Whoever came by the keys is taken to its first control."""
        keyed = self.buttons[page].hasFocus()
        self.open(page)
        shown = self._built[page]
        shown.setFocus()
        if keyed and shown.hasFocus() and not shown.focusProxy():
            shown.focusNextChild()

    def open_class_files(self, paths: Sequence[Path]) -> None:
        from feltwise.ui.screens.classwork.page import ClassPage

        self.open(PageId.CLASS)
        assert isinstance(self.page, ClassPage)
        self.page.open_files(paths)

    def _open_history(self, search: "Search") -> None:
        from feltwise.ui.screens.history.page import HistoryPage

        self.open(PageId.HISTORY)
        assert isinstance(self.page, HistoryPage)
        self.page.show_search(search)

    def _show_clock(self) -> None:
        from feltwise.ui.screens.clock.page import ClockPage

        self.open(PageId.CLOCK)
        assert isinstance(self.page, ClockPage)
        self.page.show_clock()

    def _enter(self, section: Section) -> None:
        """Whoever came by the keys is taken to the tabs, or they might never hear of them."""
        keyed = self._sections[section].hasFocus()
        self.enter(page := self._last_open.get(section) or self._first_of(section))
        if keyed:
            self.buttons[page].setFocus()

    def _first_of(self, section: Section) -> PageId:
        """Someone who turned the lessons down is not taken for a beginner."""
        tabs = [page for page, each in PAGES.items() if each.under == section]
        learner = self._context.learner()
        learning = learner.lessons or Course(self._context.profile).offers_first_hand
        if learner.beginner and learning:
            return next((page for page in tabs if PAGES[page].gentle), tabs[0])
        return tabs[0]

    def _introduce(self) -> None:
        introduce(self, self._open, self._context.routes)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        self.bankroll.setText(amount := numeral(self._context.room.bankroll))
        restyle(self.bankroll, kind="figure" if len(amount) <= _LARGE_FIGURES else "gold")
        self.games.refresh()


def _mark(link: QPushButton, current: bool) -> None:
    """Not by checking it, or a screen reader would call it a check box."""
    restyle(link, current=current)
    link.setAccessibleDescription(_("Current page") * current)

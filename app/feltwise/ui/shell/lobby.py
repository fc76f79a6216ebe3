"""The side bar and the pages that it leads to. A page is built when it is opened."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from feltwise.control.saving.room import Room
from feltwise.control.settings import Settings
from feltwise.ui.screens.lobby.games import GamesPage
from feltwise.ui.screens.settings.screen import SettingsScreen
from feltwise.ui.shell.pages import pages
from feltwise.ui.widgets.controls import button, label, restyle
from feltwise.ui.widgets.layouts import STRETCH, column, frame, rescale, row
from feltwise.ui.widgets.links import Links, Screen
from feltwise.ui.widgets.scroller import Pages, Scroller

PLAY, SETTINGS = "Play", "Settings"
_LINK_STRETCH = 100  # the links take spare height before the gap under them does
_LARGE_FIGURES = len("9,999,999")  # any more would not fit in the side bar


class Lobby(QWidget):
    def __init__(self, settings: Settings, room: Room, links: Links) -> None:
        super().__init__()
        self._room = room
        self.games = GamesPage(settings, room, links)
        self._builders: dict[str, Callable[[], QWidget]] = {
            PLAY: lambda: self.games,
            **{name: partial(build, settings, links) for name, build in pages(room).items()},
            SETTINGS: partial(SettingsScreen, settings, room),
        }
        self._built: dict[str, QWidget] = {}
        self._pages = Pages()
        self.links = {
            name: button(name, partial(self.enter, name), "nav-item") for name in self._builders
        }
        self.bankroll = label(kind="figure")
        money = column(
            label("Play-money bankroll", "caption"), self.bankroll, gap=0, margins=(8, 0)
        )
        brand = row(label("Feltwise", "brand"), margins=(16, 8))
        side = column(brand, *self.links.values(), STRETCH, money, gap=2, margins=(10, 12))
        for link in self.links.values():
            link.setCheckable(True)
            link.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
            side.setStretchFactor(link, _LINK_STRETCH)
        nav = frame("nav", column(Scroller(frame("", side))))
        self.setLayout(row(nav, self._pages, gap=0, grow=self._pages))
        room.changed.connect(self._refresh)
        self.open(PLAY)

    @property
    def page(self) -> QWidget | None:
        return self._pages.page

    def open(self, name: str) -> None:
        if name not in self._built:
            self._built[name] = self._builders[name]()
            self._pages.add(self._built[name])
            rescale(self._built[name])
        self._pages.turn_to(self._built[name])
        for other, link in self.links.items():
            link.setChecked(other == name)

    def enter(self, name: str) -> None:
        """Tab then leads into the page. Whoever came by the keys is taken to its first control."""
        keyed = self.links[name].hasFocus()
        self.open(name)
        page = self._built[name]
        page.setFocus()
        if keyed and page.hasFocus() and not page.focusProxy():
            page.focusNextChild()

    def shut(self) -> None:
        for page in self._built.values():
            if isinstance(page, Screen):
                page.shut()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        self.bankroll.setText(amount := f"{self._room.bankroll:,}")
        restyle(self.bankroll, kind="figure" if len(amount) <= _LARGE_FIGURES else "gold")
        self.games.refresh()

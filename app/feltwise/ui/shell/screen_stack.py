"""What fills the window: the lobby or a table, and the screens that are open over it."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from feltwise.control.jobs import end_jobs
from feltwise.ui.screens.game.screen import GameScreen
from feltwise.ui.widgets.screen import Screen
from feltwise.ui.widgets.scroller import PageStack


class ScreenStack(PageStack):
    turned = Signal(QWidget)  # to this one, which is about to take the focus

    def __init__(self, lobby: Callable[[], QWidget]) -> None:
        """`lobby` gives one that has been added."""
        super().__init__()
        self.table: GameScreen | None = None
        self.over: list[Screen] = []  # the last uppermost
        self._lobby = lobby
        self._place_in_lobby: QWidget | None = None  # what had the focus when they opened

    @property
    def in_the_lobby(self) -> bool:
        return not (self.table or self.over)

    def open_lobby(self) -> None:
        lobby = self._lobby()
        self.close_all()
        self._raise(lobby)

    def open_table(self, table: GameScreen) -> None:
        self.add(table)
        self.close_all()
        self._raise(table)
        self.table = table

    def open_over(self, screen: Screen) -> None:
        if self.in_the_lobby:
            self._place_in_lobby = self.window().focusWidget()
        self.over.append(screen)
        screen.done.connect(self._close_top)
        self.add(screen)
        self._raise(screen)

    def close_all(self) -> None:
        """But the lobby."""
        self._place_in_lobby = None  # the lobby may be about to go too
        while self.over:
            self._shut(self.over.pop())
        if table := self.table:
            self.table = None
            self._shut(table)

    def discard(self, page: QWidget) -> None:
        end_jobs(page)
        self.remove(page)
        page.deleteLater()

    def _raise(self, screen: QWidget) -> None:
        self.turn_to(screen)
        self.turned.emit(screen)
        screen.setFocus()

    def _close_top(self) -> None:
        self._shut(self.over.pop())
        self._raise(self.over[-1] if self.over else self.table or self._lobby())
        if (place := self._place_in_lobby) and isValid(place) and place.isVisible():
            place.setFocus()

    def _shut(self, screen: Screen) -> None:
        screen.shut()
        self.discard(screen)

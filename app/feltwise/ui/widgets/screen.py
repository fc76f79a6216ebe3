"""What every screen and page is built on."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLabel, QLayout, QSizePolicy, QTabWidget, QWidget

from feltwise.control.context import Context
from feltwise.ui.widgets.commands import Command, KeyList, hear_keys
from feltwise.ui.widgets.controls import ElidedLabel, button, label
from feltwise.ui.widgets.layouts import STRETCH, Frame, Item, column, row

_Content = TypeVar("_Content", bound=QWidget)


class _Title(ElidedLabel):
    """Whole, until the note beside it has given up all its room."""

    def __init__(self, text: str) -> None:
        super().__init__(text, "strong")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setMinimumWidth(1)


class Header(Frame):
    """The way back, the title with its `notes`, and at the far end the `tools`."""

    left = Signal()

    def __init__(
        self, back: str, title: str = "", notes: Sequence[QLabel] = (), tools: Sequence[Item] = ()
    ) -> None:
        super().__init__("header")
        elided = next((note for note in notes if isinstance(note, ElidedLabel)), None)
        self.back = button(f"‹  {back}", self.left.emit, "quiet")
        self.title = _Title(title) if elided else label(title, "strong")
        words = row(self.title, *notes, gap=12, grow=elided)
        parts = [self.back, words, *([] if elided else [STRETCH]), *tools]
        self._row = row(*parts, margins=(6, 2), grow=words if elided else None)
        self.setLayout(self._row)

    def add_tool(self, tool: QWidget) -> None:
        self._row.addWidget(tool)

    def wanted_width(self) -> int:
        """For its whole title, and its tools as they are at this moment."""
        for each in self.findChildren(QLayout):
            each.invalidate()
        return self.sizeHint().width()


class Screen(QWidget):
    """A page of the side bar; or it fills the window, over the lobby or a paused table, until it
    emits `done`. The keys of its focus proxy work all over it."""

    done = Signal()
    keys: ClassVar[type[KeyList] | None] = None  # where F1 opens

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        hear_keys(self)

    def lay_out(self, header: Header, *body: Item) -> None:
        """One under another, with any spare room for the last."""
        header.left.connect(self.done)
        self.setLayout(column(header, *body, gap=0, grow=body[-1]))

    def bind(self, commands: Mapping[Command, Callable[[], object]]) -> None:
        for command, act in commands.items():
            command.bind(self, act)

    def shut(self) -> None:
        """Called before the screen is deleted. Its jobs end by themselves."""


class LateTab(QWidget, Generic[_Content]):
    """Its content is built when it is first shown, so that the page opens sooner."""

    def __init__(self, build: Callable[[], _Content]) -> None:
        super().__init__()
        self._build = build
        self._column = column()
        self.setLayout(self._column)
        self.content: _Content | None = None

    def showEvent(self, event: QShowEvent) -> None:
        if self.content is None:
            self.content = self._build()
            self._column.addWidget(self.content)
            self.content.show()


def page_tabs(name: str, pages: Mapping[str, QWidget]) -> QTabWidget:
    """The parts of a page, by their titles."""
    tabs = QTabWidget()
    tabs.tabBar().setProperty("kind", "page-tabs")
    tabs.tabBar().setAccessibleName(name)
    for title, page in pages.items():
        tabs.addTab(page, title)
    return tabs

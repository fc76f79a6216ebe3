"""Room for whatever will not fit, as happens with larger text in a small window."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QScrollBar, QStackedLayout, QWidget

from feltwise.ui.widgets.commands import KeyPress

_SCROLLS = {
    "Up": QScrollBar.SliderAction.SliderSingleStepSub,
    "Down": QScrollBar.SliderAction.SliderSingleStepAdd,
    "PgUp": QScrollBar.SliderAction.SliderPageStepSub,
    "PgDown": QScrollBar.SliderAction.SliderPageStepAdd,
}


def scroll(area: QScrollArea, press: KeyPress) -> None:
    area.verticalScrollBar().triggerAction(_SCROLLS[press.key])


def card_area(cards: QWidget) -> QScrollArea:
    """For a page of cards, each with all the height that it would like."""
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # its cards take the focus, and it follows them
    area.setWidget(cards)
    return area


class Scroller(QScrollArea):
    """Its content fills it, and scrolls only once it can be squeezed no further.

    Qt's own would scroll as soon as wrapped text left the content less than it would like.
    """

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.LayoutRequest and watched is self._content:
            self.updateGeometry()
            self._fit()
        return super().eventFilter(watched, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _shown(self) -> QWidget:
        return self._content

    def _least(self, room: QSize) -> QSize:
        shown = self._shown()
        least = shown.minimumSizeHint().expandedTo(room)
        if (layout := shown.layout()) and layout.hasHeightForWidth():
            least.setHeight(max(room.height(), layout.minimumHeightForWidth(least.width())))
        return least

    def _fit(self) -> None:
        room = self.contentsRect().size()
        bar = self.verticalScrollBar().sizeHint().width()
        wanted = self._least(room)
        for _ in range(2):  # one scroll bar may leave too little room to do without the other
            left = self.contentsRect().size()
            left -= QSize(wanted.height() > room.height(), wanted.width() > room.width()) * bar
            if left == room:
                break
            room, wanted = left, self._least(left)
        self._content.resize(wanted)


class PageStack(Scroller):
    """One page at a time, each with only the room that it needs itself."""

    def __init__(self) -> None:
        pages = QWidget()  # Orca would call a QStackedWidget "layered pane, 0 items"
        self._stack = QStackedLayout(pages)
        super().__init__(pages)

    @property
    def page(self) -> QWidget | None:
        return self._stack.currentWidget()

    def add(self, page: QWidget) -> None:
        self._stack.addWidget(page)

    def remove(self, page: QWidget) -> None:
        self._stack.removeWidget(page)

    def turn_to(self, page: QWidget) -> None:
        self._stack.setCurrentWidget(page)
        self._fit()
        self.ensureVisible(0, 0)

    def _shown(self) -> QWidget:
        return self.page or self._content

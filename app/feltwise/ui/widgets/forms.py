"""Fields that edit one value each, and forms of them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QLineEdit,
    QListView,
    QListWidget,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QWidget,
)

from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.layouts import spaced

_SCROLL_BAR = 20
_BOX, _FIELD = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField


class ComboBox(QComboBox):
    def __init__(
        self,
        choices: Mapping[Any, str],
        now: object,
        on: Callable[[Any], object] = lambda value: None,
        *,
        name: str = "",
        kind: str = "",
    ) -> None:
        super().__init__()
        self._hugs = False
        self._caption = label()
        self._caption.setParent(self)
        self._caption.hide()
        self._caption.setBuddy(self)
        self.setAccessibleName(name)
        self.setProperty("kind", kind)
        self.setView(QListView())  # the platform's own pop-up ignores the style sheet
        self.setMaxVisibleItems(12)
        self.offer(choices, now)
        self.activated.connect(lambda index: on(self._values[index]))

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()]

    def setAccessibleName(self, name: str) -> None:
        """On Linux, Qt gives its value in place of its name, which only a label can then say."""
        super().setAccessibleName(name)
        self._caption.setText(name.replace("&", "&&"))

    def offer(self, choices: Mapping[Any, str], now: object) -> None:
        self._values = list(choices)
        self.clear()
        self.addItems(list(choices.values()))
        self.show_value(now)

    def show_value(self, now: object) -> None:
        self.setCurrentIndex(self._values.index(now))

    def let_shrink(self, letters: int = 0) -> None:
        """To so many, however long its choices are."""
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(letters)

    def hug(self) -> None:
        """Ask for the width of the choice on show, and not of the longest."""
        self._hugs = True
        self.currentTextChanged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        hint = super().sizeHint()
        if self._hugs:
            words = self.fontMetrics().horizontalAdvance(self.currentText()) + 2
            hint.setWidth(words + self.width() - self._room)
        return hint

    @property
    def shown(self) -> str:
        """A choice that does not fit ends in …, where Qt would cut a letter in two."""
        elide = Qt.TextElideMode.ElideRight
        return self.fontMetrics().elidedText(self.currentText(), elide, self._room)

    @property
    def _room(self) -> int:
        self.initStyleOption(option := QStyleOptionComboBox())
        return self.style().subControlRect(_BOX, option, _FIELD, self).width()

    def paintEvent(self, event: QPaintEvent) -> None:
        self.initStyleOption(option := QStyleOptionComboBox())
        option.currentText = self.shown
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(_BOX, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def showPopup(self) -> None:
        """As wide as its longest choice, though the field may be narrower."""
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + _SCROLL_BAR)
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling past a field must not change it


def filter_menu(name: str, choices: Mapping[Any, str], on: Callable[[Any], object]) -> ComboBox:
    """One of a row that narrows what a page shows. It begins at its first choice."""
    return ComboBox(choices, next(iter(choices)), on, name=name, kind="filter")


def line_edit(
    text: str = "", *, name: str, hint: str = "", most: int = 32_767, kind: str = "", tip: str = ""
) -> QLineEdit:
    """The `hint` shows while it is empty. It takes at `most` so many characters."""
    made = QLineEdit(text, placeholderText=hint, maxLength=most)
    made.setAccessibleName(name)
    made.setProperty("kind", kind)
    made.setToolTip(tip)
    return made


def list_widget(name: str, kind: str = "", items: Sequence[str] = ()) -> QListWidget:
    made = QListWidget()
    made.setAccessibleName(name)
    made.setProperty("kind", kind)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    made.addItems(items)
    return made


def tick_box(text: str, now: bool, on: Callable[[bool], object]) -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(now)
    box.toggled.connect(on)
    return box


def form(*rows: tuple[str, QWidget]) -> QFormLayout:
    layout = spaced(QFormLayout(), gap=9)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, field in rows:
        if name:
            field.setAccessibleName(name)
        layout.addRow(label(name, "muted"), field)
    return layout

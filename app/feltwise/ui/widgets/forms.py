"""Fields that edit one value each, and forms of them."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QListView, QWidget

from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.layouts import spaced


class ComboBox(QComboBox):
    def __init__(
        self, choices: Mapping[Any, str], now: object, on: Callable[[Any], object]
    ) -> None:
        super().__init__()
        self.setView(QListView())  # the platform's own pop-up ignores the style sheet
        self.setMaxVisibleItems(12)
        self.offer(choices, now)
        self.activated.connect(lambda index: on(self._values[index]))

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()]

    def offer(self, choices: Mapping[Any, str], now: object) -> None:
        self._values = list(choices)
        self.clear()
        self.addItems(list(choices.values()))
        self.show_value(now)

    def show_value(self, now: object) -> None:
        self.setCurrentIndex(self._values.index(now))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling past a field must not change it


def filter_menu(name: str, choices: Mapping[Any, str], on: Callable[[Any], object]) -> ComboBox:
    """One of a row that narrows what a page shows. It begins at its first choice."""
    menu = ComboBox(choices, next(iter(choices)), on)
    menu.setAccessibleName(name)
    menu.setProperty("kind", "filter")
    return menu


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

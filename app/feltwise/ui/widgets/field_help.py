"""A few lines under a form, which explain the field that has the focus or the pointer."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QStackedWidget, QWidget

from feltwise.ui.widgets.controls import label
from feltwise.words.narration import labelled

_ARRIVALS = (QEvent.Type.FocusIn, QEvent.Type.Enter)


class FieldHelp(QStackedWidget):
    """As tall as its longest text, so that the form stays still."""

    def __init__(self, meanings: Mapping[QWidget, str]) -> None:
        super().__init__()
        self._places: dict[QObject, int] = {}
        for field, meaning in meanings.items():
            # Named, as the pointer may be on one field and the focus on another.
            named = labelled(field.accessibleName() or field.property("text"), meaning)
            self._places[field] = self.addWidget(label(named, "field-help", wrap=True))
            field.setAccessibleDescription(meaning)
            field.installEventFilter(self)

    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        if event.type() in _ARRIVALS and field in self._places:
            self.setCurrentIndex(self._places[field])
        return False

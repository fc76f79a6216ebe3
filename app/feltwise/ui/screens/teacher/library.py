"""Choosing a situation of the library, by its topic and its question."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.teach.stepping.library import FOLLOWING, LIBRARY, Example
from feltwise.ui.art.canvas import TOP
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.forms import list_widget
from feltwise.ui.widgets.layouts import column, frame, row


class LibraryDialog(Dialog):
    """It never shows an answer, as the class may be watching."""

    def __init__(
        self, parent: QWidget, then: Callable[[Example], object], last: Example | None
    ) -> None:
        """It opens at the situation after the `last`."""
        self.topics = list_widget(_("Topics"), "library", [_(topic) for topic in LIBRARY])
        self.examples = list_widget(_("Situations"), "library")
        self.question = label(kind="library-question", wrap=True, align=TOP)
        lists = row(self.topics, self.examples, gap=10)
        lists.setStretch(0, 2)
        lists.setStretch(1, 3)
        asking = column(label(_("Ask the class"), "caption"), self.question, gap=2)
        body = frame("form", column(lists, asking, gap=10))
        super().__init__(parent, _("Library"), body, _("Open"), lambda: then(self.chosen))
        self.topics.currentRowChanged.connect(self._list)
        self.examples.currentRowChanged.connect(self._describe)
        self.examples.doubleClicked.connect(self.accept)
        places = {
            example: (topic, place)
            for topic, own in enumerate(LIBRARY.values())
            for place, example in enumerate(own)
        }
        following = FOLLOWING.get(last) if last else None
        topic, place = places[following] if following else (0, 0)
        self.topics.setCurrentRow(topic)
        self.examples.setCurrentRow(place)
        self.topics.setFocus()

    @property
    def chosen(self) -> Example:
        return self._listed[self.examples.currentRow()]

    def _list(self, topic: int) -> None:
        self.examples.clear()
        self._listed = list(LIBRARY.values())[topic]
        self.examples.addItems([_(example.title) for example in self._listed])
        self.examples.setCurrentRow(0)

    def _describe(self, place: int) -> None:
        if place >= 0:
            self.question.setText(_(self.chosen.question))
            self.examples.setAccessibleDescription(self.question.text())

"""The ways on from an answered question."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.ui.screens.train.keys import TrainKeys
from feltwise.ui.table.choice_button import ChoiceButton, Offer
from feltwise.ui.widgets.layouts import row

Act = Callable[[], object]


class Onward(QWidget):
    """A `large` one takes the place of the answers, so for a moment it ignores a second click."""

    def __init__(self, large: bool, try_again: Act, study: Act, go_on: Act) -> None:
        super().__init__()
        self._acts = {TrainKeys.AGAIN: try_again, TrainKeys.STUDY: study, TrainKeys.NEXT: go_on}
        self.again, self.study, self.next = buttons = [ChoiceButton() for _act in self._acts]
        self._large = large
        for each in buttons:
            each.setProperty("kind", "" if large else "small-onward")
        self.setLayout(row(*(buttons if large else (self.again, self.next)), gap=6))
        self.hide()

    def bind_keys(self, table: QWidget) -> None:
        buttons = self.again, self.study, self.next
        for (command, act), each in zip(self._acts.items(), buttons, strict=True):
            command.bind(table, act, each.isVisible)

    def offer(self, onward: str, again: bool, study: bool, guard_ms: int) -> None:
        offers = (
            (self.again, _("Try it again") * again, "plain"),
            (self.study, _("Study this spot") * study, "plain"),
            (self.next, onward, "primary"),
        )
        for (each, words, tone), (command, act) in zip(offers, self._acts.items(), strict=True):
            if each.parent():
                offer = Offer(words, command, tone, act) if words else None
                each.mean(offer, guard_ms * self._large)
        self.show()
        self.next.setFocus()

"""The boxes that choose an action ahead of one's turn."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from feltwise.base.language import _
from feltwise.control.play.pre_actions import Intent, PreAction, price_ahead
from feltwise.rules.events import Move
from feltwise.rules.seat_view import SeatView
from feltwise.ui.widgets.layouts import row
from feltwise.words.actions import move_label
from feltwise.words.amounts import Amounts


class PreActionBoxes(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.chosen: PreAction | None = None
        self._view: SeatView | None = None
        self.boxes = {intent: QCheckBox() for intent in Intent}
        for intent, box in self.boxes.items():
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.clicked.connect(partial(self._clicked, intent))
        layout = row(*self.boxes.values(), margins=(4, 0))
        for index in range(len(self.boxes)):
            layout.setStretch(index, 1)
        self.setLayout(layout)

    def follow(self, view: SeatView, amounts: Amounts) -> None:
        """Relabel for the price, and drop a choice that no longer holds."""
        self._view = view
        price = price_ahead(view)
        self.setEnabled(price is not None)
        for box in self.boxes.values():
            box.setToolTip(_("There is no betting just now.") if price is None else "")
        self.boxes[Intent.CHECK_FOLD].setText(move_label(Move.FOLD) if price else _("Check / Fold"))
        call = move_label(Move.CALL, amounts.text(price)) if price else move_label(Move.CHECK)
        self.boxes[Intent.CALL].setText(call)
        self.boxes[Intent.CALL_ANY].setText(_("Call any"))
        if self.chosen and not self.chosen.holds(view):
            self.choose(None)

    def choose(self, pre_action: PreAction | None) -> None:
        self.chosen = pre_action
        for intent, box in self.boxes.items():
            box.setChecked(pre_action is not None and pre_action.intent is intent)

    def _clicked(self, intent: Intent, *_: object) -> None:
        view = self._view
        price = price_ahead(view) if view else None
        if view and price is not None and self.boxes[intent].isChecked():
            self.choose(PreAction(intent, view.hand.street, price))
        else:
            self.choose(None)

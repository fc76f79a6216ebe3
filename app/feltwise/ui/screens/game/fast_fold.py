"""Folding ahead of one's turn in a pool, and moving on at once to the next hand."""

from PySide6.QtCore import QObject

from feltwise.base.language import _
from feltwise.control.play.controller import Controller
from feltwise.control.play.pre_actions import Intent
from feltwise.ui.table.choice_button import Offer
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.table.view import TableView


class FastFold(QObject):
    def __init__(self, table: TableView, controller: Controller) -> None:
        super().__init__(table)
        self._table, self._controller = table, controller
        table.fast_fold = Offer(
            _("Fast fold"), TableKeys.FOLD, "fold", self._fold_ahead, early=True
        )
        controller.moved_on.connect(self._moved_on)

    def _fold_ahead(self) -> None:
        table = self._table
        assert table.step is not None
        fold_in_turn = table.bar.pre_actions.boxes[Intent.CHECK_FOLD]
        if self._controller.fold_ahead(table.step.table.hand_number):
            return
        if not fold_in_turn.isChecked():
            fold_in_turn.click()

    def _moved_on(self) -> None:
        table = self._table
        assert table.step is not None
        if table.step.view.seat in self._controller.sitting.hand.claimants:
            table.log.announce(_("You fold, ahead of your turn"))
        table.shut()
        table.felt.settle()
        table.bar.wait()

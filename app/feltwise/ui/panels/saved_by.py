"""The dialog in which the person says who saved a log that does not tell."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import PurePath

from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.records.database.claims import UnclaimedLog, claim
from feltwise.ui.widgets.controls import ElidedLabel, label
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.forms import list_widget
from feltwise.ui.widgets.job_dialog import JobDialog
from feltwise.ui.widgets.layouts import column, frame
from feltwise.words.numbers import plural


def ask_who_saved(
    window: QWidget,
    context: Context,
    logs: Sequence[UnclaimedLog],
    then: Callable[[list[str]], object],
    savers: Sequence[str] = (),
) -> None:
    """Of each log in turn. `then` gets the names that were chosen."""
    if not logs:
        then(list(savers))
        return
    log, go_on = logs[0], partial(ask_who_saved, window, context, logs[1:], then)
    words = plural(
        "It gives one player's cards in {count} hand, and nothing shown tells whose they are. "
        "If you skip this, import the file again to be asked once more.",
        "It gives one player's cards in {count} hands, and nothing shown tells whose they are. "
        "If you skip this, import the file again to be asked once more.",
        len(log.hands),
    )
    names = list_widget(_("Players"), "names", log.names)
    parts = ElidedLabel(PurePath(log.file).name), label(words, "muted", wrap=True), names

    def save() -> None:
        name = log.names[names.currentRow()]
        job = partial(claim, context.profile.folder, log, name)
        titles = _("Adding the cards"), _("The cards were not added")
        JobDialog(window, context, titles, job, lambda _count: go_on([*savers, name]))

    body = frame("dialog", column(*parts, gap=12))
    dialog = Dialog(window, _("Who saved this log?"), body, _("Add the cards"), save)
    dialog.setAccessibleDescription(words)
    dialog.no.setText(_("Skip"))
    dialog.rejected.connect(lambda: go_on(savers))
    # Nobody is chosen at first, so the Enter that closed the report cannot answer this too.
    dialog.yes.setEnabled(False)
    names.itemSelectionChanged.connect(lambda: dialog.yes.setEnabled(bool(names.selectedItems())))
    dialog.open()
    names.setFocus()

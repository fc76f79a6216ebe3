"""The dialog in which the person says which names in imported hands are theirs."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidgetItem, QWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.records.database.names import KnownName, known_names, say
from feltwise.records.formats.limits import MAX_LABEL
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.forms import form, list_widget
from feltwise.ui.widgets.job_dialog import JobDialog
from feltwise.ui.widgets.layouts import column, frame


def ask_about_names(parent: QWidget, context: Context) -> None:
    folder, window = context.profile.folder, parent.window()
    titles = _("Looking for names"), _("The names cannot be read")
    ask = partial(_ask, window, context)
    JobDialog(window, context, titles, lambda _cancel, _progress: known_names(folder), ask)


def _ask(window: QWidget, context: Context, known: Sequence[KnownName]) -> None:
    names, another = list_widget(_("Names"), "names"), QLineEdit(maxLength=MAX_LABEL)
    items = {}
    for name, own, hands in sorted(known, key=lambda each: each.own is not None):
        items[name] = item = QListWidgetItem(name, names)
        ticked = hands > 0 if own is None else own
        item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
    words = _(
        "Tick each name that you play under. In imported hands, only the cards and results of "
        "those names count as yours."
    )
    if not known:
        words = _("Imported hands count as yours if you play in them under the name given here.")
    parts = label(words, "muted", wrap=True), names, form((_("Add a name"), another))
    body = frame("dialog", column(*parts, gap=12))
    names.setVisible(bool(known))
    names.setCurrentRow(0)

    def save() -> None:
        answers = {name: item.checkState() is Qt.CheckState.Checked for name, item in items.items()}
        job = partial(say, context.profile.folder, answers | {another.text(): True})
        titles = _("Counting your hands again"), _("The names were not saved")
        JobDialog(window, context, titles, job)

    Dialog(window, _("Which names are yours?"), body, _("Save"), save).open()
    (names if known else another).setFocus()

"""Saving the open spot by name, and opening a saved one."""

from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.records.database.forms.play import storable
from feltwise.rules.errors import Refused
from feltwise.teach.study.saved import LONGEST_NAME, SavedSpots
from feltwise.teach.study.study import Study
from feltwise.ui.screens.study.forms import StudyForm, Then
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import button, label, show_text
from feltwise.ui.widgets.dialogs import ask
from feltwise.ui.widgets.forms import line_edit, list_widget
from feltwise.ui.widgets.layouts import STRETCH, row


class SaveForm(StudyForm):
    def __init__(self, parent: QWidget, spots: SavedSpots, study: Study, name: str) -> None:
        self._spots, self._study, self._taken = spots, study, spots.names
        self.name = line_edit(name[:LONGEST_NAME], name=_("Name"), most=LONGEST_NAME)
        self._note = label(kind="muted", wrap=True)
        super().__init__(
            parent, _("Save this spot"), _("Save"), lambda _study: None, self.name, self._note
        )
        self.name.textChanged.connect(self._warn)
        self._warn()
        self.name.selectAll()
        self.name.setFocus()

    @property
    def _typed(self) -> str:
        return " ".join(storable(self.name.text()).split())

    def study(self) -> Study:
        if not self._typed:
            raise Refused(_("Give it a name."))
        if trouble := self._spots.save(self._typed, self._study):
            raise Refused(trouble)
        announce(self, _("Saved."))
        return self._study

    def _warn(self) -> None:
        replaces = self._typed in self._taken
        self.yes.setText(_("Replace") if replaces else _("Save"))
        kept = _("Its line, ranges, sizes and locks are kept, and it is solved again when opened.")
        self._note.setText(_("A saved spot has this name already.") if replaces else kept)


class OpenForm(StudyForm):
    def __init__(self, parent: QWidget, spots: SavedSpots, then: Then) -> None:
        self._spots = spots
        self.names, self._note = (
            list_widget(_("Saved spots"), "names"),
            label("", "muted", wrap=True),
        )
        self.delete = button(_("Delete…"), self._ask_to_delete)
        parts = self.names, self._note, row(self.delete, STRETCH)
        super().__init__(parent, _("Saved spots"), _("Open"), then, *parts)
        self.names.itemDoubleClicked.connect(self.accept)
        self._list()

    def study(self) -> Study:
        return self._spots.open(self.names.currentItem().text())

    def _list(self) -> None:
        self.names.clear()
        self.names.addItems(names := self._spots.names)
        self.names.setCurrentRow(0)
        self.names.setFocus()
        show_text(
            self._note, self._spots.trouble or ("" if names else _("You have saved none yet."))
        )
        for control in (self.yes, self.delete):
            control.setEnabled(bool(names))

    def _ask_to_delete(self) -> None:
        name = self.names.currentItem().text()

        def delete() -> None:
            self._spots.delete(name)
            self._list()

        ask(self, _("Delete this spot?"), name, _("Delete"), delete)

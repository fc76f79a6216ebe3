"""The dialog in which a hand's note is written."""

from collections.abc import Callable

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from feltwise.base.language import N_, _
from feltwise.records.database.library import Library
from feltwise.rules.errors import Refused
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.commands import Command
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.layouts import column, frame

SAVE = Command("Ctrl+Enter", N_("Save the note"), anywhere=True)


def edit_note(
    parent: QWidget, library: Library, id: int, note: str, then: Callable[[], object]
) -> None:
    """`then` is called once the note is stored. One that cannot be stays in the dialog."""
    editor, trouble = QPlainTextEdit(), label(kind="error", wrap=True)
    editor.setPlainText(note)
    editor.setProperty("kind", "remark")
    editor.setAccessibleName(_("Note"))
    editor.setTabChangesFocus(True)
    editor.moveCursor(QTextCursor.MoveOperation.End)
    trouble.hide()
    body = frame("dialog", column(editor, trouble))
    dialog = Dialog(parent, _("Your note on this hand"), body, _("Save"), then)

    def save() -> None:
        try:
            library.set_note(id, editor.toPlainText().strip())
        except Refused as refusal:
            trouble.setText(str(refusal))
            trouble.show()
            announce(editor, str(refusal), urgent=True)
        else:
            dialog.accept()

    dialog.yes.clicked.disconnect()
    dialog.yes.clicked.connect(save)
    SAVE.bind(dialog, save)
    dialog.yes.setToolTip(SAVE.cap)
    dialog.open()
    editor.setFocus()

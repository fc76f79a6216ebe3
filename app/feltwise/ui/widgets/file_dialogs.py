"""The system's dialogs for files and folders. None blocks the event loop."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from feltwise.base.language import _
from feltwise.profile import SYSTEM_FOLDERS
from feltwise.ui.widgets.dialogs import ask


def _file_dialog(parent: QWidget, title: str, kinds: str) -> QFileDialog:
    """It opens in Documents, and from then on where a file was last chosen."""
    window = parent.window()
    documents = SYSTEM_FOLDERS.user_documents_path
    folder = window.property("folder") or str(documents if documents.is_dir() else Path.home())
    dialog = QFileDialog(window, title, folder, kinds)
    # Qt's own catalogues lack these two in some languages.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, _("&Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, _("Files of &type:"))
    dialog.filesSelected.connect(
        lambda names: window.setProperty("folder", str(Path(names[0]).parent))
    )
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


def choose_file(parent: QWidget, title: str, kinds: str, then: Callable[[str], object]) -> None:
    dialog = _file_dialog(parent, title, kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(then)
    dialog.open()


def choose_files(
    parent: QWidget, title: str, kinds: str, then: Callable[[list[Path]], object]
) -> None:
    dialog = _file_dialog(parent, title, kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.filesSelected.connect(lambda names: then([*map(Path, names)]))
    dialog.open()


def choose_folder(
    parent: QWidget, title: str, then: Callable[[str], object], start: str = ""
) -> None:
    dialog = _file_dialog(parent, title, "")
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    if start:
        dialog.setDirectory(start)
    dialog.fileSelected.connect(then)
    dialog.open()


def file_name(*parts: str) -> str:
    """That any system allows. Each part is cut alone, so a long title leaves room for a name."""
    plain = (re.sub(r'[\\/:*?"<>|.\s]+', " ", part).strip() for part in parts)
    return " - ".join(part[: 60 // len(parts)].strip() or "_" for part in plain)


def choose_file_to_save(
    parent: QWidget,
    title: str,
    kind: str,
    name: str,
    then: Callable[[Path, bool], object],
    other_suffixes: Sequence[str] = (),
) -> None:
    """`then` gets the path, and whether the person agreed to replace the file that is there.

    A system's dialog asks only about the name as typed, so a missing suffix is added here:
    to `Week 1.2` too, which no dialog that opens such files would list.
    """
    suffix = Path(name).suffix

    def chosen(typed: str) -> None:
        path = Path(typed if typed.lower().endswith((suffix, *other_suffixes)) else typed + suffix)
        exists = os.path.lexists(path)
        if exists and path != Path(typed):
            text = _("{path} exists already.").format(path=path)
            ask(parent, _("Replace this file?"), text, _("Replace"), lambda: then(path, True))
        else:
            then(path, exists)

    dialog = _file_dialog(parent, title, f"{kind} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.selectFile(name)
    dialog.fileSelected.connect(chosen)
    dialog.open()

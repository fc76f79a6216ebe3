"""About Feltwise: its version, and the licence of everything that it is made with."""

import tomllib
from typing import NamedTuple

from PySide6 import __version__ as pyside_version
from PySide6.QtCore import QSize, qVersion
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from feltwise import __version__
from feltwise.base.language import N_, _
from feltwise.ui.theme import RESOURCES, current_scale, size
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.forms import list_widget
from feltwise.ui.widgets.layouts import Frame, column, row

_SUMMARY = N_(
    "An offline poker room, for play money. It never touches the network. It runs on Qt {qt} and "
    "PySide6 {pyside}."
)
_TRANSLATIONS = N_(
    "The translations are model-made, and no native speaker has checked them. To correct one, "
    "edit its .po file in {folder}, or see docs/developing/translating.md in the source."
)


class Licence(NamedTuple):
    name: str
    terms: str
    text: str


def notices() -> list[Licence]:
    found = []
    for entry in tomllib.loads((RESOURCES / "notices" / "index.toml").read_text("utf-8"))["notice"]:
        texts = [(RESOURCES / name).read_text("utf-8") for name in entry.get("texts", ())]
        text = "\n\n".join(part.strip("\n") for part in (entry.get("note"), *texts) if part)
        found.append(Licence(entry["name"], entry["terms"], text))
    return found


def notices_text() -> str:
    """For the file that goes with each package."""
    rule = "=" * 79
    parts = (f"{rule}\n{each.name}\n{each.terms}\n{rule}\n\n{each.text}\n" for each in notices())
    return "\n".join((f"Feltwise {__version__}, with {_qt_versions()}\n", *parts))


class _LicenceFrame(Frame):
    """As wide as a licence's lines, where the window allows."""

    def sizeHint(self) -> QSize:
        return (size("about") * current_scale()).toSize()

    def hasHeightForWidth(self) -> bool:
        return False


class About(Dialog):
    def __init__(self, parent: QWidget) -> None:
        self._notices = notices()
        names = [notice.name for notice in self._notices]
        self.names = list_widget(_("Parts of Feltwise"), items=names)
        self.terms, self.text = label(kind="strong"), QPlainTextEdit(readOnly=True)
        self.text.setAccessibleName(_("Licence"))
        summary = _(_SUMMARY).format(qt=qVersion(), pyside=pyside_version)
        translations = _(_TRANSLATIONS).format(folder="feltwise_resources/languages/")
        licences = _("The licences below are left in English, as they were written.")
        words = label(f"{summary}\n{translations} {licences}", "muted", wrap=True)
        licence = column(self.terms, self.text, grow=self.text)
        parts = row(self.names, licence, gap=12, grow=licence)
        body = _LicenceFrame("about")
        body.setLayout(column(words, parts, gap=14, grow=parts))
        super().__init__(parent, f"Feltwise {__version__}", body, _("OK"))
        self.names.currentRowChanged.connect(self._show_notice)
        self.names.setCurrentRow(0)
        self.names.setFocus()

    def _show_notice(self, index: int) -> None:
        self.terms.setText(self._notices[index].terms)
        self.text.setPlainText(self._notices[index].text)


def _qt_versions() -> str:
    return f"Qt {qVersion()} and PySide6 {pyside_version}"

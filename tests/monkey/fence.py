"""Keeps the monkey inside its own folder, and away from browsers, printers and loudspeakers."""

import shutil
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog

from feltwise.profile import SYSTEM_FOLDERS, Profile
from feltwise.teach.assignments.files import save
from feltwise.teach.assignments.suffixes import RESULTS
from feltwise.ui.table import sounds
from tests.support.classes import results
from tests.support.pokernow import SHOWDOWN, log, logged

_HANDS = Path(__file__).parents[1] / "records" / "worked.phhs"
_SCHEMES = ("http", "https", "file", "mailto")


class Fence(QObject):
    """A file dialog is never shown, so no click or key can steer it. It is answered from here."""

    def __init__(self, folder):
        super().__init__()
        self._folder, self.documents = folder, folder / "Documents"
        self.documents.mkdir()
        shutil.copy(_HANDS, self.documents)
        (self.documents / "shopping.txt").write_text("eggs\nmilk\n")
        unclaimed = log(logged(SHOWDOWN, own="K♦, K♥"))
        (self.documents / "poker_now_log.csv").write_text(unclaimed, "utf-8")
        save(self.documents / f"Cy{RESULTS}", results("Cy"), Profile(folder / "another"))
        self.choosers = []
        self._addresses = []

    @contextmanager
    def standing(self, patch):
        patch.setenv("HOME", str(self._folder))
        patch.setattr(type(SYSTEM_FOLDERS), "user_documents_path", self.documents)
        patch.setattr(sounds, "sound_effects", dict)
        for way in ("open", "show", "exec"):
            patch.setattr(QFileDialog, way, lambda chooser: self.choosers.append(chooser))
        for scheme in _SCHEMES:
            QDesktopServices.setUrlHandler(scheme, self, "refuse")
        try:
            yield
        finally:
            for scheme in _SCHEMES:
                QDesktopServices.unsetUrlHandler(scheme)

    def check(self):
        """Before any input can reach a dialog of Qt's own, such as a printer's."""
        assert not self._addresses, f"a browser was asked for {self._addresses}"
        for window in QApplication.topLevelWidgets():
            if isinstance(window, QDialog) and window.isVisible():
                assert type(window).__module__.startswith("feltwise"), f"{window} has opened"

    def answer(self, luck):
        """Choose a file, or cancel. Returns which."""
        chooser = self.choosers.pop()
        assert Path(chooser.directory().path()).is_relative_to(self._folder)
        if chooser.acceptMode() is QFileDialog.AcceptMode.AcceptSave:
            path = self.documents / f"saved {luck.randrange(3)}"
        elif chooser.fileMode() is QFileDialog.FileMode.Directory:
            path = self.documents
        else:
            path = luck.choice(sorted(self.documents.iterdir()))
        if cancelled := luck.random() < 0.15:
            chooser.reject()
        else:
            chooser.filesSelected.emit([str(path)])
            chooser.fileSelected.emit(str(path))
        chooser.deleteLater()
        return "nothing" if cancelled else path.name

    @Slot(QUrl)
    def refuse(self, address):
        self._addresses.append(address.toString())

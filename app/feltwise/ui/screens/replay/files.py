"""The replayer on hand files, which it reads as it goes and does not store."""

import threading
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QTimer

from feltwise.control.jobs import Background, Progress
from feltwise.control.settings import Settings
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.record import BadRecord, Record
from feltwise.ui.panels.skips import Skips, report
from feltwise.ui.screens.replay.screen import ReplayScreen
from feltwise.ui.table.overlay import Overlay
from feltwise.ui.widgets.controls import button
from feltwise.ui.widgets.dialogs import tell
from feltwise.ui.widgets.links import Links

MOST_HANDS = 10_000
_LOOK_EVERY_MS = 100


class FileScreen(ReplayScreen):
    def __init__(self, paths: Sequence[Path], settings: Settings, links: Links) -> None:
        self._records: list[Record] = []  # the reading thread only ever adds to these two
        self.skips = Skips()
        super().__init__(self._records, settings, links)
        self.skipped = button("", self._list_skipped, "link")
        self.skipped.hide()
        self.header.tools.insertWidget(0, self.skipped)
        self._paths = paths
        self.reading = True
        self._name = paths[0].name if len(paths) == 1 else f"{len(paths):,} files"
        self.setWindowTitle(self._name)
        self.table.cover(Overlay("Reading…", "", []))
        self._look = QTimer(self, interval=_LOOK_EVERY_MS)
        self._look.timeout.connect(self._count)
        self._look.start()
        self._background = Background(self)
        self._background.finished.connect(self._finish)
        self._background.start(self._read)

    def _list_skipped(self) -> None:
        report(self, "Hands that were skipped", "The other hands can be replayed.", self.skips)

    def shut(self) -> None:
        self._look.stop()
        self._background.abandon()
        super().shut()

    def _read(self, cancel: threading.Event, _progress: Progress) -> bool:
        """Whether it got to the end."""
        for found in HandFiles(self._paths):
            if cancel.is_set() or len(self._records) == MOST_HANDS:
                return False
            if isinstance(found, BadRecord):
                self.skips.add(found)
            else:
                self._records.append(found)
        return True

    def _count(self) -> None:
        if self._records and not self.stops:
            self.open_hand(0)
        self.header.show_place(self.place, len(self._records))
        self.skipped.setText(f"{len(self.skips):,} skipped")
        self.skipped.setVisible(bool(self.skips))

    def _finish(self, whole: bool) -> None:
        self.reading = False
        self._look.stop()
        self._count()
        if not whole:
            text = f"The first {MOST_HANDS:,} hands are here. To see them all, import the file."
            tell(self, "That is a lot of hands", text)
        elif not self._records:
            title = "This cannot be replayed"
            if len(self.skips) == 1:
                tell(self, title, self.skips.told(0))
            else:
                report(self, title, f"No hand could be read from {self._name}.", self.skips)
            self.table.cover(Overlay(title, "", []))
            if self.isVisible():
                self.done.emit()

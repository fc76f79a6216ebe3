"""The replayer on hand files, which it reads as it goes and does not store."""

import threading
import time
from collections.abc import Generator, Sequence
from functools import partial
from pathlib import Path

from feltwise.base.language import _, ngettext
from feltwise.base.work import Progress
from feltwise.control.context import Context
from feltwise.control.jobs import Job
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.record import BadRecord, Record
from feltwise.ui.panels.skips import report
from feltwise.ui.screens.replay.screen import ReplayScreen
from feltwise.ui.table.overlay import Overlay
from feltwise.ui.widgets.controls import button
from feltwise.ui.widgets.dialogs import tell
from feltwise.words.numbers import numeral
from feltwise.words.skips import Skips

MOST_HANDS = 10_000
_LOT_SECONDS = 0.1


class FileScreen(ReplayScreen):
    def __init__(self, paths: Sequence[Path], context: Context) -> None:
        self._records: list[Record] = []
        self.skips = Skips()
        super().__init__(self._records, context)
        self.skipped = button("", self._list_skipped, "link")
        self.skipped.hide()
        self.header.tools.insertWidget(1, self.skipped)
        self.reading = True
        files = ngettext("{count} file", "{count} files", len(paths))
        self._name = paths[0].name if len(paths) == 1 else files.format(count=numeral(len(paths)))
        self.setWindowTitle(self._name)
        self.table.cover(Overlay(_("Reading…"), "", []))
        self._job = Job(self, done=self._finish, item=self._take, failed=self._fail)
        self._job.start(partial(_read, HandFiles(paths, context.profile)))

    def _list_skipped(self) -> None:
        report(
            self, _("Hands that were skipped"), _("The other hands can be replayed."), self.skips
        )

    def _take(self, lot: list[Record | BadRecord]) -> None:
        for found in lot:
            if isinstance(found, BadRecord):
                self.skips.add(found)
            else:
                self._records.append(found)
        if self._records and not self.replayer:
            self.open_hand(0)
        self.header.show_place(self.place, len(self._records))
        self.skipped.setText(_("{count} skipped").format(count=numeral(len(self.skips))))
        self.skipped.setVisible(bool(self.skips))

    def _fail(self, cause: str) -> None:
        self.reading = False
        self.table.cover(None)
        tell(self, _("The reading stopped"), cause)

    def _finish(self, whole: bool) -> None:
        self.reading = False
        if not whole:
            text = _("The first {count} hands are here. To see them all, import the file.")
            tell(self, _("That is a lot of hands"), text.format(count=numeral(MOST_HANDS)))
        elif not self._records:
            title = _("This cannot be replayed")
            if len(self.skips) == 1:
                tell(self, title, self.skips.told(0))
            else:
                report(
                    self,
                    title,
                    _("No hand could be read from {name}.").format(name=self._name),
                    self.skips,
                )
            self.table.cover(Overlay(title, "", []))
            if self.isVisible():
                self.done.emit()


def _read(
    files: HandFiles, _cancel: threading.Event, _progress: Progress
) -> Generator[list[Record | BadRecord], None, bool]:
    """In lots, so that the first hand shows soon. Returns whether it got to the end."""
    lot: list[Record | BadRecord] = []
    hands, due = 0, time.monotonic() + _LOT_SECONDS
    for found in files:
        if hands == MOST_HANDS:
            yield lot
            return False
        lot.append(found)
        hands += isinstance(found, Record)
        if time.monotonic() > due:
            yield lot
            lot, due = [], time.monotonic() + _LOT_SECONDS
    yield lot
    return True

"""Opening and saving situations: the dialogs, and the reading that is done off the GUI thread."""

import threading
from functools import partial
from itertools import islice, takewhile
from pathlib import Path
from random import Random

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from feltwise.base.language import _, ngettext
from feltwise.base.work import Progress
from feltwise.control.jobs import Job
from feltwise.control.play.classroom import Classroom
from feltwise.profile import Profile
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.record import BadRecord, Record, Unreadable
from feltwise.rules.errors import Refused
from feltwise.teach.stepping.library import Example
from feltwise.teach.stepping.situation_file import OpenedSituation, open_record, save
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.dialogs import Dialog, tell
from feltwise.ui.widgets.file_dialogs import choose_file, choose_file_to_save
from feltwise.ui.widgets.forms import list_widget
from feltwise.ui.widgets.layouts import column, frame
from feltwise.words.numbers import numeral

MOST_LISTED = 2_000
Records = list[Record | BadRecord]


class SituationFiles(QObject):
    opened = Signal(object)
    saved = Signal(str)
    reading = Signal(bool)

    def __init__(self, owner: QWidget, profile: Profile) -> None:
        super().__init__(owner)
        self._owner, self._profile = owner, profile
        self.example: Example | None = None  # that was last asked for, if it was one
        self._job = Job(self, done=self._read, failed=self._refuse)

    def ask_to_open(self) -> None:
        kinds = _("Poker hands (*.phh *.phhs *.txt);;All files (*)")
        choose_file(self._owner, _("Open a situation"), kinds, self.open)

    def ask_to_save(self, classroom: Classroom) -> None:
        then = partial(self._save, classroom)
        choose_file_to_save(
            self._owner, _("Save the situation"), _("Poker hand"), "situation.phh", then
        )

    def open_example(self, example: Example) -> None:
        self.open(str(example.path))
        self.example = example

    def open(self, path: str) -> None:
        self.example = None
        self.reading.emit(True)
        self._job.start(partial(_list_hands, path, self._profile))

    def _save(self, classroom: Classroom, path: Path, overwrite: bool) -> None:
        try:
            save(path, classroom.situation, classroom.stops, self._profile, overwrite)
        except Refused as refusal:
            tell(self._owner, _("The situation was not saved"), str(refusal))
        else:
            self.saved.emit(path.name)

    def _read(self, found: Records | OpenedSituation) -> None:
        self.reading.emit(False)
        if isinstance(found, OpenedSituation):
            self.opened.emit(found)
        elif len(found) == 1:
            self._take(found[0])
        else:
            self._offer(found)

    def _take(self, record: Record | BadRecord) -> None:
        self.reading.emit(True)
        self._job.start(partial(_open_hand, record))

    def _offer(self, records: Records) -> None:
        hands = list_widget(_("Hands"), "hands", [_summary(each) for each in records[:MOST_LISTED]])
        hands.setCurrentRow(0)
        count = hands.count()
        words = ngettext("The file holds {count} hand.", "The file holds {count} hands.", count)
        if len(records) > count:
            words = _("These are the first {count} hands of the file.")
        body = frame("form", column(label(words.format(count=numeral(count)), "muted"), hands))
        dialog = Dialog(
            self._owner,
            _("Which hand?"),
            body,
            _("Open"),
            lambda: self._take(records[hands.currentRow()]),
        )
        hands.doubleClicked.connect(dialog.accept)
        dialog.open()
        hands.setFocus()

    def _refuse(self, cause: str) -> None:
        self.reading.emit(False)
        tell(self._owner, _("This cannot be opened"), cause)


def _list_hands(
    path: str, profile: Profile, cancel: threading.Event, _progress: Progress
) -> Records:
    hands = islice(HandFiles([path], profile), MOST_LISTED + 1)
    return list(takewhile(lambda _hand: not cancel.is_set(), hands))


def _open_hand(
    record: Record | BadRecord, _cancel: threading.Event, _progress: Progress
) -> OpenedSituation:
    if isinstance(record, BadRecord):
        raise Unreadable(record.cause)
    return open_record(record, Random())


def _summary(record: Record | BadRecord) -> str:
    game = record.hand.setup.variant.name if isinstance(record, Record) else _("Cannot be opened")
    key = Path(record.source).name.rpartition("#")[2]
    return " ".join(f"{key}: {game} · {', '.join(record.players)}".split())

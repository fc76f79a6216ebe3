"""What outlasts a table: the bankroll, the game in progress, and the record of play."""

import logging
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Self

from PySide6.QtCore import QObject, Qt, Signal, Slot

from feltwise.control.saving import notices
from feltwise.control.saving.writer_thread import Change, WriterThread
from feltwise.game.protocol import Result
from feltwise.game.sitting import Sitting
from feltwise.records.database.connection import Damaged, InUse, StoreError, Unavailable
from feltwise.records.database.forms.hand import hand_row, result_row
from feltwise.records.database.forms.play import Form
from feltwise.records.database.store import Holdings, Store

STARTING_BANKROLL = 10_000

log = logging.getLogger(__name__)


class Room(QObject):
    """Each method is one change, kept whole or not at all.

    `Room()` keeps nothing beyond its own life, and `Room.open` keeps everything in a folder.
    """

    changed = Signal()
    hands_changed = Signal()  # the stored ones, by an import or a deletion
    trouble = Signal(str)  # a message for the person; play goes on

    _written = Signal(int)
    _troubled = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.bankroll = STARTING_BANKROLL
        self.saved: Sitting | None = None
        self.last_result: Result | None = None  # of the game that ended last in this run
        self.seen: Sitting | None = None  # as it was when the table last showed a hand's end
        self.notices: list[str] = []  # from opening, when nobody could yet hear `trouble`
        self._paid_for: str | None = None  # the sitting's id, which outlasts its result
        self._writer: WriterThread | None = None
        self._thens: deque[Callable[[], None]] = deque()  # one for each change being written
        self._due = 0
        self._written.connect(self._carry_on, Qt.ConnectionType.QueuedConnection)
        self._troubled.connect(self.trouble, Qt.ConnectionType.QueuedConnection)

    @classmethod
    def open(cls, folder: Path) -> Self:
        """Always gives a room to play in. `notices` says what, if anything, is amiss."""
        room, store = cls(), Store(folder)
        try:
            room._load(store)
        except StoreError as error:
            log.warning("Playing unsaved: %s", error)
            if isinstance(error, InUse):
                room._take_bankroll(store)
            store.close()
            room.notices.append(notices.unsaved(error, folder))
        return room

    @property
    def unseen(self) -> Sitting | None:
        """The saved game, if its hand is over and stored, but the table has yet to show how."""
        saved, seen = self.saved, self.seen
        shown = saved and seen and (saved.id, saved.deck) == (seen.id, seen.deck)
        return saved if saved and saved.hand.over and not shown else None

    @property
    def at_the_table(self) -> int:
        """What the saved game holds of the person's, without giving away an unseen result."""
        if not self.saved:
            return 0
        return (self.saved.game if self.unseen else self.saved.settled).at_stake

    @property
    def bankroll_after_reset(self) -> int:
        """The saved game goes on, and its chips count towards the fresh start."""
        return max(0, STARTING_BANKROLL - self.at_the_table)

    def can_afford(self, chips: int) -> bool:
        return chips <= self.bankroll

    def is_saved(self, sitting: Sitting) -> bool:
        """Any other sitting is practice: its hands are recorded, and nothing else."""
        return self.saved is not None and self.saved.id == sitting.id

    def buy_in(self, sitting: Sitting) -> None:
        """Pay for a new sitting, which becomes the saved game, its first deal included."""
        assert self.saved is None
        self.bankroll -= sitting.game.options.buy_in
        self.saved, self._paid_for = sitting, sitting.id
        self._write(changed=True)

    def keep(
        self,
        sitting: Sitting,
        then: Callable[[], None],
        *,
        top_up: int = 0,
        result: Result | None = None,
        skipped: bool = False,
    ) -> None:
        """Store the sitting as it now stands, and its hand if that is over and was not `skipped`.
        A result pays out and ends the saved game. `then` is called once that is safe, in the order
        of asking."""
        now, is_saved = time.time(), self.is_saved(sitting)
        if is_saved:
            self.bankroll += (result.paid_out if result else 0) - top_up
            self.saved, self.last_result = None if result else sitting, result
        for_history = sitting.hand.over and not skipped
        hand = hand_row(sitting, sitting.id != self._paid_for, now) if for_history else None
        ended = result_row(sitting, result, now) if result and is_saved else None
        self._write(then, hand, ended, changed=is_saved)

    def reset_bankroll(self) -> None:
        self.bankroll = self.bankroll_after_reset
        self._write(changed=True)

    def close(self) -> None:
        """Returns once everything is stored. Later changes are not."""
        if self._writer:
            self._writer.close()
            self._writer = None

    def _load(self, store: Store) -> None:
        with suppress(Unavailable):  # a read-only folder can still be read
            store.claim()
        try:
            holdings = store.read() or Holdings(STARTING_BANKROLL)
        except Damaged as damage:
            holdings = self._start_afresh(store, damage)
        self.bankroll, self.saved = holdings.bankroll, holdings.sitting
        self._paid_for = self.saved.id if self.saved else None
        warned = False
        try:
            self._try_writing(store, holdings)
        except Unavailable as error:
            self.notices.append(notices.cannot_write(error, store.folder))
            warned = True
        self._writer = WriterThread(store, self._written.emit, self._troubled.emit, warned)

    def _try_writing(self, store: Store, holdings: Holdings) -> None:
        """So that the person hears of trouble before they play."""
        try:
            store.write(holdings)
        except Damaged:
            self.notices.append(notices.set_aside(store.set_aside(), notices.ALL_KEPT))
            store.write(holdings)

    def _start_afresh(self, store: Store, damage: Damaged) -> Holdings:
        log.error("The database is damaged: %s", damage)
        kept = notices.BANKROLL_KEPT if self._take_bankroll(store) else notices.NOTHING_KEPT
        try:
            self.notices.append(notices.set_aside(store.set_aside(), kept))
        except Unavailable:
            raise damage from None
        return Holdings(self.bankroll)

    def _take_bankroll(self, store: Store) -> bool:
        with suppress(StoreError):
            if (bankroll := store.read_bankroll()) is not None:
                self.bankroll = bankroll
                return True
        return False

    def _write(
        self,
        then: Callable[[], None] = lambda: None,
        hand: Form | None = None,
        result: Form | None = None,
        *,
        changed: bool,
    ) -> None:
        writer = self._writer
        if writer:
            self._thens.append(then)
            writer.write(Change(Holdings(self.bankroll, self.saved), hand, result))
        if changed:
            self.changed.emit()
        if not writer:
            then()

    @Slot(int)
    def _carry_on(self, written: int) -> None:
        """A `then` may raise, or open a dialog that runs this again, and the rest still follow."""
        self._due += written
        while self._due:
            self._due -= 1
            if self._due:
                self._written.emit(0)
            self._thens.popleft()()

"""What outlasts a table: the bankroll, the game in progress, and the record of play."""

import logging
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal, Slot

from feltwise.control.saving import notices
from feltwise.control.saving.lookout import Lookout
from feltwise.control.saving.writer_thread import News, RoomChange, Stoppage, WriterThread
from feltwise.game.protocol import Result
from feltwise.game.sitting import LeftHand, Sitting
from feltwise.profile import Profile
from feltwise.records.database.backlog import Backlog
from feltwise.records.database.deliveries import Delivery, Release
from feltwise.records.database.errors import Damaged, InUse, StoreError, Unavailable
from feltwise.records.database.forms.hand import hand_row, result_row, shared_row
from feltwise.records.database.forms.play import Form
from feltwise.records.database.held_hands import release_the_stranded
from feltwise.records.database.holdings import Holdings
from feltwise.records.database.store import Store
from feltwise.records.profiles import Profiles

STARTING_BANKROLL = 10_000

log = logging.getLogger(__name__)


class Room(QObject):
    """Each method is one change, kept whole or not at all.

    `Room()` keeps nothing beyond its own life, and `Room.open` keeps everything in a folder.
    """

    changed = Signal()
    hands_changed = Signal()  # the stored ones, by an import or a deletion
    hand_listed = Signal()  # one that was played, once searches can find it
    trouble = Signal(str)  # a message for the person; play goes on
    stoppage_changed = Signal()

    _news = Signal(News)
    _more_due = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.bankroll = STARTING_BANKROLL
        self.saved: Sitting | None = None
        self.seen: Sitting | None = None  # as it was when the table last showed a hand's end
        self.notices: list[str] = []  # from opening, when nobody could yet hear `trouble`
        self.stoppage: Stoppage | None = None
        self._parked: tuple[Sitting, ...] = ()
        self._paid_for: set[str] = set()  # the ids of sittings, which outlast their results
        self._folder: Path | None = None
        self._refuges: Sequence[Path] = ()
        self._profiles: Profiles | None = None
        self._shared: object = None  # the party's hand that was last sent out
        self._writer: WriterThread | None = None
        self._lookout: Lookout | None = None
        self._thens: deque[Callable[[], None]] = deque()  # one for each change being written
        self._due = self._arrivals = 0
        self._news.connect(self._hear, Qt.ConnectionType.QueuedConnection)
        self._more_due.connect(self._carry_on, Qt.ConnectionType.QueuedConnection)

    @classmethod
    def open(
        cls, folder: Path, refuges: Sequence[Path] = (), profiles: Profiles | None = None
    ) -> Self:
        """Always gives a room to play in. `notices` says what, if anything, is amiss.

        Play that is still unsaved on closing is left in the first of `refuges` that takes it.
        A party's hands go to those of the `profiles` who play.
        """
        room = cls()
        room._folder, room._refuges = folder, refuges
        room._profiles = profiles or Profiles(Profile(folder))
        room.notices = room._load(folder)
        release_the_stranded(Profile(folder), room._profiles)
        return room

    @property
    def unsaved(self) -> Backlog | None:
        """Play that could not be stored."""
        return (self.stoppage and self.stoppage.backlog) or None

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
        self.saved = sitting
        self._paid_for.add(sitting.id)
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
            bankroll = self.bankroll + (result.paid_out if result else 0) - top_up
            self._hold(Holdings.of(bankroll, self._parked if result else (sitting, *self._parked)))
        hand, deliveries, party = None, list[Delivery | Release](), sitting.game.options.party
        if sitting.hand.over and not skipped:
            if party:
                hand, sent = self._share(sitting, now, secret=is_saved and not party.open_cards)
                deliveries += sent
            else:
                hand = self._row(sitting, now)
        if party and result and self._profiles:
            profiles = (self._profiles.with_key(each.profile) for each in party.members)
            deliveries += [Release(profile, sitting.id) for profile in profiles if profile]
        ended = result_row(sitting, result, now) if result and is_saved else None
        self._write(then, hand, ended, deliveries, changed=is_saved)

    def keep_left(self, sitting: Sitting, finished: LeftHand, then: Callable[[], None]) -> None:
        """Store a hand that the bots have finished, with the sitting that no longer holds it."""
        if is_saved := self.is_saved(sitting):
            self._hold(Holdings.of(self.bankroll, (sitting, *self._parked)))
        self._write(then, self._row(finished.sitting, finished.at), changed=is_saved)

    def reset_bankroll(self) -> None:
        self.bankroll = self.bankroll_after_reset
        self._write(changed=True)

    def lock_again(self) -> None:
        """On POSIX, a process that opens and closes a file has lost its locks on it."""
        if self._writer:
            self._writer.reopen()

    def close(self) -> None:
        """Returns once everything is stored. Later changes are not."""
        if self._writer:
            backlog, self._writer, self._lookout = self._writer.close(), None, None
            for refuge in self._refuges if backlog else ():
                with suppress(StoreError):
                    backlog.leave_in(refuge)
                    break

    def hear_the_last(self) -> None:
        """Of the news that was on its way when it closed."""
        QCoreApplication.sendPostedEvents(self, QEvent.Type.MetaCall)

    @contextmanager
    def closed(self) -> Iterator[None]:
        """While its files are replaced. It then opens on whatever is there."""
        self.close()
        self.hear_the_last()
        try:
            yield
        finally:
            self.seen = None
            for message in self._load(self._folder) if self._folder else ():
                self.trouble.emit(message)
            self.changed.emit()

    def _row(self, sitting: Sitting, at: float) -> Form:
        return hand_row(sitting, sitting.id not in self._paid_for, at)

    def _share(
        self, sitting: Sitting, now: float, secret: bool
    ) -> tuple[Form | None, list[Delivery]]:
        """The hand as each person saw it: this profile's to store at once, and those to deliver."""
        table, party = sitting.game.table, sitting.game.options.party
        was, self._shared = self._shared, (sitting.id, table.hand_number, len(sitting.actions))
        own, deliveries = None, []
        if party and self._profiles and was != self._shared:
            for seat in sitting.people:
                member = party.members[table.seating[seat]]
                if profile := self._profiles.with_key(member.profile):
                    row = shared_row(sitting, seat, now)
                    if profile.folder == self._folder and not secret:
                        own = row
                    else:
                        deliveries.append(Delivery(member.name, profile, row, secret))
        return own, deliveries

    def _load(self, folder: Path) -> list[str]:
        store, holdings, messages, just_read = Store(folder), Holdings(STARTING_BANKROLL), [], False
        try:
            with suppress(Unavailable):  # a read-only folder can still be read
                store.claim()
            holdings, just_read = _read(store), store.claimed
        except InUse:  # the game is the other copy's
            with suppress(StoreError):
                holdings = Holdings((store.read() or holdings).bankroll)
        except Damaged as damage:
            log.error("The database is damaged: %s", damage)
            messages.append(notices.not_saving(damage, folder))
        except StoreError as error:
            log.warning("The database cannot be read: %s", error)
        self._hold(holdings)
        self._arrivals = 0
        self._writer = WriterThread(store, holdings, self._refuges, self._news.emit)
        self._take_in(news := self._writer.start(just_read))
        self._lookout = Lookout(folder, self._refuges, self._writer.look)
        return [*messages, *news.messages]

    @property
    def _holdings(self) -> Holdings:
        return Holdings(self.bankroll, self.saved, self._parked)

    def _hold(self, holdings: Holdings) -> None:
        self.bankroll, self.saved = holdings.bankroll, holdings.sitting
        self._parked = holdings.parked
        self._paid_for.update(sitting.id for sitting in holdings.games)

    def _write(
        self,
        then: Callable[[], None] = lambda: None,
        hand: Form | None = None,
        result: Form | None = None,
        deliveries: Sequence[Delivery | Release] = (),
        *,
        changed: bool,
    ) -> None:
        writer = self._writer
        if writer:
            self._thens.append(then)
            writer.write(RoomChange(self._holdings, self._arrivals, hand, result, deliveries))
        if changed:
            self.changed.emit()
        if not writer:
            then()

    def _take_in(self, news: News) -> None:
        for arrival in news.arrivals:
            self._arrivals += 1
            self._hold(arrival.onto(self._holdings))
            self.changed.emit()
        was, self.stoppage = self.stoppage, news.stoppage
        if (was and was.warning) != (news.stoppage and news.stoppage.warning):
            self.stoppage_changed.emit()

    @Slot(News)
    def _hear(self, news: News) -> None:
        self._take_in(news)
        if news.hands_changed:
            self.hands_changed.emit()
        if news.hand_listed:
            self.hand_listed.emit()
        if news.messages:
            self.trouble.emit("\n\n".join(news.messages))
        self._due += news.written
        self._carry_on()

    @Slot()
    def _carry_on(self) -> None:
        """A `then` may raise, or open a dialog that runs this again, and the rest still follow."""
        while self._due:
            self._due -= 1
            if self._due:
                self._more_due.emit()
            self._thens.popleft()()


def _read(store: Store) -> Holdings:
    try:
        holdings = store.read()
    except Damaged as damage:
        from feltwise.records.database.rescue.salvage import salvage

        try:
            salvage(store.folder)
        except StoreError:
            raise damage from None
        holdings = store.read()
    # There are results without a bankroll only if that was lost to damage.
    return holdings or Holdings(max(0, STARTING_BANKROLL + store.won_in_all()))

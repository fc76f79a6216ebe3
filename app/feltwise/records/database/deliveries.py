"""A party's hand, on its way to the history of a profile, which need not be the open one."""

from contextlib import suppress
from typing import NamedTuple

from feltwise.profile import Profile
from feltwise.records.database.backlog import Backlog
from feltwise.records.database.connection import transaction, writing
from feltwise.records.database.errors import StoreError
from feltwise.records.database.forms.play import Form
from feltwise.records.database.held_hands import hold, release
from feltwise.records.database.holdings import Holdings
from feltwise.records.database.store import add_own_hand


class Delivery(NamedTuple):
    name: str
    profile: Profile
    hand: Form
    secret: bool = False  # until its game's `Release`

    def make(self) -> bool:
        """Returns whether it is safe. It touches no bankroll, and doing it twice does no harm.
        A hand that their database will not take waits beside it, until they next open it."""
        with suppress(OSError):
            if self.secret:
                hold(self.profile.folder, self.hand)
                return True
        with suppress(StoreError):
            with writing(self.profile.folder) as stored, transaction(stored):
                add_own_hand(stored, self.hand)
            return True
        waiting = Backlog(Holdings(0), Holdings(0))
        waiting.add([self.hand], [])
        for refuge in self.profile.refuges:
            with suppress(StoreError):
                waiting.leave_in(refuge)
                return True
        return False


class Release(NamedTuple):
    """Of a profile's secret hands, as their game ends."""

    profile: Profile
    sitting: str  # its id

    def make(self) -> None:
        release(self.profile.folder, lambda sitting: sitting == self.sitting)

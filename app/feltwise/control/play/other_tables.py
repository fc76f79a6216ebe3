"""The hands at a tournament's other tables, which the worker plays before their time comes."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from threading import Event

from feltwise.base.work import Progress
from feltwise.game.elsewhere import Deal, DealOutcome
from feltwise.game.sitting import Sitting
from feltwise.game.tournament import Tournament

AHEAD = 90.0  # seconds of the blind clock: more than a skipped hand can add to it
_KEPT = 512  # hands: twenty tables play under a hundred in that time


class OtherTables:
    """A deal always plays the same way. So the controller only looks hands up, and if ever the
    worker has not come to one, plays that one itself in a millisecond or two and gets the same."""

    def __init__(self) -> None:
        self.play = lru_cache(maxsize=_KEPT)(_quick_hand)
        self._begun_for: object = None

    def work_ahead(self, sitting: Sitting) -> Iterator[object] | None:
        """Work for the worker, a hand at a time. None if there is nothing new to do."""
        game, over = sitting.game, sitting.hand.over
        if not (isinstance(game, Tournament) and game.others):
            return None
        moment = game.table.hand_number, over, sitting.seconds // (AHEAD / 6)
        was, self._begun_for = self._begun_for, moment
        return None if moment == was else self._playing(sitting)

    def _playing(self, sitting: Sitting) -> Iterator[object]:
        game = sitting.settled
        assert isinstance(game, Tournament)
        if sitting.hand.over and game.on_the_bubble:
            game = game.for_next_hand(Random(), sitting.seconds)
        yield from game.playing_elsewhere(sitting.seconds + AHEAD, self.play)


def skipped_to_the_end(sitting: Sitting, cancel: Event, _progress: Progress) -> Sitting:
    """For a job. A big field has some 200 hands to go, which the picture would take long over."""
    from feltwise.bots.quick_hands import quick_to_the_end

    return quick_to_the_end(sitting, cancel)


def _quick_hand(deal: Deal) -> DealOutcome:
    from feltwise.bots.quick_hands import quick_hand

    return quick_hand(deal)

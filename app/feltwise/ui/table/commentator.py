"""When the commentary is spoken: step by step at normal speed, and in a few breaths if faster."""

from PySide6.QtCore import QObject

from feltwise.base.language import _
from feltwise.control.play.cues import Step
from feltwise.control.timers import timer
from feltwise.rules import events as ev
from feltwise.ui.felt.view import FeltView
from feltwise.ui.table.animation_queue import AnimationQueue
from feltwise.ui.widgets.announcing import announce
from feltwise.words import commentary
from feltwise.words.commentary import Remark
from feltwise.words.description import FeltDescription
from feltwise.words.hands import short_name

_RESULTS = (ev.Awarded, ev.Ended)


class Commentator(QObject):
    def __init__(self, felt: FeltView, queue: AnimationQueue) -> None:
        super().__init__(felt)
        self.news_only = False  # while a tournament is skipped to its end
        self._felt, self._queue = felt, queue
        self._unsaid: list[Remark] = []
        self._latest: list[Remark] = []  # on the last step that called for any
        self._own_hand = ""
        self._chances_unsaid = False
        # Whatever happens in one turn of the event loop is said as one.
        self._soon = timer(self, 0, self.speak)

    def follow(self, step: Step, heading: str) -> None:
        """For a step whose pieces have landed."""
        description, event, queue = self._felt.description(), step.event, self._queue
        rushed = queue.skipping or not (queue.speed or step.party)
        watching = step.game and step.view.seat is None and not step.party
        if not description or step.again or self.news_only or (watching and not queue.speed):
            return
        if event is None:
            self._own_hand, remarks = "", [commentary.opening(description, heading)]
        else:
            remarks = list(commentary.remarks_on(event, description))
        if isinstance(event, ev.BoardDealt) and not step.view.hand.run:  # two boards name them all
            remarks += self._change_of_hand(description)
        if step.game and event and not _matters(event, description, rushed):
            return
        self._unsaid += remarks
        follows_an_award = len(step.view.hand.awards_on_this_board) > isinstance(event, ev.Awarded)
        self._latest = (self._latest * follows_an_award + remarks) or self._latest
        self._say_chances()
        # A rushed game is told when it next stops, and a fast one street by street.
        due = queue.speed >= 1 or isinstance(event, ev.HoleDealt | ev.BoardDealt | ev.Awarded)
        if not step.game or (due and not rushed):
            self._soon.start()

    def tell(self, news: str) -> None:
        if news:
            self._unsaid.append(Remark(news))
            self._soon.start()

    def tell_turn(self) -> None:
        if (description := self._felt.description()) and description.hand.to_act is not None:
            self.tell(commentary.whose_turn(description).text)

    def tell_chances(self) -> None:
        """They may be worked out before the cards that they are for have been turned."""
        self._chances_unsaid = True
        if self._felt.landed:
            self._say_chances()

    def forget_chances(self) -> None:
        self._chances_unsaid = False

    def start_over(self) -> None:
        self._unsaid, self._latest = [], []

    def sum_up(self) -> None:
        """After a jump into a hand: how it stands, and not all that led there."""
        description = self._felt.description()
        if description and description.hand.events_of(ev.Acted):
            just_dealt = isinstance(description.hand.events[-1], ev.BoardDealt)
            untold = description.hand.board and not just_dealt
            self._unsaid = ([Remark(description.board())] if untold else []) + self._latest

    def speak_soon(self) -> None:
        self._soon.start()

    def speak(self) -> None:
        unsaid, self._unsaid = self._unsaid, []
        covered = self._felt.window().isVisible() and not self._felt.isVisible()
        if not covered:
            announce(self._felt, commentary.in_one_breath(unsaid))

    def _say_chances(self) -> None:
        unsaid, self._chances_unsaid = self._chances_unsaid, False
        unhurried = self._queue.speed >= 1 and not self._queue.skipping
        description = self._felt.description() if unsaid and unhurried else None
        if description and description.hand.shown:
            self._unsaid += commentary.chances(description)
            self._soon.start()

    def _change_of_hand(self, description: FeltDescription) -> list[Remark]:
        own = description.narrator.you
        best = None if own is None else description.state(own).best
        was, self._own_hand = self._own_hand, short_name(best) if best else ""
        news = _("Your hand: {hand}").format(hand=self._own_hand)
        return [Remark(news)] if self._own_hand not in ("", was) else []


def _matters(event: ev.Event, description: FeltDescription, rushed: bool) -> bool:
    """In a game. Someone who has folded and hurries on wants only the result."""
    own = description.view.seat
    if rushed and own not in description.hand.claimants:
        return isinstance(event, _RESULTS) or getattr(event, "seat", -1) == own
    return not commentary.is_routine(event, own)

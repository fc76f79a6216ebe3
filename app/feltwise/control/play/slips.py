"""Judges the person's decisions as the table shows them. Nothing ever waits for it."""

from collections import deque
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from feltwise.control.jobs import Job
from feltwise.control.play.cues import Break, Cue, Step
from feltwise.rules.events import Acted
from feltwise.teach.review.grades import Judgement, judged
from feltwise.teach.review.tips import worth_a_tip

_MOST_BEHIND = 3  # hands; any older would be forgotten by the time that it drew a tip


class Slip(NamedTuple):
    step: Step  # at which the person was to act
    judgement: Judgement


@dataclass
class _Hand:
    unjudged: deque[tuple[Step, Acted]] = field(default_factory=deque)
    judged: list[Slip] = field(default_factory=list)
    over: bool = False


def judge_at(step: Step, done: Acted, *_job: object) -> Judgement | None:
    """Slow. From the seat's own view, just as the review will."""
    return judged(step.view, done, step.table.names, step.prizes_in_play)


class SlipFinder(QObject):
    slipped = Signal(object)  # a hand's one Slip, once it is over

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.watching = False
        self._last: Step | None = None
        self._hands: deque[_Hand] = deque(maxlen=_MOST_BEHIND)
        self._judging: tuple[_Hand, Step] | None = None
        self._job = Job(self, done=self._hear, failed=lambda: self._hear(None))

    @property
    def idle(self) -> bool:
        return self._judging is None

    def follow(self, cue: Cue) -> None:
        playing = bool(self._hands) and not self._hands[-1].over
        begins = isinstance(cue, Step) and cue.event is None  # with no break, after a fast fold
        if playing and (begins or isinstance(cue, Break)):
            self._hands[-1].over = True
            self._go_on()
        if isinstance(cue, Step):
            before, self._last, done = self._last, cue, cue.event
            watching = self.watching and not cue.automatic
            if watching and before and isinstance(done, Acted) and done.seat == cue.view.seat:
                self._hands.extend([] if playing else [_Hand()])
                self._hands[-1].unjudged.append((before, done))
                self._go_on()

    def _go_on(self) -> None:
        while self._hands and self.idle:
            hand = self._hands[0]
            if hand.unjudged:
                step, done = hand.unjudged.popleft()
                self._judging = hand, step
                self._job.start(partial(judge_at, step, done))
            elif hand.over:
                worst = worth_a_tip(each.judgement for each in self._hands.popleft().judged)
                if slip := next((each for each in hand.judged if each.judgement is worst), None):
                    self.slipped.emit(slip)
            else:
                return

    def _hear(self, judgement: Judgement | None) -> None:
        assert self._judging is not None
        (hand, step), self._judging = self._judging, None
        hand.judged += [Slip(step, judgement)] if judgement else []
        self._go_on()

"""The table, playing a lesson's scenes up to each task and on from it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.play.cues import Cue, Prompt, Step, Thinking
from feltwise.game import pace
from feltwise.rules import events as ev
from feltwise.rules.hand import Hand, Phase
from feltwise.teach.asking.move import MoveQuestion
from feltwise.teach.lessons.catalogue import comes_before
from feltwise.teach.lessons.lesson import LessonTask
from feltwise.teach.lessons.scene import Scene
from feltwise.ui.panels.answers.table import QuestionTable
from feltwise.ui.screens.lessons.panel import LessonPanel
from feltwise.ui.table.playback import Playback

_OPPONENT_PAUSE = 400  # a beginner must be able to follow who did what
_HAND_LOG = 1
_NAMED_HANDS = {"category", "five", "decider"}
_NAMED_SEATS = {"position", "posts", "to_act"}
_NAMED_TURNS = {"position", "to_act", "betting_over"}


class LessonTable(QuestionTable):
    ready = Signal()  # all that leads up to the task has been shown

    def __init__(self, context: Context) -> None:
        super().__init__(context, narrow=True)
        self.queue.reached.connect(self._keep_grey)  # ahead of the playback, on whose word it asks
        self.panel, self._playback = LessonPanel(context.routes, self.answers), Playback(self)
        self._leading_up, self._shows_positions, self._why_grey = False, True, ""
        self.tabs.insertTab(0, self.panel, _("Lesson"))
        self.tabs.setCurrentIndex(0)
        self._playback.arrived.connect(self._arrive)

    def keep_to_words_of(self, lesson: str) -> None:
        """Leave out whatever only a later lesson explains."""
        self._shows_positions = not comes_before(lesson, "positions")
        kickers = not comes_before(lesson, "kickers")
        self.felt.verbosity = replace(self.felt.verbosity, names_kickers=kickers)
        self.tabs.setTabVisible(_HAND_LOG, kickers)  # it uses all of poker's words

    def lead_up_to(self, task: LessonTask) -> None:
        self._withdraw(_("Watch the table first. Space hurries it."))
        self._playback.hurry()
        self.disguise(**_giveaways(task))
        before, cues = task.before, list[Cue]()
        if task.opens_scene:
            self._playback.clear()
            cues += [Step(before.table, before.view(hand), 0) for hand in before.seen]
        self._leading_up = True
        self._playback.advance([*cues, *_paced(task.scene, task.scene.seen[len(before.seen) :])])

    def play_on(self, task: LessonTask) -> None:
        self._withdraw(_("Press Continue, in the lesson on the right."))
        self.disguise()
        self._playback.advance([*_paced(task.after, task.after.seen[len(task.scene.seen) :])])

    def ask_elsewhere(self, how: str) -> None:
        self.grey(_("This step asks for no move. {how}").format(how=how))
        self.bar.say(how)

    def disguise(self, **hidden: Any) -> None:
        super().disguise(**hidden | ({} if self._shows_positions else {"position": None}))

    def _withdraw(self, why: str) -> None:
        self._leading_up, self._why_grey = False, why
        self.answers.withdraw()

    def _keep_grey(self, cue: Cue) -> None:
        if not isinstance(cue, Prompt):
            self.grey(self._why_grey)

    def _arrive(self) -> None:
        if self._leading_up:
            self._leading_up = False
            self.ready.emit()


def _paced(scene: Scene, hands: Sequence[Hand]) -> Iterator[Cue]:
    for hand in hands:
        step = Step(scene.table, scene.view(hand), pace.of_step(hand))
        if isinstance(step.event, ev.Acted) and step.event.seat != scene.you:
            yield Thinking(_OPPONENT_PAUSE)
        yield step


def _giveaways(task: LessonTask) -> dict[str, Any]:
    """The labels on the chairs that would answer the question, each with its blank value."""
    showing = task.scene.hand.phase is Phase.SHOW
    moving = isinstance(task.question, MoveQuestion)
    hidden: dict[str, Any] = {}
    if task.fact in _NAMED_HANDS or (showing and moving):
        hidden["best"] = None
    if task.fact in _NAMED_HANDS:
        hidden["last"] = None  # no answer, but it would stand where the hand's name belongs
    if task.fact in _NAMED_SEATS:
        hidden["position"] = None
    if task.fact in _NAMED_TURNS or (showing and not moving):
        hidden["to_act"] = False
    return hidden

"""The real table, showing a lesson's scenes, and letting through the moves that it would bar."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent

from feltwise.control.context import Context
from feltwise.control.play.cues import Cue, Prompt, Step, Thinking, Token
from feltwise.game import pace
from feltwise.rules import events as ev
from feltwise.rules.actions import Check, PlayerAction, Show
from feltwise.rules.hand import Hand, Phase
from feltwise.teach.lessons.catalogue import comes_before
from feltwise.teach.lessons.facts import NOBODY
from feltwise.teach.lessons.lesson import Task
from feltwise.teach.lessons.questions import MoveQuestion
from feltwise.teach.lessons.scene import Scene, move_words
from feltwise.ui.felt.stage import Key
from feltwise.ui.panels.answers.pointing import pointed_at
from feltwise.ui.screens.lessons.panel import LessonPanel
from feltwise.ui.table.choice_button import Offer
from feltwise.ui.table.view import TableView
from feltwise.words.amounts import Amounts

_OPPONENT_PAUSE = 400  # a beginner must be able to follow who did what
_HAND_LOG = 1
_STILL_DEALING = "Watch the table first. Space hurries it."
_NAMED_HANDS = {"category", "five", "decider"}
_NAMED_SEATS = {"position", "posts", "to_act"}
_NAMED_TURNS = {"position", "to_act", "betting_over"}


class LessonTable(TableView):
    ready = Signal()  # all that leads up to the task has been shown
    moved = Signal(str)  # as a lesson file would write it

    def __init__(self, context: Context, panel: LessonPanel) -> None:
        super().__init__(context)
        self._panel = panel
        self._question: MoveQuestion | None = None
        self._lead_in_over: Cue | None = None
        self._shows_positions = True
        self._why_grey = _STILL_DEALING
        self.tabs.insertTab(0, panel, "Lesson")
        self.tabs.setCurrentIndex(0)
        self.queue.seen.connect(lambda _: self.bar.name_hand(None))  # it is often the question
        self.queue.reached.connect(self._reached)
        self.skipped.connect(self._skip_ahead)
        self.turn.answered.connect(self._answered)
        self.bar.sizer.changed.connect(self._unbar)
        context.settings.changed.connect(self._unbar)
        self.bar.sizer.box.installEventFilter(panel)
        self.felt.pieces_clicked.connect(self._clicked)
        panel.answers.picked_changed.connect(self.felt.pick)

    @property
    def amounts(self) -> Amounts:
        return Amounts()  # the lessons speak in chips, whatever the setting

    def keep_to_words_of(self, lesson: str) -> None:
        """Leave out whatever only a later lesson explains."""
        self._shows_positions = not comes_before(lesson, "positions")
        self.felt.names_kickers = not comes_before(lesson, "kickers")
        self.tabs.setTabVisible(_HAND_LOG, self.felt.names_kickers)  # it uses all of poker's words

    def lead_up_to(self, task: Task) -> None:
        self._withdraw()
        scene = task.question.scene
        self.queue.skip()
        self._disguise(**_giveaways(task))
        if task.opens_scene:
            self.log.clear()
            self._push(task.before, task.before.seen, paced=False)
        self.queue.skipping = False
        self._push(scene, scene.seen[len(task.before.seen) :])
        self._lead_in_over = Thinking(0)
        self.queue.push(self._lead_in_over)

    def play_on(self, task: Task) -> None:
        self._withdraw()
        self._disguise()
        self._grey("Press Continue, in the lesson on the right.")
        self._push(task.after, task.after.seen[len(task.question.scene.seen) :])

    def ask_elsewhere(self, where: str) -> None:
        self._grey(f"This step asks for no move. {where}")
        self.bar.say(where)

    def offer(self, question: MoveQuestion) -> None:
        self._question = question
        scene = question.scene
        if scene.hand.to_act != scene.you:
            buttons = [("Fold", "fold"), ("Call", "call"), ("Raise", self._least_raise)]
        elif scene.hand.phase is Phase.SHOW:  # with no clock on it, as there is in a game
            buttons = [("Muck", "muck"), ("Show", "show")]
        else:
            self.queue.push(Prompt(Token("lesson", 0, 0), scene.view(scene.hand)))
            return
        looks = zip(buttons, "FCR", ("fold", "call", "raise"), strict=False)
        choices = [self._attempt(text, key, tone, move) for (text, move), key, tone in looks]
        self.bar.offer([*choices, None][:3])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._panel.take_key(event):
            super().keyPressEvent(event)

    @property
    def _least_raise(self) -> str:
        assert self._question is not None
        hand = self._question.scene.hand
        return move_words(hand.bet_or_raise(0, hand.betting.bet + hand.betting.full_raise))

    def _attempt(self, text: str, key: str, tone: str, move: str) -> Offer:
        return Offer(text, key, tone, partial(self.moved.emit, move))

    def _unbar(self) -> None:
        """Open the buttons that a game would grey or leave out."""
        question, sizer = self._question, self.bar.sizer
        if not question or not self.turn.prompt or self.turn.discarding:
            return
        hand, (_, middle, right) = question.scene.hand, self.bar.buttons
        if question.breaks and isinstance(question.move, Check | Show):
            middle.relabel(self._attempt(question.answer.title(), "C", "call", question.answer))
        if not self.bar.sizing:
            right.relabel(self._attempt(right.text(), "R", "raise", self._least_raise))
        elif sizer.objection and sizer.to is not None:
            text = f"{'Raise to' if hand.betting.bet else 'Bet'} {self.amounts.text(sizer.to)}"
            move = move_words(hand.bet_or_raise(0, sizer.to))
            right.relabel(self._attempt(text, "R", "raise", move))

    def _answered(self, _token: Token, action: PlayerAction) -> None:
        self.moved.emit(move_words(action))
        if self._question:
            self.offer(self._question)

    def _withdraw(self) -> None:
        self._question = self._lead_in_over = None
        self.turn.end()
        self._grey(_STILL_DEALING)

    def _grey(self, why: str) -> None:
        """A game's reason, that it is not your turn, would often be untrue here."""
        self._why_grey = why
        self.bar.wait()
        for each in self.bar.buttons:
            each.setToolTip(why)
        self.bar.say("")

    def _push(self, scene: Scene, hands: Sequence[Hand], paced: bool = True) -> None:
        for hand in hands:
            step = Step(scene.table, scene.view(hand), pace.of_step(hand) if paced else 0)
            if paced and isinstance(step.event, ev.Acted) and step.event.seat != scene.you:
                self.queue.push(Thinking(_OPPONENT_PAUSE))
            self.queue.push(step)

    def _reached(self, cue: Cue) -> None:
        if cue is self._lead_in_over:
            self.queue.skipping = False
            self.ready.emit()
        elif isinstance(cue, Step):
            self._grey(self._why_grey)
        elif isinstance(cue, Prompt):
            self._unbar()

    def _skip_ahead(self) -> None:
        if not self.queue.idle:
            self.queue.skip()

    def _disguise(self, **hidden: Any) -> None:
        if not self._shows_positions:
            hidden["position"] = ""
        self.seats.disguise = partial(replace, **hidden)
        if self.step:
            self.seats.show(self.step.table, self.step.view)

    def _clicked(self, keys: list[Key]) -> None:
        if not self.step:
            return
        card, chair = pointed_at(keys, self.step.view)
        if card is not None:
            self._panel.answers.pick(card)
        if chair is not None:
            player = self.step.table.chairs[chair]
            self._panel.answers.point_at(player.name if player else NOBODY)


def _giveaways(task: Task) -> dict[str, Any]:
    """The labels on the chairs that would answer the question, each with its blank value."""
    showing = task.question.scene.hand.phase is Phase.SHOW
    moving = isinstance(task.question, MoveQuestion)
    hidden: dict[str, Any] = {}
    if task.fact in _NAMED_HANDS or (showing and moving):
        hidden["best"] = None
    if task.fact in _NAMED_HANDS:
        hidden["last"] = None  # no answer, but it would stand where the hand's name belongs
    if task.fact in _NAMED_SEATS:
        hidden["position"] = ""
    if task.fact in _NAMED_TURNS or (showing and not moving):
        hidden["to_act"] = False
    return hidden

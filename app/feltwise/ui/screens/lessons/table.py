"""The table, playing a lesson's scenes up to each step and on from it; or what takes its place."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.play.cues import Cue, Prompt, Step, Thinking
from feltwise.game import pace
from feltwise.rules import events as ev
from feltwise.rules.cards import Card
from feltwise.rules.hand import Hand, Phase
from feltwise.teach.asking.aloud import cards_on_show
from feltwise.teach.asking.cards import CardsQuestion
from feltwise.teach.asking.decision import DecisionQuestion
from feltwise.teach.asking.move import MoveQuestion
from feltwise.teach.asking.posed import Posed
from feltwise.teach.asking.question import Question
from feltwise.teach.lessons.catalogue import comes_before
from feltwise.teach.lessons.lesson import LessonStep, LessonTask
from feltwise.teach.lessons.scene import Scene
from feltwise.teach.lessons.showing import Grid, Showing
from feltwise.ui.panels.answers.controls import ChoiceControls
from feltwise.ui.panels.answers.moves import MoveControls
from feltwise.ui.panels.answers.table import QuestionTable
from feltwise.ui.screens.lessons.ending import Ending, Feat
from feltwise.ui.screens.lessons.grid import GridPane
from feltwise.ui.screens.lessons.keys import LessonKeys
from feltwise.ui.screens.lessons.panel import LessonPanel
from feltwise.ui.screens.lessons.picture import CardPicture
from feltwise.ui.screens.lessons.pointer import Pointer
from feltwise.ui.table.playback import Playback
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.layouts import column, frame, row

_OPPONENT_PAUSE = 400  # a beginner must be able to follow who did what
_HAND_LOG = 1
_NAMED_HANDS = {"category", "five", "decider"}
_NAMED_SEATS = {"position", "posts", "to_act"}
_NAMED_TURNS = {"position", "to_act", "betting_over"}


class LessonTable(QuestionTable):
    ready = Signal()  # all that leads up to the step has been shown

    def __init__(self, context: Context) -> None:
        super().__init__(context, narrow=True)
        self.queue.reached.connect(self._keep_grey)  # ahead of the playback, on whose word it asks
        self.panel, self._playback = LessonPanel(context.routes, self.answers), Playback(self)
        self._leading_up: LessonStep | None = None
        self._showing, self._shows_positions, self._why_grey = Showing(), True, ""
        self._has_log = True
        self.tabs.insertTab(0, self.panel, _("Lesson"))
        self.tabs.setCurrentIndex(0)
        self._playback.arrived.connect(self._arrive)

        self.picture, self.grid = CardPicture(context.settings), GridPane()
        self.ending, self.pointer = Ending(context.settings), Pointer(self)
        self.swap = button("", self._swap)
        self._corner = frame("", row(self.swap, margins=12))
        for each in (self.picture, self.grid, self.ending):
            self._over_felt.addWidget(each, 0, 0)
        corner = Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignLeft
        self._over_felt.addWidget(self._corner, 0, 0, corner)
        self._prompt = label(kind="muted")
        self._choices = column(self._prompt, gap=4, margins=10)
        self._deciding = frame("lesson-deciding", self._choices)
        self._column.addWidget(self._deciding)
        self._clear()
        self._turn_to(self.felt)
        self.picture.clicked.connect(self._pick)
        self.grid.typed.chosen.connect(self._choose_cell)
        LessonKeys.SWAP.bind(self, self._swap, self.swap.isVisible)

    def keep_to_words_of(self, lesson: str) -> None:
        """Leave out whatever only a later lesson explains."""
        self._shows_positions = not comes_before(lesson, "positions")
        kickers = not comes_before(lesson, "kickers")
        self.felt.verbosity = replace(self.felt.verbosity, names_kickers=kickers)
        self._has_log = kickers  # it uses all of poker's words

    def lead_up_to(self, step: LessonStep, standing: Scene | None = None) -> None:
        """On from how the table is `standing`; or with None, afresh."""
        self._withdraw(_("Watch the table first. Space hurries it."))
        self._playback.hurry()
        self._clear(step.showing)
        self.disguise(**_giveaways(step) if isinstance(step, LessonTask) else {})
        before, cues, pictured = step.before, list[Cue](), bool(step.showing.rows)
        if standing and not step.opens_scene:
            before = standing
        else:
            self._playback.clear()
            cues += [Step(before.table, before.view(hand), 0) for hand in before.seen]
        if pictured:
            self.picture.set_out(step.showing)
        if not (step.showing.grid and self.grid.isVisible()):
            self._turn_to(self.picture if pictured else self.felt)
        self.tabs.setTabVisible(_HAND_LOG, self._has_log and not pictured)
        self._leading_up = step
        hidden = not self.felt.isVisibleTo(self)
        self._playback.advance([*cues, *_paced(step.scene, step.scene.seen[len(before.seen) :])])
        if hidden:
            self._playback.hurry()

    def set_out(self, posed: Posed, in_blinds: bool) -> None:
        self._withdraw("")
        self._playback.clear()
        self._clear()
        self._turn_to(self.felt)
        self.tabs.setTabVisible(_HAND_LOG, False)
        self.pose(posed, in_blinds)

    def ask(self, words: str, question: Question) -> None:
        deciding = isinstance(question, DecisionQuestion)
        self._seat_answers(deciding)  # first, as the controls take their look from the place
        self.panel.ask(words, question)
        self._seat_answers(deciding)
        controls = self.answers.controls
        if isinstance(question, CardsQuestion) and question.pictured:
            controls.stops[:0] = self.picture.rows
            controls.picked_changed.connect(self.picture.mark)
            for each in self.picture.rows:
                each.set_clickable(True)
        if not isinstance(question, MoveQuestion):
            self.grey(_("This step asks for no move. {how}").format(how=controls.instructions))
            self.bar.say(controls.instructions)
            self._prompt.setText(_("Click an action, or press its key."))

    def close_question(self) -> None:
        self._withdraw(_("Press Continue, in the lesson on the right."))
        self.grey(self._why_grey)
        self.disguise()

    def play_on(self, step: LessonTask) -> None:
        self.close_question()
        later = step.after.seen[len(step.scene.seen) :]
        if later:
            self.pointer.point_at(())
        if isinstance(step.question, CardsQuestion):
            self.picture.mark(step.question.answer)
        if step.showing.grid_after:
            self._show_grid(step.showing.grid_after, step.scene)
        self._playback.advance([*_paced(step.after, later)])

    def celebrate(self, feat: Feat) -> None:
        self._withdraw("")
        self._playback.clear()
        self._clear()
        self.tabs.setTabVisible(_HAND_LOG, False)
        self._turn_to(self.ending)
        self.ending.set_out(feat)
        self.panel.read_out(self.ending.aloud)

    def disguise(self, **hidden: Any) -> None:
        unnamed = {} if self._shows_positions or self._in_blinds else {"position": None}
        super().disguise(**hidden | unnamed)

    def _clear(self, showing: Showing | None = None) -> None:
        self._showing, self._in_blinds = showing or Showing(), False
        self.bar.only = self._showing.controls
        self.pointer.point_at(())
        self._corner.hide()

    def _turn_to(self, shown: QWidget) -> None:
        if not shown.isVisible() and self.isAncestorOf(self.window().focusWidget() or self):
            self.setFocus()
        for each in (self.felt, self.picture, self.grid, self.ending):
            each.setVisible(each is shown)
        self._seat_answers(self.answers.parent() is self._deciding)
        words = _("Show the table") if shown is self.grid else _("Show the grid")
        self.swap.setText(LessonKeys.SWAP.beside(words))
        self.swap.setAccessibleName(words)
        self.pointer.update()

    def _seat_answers(self, under_the_felt: bool) -> None:
        """A decision's buttons take the action bar's place. Other answers are in the panel."""
        if under_the_felt != (self.answers.parent() is self._deciding):
            self.answers.setProperty("narrow", not under_the_felt)
            if under_the_felt:
                self._choices.addWidget(self.answers, 1)
            else:
                self.panel.hold(self.answers)
        moving = isinstance(self.answers.controls, MoveControls)
        at_the_table = moving or not self.felt.isHidden()
        self._deciding.setVisible(under_the_felt)
        self.bar.setVisible(at_the_table and not under_the_felt)

    def _show_grid(self, grid: Grid, scene: Scene) -> None:
        self.grid.set_out(grid, self._showing, scene.view(scene.hand))
        self._turn_to(self.grid)
        self._corner.setVisible(any(scene.hand.holes))
        self._corner.raise_()
        self.panel.read_out(self.grid.aloud)

    def _swap(self) -> None:
        self._turn_to(self.felt if self.grid.isVisible() else self.grid)

    def _pick(self, card: Card) -> None:
        self.answers.controls.point_at(card, None)

    def _choose_cell(self, name: str) -> None:
        if isinstance(controls := self.answers.controls, ChoiceControls) and controls.open:
            controls.choose_named(name)

    def _withdraw(self, why: str) -> None:
        self._leading_up, self._why_grey = None, why
        self.answers.withdraw()
        self._seat_answers(False)
        for each in self.picture.rows:
            each.set_clickable(False)

    def _keep_grey(self, cue: Cue) -> None:
        if not isinstance(cue, Prompt):
            self.grey(self._why_grey)

    def _arrive(self) -> None:
        if not (step := self._leading_up):
            return
        self._leading_up, scene, showing = None, step.scene, step.showing
        self.commentator.speak()  # what led up to the question comes before it
        picks = isinstance(step, LessonTask) and isinstance(step.question, CardsQuestion)
        if showing.rows:
            self.panel.read_out(self.picture.aloud)
        elif scene.face_up or picks:  # the answer is in the cards
            self.panel.read_out(cards_on_show(scene.table, scene.view(scene.hand).hand))
        told = None if isinstance(step, LessonTask) else showing.grid_after
        if grid := showing.grid or told:
            self._show_grid(grid, scene)
        self.pointer.point_at(showing.targets)
        self.ready.emit()
        if showing.marked and not picks:
            self.felt.pick(frozenset(showing.marked))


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

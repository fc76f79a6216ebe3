"""A round on the real felt, of decisions or of drills, and its ending."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtGui import QHideEvent

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.routes import HandToStudy
from feltwise.control.timers import timer
from feltwise.control.training import RoundRunner
from feltwise.teach.asking.decision import DecisionQuestion
from feltwise.teach.asking.feedback import RIGHT, Feedback
from feltwise.teach.asking.posed import Posed, Tableau
from feltwise.teach.asking.round import Round, SecondTry
from feltwise.teach.lessons.streak import Streak
from feltwise.teach.training.exercise import Exercise
from feltwise.teach.training.practice import Practice
from feltwise.teach.training.round import DecisionRound
from feltwise.ui.panels.projector import Projector
from feltwise.ui.panels.rankings.chart import RankingsChart, close_rankings
from feltwise.ui.screens.train.drill_panel import DrillPanel
from feltwise.ui.screens.train.keys import TrainKeys
from feltwise.ui.screens.train.onward import Onward
from feltwise.ui.screens.train.options import auto_advance_box
from feltwise.ui.screens.train.strip import tally
from feltwise.ui.screens.train.summary import RoundSummary
from feltwise.ui.screens.train.table import RoundTable
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import Aside, button
from feltwise.ui.widgets.layouts import frame, row
from feltwise.ui.widgets.screen import Header, Screen
from feltwise.ui.widgets.scroller import PageStack
from feltwise.words.numbers import numeral
from feltwise.words.stakes import stakes_text

if TYPE_CHECKING:
    from feltwise.ui.screens.train.decision_panel import DecisionPanel

AUTO_ADVANCE_MS = 1_300  # after a right answer. A hand's ending has twice as long
_PATIENCE_MS = 200  # before the dealing is spoken of


class TrainScreen(Screen):
    keys = TrainKeys

    def __init__(self, asked: Practice | Round, context: Context) -> None:
        super().__init__(context)
        round = asked if isinstance(asked, Round) else _round_for(asked, context)
        self.shown: Tableau | None = None  # None while the next is being dealt
        self.feedback: Feedback | None = None
        self.summary: RoundSummary | None = None
        self.onward = Onward(round.of_decisions, self._try_again, self._study, self._go_on)
        self.panel = self._panel_for(round)
        self.table = RoundTable(context, self.panel, self.onward, round.of_decisions)
        self.game = Aside(kind="muted")
        rankings = button(_("Rankings"), self.table.toggle_rankings, "quiet")
        self.end = button(_("End round"), self._end, "quiet")
        self._auto_box = auto_advance_box(context.settings)
        self._tools = frame("", tools := row(self._auto_box, rankings, self.end))
        self.header = Header(_("Back"), notes=[self.game], tools=[self._tools])
        self.projector = Projector(self, backstage=(self.header.back, self._auto_box))
        tools.addWidget(self.projector.reveal_button(self._reveal, self.table))
        self.header.add_tool(self.projector.button)
        self._pages = PageStack()
        self._pages.add(self.table)
        self.lay_out(self.header, self._pages)

        self._auto = timer(self, AUTO_ADVANCE_MS, self._go_on)
        self._patience = timer(self, _PATIENCE_MS, self._say_dealing)
        self.table.answers.graded.connect(self._explain)
        self.bind({TrainKeys.REPEAT: self._read_out, TrainKeys.CLOSE: self.projector.escape})
        self.projector.switched.connect(self._auto.stop)
        self.onward.bind_keys(self.table)
        self._begin(round)

    @property
    def posed(self) -> Posed | None:
        return self.shown if isinstance(self.shown, Posed) else None

    def shut(self) -> None:
        self._auto.stop()
        self.projector.shut()
        self.table.shut()

    def hideEvent(self, event: QHideEvent) -> None:
        self._auto.stop()

    def _panel_for(self, round: Round) -> "DrillPanel | DecisionPanel":
        if round.of_decisions:
            from feltwise.ui.screens.train.decision_panel import DecisionPanel  # with NumPy

            topic = round.topic if isinstance(round, DecisionRound) else ""
            return DecisionPanel(self.context, None if round.once else topic)
        panel = DrillPanel(self.context.routes)
        panel.gave_up.connect(self._give_up)
        return panel

    def _begin(self, round: Round) -> None:
        if summary := self.summary:
            self.runner.deleteLater()
            self._pages.remove(summary)
            summary.deleteLater()
        self.summary = None
        self.runner: RoundRunner = RoundRunner(round, self)
        self.runner.dealt.connect(self._set_out)
        self.runner.failed.connect(self._fail)
        self.runner.finished.connect(self._end)
        self._turn_to(self.table)
        self.header.title.setText(round.title)
        self._count()
        self._go_on()

    def _turn_to(self, page: RoundTable | RoundSummary) -> None:
        self._pages.turn_to(page)
        self._tools.setVisible(page is self.table)
        self.setFocusProxy(page)
        self.setFocus()

    def _go_on(self) -> None:
        self._auto.stop()
        self.shown = self.feedback = None
        self.projector.offer_answer(False)
        self.setFocus()  # or hiding the buttons would pass the keys on
        self.onward.hide()
        self.table.answers.withdraw()
        self._patience.start()
        self.runner.advance()

    def _say_dealing(self) -> None:
        self.table.prompt.setText(_("Dealing…"))

    def _set_out(self, shown: Tableau) -> None:
        self._patience.stop()
        self.shown, self.feedback = shown, None
        self.setFocus()
        self.onward.hide()
        self.projector.offer_answer(isinstance(shown, Posed))
        self.table.set_out(shown)
        self.panel.ask(shown, self.table.answers.controls.instructions)
        self.panel.report(self.runner.round.trouble)
        self._count()
        if isinstance(shown, Posed):
            self._head(shown)
        else:
            self._offer(None, wait=2)
        if chart := self.findChild(RankingsChart):
            chart.show_game(shown.view.hand.setup.variant)
        self._read_out()

    def _head(self, posed: Posed) -> None:
        runner, game = self.runner, [posed.level, posed.view.hand.setup.variant.name]
        place = len(runner.marks) + bool(runner.unanswered)
        heading = _("{topic} · {place} of {length}").format(
            topic=posed.title, place=numeral(place), length=numeral(runner.length)
        )
        self.header.title.setText(heading)
        if not isinstance(posed, Exercise):  # of a decision, that would hint at the answer
            again = posed.again and not self.projector.on
            game += stakes_text(posed.table.stakes), _("You missed one like this") * again
        self.game.setText(" · ".join(filter(None, game)))

    def _count(self) -> None:
        marks, runner = self.runner.marks, self.runner
        self.table.strip.show_marks(marks, runner.length, len(marks) - (not runner.unanswered))
        self.table.tally.setText(tally(marks) if marks else "")

    def _fail(self, why: str) -> None:
        self._patience.stop()
        self.table.prompt.setText(_("Nothing could be dealt."))
        self.panel.report(why)
        self.onward.offer(_("Deal again"), again=False, study=False, guard_ms=0)
        announce(self, why, urgent=True)

    def _give_up(self) -> None:
        self._reveal() if self.projector.on else self._explain(Feedback(False))

    def _reveal(self) -> None:
        right = RIGHT
        if self.posed and isinstance(question := self.posed.question, DecisionQuestion):
            right = question.grade(question.answer)
        self._explain(right._replace(revealed=True))

    def _explain(self, feedback: Feedback) -> None:
        if not (posed := self.posed) or self.feedback:
            return
        self.feedback, first = feedback, self.runner.unanswered is posed
        own = not self.projector.on
        mark, note = self.runner.answer(feedback, own) if first else (posed.mark(feedback), "")
        self.projector.offer_answer(False)
        self.table.reveal(posed, feedback)
        self.panel.explain(mark, note if first or not own else _("Only your first answer counts."))
        self.panel.report(self.runner.round.trouble)
        close_rankings(self)
        self._count()
        self._offer(posed, wait=feedback.right and first)
        self._read_out()

    def _offer(self, posed: Posed | None, wait: int) -> None:
        words = _("See the results") if self.runner.at_the_end else _("Next")
        self.onward.offer(words, bool(posed), isinstance(posed, Exercise), self.table.bar.guard_ms)
        if wait and self.context.settings.now.auto_advance and not self.projector.on:
            self._auto.start(wait * AUTO_ADVANCE_MS)

    def _try_again(self) -> None:
        self._auto.stop()
        if self.shown:
            self._set_out(self.shown)

    def _study(self) -> None:
        if isinstance(exercise := self.shown, Exercise):
            self._auto.stop()
            self.context.routes.study.emit(HandToStudy(exercise.view, exercise.prizes))

    def _end(self) -> None:
        runner, round = self.runner, self.runner.round
        if not runner.marks:
            self.done.emit()
            return
        for waiting in (runner, self._auto, self._patience):
            waiting.stop()
        close_rankings(self)
        if runner.kept:
            Streak(self.context.profile).keep()
        self.shown = None
        self.projector.offer_answer(False)
        missed = [mark.posed for mark in runner.marks if not mark.feedback.right]
        ways = {TrainKeys.CLOSE: button(_("Done"), self.done.emit)}
        if missed:
            again = SecondTry(round, missed)
            ways[TrainKeys.AGAIN] = button(_("Try the misses again"), lambda: self._begin(again))
        if round.once:
            ways[TrainKeys.NEXT] = button(_("Continue"), self.done.emit, "primary")
            del ways[TrainKeys.CLOSE]
        elif another := round.another():
            ways[TrainKeys.NEXT] = button(
                _("Another round"), lambda: self._begin(another), "primary"
            )
        outlook = round.outlook()
        if runner.kept < len(runner.marks):
            outlook = _("Answers in the projector view do not count toward your progress.")
        self.summary = RoundSummary(runner.marks, round.title, outlook, [*ways.values()])
        for command, way in ways.items():
            way.setToolTip(command.tip(way.text()))
            if command is not TrainKeys.CLOSE:  # which leaves the projector view first
                command.bind(self.summary, way.click)
        self._pages.add(self.summary)
        self._turn_to(self.summary)
        self.header.title.setText(round.title)
        self.game.clear()
        self._read_out()

    def _read_out(self) -> None:
        if self.summary:
            said = self.summary.accessibleName()
        elif self.feedback:
            said = self.panel.aloud
        elif posed := self.posed:
            keys = self.table.answers.controls.keys_aloud
            said = f"{self.header.title.text()}. {self.game.text()}. {posed.aloud} {keys}"
        else:
            said = " ".join([*self.shown.story[-1:], self.shown.text]) if self.shown else ""
        announce(self, said.strip(), urgent=True)


def _round_for(asked: Practice, context: Context) -> Round:
    now = context.settings.now
    whole, close = asked.whole_hands, asked.close_only
    filled = replace(
        asked,
        length=asked.length or now.round_length,
        whole_hands=now.whole_hands if whole is None else whole,
        close_only=now.close_only if close is None else close,
    )
    return DecisionRound(filled, context.profile)

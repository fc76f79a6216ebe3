"""One question after another, on the real felt."""

from collections.abc import Sequence

from PySide6.QtCore import Slot

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.jobs import Job
from feltwise.rules.variants import Variant
from feltwise.teach.asking.feedback import Feedback
from feltwise.teach.drills.catalogue import TOPICS
from feltwise.teach.drills.drill import Drill
from feltwise.teach.drills.mastery import DrillSeed, Training
from feltwise.ui.panels.rankings.chart import RankingsChart, close_rankings
from feltwise.ui.screens.drills.keys import DrillKeys
from feltwise.ui.screens.drills.panel import DrillPanel
from feltwise.ui.screens.drills.table import DrillTable
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.screen import Header, Screen
from feltwise.words.numbers import numeral
from feltwise.words.stakes import stakes_text


class DrillScreen(Screen):
    keys = DrillKeys

    def __init__(
        self, topics: Sequence[str], game: Variant | None, training: Training, context: Context
    ) -> None:
        super().__init__(context)
        self._topics, self._game, self._training = topics, game, training
        self.pick: DrillSeed | None = None
        self.drill: Drill | None = None  # None while the next is being dealt
        self.feedback: Feedback | None = None
        self._results: list[bool] = []
        self.next = button(_("Next question"), self.deal, "primary", tip=DrillKeys.NEXT.tip())
        self.panel = DrillPanel(context.routes)
        self.table = DrillTable(context, self.panel, self.next)
        self.game, self.again = label(kind="gold"), label(kind="muted")
        self.tally = label(kind="muted")
        rankings = button(_("Rankings"), self.table.toggle_rankings, "quiet")
        self.header = Header(
            _("Drills"), notes=[self.game, self.again], tools=[self.tally, rankings]
        )
        self.lay_out(self.header, self.table)
        self.setFocusProxy(self.table)

        self._dealer = Job(self, done=self._ask, failed=self._fail)
        self.table.answers.graded.connect(self._explain)
        self.panel.gave_up.connect(lambda: self._explain(Feedback(False)))
        self.bind({DrillKeys.REPEAT: self._read_out, DrillKeys.CLOSE: self.done.emit})
        DrillKeys.NEXT.bind(self.table, self.deal, self.next.isVisible)
        self.deal()

    def deal(self) -> None:
        pick = self.pick = self._training.pick(self._topics, self._game)
        self.drill = None
        self.setFocus()  # or hiding the button would pass the keys on
        self.next.hide()
        self._dealer.start(lambda _cancel, _progress: pick.drill())

    def shut(self) -> None:
        self.table.shut()

    @Slot(object)
    def _ask(self, drill: Drill) -> None:
        assert self.pick is not None
        self.drill, self.feedback = drill, None
        self.header.title.setText(_(TOPICS[self.pick.topic].title))
        self.game.setText(f"{self.pick.variant.name} · {stakes_text(drill.table.stakes)}")
        self.again.setText(_("You missed one like this") if self.pick.again else "")
        self.table.ask(drill)
        self.panel.ask(drill, self.table.answers.controls.instructions)
        self.panel.report(self._training.progress.trouble)
        if chart := self.findChild(RankingsChart):
            chart.show_game(self.pick.variant)
        self._read_out()

    @Slot(str)
    def _fail(self, why: str) -> None:
        self.panel.report(why)
        self.next.show()

    @Slot(object)
    def _explain(self, feedback: Feedback) -> None:
        if not self.pick or not self.drill or self.feedback:
            return
        self.feedback = feedback
        self._training.record(self.pick, feedback.right)
        self._results.append(feedback.right)
        right, asked = numeral(sum(self._results)), numeral(len(self._results))
        self.tally.setText(_("{right} of {asked} right").format(right=right, asked=asked))
        self.table.reveal(self.drill, feedback.right)
        self.panel.explain(self.drill, feedback)
        self.panel.report(self._training.progress.trouble)
        close_rankings(self)
        self.next.show()
        self.next.setFocus()
        self._read_out()

    def _read_out(self) -> None:
        drill, feedback = self.drill, self.feedback
        if drill and feedback:
            said = [_("Right.") if feedback.right else _("Missed."), drill.reply(feedback)]
            announce(self, " ".join(said + [each.text for each in drill.explanations]), urgent=True)
        elif drill:
            keys = self.table.answers.controls.keys_aloud
            announce(self, f"{self.game.text()}. {drill.aloud} {keys}".strip(), urgent=True)

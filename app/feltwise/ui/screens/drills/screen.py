"""One question after another, on the real felt."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame

from feltwise.control.context import Context
from feltwise.control.jobs import Job
from feltwise.rules.variants import Variant
from feltwise.teach.asking.aloud import question_read_out, verdict_read_out
from feltwise.teach.drills.catalogue import TOPICS
from feltwise.teach.drills.mastery import Pick, Training
from feltwise.teach.drills.question import FiveCards, Numbers, OneOf, Question, Verdict
from feltwise.ui.felt.seats_model import ChairState, SeatsModel
from feltwise.ui.felt.stage import Key
from feltwise.ui.felt.view import FeltView
from feltwise.ui.panels.answers.pointing import pointed_at
from feltwise.ui.panels.rankings.chart import RankingsChart, close_rankings
from feltwise.ui.screens.drills.answers import (
    ENTER,
    Answer,
    CardsAnswer,
    ChoiceAnswer,
    NumbersAnswer,
)
from feltwise.ui.screens.drills.side import Side
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.layouts import STRETCH, column, frame, rescale, row
from feltwise.ui.widgets.screen import Screen
from feltwise.words.stakes import stakes_text

_KEYS = {
    OneOf: "Click your answer, or press its number.",
    FiveCards: "Click the cards, or press 1, 2, 3… for them from the left. Then press Enter.",
    Numbers: "Type your answer, and press Enter.",
}


class DrillScreen(Screen):
    def __init__(
        self,
        topics: Sequence[str],
        game: Variant | None,
        training: Training,
        context: Context,
    ) -> None:
        super().__init__(context)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._topics, self._game, self._training = topics, game, training

        self.pick: Pick | None = None
        self.question: Question | None = None  # None while the next is being dealt
        self.verdict: Verdict | None = None
        self.answer = Answer()
        self._results: list[bool] = []
        self.seats = SeatsModel()
        self.seats.disguise = self._without_giveaways
        self.felt, self.side = FeltView(self.seats), Side(context.routes)
        self.prompt, self.problem = label(kind="question", wrap=True), label(kind="error")
        self.next = button("Next question", self.deal, "primary")
        self.next.setToolTip("Enter")
        words = column(self.prompt, self.problem, gap=0)
        asking = row(words, self.next, grow=words)
        self._bar = column(asking, self.answer, gap=4, margins=(14, 8), grow=self.answer)
        table = column(self.felt, frame("asking", self._bar), gap=0, grow=self.felt)
        body = row(table, self.side, gap=0, grow=table)
        self.setLayout(column(self._header(), body, gap=0, grow=body))

        self._dealer = Job(self)
        self._dealer.done.connect(self._ask)
        self.felt.pieces_clicked.connect(self._point)
        self.side.gave_up.connect(self._give_up)
        QShortcut(QKeySequence("Ctrl+R"), self, self._read_out)
        context.routes.rankings.connect(self._tell_chart)
        context.settings.changed.connect(self._apply_settings)
        self._apply_settings()
        self.deal()

    def deal(self) -> None:
        pick = self.pick = self._training.pick(self._topics, self._game)
        self.question = None
        self.setFocus()  # or hiding the button would pass the keys on
        self.next.hide()
        self._dealer.start(lambda _cancel, _progress: pick.question())

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Not by a focus proxy, which would make Tab miss the header."""
        if self.question:
            (self.next if self.verdict else self.answer).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if event.isAutoRepeat():
            pass  # a held Enter must not hurry past the explanation
        elif key == Qt.Key.Key_Escape:
            self.done.emit()
        elif key == Qt.Key.Key_K:
            self._toggle_rankings()
        elif self.question and self.verdict and key in (*ENTER, Qt.Key.Key_N, Qt.Key.Key_Space):
            self.deal()
        elif self.question and key in ENTER:
            self.answer.submit()
        else:
            event.ignore()

    def _header(self) -> QFrame:
        self.title, self.game = label(kind="strong"), label(kind="gold")
        self.again, self.tally = label(kind="muted"), label(kind="muted")
        back = button("‹  Drills", self.done.emit, "quiet")
        rankings = button("Rankings", self._toggle_rankings, "quiet")
        parts = (back, self.title, self.game, self.again, STRETCH, self.tally, rankings)
        return frame("header", row(*parts, gap=14, margins=(6, 2)))

    @Slot(object)
    def _ask(self, question: Question) -> None:
        assert self.pick is not None
        self.question, self.verdict = question, None
        self.title.setText(TOPICS[self.pick.topic].title)
        self.game.setText(f"{self.pick.variant.name} · {stakes_text(question.table.stakes)}")
        self.again.setText("You missed one like this" if self.pick.again else "")
        self.prompt.setText(question.text)
        self._refuse("")
        self.felt.pick(frozenset())
        self.seats.show(question.table, question.view)
        self.side.ask(question, _KEYS[type(question.task)])
        self.side.report(self._training.progress.trouble)
        self._offer(self._controls(question))
        self._tell_chart()
        self._read_out()

    def _read_out(self) -> None:
        if self.question and self.verdict:
            announce(self, verdict_read_out(self.question, self.verdict), urgent=True)
        elif self.question:
            announce(self, f"{self.game.text()}. {question_read_out(self.question)}", urgent=True)

    def _controls(self, question: Question) -> Answer:
        match question.task:
            case OneOf() as task:
                return ChoiceAnswer(task)
            case Numbers() as task:
                return NumbersAnswer(task)
            case FiveCards() as task:
                cards = CardsAnswer(task, self.context.settings)
                cards.changed.connect(self.felt.pick)
                return cards

    def _offer(self, answer: Answer) -> None:
        self._bar.replaceWidget(self.answer, answer)
        self.answer.hide()
        self.answer.deleteLater()
        self.answer = answer
        answer.graded.connect(self._explain)
        answer.refused.connect(self._refuse)
        rescale(answer)
        answer.show()
        answer.setFocus()

    @Slot()
    def _give_up(self) -> None:
        if self.question:
            self.answer.give_up(self.question.task.statement)

    @Slot(str)
    def _refuse(self, why: str) -> None:
        self.problem.setText(why)
        self.problem.setVisible(bool(why))
        announce(self, why, urgent=True)

    @Slot(object)
    def _explain(self, verdict: Verdict) -> None:
        assert self.pick is not None and self.question is not None
        self.verdict = verdict
        self._training.record(self.pick, verdict.right)
        self._results.append(verdict.right)
        self.tally.setText(f"{sum(self._results)} of {len(self._results)} right")
        self._refuse("")
        self.seats.show(self.question.table, self.question.outcome)
        self.side.explain(self.question, verdict, self.context.settings.now.four_colours)
        self.side.report(self._training.progress.trouble)
        close_rankings(self)
        self.next.show()
        self.next.setFocus()
        self._read_out()

    @Slot(object)
    def _point(self, keys: list[Key]) -> None:
        """A click on the felt picks the card, or names the player, that it lands on."""
        if not (question := self.question) or self.verdict:
            return
        card, chair = pointed_at(keys, question.view)
        if card is not None and isinstance(self.answer, CardsAnswer):
            self.answer.toggle(card)
        elif chair in question.table.seating and isinstance(self.answer, ChoiceAnswer):
            self.answer.choose(question.table.seating.index(chair))

    def _without_giveaways(self, chair: ChairState) -> ChairState:
        if self.verdict or not self.question:
            return chair
        hidden_turn = isinstance(self.question.task, OneOf)
        return replace(chair, best=None, to_act=chair.to_act and not hidden_turn)

    def _toggle_rankings(self) -> None:
        self.context.routes.rankings.emit(None)

    @Slot()
    def _tell_chart(self) -> None:
        """It has the game's order, but marks no hand: that may be the question."""
        if self.question and (chart := self.findChild(RankingsChart)):
            chart.show_game(self.question.view.hand.setup.variant)

    @Slot()
    def _apply_settings(self) -> None:
        now = self.context.settings.now
        self.felt.set_look(now.four_colours, now.felt)
        if self.question and self.verdict:
            self.side.explain(self.question, self.verdict, now.four_colours)

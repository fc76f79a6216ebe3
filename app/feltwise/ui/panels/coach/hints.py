"""The coach's figures for the player's turn, and the hint that H asks for."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from feltwise.base.language import N_, _
from feltwise.control.play.adviser import Adviser
from feltwise.control.play.cues import Cue, Prompt, Step
from feltwise.control.settings import Settings
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.hand import Phase
from feltwise.rules.seat_view import SeatView
from feltwise.teach.coach.briefing import briefing, with_hint
from feltwise.teach.coach.facts import DecisionFacts
from feltwise.teach.coach.hint import hint, thinking
from feltwise.teach.coach.learner import Learner
from feltwise.teach.coach.plain_reasons import advised
from feltwise.teach.explanations.coaching import explain
from feltwise.teach.explanations.explanation import Explanation, Subject
from feltwise.ui.panels.explanations.cards import in_words
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.table.view import TableView
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import button, forbid
from feltwise.words.voice import Voice

HIDDEN = N_("The coach is hidden. Settings brings it back.")


class Hints(QObject):
    changed = Signal()
    asked = Signal()

    def __init__(self, panel: QWidget, table: TableView, settings: Settings, unasked: bool) -> None:
        """Unless its figures come `unasked`, they come with the hint. A beginner's hint is
        always unasked."""
        super().__init__(panel)
        self._unasked = unasked
        self.version = 0  # goes up whenever there is something new to say
        self._panel, self._table, self._settings = panel, table, settings
        self._wanted: Prompt | None = None
        self._advised: Prompt | None = None  # a beginner's, whose advice has been said
        self._said: list[tuple[Subject, bool]] = []  # of the wanted hint, to a screen reader
        self._foreseen: Step | None = None
        self._adviser = Adviser(self)
        self._adviser.answered.connect(self._change)
        self.button = button(TableKeys.HINT.beside(_("Hint")), self._ask, "offer")
        table.queue.reached.connect(self._reached)
        table.turn.answered.connect(self._offer)
        TableKeys.HINT.bind(table, self._ask)
        self._offer()

    def foresee(self, cue: Cue) -> None:
        """A game runs ahead of its picture, so the figures can be ready when the turn is shown."""
        if isinstance(cue, Step):
            if self._foreseen and self._foreseen.view.hand.over and not cue.view.hand.over:
                self._adviser.watch(self._foreseen)
            self._foreseen = cue
        elif _calls_for_advice(cue) and self._foreseen and self._panel.isVisible():
            assert isinstance(cue, Prompt)
            self._adviser.consult(cue, self._foreseen)

    def added_to(
        self, plain: Sequence[Explanation], view: SeatView, voice: Voice, learner: Learner
    ) -> list[Explanation]:
        """For a panel that is showing `view`. Nothing is worked out until one is."""
        prompt, analysis, found = self._prompt, None, list(plain)
        if not self._unasked:
            if not prompt or prompt is not self._wanted:
                return found
            view, voice = prompt.view, replace(voice, you=prompt.view.seat)
            found = list(plain := explain(view, voice))  # of no card that the seat cannot see
        if prompt and self._table.step:
            self._adviser.consult(prompt, self._table.step)
            analysis = self._adviser.analysis_for(prompt)
        to_bet = view.hand.legal and view.hand.to_act == view.seat
        if to_bet and (analysis is None or analysis.advice) and not learner.beginner:
            found = briefing(plain, view, voice, analysis, learner)
        if learner.beginner and (prompt or to_bet) and not (prompt and prompt is self._wanted):
            advice = hint(analysis, voice, learner) if analysis else [thinking(learner)]
            if analysis and prompt is not self._advised:
                self._advised = prompt
                self._table.commentator.tell(in_words(advice[0]))
                if analysis.advice:
                    facts = DecisionFacts(analysis.turn.view, analysis.advice, voice)
                    if (done := advised(facts, learner).acted).move.aggressive:
                        self._table.bar.sizer.propose(done.to)
            return [*advice, *found]
        if prompt and prompt is self._wanted:
            hinted = hint(analysis, voice, learner) if analysis else [thinking(learner)]
            found, said = with_hint(hinted, found), [(e.topic, not analysis) for e in hinted]
            if unsaid := [e for e, key in zip(hinted, said, strict=True) if key not in self._said]:
                announce(self._panel, " ".join(map(in_words, unsaid)), urgent=True)
            self._said = said
        return found

    @property
    def _prompt(self) -> Prompt | None:
        prompt = self._table.turn.prompt
        return prompt if _calls_for_advice(prompt) else None

    def _ask(self) -> None:
        if self._prompt and not self._settings.now.coach:
            self._table.bar.say(_(HIDDEN), "notice")
        elif self._prompt:
            self._wanted = self._prompt
            self._said = []
            self._change()
            self.asked.emit()

    def _reached(self, cue: Cue) -> None:
        self._offer()
        if isinstance(cue, Prompt):
            self._change()

    def _change(self) -> None:
        if self._prompt:
            self.version += 1
            self.changed.emit()

    def _offer(self) -> None:
        if not self._prompt and self.button.hasFocus():
            self._table.setFocus()
        why_not = "" if self._prompt else _("A hint is for your own turn.")
        if why_not and not self._unasked:
            why_not = _("A hint is for a seat that you play, with its cards face up.")
        forbid(self.button, why_not, _("What the coach would do, and why"))


def _calls_for_advice(cue: Cue | None) -> bool:
    if not isinstance(cue, Prompt) or UNKNOWN in cue.view.hole:
        return False
    return cue.view.hand.phase in (Phase.BET, Phase.DISCARD)
